use glam::{Vec2, vec2};

use super::{Rect, RoundedRect, rotation_of};

fn shape(rect: [f32; 4], angle: f32, round: f32) -> RoundedRect {
    RoundedRect::new(Rect::from_xywh(rect), rotation_of(angle), round)
}

#[test]
fn a_radius_is_at_most_half_the_shorter_side_and_a_quarter_turn_stays_plain() {
    assert_eq!(shape([0.0, 0.0, 10.0, 4.0], 0.0, 99.0).radius(), 2.0);
    assert_eq!(shape([-5.0, -5.0, 10.0, 10.0], 33.0, 5.0), RoundedRect::circle(Vec2::ZERO, 5.0));
    assert_eq!(shape([0.0, 0.0, 10.0, 4.0], -270.0, 0.0), Rect::from_xywh([3.0, -3.0, 4.0, 10.0]).into());
}

#[test]
fn rule_6_round_shapes_that_only_touch_do_not_overlap() {
    let ball = RoundedRect::circle(Vec2::ZERO, 2.0);
    assert!(!ball.overlaps(RoundedRect::circle(vec2(3.0, 4.0), 3.0)));
    assert!(ball.overlaps(RoundedRect::circle(vec2(3.0, 4.0), 3.1)));
    let floor = Rect::from_xywh([-50.0, 2.0, 100.0, 9.0]).into();
    assert_eq!(ball.time_of_contact(vec2(20.0, 0.0), floor), None);
    assert_eq!(ball.time_of_contact(vec2(20.0, 1.0), floor), Some(0.0));
}

#[test]
fn two_crossed_capsules_overlap_although_no_end_is_inside_the_other() {
    let [a, b] = [30.0, 120.0].map(|angle| shape([-50.0, -1.0, 100.0, 2.0], angle, 1.0));
    assert!(a.overlaps(b));
    assert!((a.separation(b).distance + 51.0).abs() < 1e-3);
}

#[test]
fn bounds_reach_and_nearest_point_follow_the_outline() {
    let capsule = RoundedRect::capsule(vec2(0.0, 0.0), vec2(30.0, 40.0), 5.0);
    let Rect { min, max } = capsule.bounds();
    assert!(min.abs_diff_eq(vec2(-5.0, -5.0), 1e-4) && max.abs_diff_eq(vec2(35.0, 45.0), 1e-4));
    assert!((capsule.reach_from(Vec2::ZERO) - 55.0).abs() < 1e-4);
    assert!(capsule.nearest_to(vec2(60.0, 80.0)).abs_diff_eq(vec2(33.0, 44.0), 1e-4));
    assert!((capsule.distance_to(vec2(15.0, 20.0)) + 5.0).abs() < 1e-4);
}

#[test]
fn numbers_that_are_not_finite_touch_nothing() {
    let ball = RoundedRect::circle(Vec2::ZERO, 2.0);
    for bad in [f32::NAN, f32::INFINITY] {
        assert!(!shape([-4.0, -2.0, 8.0, 4.0], bad, 0.0).overlaps(ball));
        assert!(!RoundedRect::circle(vec2(bad, 0.0), 2.0).overlaps(ball));
        assert_eq!(ball.time_of_contact(vec2(0.0, bad), ball), None);
    }
}
