//! Where the ship must not be, and cannot be, on each coming tick, as bitmaps of the field.

use glam::Vec2;
use hitframe_core::collide::Obstacles;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::cover::{cover, cover_swing};
use super::horizon::{LEG_TICKS, MAX_LEGS};
use super::sight::Sight;
use crate::content::FIELD;
use crate::sim::{Player, World};

/// Each bit stands for a square of this many units a side.
const UNITS_PER_BIT: f32 = 2.0;
const ROWS: usize = (FIELD.max.y / UNITS_PER_BIT) as usize;
const WORDS_PER_ROW: usize = 4;
/// Passing within this many units of a threat counts as close.
const CLEARANCE: f32 = 9.0;
/// A bullet's boxes and its move are taken to lie within this many units of its middle.
const MAX_BULLET_REACH: f32 = 64.0;

type Bitmap = [[u64; WORDS_PER_ROW]; ROWS];
const BLANK: Bitmap = [[0; WORDS_PER_ROW]; ROWS];

#[derive(Clone, Copy, PartialEq)]
pub enum Risk {
    None,
    Close,
    Deadly,
}

/// The bitmaps of one tick. The two of threats are for the point halfway through that tick's move.
#[derive(Clone)]
struct TickMaps {
    deadly: Bitmap,
    close: Bitmap,
    /// Where enemies' `solid` boxes are in the way.
    solid: Bitmap,
}

/// Everything is marked larger by the ship's size, so that only the ship's pivot has to be looked up.
pub struct DangerMap {
    ticks: Vec<TickMaps>,
    /// The terrain's walls as they are now.
    walls: Box<Bitmap>,
    /// How far the walls will have scrolled by each tick.
    scrolled: [f32; LEG_TICKS * MAX_LEGS],
    has_barriers: bool,
    /// How far the ship's `hurt` boxes reach from its pivot.
    hurt_reach: Vec2,
    /// How far the ship's `solid` boxes reach from its pivot.
    pub solid_reach: Vec2,
}

impl Default for DangerMap {
    fn default() -> Self {
        Self {
            ticks: vec![TickMaps { deadly: BLANK, close: BLANK, solid: BLANK }; LEG_TICKS * MAX_LEGS],
            walls: Box::new(BLANK),
            scrolled: [0.0; LEG_TICKS * MAX_LEGS],
            has_barriers: false,
            hurt_reach: Vec2::ZERO,
            solid_reach: Vec2::ZERO,
        }
    }
}

impl DangerMap {
    pub fn reset(&mut self, now: &World, player: &Player) {
        for maps in &mut self.ticks {
            maps.deadly = BLANK;
            maps.close = BLANK;
            maps.solid = BLANK;
        }
        if let Some(pose) = player.ship_pose(now.content(), now.ticks()) {
            let boxes = |kind| pose.boxes_of(kind).map(|(_, shape)| shape.bounds().translated(-player.at()));
            let reach = |kind| boxes(kind).fold(Vec2::ZERO, |reach, rect| reach.max(rect.max).max(-rect.min));
            self.hurt_reach = reach(BoxKind::Hurt);
            self.solid_reach = reach(BoxKind::Solid);
        }
        *self.walls = BLANK;
        self.has_barriers = now.terrain().is_some();
        now.walls().near(FIELD, &mut |cell| fill(&mut self.walls, cell.inflated(self.solid_reach)));
    }

    /// Marks what is expected to block the ship on that tick.
    pub fn mark_barriers(&mut self, tick: usize, now: &World, sight: Sight) {
        self.scrolled[tick] = sight.world.schedule().scrolled() + sight.scrolled().y - now.schedule().scrolled();
        for (solid, step) in sight.world.enemies().solid_moves() {
            self.has_barriers = true;
            let solid = solid.translated(step * sight.lead as f32);
            if solid.overlaps(FIELD) {
                fill(&mut self.ticks[tick].solid, solid.inflated(self.solid_reach));
            }
        }
    }

    /// Marks the threats that the ship could meet on that tick. `error` gives how far the pilot misjudges the place of
    /// each, by its index among its kind.
    pub fn mark_threats(&mut self, tick: usize, player: &Player, sight: Sight, error: impl Fn(usize) -> Vec2) {
        let ship = player.at();
        let speed = sight.world.content().ships[player.ship()].speed;
        let margin = self.hurt_reach + speed / 2.0;
        let within_reach = Rect { min: ship, max: ship }.inflated(margin + CLEARANCE + speed * (tick + 1) as f32);
        let TickMaps { deadly, close, .. } = &mut self.ticks[tick];
        let mut mark = |threat: Rect| {
            if threat.overlaps(within_reach) {
                fill(deadly, threat.inflated(margin));
                fill(close, threat.inflated(margin + CLEARANCE));
            }
        };
        let near = within_reach.inflated(Vec2::splat(MAX_BULLET_REACH));
        for index in (0..sight.world.bullets().len()).filter(|&index| near.contains(sight.bullet_place(index))) {
            mark(sight.bullet_path(index).translated(error(index)));
        }
        let bodies = sight.bodies(within_reach).map(|seen| (seen.shape, seen.swing));
        for (index, (shape, swing)) in bodies.chain(sight.beams()).enumerate() {
            cover_swing(shape, swing, within_reach, &mut |piece| mark(piece.translated(error(index))));
        }
        for capsule in sight.trails(within_reach) {
            cover(capsule.translated(error(0)), &mut mark);
        }
        let scrolled = sight.scrolled();
        sight.world.hazards().near(within_reach.translated(-scrolled), &mut |cell| mark(cell.translated(scrolled)));
    }

    #[inline]
    pub fn risk(&self, tick: usize, at: Vec2) -> Risk {
        let TickMaps { deadly, close, .. } = &self.ticks[tick];
        match (is_set(deadly, at), is_set(close, at)) {
            (true, _) => Risk::Deadly,
            (_, true) => Risk::Close,
            _ => Risk::None,
        }
    }

    #[inline]
    pub fn is_blocked(&self, tick: usize, at: Vec2) -> bool {
        self.has_barriers
            && (is_set(&self.ticks[tick].solid, at) || is_set(&self.walls, at - Vec2::Y * self.scrolled[tick]))
    }
}

/// The column and the row of a place's bit.
fn cell(at: Vec2) -> [usize; 2] {
    [
        ((at.x / UNITS_PER_BIT) as u32 as usize).min(WORDS_PER_ROW * 64 - 1),
        ((at.y / UNITS_PER_BIT) as u32 as usize).min(ROWS - 1),
    ]
}

fn is_set(bitmap: &Bitmap, at: Vec2) -> bool {
    let [column, row] = cell(at);
    bitmap[row][column / 64] >> (column % 64) & 1 == 1
}

fn fill(bitmap: &mut Bitmap, area: Rect) {
    let [left, top] = cell(area.min);
    let [right, bottom] = cell(area.max);
    for word in left / 64..right / 64 + 1 {
        let first = left.saturating_sub(word * 64);
        let last = (right - word * 64).min(63);
        let bits = (u64::MAX << first) & (u64::MAX >> (63 - last));
        for row in &mut bitmap[top..=bottom] {
            row[word] |= bits;
        }
    }
}
