//! The seeded scenes that both benchmarks time. `docs/speed.md` describes them.

use glam::{Vec2, vec2};
use hitframe::collide::{Bullets, Collider, ShapeId, Shapes, Targets};
use hitframe::content::{BoxKind, Frame, Hitbox};
use hitframe::geom::{Placement, Rect, heading};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Different ticks in a scene, so that the branch predictor cannot learn it.
const TICKS: usize = 16;
const BULLET_KINDS: usize = 32;
const FRAMES: usize = 64;
/// The share of bullets that hit in the steady placement.
const STEADY_HITS: f64 = 0.02;

#[derive(Clone, Copy)]
pub struct Size {
    pub name: &'static str,
    pub bullets: usize,
    pub enemies: usize,
    pub boxes: usize,
    field: Vec2,
}

pub const SIZES: [Size; 5] = [
    Size { name: "arcade", bullets: 200, enemies: 30, boxes: 3, field: vec2(480.0, 640.0) },
    Size { name: "boss", bullets: 10_000, enemies: 1, boxes: 64, field: vec2(480.0, 640.0) },
    Size { name: "danmaku", bullets: 10_000, enemies: 100, boxes: 4, field: vec2(480.0, 640.0) },
    Size { name: "storm", bullets: 100_000, enemies: 1_000, boxes: 4, field: vec2(1920.0, 2560.0) },
    Size { name: "million", bullets: 1_000_000, enemies: 10_000, boxes: 4, field: vec2(6080.0, 8100.0) },
];

/// A name, and whether it is steady.
pub const PLACEMENTS: [(&str, bool); 2] = [("steady", true), ("uniform", false)];

struct Enemy {
    start: Vec2,
    velocity: Vec2,
    flipped: bool,
    first_frame: usize,
    character_boxes: Vec<Hitbox>,
}

pub struct Scene {
    pub shapes: Shapes,
    /// One pool for each tick.
    pub ticks: Vec<Bullets>,
    frames: Vec<Frame>,
    enemies: Vec<Enemy>,
}

impl Scene {
    pub fn new(size: Size, steady: bool) -> Self {
        let rng = &mut Pcg32::seed_from_u64(1);
        let frames = (0..FRAMES).map(|_| Frame { boxes: enemy_boxes(rng, size.boxes), ..Frame::default() }).collect();
        let enemy = |index: usize| Enemy {
            start: if size.enemies == 1 { size.field * vec2(0.5, 0.3) } else { anywhere(rng, size.field) },
            velocity: heading(rng.random_range(0.0..360.0)) * rng.random_range(0.0..3.0),
            flipped: rng.random(),
            first_frame: rng.random_range(0..FRAMES),
            character_boxes: if index % 10 == 9 { enemy_boxes(rng, size.boxes) } else { Vec::new() },
        };
        let mut scene = Self {
            enemies: (0..size.enemies).map(enemy).collect(),
            frames,
            shapes: Shapes::default(),
            ticks: Vec::new(),
        };
        let kinds: Vec<_> = (0..BULLET_KINDS).filter_map(|kind| scene.shapes.add(bullet_boxes(kind))).collect();
        scene.ticks = (0..TICKS).map(|tick| scene.bullets(rng, size, &kinds, steady.then_some(tick))).collect();
        scene
    }

    /// Chooses each enemy's boxes for a tick and translates them. Every contestant starts with this, on the clock.
    pub fn place_targets(&self, tick: usize, targets: &mut Targets) {
        targets.clear();
        for enemy in &self.enemies {
            let boxes = self.frames[(enemy.first_frame + tick) % FRAMES].boxes_in_force(&enemy.character_boxes);
            let placement =
                Placement::new(enemy.start + enemy.velocity * tick as f32, 1.0).flipped(enemy.flipped, false);
            targets.push(boxes.iter().map(|hitbox| hitbox.placed(placement)).enumerate());
        }
    }

    /// Bullets anywhere. To be steady in a tick, each is thrown again until it hits or misses as its lot says.
    fn bullets(&self, rng: &mut Pcg32, size: Size, kinds: &[ShapeId], steady_in: Option<usize>) -> Bullets {
        let throw = |rng: &mut Pcg32, count: usize| {
            let mut bullets = Bullets::default();
            for _ in 0..count {
                let step = heading(rng.random_range(0.0..360.0)) * rng.random_range(1.0..=16.0);
                bullets.push(anywhere(rng, size.field), step, kinds[rng.random_range(0..kinds.len())]);
            }
            bullets
        };
        let Some(tick) = steady_in else { return throw(rng, size.bullets) };
        let (mut targets, mut collider) = (Targets::default(), Collider::default());
        self.place_targets(tick, &mut targets);
        // Those that miss, and those that hit.
        let mut spare = [Vec::new(), Vec::new()];
        let mut bullets = Bullets::default();
        for _ in 0..size.bullets {
            let lot = usize::from(rng.random_bool(STEADY_HITS));
            while spare[lot].is_empty() {
                let thrown = throw(rng, size.bullets);
                let mut hits = collider.find(&thrown, &self.shapes, &targets).iter().peekable();
                for i in 0..thrown.len() {
                    let hit = hits.next_if(|hit| hit.bullet == i).is_some();
                    spare[usize::from(hit)].push((thrown.start(i), thrown.step(i), thrown.shape(i)));
                }
            }
            spare[lot].pop().into_iter().for_each(|(start, step, shape)| bullets.push(start, step, shape));
        }
        bullets
    }
}

fn anywhere(rng: &mut Pcg32, field: Vec2) -> Vec2 {
    vec2(rng.random(), rng.random()) * field
}

/// Boxes of 8 to 48 units, spread over a body that grows with their number.
fn enemy_boxes(rng: &mut Pcg32, count: usize) -> Vec<Hitbox> {
    let body = Vec2::splat(16.0 * (count as f32).sqrt()) * if count > 8 { vec2(2.0, 1.25) } else { Vec2::ONE };
    let hitbox = |_| {
        let size = 8.0 + anywhere(rng, Vec2::splat(40.0));
        let corner = anywhere(rng, body) - (body + size) / 2.0;
        Hitbox::new(BoxKind::Hurt, [corner.x, corner.y, size.x, size.y])
    };
    (0..count).map(hitbox).collect()
}

/// From 4 x 8 to 8 x 16. The last kind is two boxes side by side.
fn bullet_boxes(kind: usize) -> Vec<Rect> {
    let size = vec2(4.0, 8.0) * (1.0 + kind as f32 / (BULLET_KINDS - 1) as f32);
    if kind + 1 < BULLET_KINDS {
        return vec![Rect::around(Vec2::ZERO, size)];
    }
    [-2.5, 2.5].map(|x| Rect::around(vec2(x, 0.0), size.with_x(3.0))).to_vec()
}
