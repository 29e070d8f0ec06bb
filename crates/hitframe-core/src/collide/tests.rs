use fearless_simd::Level;
use glam::{Vec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::options::Options;
use super::*;
use crate::geom::{Rect, RoundedRect, rotation_of};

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
        // The scenes share the levels out between them.
        let levels = levels();
        for (name, options) in Options::variants(levels[self.bullets.len() % levels.len()]) {
            let mut collider = Collider::new(options);
            assert_eq!(collider.find(&self.bullets, &self.shapes, &self.targets), reference, "{name}: {options:?}");
        }
        reference.iter().map(|hit| (hit.bullet, hit.target, hit.box_index, hit.time)).collect()
    }
}

/// Every level of SIMD that this processor has, from the widest.
fn levels() -> Vec<Level> {
    let widest = Level::new();
    let mut levels = vec![widest];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(widest.as_avx2().map(Level::Avx2));
        levels.extend(widest.as_sse4_2().map(Level::Sse4_2));
        levels.extend(widest.as_sse2().map(Level::Sse2));
    }
    levels.push(Level::fallback());
    levels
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

#[test]
fn a_bullet_passes_the_corner_of_a_round_box_and_a_needle_turns_with_its_bullet() {
    let mut scene = Scene::default().bullet([9.0, 12.0], [0.0, -3.0], DOT).bullet([0.0, 15.0], [0.0, -8.0], DOT);
    scene.targets.push_rounded([(0, RoundedRect::circle(Vec2::ZERO, 10.0))]);
    let needle = [RoundedRect::capsule(vec2(0.0, -8.0), vec2(0.0, 8.0), 1.0)];
    for shape in [scene.shapes.add_turning(needle), scene.shapes.add_rounded(needle)] {
        scene.bullets.push(vec2(23.0, 0.0), vec2(-8.0, 0.0), shape.unwrap());
        scene.bullets.set_rotation(scene.bullets.len() - 1, rotation_of(90.0));
    }
    assert_eq!(scene.hits(), [(1, 0, 0, 0.5), (2, 0, 0, 0.5)]);
}

#[test]
fn a_target_within_an_area_cannot_be_hit_outside_it() {
    let mut scene = Scene::default().bullet([0.0, -5.0], [0.0; 2], DOT).bullet([0.0, 5.0], [0.0; 2], DOT);
    let (area, square) = (Rect::from_xywh([-99.0, 0.0, 200.0, 99.0]), Rect::around(Vec2::ZERO, Vec2::splat(20.0)));
    scene.targets.push_within(area, [(0, RoundedRect::circle(Vec2::ZERO, 10.0)), (1, square.into())]);
    assert_eq!(scene.hits(), [(1, 0, 0, 0.0)]);
}

#[test]
fn rule_11_a_ricochet_reflects_about_the_normal_of_a_turned_or_round_box() {
    let (start, step) = (vec2(0.0, 40.0), vec2(0.0, -60.0));
    let slope = RoundedRect::new(Rect::around(Vec2::ZERO, vec2(80.0, 4.0)), rotation_of(45.0), 0.0);
    let ball = RoundedRect::circle(vec2(8.0, -8.0), 128.0_f32.sqrt() - 2.0);
    for armour in [slope, ball] {
        let disc = RoundedRect::circle(start, 2.0);
        let time = disc.time_of_contact(step, armour).unwrap() as f32;
        let mut flight = Ricochet::new(&[], start, step);
        assert!(flight.glance(time, disc.translated(step * time).separation(armour)));
        assert!(flight.velocity().abs_diff_eq(vec2(-60.0, 0.0), 1e-3), "{}", flight.velocity());
        assert_eq!(RoundedRect::circle(flight.at(), 2.0).time_of_contact(flight.rest(), armour), None);
    }
}

#[test]
fn a_swing_finds_what_small_steps_find_however_long_and_fast_it_is() {
    let rng = &mut Pcg32::seed_from_u64(1);
    let mut hits = 0;
    for _ in 0..400 {
        let mut anywhere = |size: f32| vec2(rng.random_range(-size..size), rng.random_range(-size..size));
        let (arm, ball) =
            (RoundedRect::capsule(anywhere(30.0), anywhere(900.0), 1.0), RoundedRect::circle(anywhere(300.0), 2.0));
        let swing = Swing::new(anywhere(20.0), anywhere(20.0), anywhere(360.0).x);
        let gap_at = |time: f32| swing.shape_at(arm, time).separation(ball).distance;
        let stepped = (0..=4000).map(|step| step as f32 / 4000.0).find(|&time| gap_at(time) < -0.1);
        match swing.time_of_contact(arm, ball) {
            Some(time) => assert!(gap_at(time) < 0.0 && stepped.is_none_or(|stepped| time <= stepped)),
            None => assert_eq!(stepped, None),
        }
        hits += u32::from(stepped.is_some());
    }
    assert!(hits > 100, "only {hits} swings hit");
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
    scene = scene.bullet([4.0, 4.0], [0.0; 2], DOT);
    assert_eq!(scene.hits(), [(14, 0, 0, 0.0)]);
    // With a few more bullets, they fill a vector.
    scene = (0..20).fold(scene, |scene, _| scene.bullet([40.0; 2], [1.0; 2], DOT));
    assert_eq!(scene.hits(), [(14, 0, 0, 0.0)]);
    scene.targets.push_rounded([(0, RoundedRect::circle(Vec2::splat(4.0), 3.0))]);
    scene.bullets.advance();
    assert!(scene.hits().iter().all(|hit| hit.0 >= 13));
}

#[test]
fn a_bullet_that_speeds_up_or_bounces_is_still_seen_from_afar() {
    let redirections: [fn(&mut Bullets); 2] = [
        |bullets| bullets.set_step(7, vec2(-800.0, 0.0)),
        |bullets| bullets.set_end(7, vec2(-400.0, 5.0), vec2(-800.0, 0.0)),
    ];
    for redirect in redirections {
        let slow = (0..40).fold(Scene::default(), |scene, _| scene.bullet([400.0, 5.0], [0.0; 2], DOT));
        let mut scene = slow.target(&[[0.0, 0.0, 199.0, 9.0]]);
        scene.bullets.advance();
        assert_eq!(scene.hits(), []);
        redirect(&mut scene.bullets);
        assert_eq!(scene.hits(), [(7, 0, 0, 0.25)]);
    }
}

#[test]
fn a_bullet_that_grows_is_still_seen_from_afar() {
    let growths: [fn(&mut Bullets, ShapeId); 2] =
        [|bullets, shape| bullets.set_shape(7, shape), |bullets, shape| bullets.shapes_mut()[7] = shape];
    for grow in growths {
        let small = (0..40).fold(Scene::default(), |scene, _| scene.bullet([400.0, 5.0], [0.0; 2], DOT));
        let mut scene = small.target(&[[0.0, 0.0, 9.0, 9.0]]);
        let long = scene.shapes.add([Rect::from_xywh([-395.0, 0.0, 395.0, 1.0])]).unwrap();
        scene.bullets.advance();
        assert_eq!(scene.hits(), []);
        grow(&mut scene.bullets, long);
        assert_eq!(scene.hits(), [(7, 0, 0, 0.0)]);
    }
}

#[test]
fn bullets_of_many_boxes_in_a_heap_of_many_more_find_the_lowest_that_they_reach_first() {
    let comb: Vec<_> = (0..9).map(|tooth| [tooth as f32 * 2.0, 0.0, 1.0, 1.0]).collect();
    let mut scene = (0..600).fold(Scene::default(), |scene, _| scene.bullet([0.0, 30.0], [0.0, -40.0], &comb));
    for target in 0..700 {
        scene = scene.target(&[[16.0, 0.0, 5.0, if target >= 650 { 20.0 } else { 10.0 }]]);
    }
    assert_eq!(scene.hits(), (0..600).map(|bullet| (bullet, 650, 0, 0.25)).collect::<Vec<_>>());
}

/// Needles that turn, in a row across a box that is 40 units wide and has its middle at (0, 50).
fn needles(rotation: Vec2) -> Scene {
    let mut scene = Scene::default();
    let needle = scene.shapes.add_turning([Rect::around(Vec2::ZERO, vec2(2.0, 40.0)).into()]).unwrap();
    for bullet in 0..400 {
        scene.bullets.push(vec2(bullet as f32 * 0.25 - 50.0, 20.0 + (bullet % 7) as f32 * 3.0), Vec2::ZERO, needle);
        scene.bullets.set_rotation(bullet, rotation);
    }
    scene
}

#[test]
fn the_closer_outline_of_a_needle_loses_no_hit_on_a_cut_box_beside_a_distant_one_or_by_a_turn_that_scales() {
    let ball = RoundedRect::circle(vec2(0.0, 50.0), 20.0);
    let mut cut = needles(Vec2::X);
    cut.targets.push_within(Rect::from_xywh([0.0, 0.0, 100.0, 100.0]), [(0, ball)]);
    let mut distant = needles(Vec2::X).target(&[[-1e8, -1e8, 64.0, 64.0]]);
    distant.targets.push_rounded([(0, ball)]);
    let mut scaled = needles(Vec2::X);
    scaled.targets.push_rounded([(0, RoundedRect::new(ball.rect(), vec2(0.5, 0.5), 0.0))]);
    let by_rotation = [Vec2::ZERO, vec2(1.5, 0.0), vec2(0.3, 0.0)].map(|rotation| {
        let mut scene = needles(rotation);
        scene.targets.push_rounded([(0, ball)]);
        scene
    });
    for (index, scene) in [cut, distant, scaled].into_iter().chain(by_rotation).enumerate() {
        assert!(!scene.hits().is_empty(), "scene {index}");
    }
}

#[test]
fn a_few_bullets_near_the_boxes_are_found_among_many_that_are_far_away() {
    for (count, every) in [(3000, 7), (3000, 1001), (257, 256)] {
        let mut scene = Scene::default();
        for bullet in 0..count {
            scene = scene.bullet([if bullet % every == 0 { 4.0 } else { 900.0 }, 18.0], [0.0, -16.0], DOT);
        }
        scene.targets.push_rounded([(0, RoundedRect::circle(vec2(4.0, 4.0), 5.0))]);
        assert_eq!(scene.hits(), (0..count).step_by(every).map(|bullet| (bullet, 0, 0, 0.5)).collect::<Vec<_>>());
    }
}

#[test]
fn a_run_of_bullets_fills_a_vector_and_so_does_what_it_leaves() {
    for count in 1..=1000 {
        let run = batch::first_run(7..7 + count, 256);
        assert!(run.start == 7 && (count.min(16)..=256).contains(&run.len()), "{count}: {run:?}");
        assert!(!(1..16).contains(&(count - run.len())), "{count}: {run:?}");
    }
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
    /// The share of the bullets' boxes, and of the targets' boxes, that are turned or round.
    rounded: [f64; 2],
    /// Whether the targets are cut to areas.
    is_cut: bool,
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
        rounded in prop::sample::select(&[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.1], [0.2, 0.0], [0.5, 0.5], [1.0, 1.0]][..]),
        is_cut in prop::bool::weighted(0.2),
    ) -> Scales {
        Scales { seed, grain, origin, spread, target, shot, speed, moved, rounded, is_cut }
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
    let rotation = |rng: &mut Pcg32| {
        rotation_of(if rng.random() { rng.random_range(-8..8) as f32 * 45.0 } else { rng.random_range(0.0..360.0) })
    };
    let boxes = |rng: &mut Pcg32, most: usize, at: Vec2, size: f32, rounded: f64| -> Vec<RoundedRect> {
        let count = rng.random_range(0..=most);
        let one = |_| {
            let (min, size) = (at + pair(rng, -size, 0.0), pair(rng, 0.1, size));
            if !rng.random_bool(rounded) {
                return Rect { min, max: min + size }.into();
            }
            match rng.random_range(0..4) {
                0 => RoundedRect::circle(min, size.x / 2.0),
                form => RoundedRect::new(
                    Rect::around(min, size),
                    rotation(rng),
                    size.min_element() * (form - 1) as f32 / 4.0,
                ),
            }
        };
        (0..count).map(one).collect()
    };
    let mut scene = Scene::default();
    let mut shapes = Vec::new();
    for _ in 0..12 {
        let list = boxes(rng, 3, Vec2::ZERO, scales.shot, scales.rounded[0]);
        let turns = rng.random_bool(scales.rounded[0] / 2.0);
        shapes.extend(if turns { scene.shapes.add_turning(list) } else { scene.shapes.add_rounded(list) });
    }
    for bullet in 0..rng.random_range(0..600) {
        let start = scales.origin + pair(rng, 0.0, scales.spread);
        scene.bullets.push(start, pair(rng, -scales.speed, scales.speed), shapes[rng.random_range(0..shapes.len())]);
        scene.bullets.set_rotation(bullet, rotation(rng));
    }
    // A few scenes are large enough for coarser cells.
    let most_targets = if rng.random_ratio(1, 50) { 600 } else { 80 };
    for _ in 0..rng.random_range(0..most_targets) {
        let at = scales.origin + pair(rng, 0.0, scales.spread);
        let list = boxes(rng, 6, at, scales.target, scales.rounded[1]).into_iter().enumerate();
        if scales.is_cut {
            scene.targets.push_within(Rect::around(at, Vec2::splat(scales.target)), list);
        } else {
            scene.targets.push_rounded(list);
        }
    }
    scene.targets.set_moved(pair(rng, -scales.moved, scales.moved));
    scene
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2500,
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
        let health = || Health { hp: vec![2; 600], taken: Vec::new() };
        let mut plain = health();
        for bullet in 0..bullets.len() {
            let mut sweep = Sweep::new(bullet, bullets, shapes, targets);
            let living = (0..targets.rects.len()).filter(|&rect| plain.is_alive(targets.owners[rect][0] as usize));
            living.for_each(|rect| sweep.test(rect));
            sweep.hit().into_iter().for_each(|hit| plain.take(hit));
        }
        for (name, mut collider) in Collider::variants().chain([("default", Collider::default())]) {
            let mut tuned = health();
            collider.apply(bullets, shapes, targets, &mut tuned);
            prop_assert_eq!(&tuned.taken, &plain.taken, "{}", name);
        }
    }

    #[test]
    fn the_bullets_outside_an_area_are_those_whose_own_bounds_miss_it(scales in scales()) {
        let Scene { bullets, shapes, .. } = random_scene(scales);
        let area = Rect::around(Vec2::splat(scales.origin), Vec2::splat(scales.spread));
        let is_outside = |&bullet: &usize| !shapes.bounds(bullets.shape(bullet)).translated(bullets.end(bullet)).overlaps(area);
        let mut visited = Vec::new();
        bullets.for_each_outside(&shapes, area, |bullet| visited.push(bullet));
        prop_assert_eq!(visited, (0..bullets.len()).filter(is_outside).collect::<Vec<_>>());
    }

    #[test]
    fn a_collider_keeps_nothing_of_one_scene_for_the_next(first in scales(), second in scales()) {
        let (first, mut second) = (random_scene(first), random_scene(second));
        second.bullets.advance();
        let reference: Vec<_> = nested_loop(&second.bullets, &second.shapes, &second.targets).collect();
        for (name, mut collider) in Collider::variants() {
            collider.find(&first.bullets, &first.shapes, &first.targets);
            prop_assert_eq!(collider.find(&second.bullets, &second.shapes, &second.targets), &reference, "{}", name);
        }
    }
}
