use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::geom::Rect;

#[derive(Default)]
struct Scene {
    bullets: Bullets,
    shapes: Shapes,
    targets: Targets,
}

impl Scene {
    fn bullet(mut self, start: [f32; 2], step: [f32; 2], boxes: &[[f32; 4]]) -> Self {
        let shape = self.shapes.add(boxes.iter().copied().map(Rect::from_xywh)).unwrap();
        self.bullets.push(start.into(), step.into(), shape);
        self
    }

    fn target(mut self, boxes: &[[f32; 4]]) -> Self {
        self.targets.push(boxes.iter().copied().map(Rect::from_xywh).enumerate());
        self
    }

    /// Bullet, target, box and time of each hit, once every pass has agreed on them.
    fn hits(&self) -> Vec<(usize, usize, usize, f32)> {
        let reference: Vec<_> = nested_loop(&self.bullets, &self.shapes, &self.targets).collect();
        for mut collider in [Collider::default(), Collider::without_simd()] {
            assert_eq!(collider.find(&self.bullets, &self.shapes, &self.targets), reference);
        }
        reference.iter().map(|hit| (hit.bullet, hit.target, hit.box_index, hit.time)).collect()
    }
}

const DOT: &[[f32; 4]] = &[[-1.0, -1.0, 2.0, 2.0]];

#[test]
fn rule_7_no_bullet_tunnels_and_the_time_is_the_start_of_the_overlap() {
    let scene = Scene::default().bullet([0.0, 1000.0], [0.0, -1000.0], DOT).target(&[[-5.0, 748.0, 10.0, 1.0]]);
    assert_eq!(scene.hits(), [(0, 0, 0, 0.25)]);
}

#[test]
fn rule_7_touching_is_no_hit_at_any_moment_of_the_move() {
    let scene = Scene::default()
        .bullet([9.0, 40.0], [0.0, -60.0], DOT) // slides along the left edge
        .bullet([15.0, 40.0], [0.0, -19.0], DOT) // stops flush
        .bullet([15.0, 21.0], [0.0, 5.0], DOT) // leaves from flush
        .bullet([0.0, 18.0], [18.0, -18.0], DOT) // brushes a corner
        .bullet([15.0, 15.0], [0.0, 0.0], DOT) // lies still inside
        .target(&[[10.0, 10.0, 10.0, 10.0]]);
    assert_eq!(scene.hits(), [(4, 0, 0, 0.0)]);
}

#[test]
fn rule_7_a_moving_target_is_swept_relative_to_the_bullet() {
    let mut scene = Scene::default().bullet([10.0, 0.0], [0.0, 0.0], DOT).target(&[[19.0, -1.0, 2.0, 2.0]]);
    assert_eq!(scene.hits(), []);
    scene.targets.set_moved(vec2(20.0, 0.0));
    assert_eq!(scene.hits(), [(0, 0, 0, 0.4)]);
}

#[test]
fn rule_8_the_earliest_hit_wins_then_the_lowest_target_then_the_lowest_box() {
    let (far, near) = ([-5.0, 0.0, 10.0, 10.0], [-5.0, 0.0, 10.0, 49.0]);
    let scene = Scene::default().bullet([0.0, 100.0], [0.0, -100.0], DOT);
    assert_eq!(scene.target(&[far]).target(&[far, near, near]).target(&[near]).hits(), [(0, 1, 1, 0.5)]);
}

#[test]
fn rule_8_times_that_f32_cannot_tell_apart_are_still_ordered() {
    // Against target 0 the time is 9,999 / 10,000; against target 1 it is 9,998 / 9,999, a little earlier.
    let scene = Scene::default()
        .bullet([0.0, 0.0], [10_000.0, 9_999.0], &[[-1.0, -1.0, 1.0, 1.0]])
        .target(&[[9_999.0, 0.0, 9.0, 20_000.0]])
        .target(&[[0.0, 9_998.0, 20_000.0, 9.0]]);
    assert_eq!(scene.hits()[0].1, 1);
}

struct Health {
    hp: Vec<u32>,
    taken: Vec<Hit>,
}

impl Victims for Health {
    fn is_alive(&self, target: usize) -> bool {
        self.hp[target] > 0
    }

    fn take(&mut self, hit: Hit) {
        self.hp[hit.target] -= 1;
        self.taken.push(hit);
    }
}

#[test]
fn numbers_that_are_not_finite_and_inverted_boxes_touch_nothing() {
    let mut scene = Scene::default().target(&[[0.0, 0.0, 9.0, 9.0]; 40]);
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX] {
        scene = scene.bullet([bad, 4.0], [0.0; 2], DOT).bullet([4.0; 2], [0.0; 2], &[[0.0, 0.0, bad, 1.0]]);
        scene = scene.bullet([4.0; 2], [0.0, bad * 2.0], DOT).target(&[[bad; 4]]);
    }
    let (inverted, flat) = ([1.0, 1.0, -2.0, -2.0], [0.0, 0.0, 2.0, 0.0]);
    scene =
        scene.bullet([4.0; 2], [3.0; 2], &[inverted, flat]).target(&[inverted, flat]).bullet([-2.0; 2], [0.9; 2], DOT);
    assert_eq!(scene.bullet([4.0, 4.0], [0.0; 2], DOT).hits(), [(14, 0, 0, 0.0)]);
}

/// The scales of a random scene. Coordinates are multiples of `grain`, or any fraction where it is 0.
#[derive(Clone, Copy, Debug)]
struct Scales {
    seed: u64,
    grain: f32,
    origin: f32,
    spread: f32,
    target: f32,
    shot: f32,
    speed: f32,
    moved: f32,
}

prop_compose! {
    fn scales()(
        seed in any::<u64>(),
        grain in prop::sample::select(&[0.0f32, 0.0, 0.1, 1.0, 8.0][..]),
        origin in prop::sample::select(&[0.0f32, -200.0, 90_000.3, -1e6][..]),
        spread in prop::sample::select(&[20.0f32, 200.0, 500.0, 5000.0][..]),
        target in prop::sample::select(&[1.0f32, 16.0, 48.0, 400.0][..]),
        shot in prop::sample::select(&[0.5f32, 8.0, 30.0][..]),
        speed in prop::sample::select(&[0.0f32, 3.0, 16.0, 300.0][..]),
        moved in prop::sample::select(&[0.0f32, 0.0, 4.5][..]),
    ) -> Scales {
        Scales { seed, grain, origin, spread, target, shot, speed, moved }
    }
}

fn random_scene(scales: Scales) -> Scene {
    let rng = &mut Pcg32::seed_from_u64(scales.seed);
    let pair = |rng: &mut Pcg32, low: f32, high: f32| {
        // One in forty is far larger than the rest: a laser, a very fast bullet, a distant enemy.
        let stretch = if rng.random_ratio(1, 40) { 25.0 } else { 1.0 };
        let pair = vec2(rng.random_range(low..=high), rng.random_range(low..=high)) * stretch;
        if scales.grain > 0.0 { (pair / scales.grain).ceil() * scales.grain } else { pair }
    };
    let boxes = |rng: &mut Pcg32, most: usize, at: Vec2, size: f32| -> Vec<Rect> {
        let corners = (0..rng.random_range(0..=most)).map(|_| (at + pair(rng, -size, 0.0), pair(rng, 0.1, size)));
        corners.map(|(min, size)| Rect { min, max: min + size }).collect()
    };
    let mut scene = Scene::default();
    let shapes: Vec<_> = (0..12).map(|_| scene.shapes.add(boxes(rng, 3, Vec2::ZERO, scales.shot)).unwrap()).collect();
    for _ in 0..rng.random_range(0..600) {
        let start = scales.origin + pair(rng, 0.0, scales.spread);
        scene.bullets.push(start, pair(rng, -scales.speed, scales.speed), shapes[rng.random_range(0..shapes.len())]);
    }
    // A few scenes are large enough for coarser cells.
    let most_targets = if rng.random_ratio(1, 50) { 600 } else { 80 };
    for _ in 0..rng.random_range(0..most_targets) {
        let at = scales.origin + pair(rng, 0.0, scales.spread);
        scene.targets.push(boxes(rng, 6, at, scales.target).into_iter().enumerate());
    }
    scene.targets.set_moved(pair(rng, -scales.moved, scales.moved));
    scene
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_tuned_pass_agrees_with_the_nested_loop(scales in scales()) {
        let scene = random_scene(scales);
        prop_assert!(scene.hits().is_sorted_by_key(|hit| hit.0));
    }

    #[test]
    fn applying_hits_agrees_with_sweeping_each_bullet_against_the_living(scales in scales()) {
        let Scene { bullets, shapes, targets } = &random_scene(scales);
        let [mut tuned, mut plain] = [(); 2].map(|()| Health { hp: vec![2; 600], taken: Vec::new() });
        Collider::default().apply(bullets, shapes, targets, &mut tuned);
        for bullet in 0..bullets.len() {
            let mut sweep = Sweep::new(bullet, bullets, shapes, targets);
            let living = (0..targets.rects.len()).filter(|&rect| plain.is_alive(targets.owners[rect][0] as usize));
            living.for_each(|rect| sweep.test(rect));
            sweep.hit().into_iter().for_each(|hit| plain.take(hit));
        }
        prop_assert_eq!(tuned.taken, plain.taken);
    }
}
