//! The scenes that are made from a fixed seed.

use glam::{Vec2, vec2};
use hitframe_core::collide::{Bullets, Collider, ShapeId, Shapes, Targets};
use hitframe_core::geom::{Placement, Rect, RoundedRect, heading};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::job::{Boxes, Enemy, FRAMES, Job, Scene};

/// Different ticks in a scene, so that the branch predictor cannot just learn one.
const TICKS: usize = 16;
const BULLET_KINDS: usize = 32;
/// The share of bullets that hit in the steady placement.
const STEADY_HITS: f64 = 0.02;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub bullets: usize,
    pub enemies: usize,
    /// The boxes of each enemy.
    pub boxes: usize,
    pub field: Vec2,
    pub variation: Variation,
}

/// A change to an even scene, which could slow down a pass that is tuned to those.
#[derive(Clone, Copy, PartialEq)]
pub enum Variation {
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

/// Where a scene's bullets lie.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    /// Few bullets hit, as in a real game.
    Steady,
    /// The bullets lie anywhere.
    Uniform,
}

pub fn against_enemies(recipe: Recipe, spread: Spread) -> Scene {
    let rng = &mut Pcg32::seed_from_u64(1);
    let frames = (0..FRAMES).map(|_| Frame::default().with_boxes(enemy_boxes(rng, recipe))).collect();
    let enemies = (0..recipe.enemies).map(|index| enemy(rng, recipe, index)).collect();
    let boxes = Boxes::Animated { frames, enemies };
    let (mut shapes, kinds) = bullet_kinds(recipe);
    let mut targets = Targets::default();
    let bullets_of = |tick| {
        if spread == Spread::Uniform {
            return uniform_bullets(rng, recipe, &kinds);
        }
        boxes.place(tick, &mut targets, |_| {});
        steady_bullets(rng, recipe, &kinds, &shapes, &targets)
    };
    let mut ticks: Vec<_> = (0..TICKS).map(bullets_of).collect();
    add_outliers(rng, recipe, &mut shapes, &mut ticks);
    Scene::new(shapes, recipe.field, [Job { name: "shots against enemies", bullets: ticks, boxes }])
}

/// Bullets anywhere, against a moving ship that has the `hurt` box and the graze box of the game's ships.
pub fn against_ship(recipe: Recipe) -> Scene {
    let rng = &mut Pcg32::seed_from_u64(1);
    let circle =
        |kind, radius: f32| Hitbox::new(kind, [-radius, -radius, 2.0 * radius, 2.0 * radius]).with_round(radius);
    let circles = vec![circle(BoxKind::Hurt, 2.25), circle(BoxKind::Sensor, 22.5)];
    let step = vec2(3.0, -2.0);
    let ship_in = |tick| (Placement::new(recipe.field * vec2(0.4, 0.8) + step * tick as f32, 1.0), circles.clone());
    let boxes = Boxes::Listed { ticks: (0..TICKS).map(|tick| (vec![ship_in(tick)], step)).collect(), area: None };
    let (shapes, kinds) = bullet_kinds(recipe);
    let bullets = (0..TICKS).map(|_| uniform_bullets(rng, recipe, &kinds)).collect();
    Scene::new(shapes, recipe.field, [Job { name: "bullets against the ship", bullets, boxes }])
}

fn enemy(rng: &mut Pcg32, recipe: Recipe, index: usize) -> Enemy {
    Enemy {
        start: match recipe.variation {
            _ if recipe.enemies == 1 => recipe.field * vec2(0.5, 0.3),
            Variation::Heap => recipe.field / 2.0 + anywhere(rng, Vec2::splat(40.0)),
            Variation::Far if index == 0 => Vec2::splat(-1e6),
            _ => anywhere(rng, recipe.field),
        },
        velocity: heading(rng.random_range(0.0..360.0)) * rng.random_range(0.0..3.0),
        flipped: rng.random(),
        turn: (recipe.variation == Variation::Turned)
            .then(|| (rng.random_range(0.0..360.0), rng.random_range(-3.0..3.0))),
        first_frame: rng.random_range(0..FRAMES),
        character_boxes: if index % 10 == 9 { enemy_boxes(rng, recipe) } else { Vec::new() },
    }
}

/// Places the bullets anywhere.
fn uniform_bullets(rng: &mut Pcg32, recipe: Recipe, kinds: &[ShapeId]) -> Bullets {
    let mut bullets = Bullets::default();
    for _ in 0..recipe.bullets {
        let step = heading(rng.random_range(0.0..360.0)) * rng.random_range(1.0..=16.0);
        fire(&mut bullets, anywhere(rng, recipe.field), step, kinds[rng.random_range(0..kinds.len())]);
    }
    bullets
}

/// Decides at random whether each bullet is to hit, and takes one that does so from among uniform ones.
fn steady_bullets(rng: &mut Pcg32, recipe: Recipe, kinds: &[ShapeId], shapes: &Shapes, targets: &Targets) -> Bullets {
    let mut collider = Collider::default();
    // Those that miss, and those that hit.
    let mut spare = [Vec::new(), Vec::new()];
    let mut bullets = Bullets::default();
    for _ in 0..recipe.bullets {
        let wanted = usize::from(rng.random_bool(STEADY_HITS));
        while spare[wanted].is_empty() {
            let uniform = uniform_bullets(rng, recipe, kinds);
            let mut hits = collider.find(&uniform, shapes, targets).iter().peekable();
            for i in 0..uniform.len() {
                let hit = hits.next_if(|hit| hit.bullet == i).is_some();
                spare[usize::from(hit)].push((uniform.start(i), uniform.step(i), uniform.shape(i)));
            }
        }
        if let Some((start, step, shape)) = spare[wanted].pop() {
            fire(&mut bullets, start, step, shape);
        }
    }
    bullets
}

/// Makes one bullet in a hundred a laser, or very fast, if the recipe says so.
fn add_outliers(rng: &mut Pcg32, recipe: Recipe, shapes: &mut Shapes, ticks: &mut [Bullets]) {
    let laser = match recipe.variation {
        Variation::Lasers => shapes.add([Rect::around(Vec2::ZERO, vec2(8.0, 600.0))]),
        Variation::Fast => None,
        _ => return,
    };
    for bullets in ticks {
        for index in 0..recipe.bullets {
            if !rng.random_ratio(1, 100) {
                continue;
            }
            match laser {
                Some(laser) => bullets.set_shape(index, laser),
                None => bullets.set_step(index, bullets.step(index) * 500.0 / 16.0),
            }
        }
    }
}

fn bullet_kinds(recipe: Recipe) -> (Shapes, Vec<ShapeId>) {
    let mut shapes = Shapes::default();
    let kinds = (0..BULLET_KINDS).filter_map(|kind| add_bullet_kind(&mut shapes, kind, recipe)).collect();
    (shapes, kinds)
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
fn enemy_boxes(rng: &mut Pcg32, Recipe { boxes: count, variation, .. }: Recipe) -> Vec<Hitbox> {
    let body = Vec2::splat(16.0 * (count as f32).sqrt()) * if count > 8 { vec2(2.0, 1.25) } else { Vec2::ONE };
    let hitbox = |_| {
        let size = 8.0 + anywhere(rng, Vec2::splat(40.0));
        let corner = anywhere(rng, body) - (body + size) / 2.0;
        let hitbox = Hitbox::new(BoxKind::Hurt, [corner.x, corner.y, size.x, size.y]);
        if variation == Variation::Turned { in_any_form(rng, hitbox) } else { hitbox }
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
fn add_bullet_kind(shapes: &mut Shapes, kind: usize, recipe: Recipe) -> Option<ShapeId> {
    let boxes = bullet_boxes(kind).into_iter();
    if recipe.variation != Variation::Turned {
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
