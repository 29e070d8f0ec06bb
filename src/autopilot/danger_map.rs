//! Where the ship must not be, and cannot be, on each coming tick, as bitmaps of the field.

use glam::Vec2;
use hitframe_core::collide::Obstacles;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::cover::{cover, cover_swing};
use super::horizon::{LEG_TICKS, MAX_LEGS};
use crate::content::FIELD;
use crate::sim::{BeamPhase, Trail, World};

/// Each bit stands for a square of this many units a side.
const UNITS_PER_BIT: f32 = 2.0;
const ROWS: usize = (FIELD.max.y / UNITS_PER_BIT) as usize;
const WORDS_PER_ROW: usize = 4;
/// Passing within this many units of a threat counts as close.
const CLEARANCE: f32 = 9.0;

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
    pub fn reset(&mut self, now: &World) {
        for maps in &mut self.ticks {
            maps.deadly = BLANK;
            maps.close = BLANK;
            maps.solid = BLANK;
        }
        if let Some(pose) = now.player().ship_pose(now.content(), now.ticks()) {
            let boxes = |kind| pose.boxes_of(kind).map(|(_, shape)| shape.bounds().translated(-now.player().at()));
            let reach = |kind| boxes(kind).fold(Vec2::ZERO, |reach, rect| reach.max(rect.max).max(-rect.min));
            self.hurt_reach = reach(BoxKind::Hurt);
            self.solid_reach = reach(BoxKind::Solid);
        }
        *self.walls = BLANK;
        self.has_barriers = now.terrain().is_some();
        now.walls().near(FIELD, &mut |cell| fill(&mut self.walls, cell.inflated(self.solid_reach)));
    }

    /// Marks what blocks the ship in `future`, which is the forecast for that tick.
    pub fn mark_barriers(&mut self, tick: usize, now: &World, future: &World) {
        self.scrolled[tick] = future.schedule().scrolled() - now.schedule().scrolled();
        self.has_barriers |= future.enemies().solid_boxes().next().is_some();
        for solid in future.enemies().solid_boxes().filter(|solid| solid.overlaps(FIELD)) {
            fill(&mut self.ticks[tick].solid, solid.inflated(self.solid_reach));
        }
    }

    /// Marks the threats in `future` that the ship could meet on that tick. `perceive` gives a bullet's swept bounds as
    /// the pilot takes them to be, from the true ones and its index.
    pub fn mark_threats(
        &mut self,
        tick: usize,
        now: &World,
        future: &World,
        perceive: impl Fn(Rect, usize) -> Option<Rect>,
    ) {
        let content = future.content();
        let ship = now.player().at();
        let speed = content.ships[future.player().ship()].speed;
        let margin = self.hurt_reach + speed / 2.0;
        let within_reach = Rect { min: ship, max: ship }.inflated(margin + CLEARANCE + speed * (tick + 1) as f32);
        let TickMaps { deadly, close, .. } = &mut self.ticks[tick];
        let mut mark = |threat: Rect| {
            if threat.overlaps(within_reach) {
                fill(deadly, threat.inflated(margin));
                fill(close, threat.inflated(margin + CLEARANCE));
            }
        };
        let moves = &future.bullets().moves();
        let swept = |index| {
            let shape = moves.shape(index);
            let bounds = if content.shapes.is_plain(shape) {
                content.shapes.bounds(shape).translated(moves.start(index))
            } else {
                let boxes = future.bullets().boxes_at(content, index, moves.start(index));
                boxes.map(|own| own.bounds()).fold(Rect::NOTHING, Rect::union)
            };
            bounds.swept(moves.step(index))
        };
        for index in 0..moves.len() {
            if let Some(bounds) = perceive(swept(index), index) {
                mark(bounds);
            }
        }
        for (body, swing) in future.enemies().attack_boxes(content) {
            cover_swing(body, swing, within_reach, &mut mark);
        }
        for beam in future.lasers().beams().filter(|beam| beam.phase(content) == BeamPhase::Burning) {
            cover_swing(beam.shape(content), beam.swing(), within_reach, &mut mark);
        }
        let near_trails = future.lasers().trails().filter(|trail| trail.bounds().overlaps(within_reach));
        for capsule in near_trails.flat_map(Trail::capsules) {
            cover(capsule, &mut mark);
        }
        future.hazards().near(within_reach, &mut mark);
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
