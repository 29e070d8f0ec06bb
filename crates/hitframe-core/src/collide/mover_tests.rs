//! Rules 11 and 12: movers and ricochets among cells and boxes.

use std::cell::Cell;

use glam::{IVec2, Vec2, uvec2, vec2};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::*;
use crate::geom::{Rect, heading};

const BALL: &[Rect] = &[Rect::from_xywh([-2.0, -2.0, 4.0, 4.0])];

/// `#` is a wall.
fn map(rows: &[&str]) -> CellMask {
    CellMask::from_fn(uvec2(rows[0].len() as u32, rows.len() as u32), |at| {
        rows[at.y as usize].as_bytes()[at.x as usize] == b'#'
    })
}

/// The end, the velocity and the number of bounces.
fn fly(at: [f32; 2], velocity: [f32; 2], walls: &impl Obstacles) -> ([f32; 2], [f32; 2], usize) {
    let mut flight = Ricochet::new(BALL, at.into(), velocity.into());
    let bounces = std::iter::from_fn(|| flight.bounce(walls).then_some(())).count();
    (flight.end(walls).into(), flight.velocity().into(), bounces)
}

#[test]
fn rule_11_a_face_reflects_one_axis_and_an_exact_outer_corner_both() {
    let block = map(&["#"]);
    assert_eq!(fly([17.0, 18.0], [-16.0, -16.0], &block.at(Vec2::ZERO)), ([1.0, 18.0], [-16.0, 16.0], 1));
    assert_eq!(fly([18.0, 18.0], [-16.0, -16.0], &block.at(Vec2::ZERO)), ([18.0, 18.0], [16.0, 16.0], 1));
}

#[test]
fn rule_11_a_seam_between_tiles_is_no_corner() {
    // The ball's corner meets the left tile's corner just as its top meets the right tile.
    assert_eq!(fly([18.0, 18.0], [-16.0, -16.0], &map(&["##"]).at(Vec2::ZERO)), ([2.0, 18.0], [-16.0, 16.0], 1));
    let boxes = [Rect::from_xywh([0.0, 0.0, 8.0, 8.0]), Rect::from_xywh([8.0, 0.0, 8.0, 8.0])];
    assert_eq!(fly([18.0, 18.0], [-16.0, -16.0], &boxes), ([2.0, 18.0], [-16.0, 16.0], 1));
}

#[test]
fn rule_11_an_inner_corner_sends_it_back_in_one_bounce_or_two() {
    let corner = map(&["####", "#...", "#...", "#..."]);
    assert_eq!(fly([18.0, 18.0], [-16.0, -16.0], &corner.at(Vec2::ZERO)), ([18.0, 18.0], [16.0, 16.0], 1));
    assert_eq!(fly([14.0, 18.0], [-16.0, -16.0], &corner.at(Vec2::ZERO)), ([22.0, 18.0], [16.0, 16.0], 2));
}

#[test]
fn rule_11_it_bounces_many_times_in_a_tick_up_to_the_limit() {
    let corridor = map(&["#..#"]);
    assert_eq!(fly([16.0, 4.0], [64.0, 0.0], &corridor.at(Vec2::ZERO)).2, 5);
    assert_eq!(
        fly([16.0, 4.0], [500.0, 0.0], &corridor.at(Vec2::ZERO)),
        ([10.0, 4.0], [500.0, 0.0], MAX_BOUNCES as usize)
    );
}

#[test]
fn rule_11_from_a_box_that_moved_onto_it_it_leaves_by_the_shallowest_side() {
    let paddle = [Rect::from_xywh([0.0, 0.0, 40.0, 10.0])];
    assert_eq!(fly([20.0, 9.0], [1.0, -5.0], &paddle), ([21.0, 17.0], [1.0, 5.0], 1));
    assert_eq!(fly([20.0, 9.0], [1.0, 5.0], &paddle), ([21.0, 17.0], [1.0, 5.0], 1));
    assert_eq!(fly([39.0, 5.0], [-3.0, -1.0], &paddle), ([45.0, 4.0], [3.0, -1.0], 1));
}

#[test]
fn rule_12_a_mover_stops_flush_slides_and_fits_a_gap_of_its_own_width() {
    let walls = map(&["####.#", "#.....", "#....."]);
    let slide = |boxes, at: [f32; 2], step: [f32; 2]| {
        Mover::new(boxes, at.into()).slide(step.into(), &walls.at(Vec2::ZERO)).to_array()
    };
    assert_eq!(slide(BALL, [20.0, 18.0], [4.0, -32.0]), [24.0, 10.0]);
    assert_eq!(slide(BALL, [20.0, 18.0], [-400.0, -400.0]), [10.0, 10.0]);
    assert_eq!(slide(&[Rect::from_xywh([0.0, 0.0, 8.0, 8.0])], [32.0, 12.0], [0.0, -40.0]), [32.0, -28.0]);
}

#[test]
fn cells_merge_into_few_boxes() {
    let boxes = map(&[".##.", ".##.", "####", ".#.."]).boxes();
    let expected = [[8.0, 0.0, 16.0, 24.0], [0.0, 16.0, 8.0, 8.0], [24.0, 16.0, 8.0, 8.0], [8.0, 24.0, 8.0, 8.0]];
    assert_eq!(boxes, expected.map(Rect::from_xywh));
}

#[test]
fn numbers_that_are_not_finite_move_nothing() {
    let walls = map(&["#"]);
    for bad in [f32::NAN, f32::INFINITY] {
        assert_eq!(Mover::new(BALL, vec2(20.0, 4.0)).slide(vec2(bad, 1.0), &walls.at(Vec2::ZERO)), vec2(20.0, 4.0));
        assert!(!Mover::new(BALL, Vec2::splat(bad)).is_blocked(&walls.at(Vec2::ZERO)));
        assert_eq!(fly([20.0, 4.0], [bad, 0.0], &walls.at(Vec2::ZERO)).0, [20.0, 4.0]);
        assert!(!Ricochet::new(BALL, vec2(bad, 4.0), Vec2::X).bounce(&walls.at(Vec2::ZERO)));
    }
}

/// Boxes that refuse to be asked for ever.
struct Counted {
    boxes: [Rect; 2],
    queries: Cell<u32>,
}

impl Obstacles for Counted {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        self.queries.set(self.queries.get() + 1);
        assert!(self.queries.get() < 100, "the move never ends");
        self.boxes.near(area, visit);
    }
}

#[test]
fn a_slide_ends_even_among_boxes_that_are_inverted_or_endless() {
    let rect = |min: [f32; 2], max: [f32; 2]| Rect { min: min.into(), max: max.into() };
    let own = [rect([6.0, f32::NEG_INFINITY], [6.0, 2.0])];
    let boxes = [rect([4.0, 8.0], [0.0, 4.0]), rect([f32::NEG_INFINITY, 2.0], [1.0, f32::INFINITY])];
    let walls = Counted { boxes, queries: Cell::new(0) };
    Mover::new(&own, vec2(4.0, 8.0)).slide(vec2(-3e38, 3e38), &walls);
    assert!(walls.queries.get() > 0);
}

/// A room with thin outer walls and scattered cells, and a thing of one or two boxes on a free place in it.
struct Room {
    mask: CellMask,
    origin: Vec2,
    boxes: Vec<Rect>,
    at: Vec2,
    rng: Pcg32,
}

impl Room {
    const SIZE: IVec2 = IVec2::new(70, 40);

    fn new(seed: u64) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let (density, is_whole) = (rng.random_range(0.0..0.05), rng.random::<bool>());
        let mask = CellMask::from_fn(Self::SIZE.as_uvec2(), |at| {
            at.min_element() == 0 || at.cmpeq(Self::SIZE - 1).any() || rng.random_bool(density)
        });
        let mut within = |most: Vec2| {
            let point = vec2(rng.random(), rng.random()) * most;
            if is_whole { point.round() } else { point }
        };
        let origin = within(Vec2::splat(900.0)) - 600.0;
        let boxes: Vec<_> = (0..1 + seed % 2)
            .map(|_| Rect::spanning(-within(Vec2::splat(9.0)) - 1.0, within(Vec2::splat(9.0)) + 1.0))
            .collect();
        let mut places = std::iter::repeat_with(|| origin + 16.0 + within((Self::SIZE - 4).as_vec2() * CELL));
        let at = places.find(|&at| !Mover::new(&boxes, at).is_blocked(&mask.at(origin))).unwrap();
        Self { mask, origin, boxes, at, rng }
    }

    /// Some are exactly diagonal or straight, which is where corners and seams are met.
    fn step(&mut self) -> Vec2 {
        let speed = self.rng.random_range(0.0..500.0_f32);
        let exact =
            vec2(self.rng.random_range(-1..=1) as f32, self.rng.random_range(-1..=1) as f32) * (speed * 0.7).round();
        if self.rng.random() { exact } else { heading(self.rng.random_range(0.0..360.0)) * speed }
    }

    /// Tests every cell.
    fn touches(&self, at: Vec2, step: Vec2, shrunk_by: f32) -> bool {
        let cells = cells_between(IVec2::ZERO, Self::SIZE - 1).filter(|&cell| self.mask.get(cell));
        let mut cells = cells.map(|cell| self.mask.at(self.origin).rect_of(cell).inflated(Vec2::splat(-shrunk_by)));
        cells.any(|cell| self.boxes.iter().any(|own| time_of_contact(own.translated(at), step, cell).is_some()))
    }

    fn holds(&self, at: Vec2) -> bool {
        Rect { min: self.origin, max: self.origin + Self::SIZE.as_vec2() * CELL }.contains(at)
            && !self.touches(at, Vec2::ZERO, 0.0)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_map_query_agrees_with_testing_every_cell(seed: u64) {
        let mut room = Room::new(seed);
        for _ in 0..20 {
            let (at, step) = (room.at + room.step(), room.step() * room.rng.random::<f32>() * 0.2);
            let (mover, walls) = (Mover::new(&room.boxes, at), room.mask.at(room.origin));
            prop_assert_eq!(mover.is_blocked(&walls), room.touches(at, Vec2::ZERO, 0.0));
            prop_assert_eq!(mover.first_touch(step, &walls).is_some(), room.touches(at, step, 0.0));
        }
    }

    #[test]
    fn merged_boxes_cover_each_set_cell_once_and_no_other(seed: u64) {
        let room = Room::new(seed);
        let boxes = room.mask.boxes();
        for cell in cells_between(IVec2::ZERO, Room::SIZE - 1) {
            let over = boxes.iter().filter(|rect| rect.contains((cell.as_vec2() + 0.5) * CELL)).count();
            prop_assert_eq!(over, usize::from(room.mask.get(cell)));
        }
    }

    #[test]
    fn no_mover_ends_inside_a_solid_or_passes_through_one(seed: u64) {
        let mut room = Room::new(seed);
        for _ in 0..30 {
            let step = room.step();
            let (mover, walls) = (Mover::new(&room.boxes, room.at), room.mask.at(room.origin));
            let (bend, end) = (room.at + step * mover.first_touch(step, &walls).map_or(1.0, |touch| touch.0), mover.slide(step, &walls));
            prop_assert!(room.holds(end), "{} by {step} ends at {end}", room.at);
            prop_assert!(!room.touches(room.at, bend - room.at, 0.06) && !room.touches(bend, end - bend, 0.06));
            room.at = end;
        }
    }

    #[test]
    fn no_ricochet_ends_inside_a_solid_or_passes_through_one_and_it_keeps_its_speed(seed: u64) {
        let mut room = Room::new(seed);
        let mut velocity = room.step();
        let speeds = velocity.abs();
        for _ in 0..20 {
            let (mut flight, walls) = (Ricochet::new(&room.boxes, room.at, velocity), room.mask.at(room.origin));
            let mut corners = vec![room.at];
            while flight.bounce(&walls) {
                corners.push(flight.at());
            }
            corners.push(flight.end(&walls));
            let flown: f32 = corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
            prop_assert!(corners.windows(2).all(|leg| room.holds(leg[1]) && !room.touches(leg[0], leg[1] - leg[0], 0.06)));
            prop_assert!(corners.len() > MAX_BOUNCES as usize || (flown - speeds.length()).abs() < 0.5, "{flown} of {speeds}");
            prop_assert_eq!(flight.velocity().abs(), speeds);
            room.at = corners[corners.len() - 1];
            velocity = flight.velocity();
        }
    }

    #[test]
    fn sliding_along_a_tiled_wall_never_snags(seed: u64, axis in 0..2_usize) {
        let mut room = Room::new(seed);
        let wall = CellMask::from_fn(if axis == 0 { uvec2(4000, 1) } else { uvec2(1, 4000) }, |_| true);
        let (along, mut at) = (Vec2::AXES[axis], room.origin + Vec2::AXES[axis] * 16_000.0 + Vec2::AXES[1 - axis] * 19.0);
        for _ in 0..30 {
            let step = room.step();
            let step = step * along - step.abs() * (1.0 - along);
            let end = Mover::new(&room.boxes, at).slide(step, &wall.at(room.origin));
            prop_assert!((end - at - step)[axis].abs() < 0.01, "{at} by {step} ends at {end}");
            at = end;
        }
    }
}
