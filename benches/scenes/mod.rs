//! The seeded scenes that both benchmarks time. `docs/speed.md` describes them.

use std::path::Path;

use glam::{Vec2, vec2};
use hitframe::replay::Playback;
use hitframe_core::collide::{Bullets, Collider, ShapeId, Shapes, Targets};
use hitframe_core::geom::{Placement, Rect, RoundedRect, heading, rotation_of};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

/// Different ticks in a scene, so that the branch predictor cannot learn it.
const TICKS: usize = 16;
const BULLET_KINDS: usize = 32;
const FRAMES: usize = 64;
/// The share of bullets that hit in the steady placement.
const STEADY_HITS: f64 = 0.02;

#[derive(Clone, Copy)]
struct Size {
    name: &'static str,
    bullets: usize,
    enemies: usize,
    boxes: usize,
    field: Vec2,
    twist: Twist,
}

/// What could make a cliff for a pass that is tuned to even scenes.
#[derive(Clone, Copy, PartialEq)]
enum Twist {
    None,
    /// One bullet in a hundred is 8 x 600.
    Lasers,
    /// One bullet in a hundred moves up to 500 units.
    Fast,
    /// All enemies lie within 40 units.
    Heap,
    /// One enemy is a million units away.
    Far,
    /// Bullets are circles and capsules, and every enemy turns and has boxes of every form.
    Turned,
}

const fn even(name: &'static str, bullets: usize, enemies: usize, boxes: usize, field: Vec2) -> Size {
    Size { name, bullets, enemies, boxes, field, twist: Twist::None }
}

const DANMAKU: Size = even("danmaku", 10_000, 100, 4, vec2(480.0, 640.0));

const SIZES: [Size; 10] = [
    even("arcade", 200, 30, 3, DANMAKU.field),
    even("boss", 10_000, 1, 64, DANMAKU.field),
    DANMAKU,
    even("storm", 100_000, 1_000, 4, vec2(1920.0, 2560.0)),
    even("million", 1_000_000, 10_000, 4, vec2(6080.0, 8100.0)),
    Size { name: "lasers", twist: Twist::Lasers, ..DANMAKU },
    Size { name: "fast", twist: Twist::Fast, ..DANMAKU },
    Size { name: "heap", twist: Twist::Heap, ..DANMAKU },
    Size { name: "far", twist: Twist::Far, ..DANMAKU },
    Size { name: "turned", twist: Twist::Turned, ..DANMAKU },
];

type Maker = Box<dyn Fn() -> Scene>;

/// Each one's name, its placement, and what makes it.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str, Maker)> {
    let placed = |size: Size| {
        [("steady", true), ("uniform", false)]
            .map(|(placement, steady)| (size.name, placement, Box::new(move || Scene::new(size, steady)) as Maker))
    };
    SIZES.into_iter().flat_map(placed).chain([("stage5", "played", Box::new(Scene::from_play) as Maker)])
}

struct Enemy {
    start: Vec2,
    velocity: Vec2,
    flipped: bool,
    /// The angle in the first tick and the turn in each, in degrees, if it turns.
    turn: Option<(f32, f32)>,
    first_frame: usize,
    character_boxes: Vec<Hitbox>,
}

pub struct Scene {
    pub shapes: Shapes,
    /// One pool for each tick.
    pub ticks: Vec<Bullets>,
    frames: Vec<Frame>,
    enemies: Vec<Enemy>,
    /// In place of those two, for a scene from real play: each tick's enemies, with their boxes in force.
    recorded: Vec<Vec<(Placement, Vec<Hitbox>)>>,
}

impl Scene {
    fn new(size: Size, steady: bool) -> Self {
        let rng = &mut Pcg32::seed_from_u64(1);
        let frames = (0..FRAMES).map(|_| Frame::default().with_boxes(enemy_boxes(rng, size))).collect();
        let enemy = |index: usize| Enemy {
            start: match size.twist {
                _ if size.enemies == 1 => size.field * vec2(0.5, 0.3),
                Twist::Heap => size.field / 2.0 + anywhere(rng, Vec2::splat(40.0)),
                Twist::Far if index == 0 => Vec2::splat(-1e6),
                _ => anywhere(rng, size.field),
            },
            velocity: heading(rng.random_range(0.0..360.0)) * rng.random_range(0.0..3.0),
            flipped: rng.random(),
            turn: (size.twist == Twist::Turned).then(|| (rng.random_range(0.0..360.0), rng.random_range(-3.0..3.0))),
            first_frame: rng.random_range(0..FRAMES),
            character_boxes: if index % 10 == 9 { enemy_boxes(rng, size) } else { Vec::new() },
        };
        let mut scene = Self {
            enemies: (0..size.enemies).map(enemy).collect(),
            frames,
            shapes: Shapes::default(),
            ticks: Vec::new(),
            recorded: Vec::new(),
        };
        let kinds: Vec<_> =
            (0..BULLET_KINDS).filter_map(|kind| add_bullet_kind(&mut scene.shapes, kind, size)).collect();
        scene.ticks = (0..TICKS).map(|tick| scene.bullets(rng, size, &kinds, steady.then_some(tick))).collect();
        let laser = (size.twist == Twist::Lasers)
            .then(|| scene.shapes.add([Rect::around(Vec2::ZERO, vec2(8.0, 600.0))]))
            .flatten();
        for bullets in &mut scene.ticks {
            for index in (0..size.bullets).filter(|_| rng.random_ratio(1, 100)) {
                laser.inspect(|&laser| bullets.set_shape(index, laser));
                if size.twist == Twist::Fast {
                    bullets.set_step(index, bullets.step(index) * 500.0 / 16.0);
                }
            }
        }
        scene
    }

    /// The busiest second of stage 5 in a frozen replay: every bullet of both sides, against the enemies' boxes.
    fn from_play() -> Self {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/replays/orbit-insane.replay");
        let (mut playback, mut busiest) = (Playback::load(&file).expect("the replay loads"), (0, 0));
        playback.verify(|world| busiest = busiest.max((world.bullets().len(), world.ticks()))).expect("it verifies");
        let content = playback.world.content().clone();
        let mut scene = Self {
            shapes: content.shapes.clone(),
            ticks: Vec::new(),
            frames: Vec::new(),
            enemies: Vec::new(),
            recorded: Vec::new(),
        };
        for tick in (0..TICKS).rev().map(|back| busiest.1 as usize - 4 * back) {
            playback.seek(tick);
            let (world, mut all) = (&playback.world, playback.world.bullets().moves().clone());
            let shots = &world.player().shots().moves();
            (0..shots.len()).for_each(|shot| all.push(shots.start(shot), shots.step(shot), shots.shape(shot)));
            let poses =
                world.enemies().iter().filter(|(_, actor)| actor.is_alive()).map(|(_, actor)| actor.pose(&content));
            scene.recorded.push(
                poses
                    .map(|pose| {
                        (
                            pose.box_placement(),
                            pose.boxes.iter().filter(|hitbox| hitbox.stops_shots()).cloned().collect(),
                        )
                    })
                    .collect(),
            );
            scene.ticks.push(all);
        }
        scene
    }

    /// How many boxes each enemy has, if all have the same number; otherwise 1.
    pub fn boxes_each(&self) -> usize {
        self.frames.first().map_or(1, |frame| frame.boxes.len())
    }

    /// Chooses each enemy's boxes for a tick and places them. Every contestant starts with this, on the clock.
    pub fn place_targets(&self, tick: usize, targets: &mut Targets) {
        targets.clear();
        for (placement, boxes) in self.recorded.get(tick).into_iter().flatten() {
            targets.push_rounded(boxes.iter().map(|hitbox| hitbox.placed(*placement)).enumerate());
        }
        for enemy in &self.enemies {
            let boxes = self.frames[(enemy.first_frame + tick) % FRAMES].boxes_in_force(&enemy.character_boxes);
            let mut placement =
                Placement::new(enemy.start + enemy.velocity * tick as f32, 1.0).flipped(enemy.flipped, false);
            if let Some((angle, turn)) = enemy.turn {
                placement = placement.with_rotation(rotation_of(angle + turn * tick as f32));
            }
            targets.push_rounded(boxes.iter().map(|hitbox| hitbox.placed(placement)).enumerate());
        }
    }

    /// Bullets anywhere. To be steady in a tick, each is thrown again until it hits or misses as its lot says.
    fn bullets(&self, rng: &mut Pcg32, size: Size, kinds: &[ShapeId], steady_in: Option<usize>) -> Bullets {
        let throw = |rng: &mut Pcg32, count: usize| {
            let mut bullets = Bullets::default();
            for _ in 0..count {
                let step = heading(rng.random_range(0.0..360.0)) * rng.random_range(1.0..=16.0);
                fire(&mut bullets, anywhere(rng, size.field), step, kinds[rng.random_range(0..kinds.len())]);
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
            spare[lot].pop().into_iter().for_each(|(start, step, shape)| fire(&mut bullets, start, step, shape));
        }
        bullets
    }
}

/// Adds a bullet that points the way that it goes.
fn fire(bullets: &mut Bullets, start: Vec2, step: Vec2, shape: ShapeId) {
    bullets.push(start, step, shape);
    bullets.set_rotation(bullets.len() - 1, step.normalize().perp());
}

fn anywhere(rng: &mut Pcg32, field: Vec2) -> Vec2 {
    vec2(rng.random(), rng.random()) * field
}

/// Boxes of 8 to 48 units, spread over a body that grows with their number.
fn enemy_boxes(rng: &mut Pcg32, Size { boxes: count, twist, .. }: Size) -> Vec<Hitbox> {
    let body = Vec2::splat(16.0 * (count as f32).sqrt()) * if count > 8 { vec2(2.0, 1.25) } else { Vec2::ONE };
    let hitbox = |_| {
        let size = 8.0 + anywhere(rng, Vec2::splat(40.0));
        let corner = anywhere(rng, body) - (body + size) / 2.0;
        let hitbox = Hitbox::new(BoxKind::Hurt, [corner.x, corner.y, size.x, size.y]);
        if twist == Twist::Turned { in_any_form(rng, hitbox) } else { hitbox }
    };
    (0..count).map(hitbox).collect()
}

/// Makes a box a circle, a capsule, a rounded rectangle or a sharp one. All but the circle get an angle of their own.
fn in_any_form(rng: &mut Pcg32, hitbox: Hitbox) -> Hitbox {
    let [x, y, width, height] = hitbox.rect;
    let angle = rng.random_range(0.0..360.0);
    match rng.random_range(0..4) {
        0 => hitbox.with_rect([x, y, width, width]).with_round(width / 2.0),
        1 => hitbox.with_angle(angle).with_round(width.min(height) / 2.0),
        2 => hitbox.with_angle(angle).with_round(width.min(height) / 4.0),
        _ => hitbox.with_angle(angle),
    }
}

/// In the `turned` scene, every other kind is a circle as wide as its box is long. The rest are capsules that turn.
fn add_bullet_kind(shapes: &mut Shapes, kind: usize, size: Size) -> Option<ShapeId> {
    let boxes = bullet_boxes(kind).into_iter();
    if size.twist != Twist::Turned {
        shapes.add(boxes)
    } else if kind.is_multiple_of(2) {
        shapes.add_rounded(boxes.map(|rect| RoundedRect::circle(rect.center(), rect.size().y / 2.0)))
    } else {
        shapes.add_turning(boxes.map(|rect| RoundedRect::new(rect, Vec2::X, rect.size().x / 2.0)))
    }
}

/// From 4 x 8 to 8 x 16. The last kind is two boxes side by side.
fn bullet_boxes(kind: usize) -> Vec<Rect> {
    let size = vec2(4.0, 8.0) * (1.0 + kind as f32 / (BULLET_KINDS - 1) as f32);
    if kind + 1 < BULLET_KINDS {
        return vec![Rect::around(Vec2::ZERO, size)];
    }
    [-2.5, 2.5].map(|x| Rect::around(vec2(x, 0.0), size.with_x(3.0))).to_vec()
}
