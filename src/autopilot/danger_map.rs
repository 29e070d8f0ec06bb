//! Where the ship must not be, and cannot be, on each coming tick, as bitmaps of the field.

use glam::Vec2;
use hitframe_core::collide::Obstacles;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::{LEG_TICKS, MAX_LEGS};
use crate::content::FIELD;
use crate::sim::World;

/// Units to a side of a bit.
const UNITS_PER_BIT: f32 = 2.0;
const ROWS: usize = (FIELD.max.y / UNITS_PER_BIT) as usize;
const WORDS: usize = 4;
/// Units of room that it likes to leave.
const CLEARANCE: f32 = 9.0;

type Bitmap = [[u64; WORDS]; ROWS];
const BLANK: Bitmap = [[0; WORDS]; ROWS];

#[derive(Clone, Copy, PartialEq)]
pub enum Risk {
    None,
    Close,
    Deadly,
}

/// All are for the ship's pivot.
pub struct DangerMap {
    /// For each tick: deadly and close, halfway through that tick's move; and enemies' `solid` boxes.
    ticks: Vec<[Bitmap; 3]>,
    /// As they are now, and how far they have scrolled by each tick.
    walls: Box<Bitmap>,
    scrolled: [f32; LEG_TICKS * MAX_LEGS],
    has_barriers: bool,
    /// From the ship's pivot to the ends of its `hurt` boxes, and of its `solid` ones.
    reach: Vec2,
    pub hull: Vec2,
}

impl Default for DangerMap {
    fn default() -> Self {
        Self {
            ticks: vec![[BLANK; 3]; LEG_TICKS * MAX_LEGS],
            walls: Box::new(BLANK),
            scrolled: [0.0; LEG_TICKS * MAX_LEGS],
            has_barriers: false,
            reach: Vec2::ZERO,
            hull: Vec2::ZERO,
        }
    }
}

impl DangerMap {
    pub fn reset(&mut self, now: &World) {
        self.ticks.as_flattened_mut().as_flattened_mut().fill([0; WORDS]);
        if let Some(pose) = now.player().ship_pose(now.content(), now.ticks()) {
            let boxes = |kind| pose.boxes_of(kind).map(|(_, rect)| rect.translated(-now.player().at()));
            let reach = |kind| boxes(kind).fold(Vec2::ZERO, |reach, rect| reach.max(rect.max).max(-rect.min));
            (self.reach, self.hull) = (reach(BoxKind::Hurt), reach(BoxKind::Solid));
        }
        (*self.walls, self.has_barriers) = (BLANK, now.terrain().is_some());
        now.walls().near(FIELD, &mut |cell| fill(&mut self.walls, cell.inflated(self.hull)));
    }

    /// Marks what is in the way in `future`, which is that tick.
    pub fn mark_barriers(&mut self, tick: usize, now: &World, future: &World) {
        self.scrolled[tick] = future.schedule().scrolled() - now.schedule().scrolled();
        self.has_barriers |= future.enemies().solid_boxes().next().is_some();
        for solid in future.enemies().solid_boxes().filter(|solid| solid.overlaps(FIELD)) {
            fill(&mut self.ticks[tick][2], solid.inflated(self.hull));
        }
    }

    /// Marks the threats in `future` that the ship could meet on that tick. `seen` gives a bullet's swept bounds as
    /// the pilot takes them to be, from the true ones and its index.
    pub fn mark_threats(
        &mut self,
        tick: usize,
        now: &World,
        future: &World,
        seen: impl Fn(Rect, usize) -> Option<Rect>,
    ) {
        let (content, ship) = (&*future.content(), now.player().at());
        let speed = content.ships[future.player().ship()].speed;
        let margin = self.reach + speed / 2.0;
        let within_reach = Rect { min: ship, max: ship }.inflated(margin + CLEARANCE + speed * (tick + 1) as f32);
        let [deadly, close, _] = &mut self.ticks[tick];
        let mut mark = |threat: Rect| {
            if threat.overlaps(within_reach) {
                fill(deadly, threat.inflated(margin));
                fill(close, threat.inflated(margin + CLEARANCE));
            }
        };
        let moves = &future.bullets().moves();
        let swept = |i| content.shapes.bounds(moves.shape(i)).translated(moves.start(i)).swept(moves.step(i));
        (0..moves.len()).filter_map(|i| seen(swept(i), i)).for_each(&mut mark);
        future.enemies().attack_boxes(content).for_each(|(body, step)| mark(body.swept(-step)));
        future.hazards().near(within_reach, &mut mark);
    }

    #[inline]
    pub fn risk(&self, tick: usize, at: Vec2) -> Risk {
        let [deadly, close, _] = &self.ticks[tick];
        match (is_set(deadly, at), is_set(close, at)) {
            (true, _) => Risk::Deadly,
            (_, true) => Risk::Close,
            _ => Risk::None,
        }
    }

    #[inline]
    pub fn is_blocked(&self, tick: usize, at: Vec2) -> bool {
        self.has_barriers
            && (is_set(&self.ticks[tick][2], at) || is_set(&self.walls, at - Vec2::Y * self.scrolled[tick]))
    }
}

fn cell(at: Vec2) -> [usize; 2] {
    [
        ((at.x / UNITS_PER_BIT) as u32 as usize).min(WORDS * 64 - 1),
        ((at.y / UNITS_PER_BIT) as u32 as usize).min(ROWS - 1),
    ]
}

fn is_set(bitmap: &Bitmap, at: Vec2) -> bool {
    let [column, row] = cell(at);
    bitmap[row][column / 64] >> (column % 64) & 1 == 1
}

fn fill(bitmap: &mut Bitmap, area: Rect) {
    let ([left, top], [right, bottom]) = (cell(area.min), cell(area.max));
    for word in left / 64..right / 64 + 1 {
        let (first, last) = (left.saturating_sub(word * 64), (right - word * 64).min(63));
        let bits = (u64::MAX << first) & (u64::MAX >> (63 - last));
        bitmap[top..=bottom].iter_mut().for_each(|row| row[word] |= bits);
    }
}
