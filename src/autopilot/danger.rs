//! Where the ship must not be on each coming tick, as bitmaps of the field.

use glam::Vec2;

use super::{LEG, LEGS};
use crate::content::BoxKind;
use crate::geom::{FIELD, Rect};
use crate::sim::World;

/// Units to a side of a bit.
const GRAIN: f32 = 2.0;
const ROWS: usize = (FIELD.max.y / GRAIN) as usize;
const WORDS: usize = 4;
/// Units of room that it likes to leave.
const COMFORT: f32 = 9.0;

type Bitmap = [[u64; WORDS]; ROWS];

#[derive(Clone, Copy, PartialEq)]
pub enum Risk {
    None,
    Close,
    Deadly,
}

/// The deadly and the close bitmap of each tick. They are for the ship's pivot, halfway through that tick's move.
pub struct Danger(Vec<[Bitmap; 2]>);

impl Default for Danger {
    fn default() -> Self {
        Self(vec![[[[0; WORDS]; ROWS]; 2]; LEG * LEGS])
    }
}

impl Danger {
    pub fn clear(&mut self) {
        self.0.as_flattened_mut().as_flattened_mut().fill([0; WORDS]);
    }

    /// Marks the threats in `future` that a ship now at `ship` could meet on that tick.
    pub fn mark(&mut self, tick: usize, ship: Vec2, future: &World) {
        let content = &*future.content;
        let Some(pose) = future.ship_pose(content) else { return };
        let hurt = pose.boxes_of(BoxKind::Hurt).map(|(_, rect)| rect.translated(-future.player.at));
        let reach = hurt.fold(Vec2::ZERO, |reach, rect| reach.max(rect.max).max(-rect.min));
        let speed = content.ships[future.player.ship].speed;
        let margin = reach + speed / 2.0;
        let within_reach = Rect { min: ship, max: ship }.inflated(margin + COMFORT + speed * (tick + 1) as f32);

        let moves = &future.bullets.moves;
        let bullets = (0..moves.len())
            .map(|i| content.shapes.bounds(moves.shape(i)).translated(moves.start(i)).swept(moves.step(i)));
        let bodies = future.bodies(content).map(|(body, step)| body.swept(-step));
        let [deadly, close] = &mut self.0[tick];
        for threat in bullets.chain(bodies).filter(|threat| threat.overlaps(within_reach)) {
            fill(deadly, threat.inflated(margin));
            fill(close, threat.inflated(margin + COMFORT));
        }
    }

    pub fn risk(&self, tick: usize, at: Vec2) -> Risk {
        let [column, row] = cell(at);
        match self.0[tick].each_ref().map(|bitmap| bitmap[row][column / 64] >> (column % 64) & 1) {
            [1, _] => Risk::Deadly,
            [_, 1] => Risk::Close,
            _ => Risk::None,
        }
    }
}

fn cell(at: Vec2) -> [usize; 2] {
    [((at.x / GRAIN) as u32 as usize).min(WORDS * 64 - 1), ((at.y / GRAIN) as u32 as usize).min(ROWS - 1)]
}

fn fill(bitmap: &mut Bitmap, area: Rect) {
    let ([left, top], [right, bottom]) = (cell(area.min), cell(area.max));
    for word in left / 64..right / 64 + 1 {
        let (first, last) = (left.saturating_sub(word * 64), (right - word * 64).min(63));
        let bits = (u64::MAX << first) & (u64::MAX >> (63 - last));
        bitmap[top..=bottom].iter_mut().for_each(|row| row[word] |= bits);
    }
}
