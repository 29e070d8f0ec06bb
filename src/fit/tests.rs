//! Auto-fit and coverage, on pictures of known shapes.

use glam::{UVec2, Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect, rotation_of};
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::region::Region;
use super::{Fit, Silhouette};

/// A picture of 96 by 96 pixels, with its pivot in the middle, on which these shapes are painted.
fn painted(shapes: &[RoundedRect], tolerance: f32) -> Silhouette {
    let pivot = Vec2::splat(48.0);
    let is_opaque = |x, y| shapes.iter().any(|shape| shape.distance_to(UVec2::new(x, y).as_vec2() + 0.5 - pivot) < 0.0);
    Silhouette::new(UVec2::splat(96), pivot, tolerance, is_opaque)
}

fn fitted(shapes: &[RoundedRect]) -> Vec<Hitbox> {
    Fit::default().boxes(&painted(shapes, 2.0), &[])
}

fn rect(xywh: [f32; 4]) -> RoundedRect {
    Rect::from_xywh(xywh).into()
}

#[test]
fn a_block_gets_one_plain_box() {
    assert_eq!(fitted(&[rect([-30.0, -7.0, 41.0, 20.0])]), [Hitbox::new(BoxKind::Hurt, [-30.0, -7.0, 41.0, 20.0])]);
}

#[test]
fn an_l_gets_two_plain_boxes() {
    let picture = painted(&[rect([0.0, 0.0, 4.0, 10.0]), rect([4.0, 6.0, 8.0, 4.0])], 0.0);
    let shapes: Vec<_> = Fit::default().boxes(&picture, &[]).iter().map(Hitbox::shape).collect();
    assert!(shapes.len() == 2 && shapes.iter().all(|shape| shape.is_plain()), "{shapes:?}");
    assert_eq!((picture.coverage(&shapes).missed(), picture.coverage(&shapes).spare()), (0.0, 0.0));
}

#[test]
fn a_ball_gets_one_circle() {
    let circle = Hitbox::new(BoxKind::Hurt, [-15.0, -30.0, 40.0, 40.0]).with_round(20.0);
    assert_eq!(fitted(&[RoundedRect::circle(vec2(5.0, -10.0), 20.0)]), [circle]);
}

#[test]
fn a_slanted_limb_gets_one_capsule_at_any_angle() {
    for degrees in [10.0, 37.0, 45.0, 68.0, 115.0, 160.0] {
        let tip = rotation_of(degrees) * 36.0;
        let [hitbox] = &fitted(&[RoundedRect::capsule(-tip, tip, 8.0)])[..] else { panic!("not one box at {degrees}") };
        let shape = hitbox.shape();
        assert_eq!(shape.radius() * 2.0, shape.rect().size().min_element(), "{hitbox:?}");
        for end in [tip, -tip] {
            assert!((shape.distance_to(end) + 8.0).abs() < 1.5, "{hitbox:?} at {degrees}");
        }
    }
}

#[test]
fn an_arm_with_a_ball_gets_two_boxes() {
    let ball = RoundedRect::circle(vec2(22.0, 20.0), 18.0);
    let boxes = fitted(&[RoundedRect::capsule(vec2(-38.0, -30.0), ball.center(), 6.0), ball]);
    assert_eq!(boxes.len(), 2, "{boxes:?}");
    assert!(boxes.iter().any(|hitbox| hitbox.shape() == ball), "{boxes:?}");
}

#[test]
fn a_pair_of_wings_gets_boxes_that_mirror_each_other() {
    let wing = |side: f32| RoundedRect::capsule(vec2(0.0, 10.0), vec2(38.0 * side, -25.0), 6.0);
    let boxes = fitted(&[rect([-10.0, -30.0, 20.0, 70.0]), wing(1.0), wing(-1.0)]);
    let [body, one, other] = &boxes[..] else { panic!("{boxes:?}") };
    assert_eq!(body.shape().center().x, 0.0);
    assert_eq!(one.shape().center(), other.shape().center() * vec2(-1.0, 1.0));
    assert_eq!(one.angle, -other.angle);
}

#[test]
fn the_settings_limit_the_number_and_the_forms() {
    let picture = painted(&[RoundedRect::capsule(vec2(-30.0, -30.0), vec2(30.0, 20.0), 8.0)], 1.0);
    let boxes = Fit { kind: BoxKind::Solid, max_boxes: 3 }.boxes(&picture, &[]);
    assert_eq!(boxes.len(), 3);
    assert!(boxes.iter().all(|hitbox| hitbox.angle == 0.0 && hitbox.round == 0.0), "{boxes:?}");
}

#[test]
fn nothing_is_added_for_what_is_clear_or_already_covered() {
    assert_eq!(fitted(&[]), []);
    let (left, right) = (rect([-40.0, 0.0, 20.0, 20.0]), rect([10.0, -10.0, 30.0, 10.0]));
    let boxes = Fit::default().boxes(&painted(&[left, right], 2.0), &[left]);
    assert_eq!(boxes.iter().map(Hitbox::shape).collect::<Vec<_>>(), [right]);
}

#[test]
fn coverage_counts_what_is_further_than_the_tolerance() {
    let picture = [rect([0.0, 0.0, 20.0, 10.0])];
    let shifted = [rect([5.0, 0.0, 20.0, 10.0])];
    for (tolerance, share) in [(0.0, 0.25), (2.0, 0.15), (5.0, 0.0)] {
        let coverage = painted(&picture, tolerance).coverage(&shifted);
        assert_eq!((coverage.missed(), coverage.spare()), (share, share));
    }
    let strips: Vec<_> = (0..10).map(|y| Rect::from_xywh([0.0, y as f32, 5.0, 1.0])).collect();
    assert_eq!(painted(&picture, 0.0).uncovered(&shifted), strips);
}

#[test]
fn a_shape_covers_the_pixels_whose_centres_are_inside_it() {
    for (degrees, radius) in [(0.0, 0.0), (0.0, 7.0), (23.0, 0.0), (-61.0, 4.0), (140.0, 99.0)] {
        let shape = RoundedRect::new(Rect::from_xywh([20.3, 31.1, 50.0, 21.0]), rotation_of(degrees), radius);
        let inside =
            Region::from_fn(UVec2::splat(96), |x, y| shape.distance_to(UVec2::new(x, y).as_vec2() + 0.5) < 0.0);
        assert_eq!(Region::from_shapes([shape], Rect::from_xywh([0.0, 0.0, 96.0, 96.0])), inside);
    }
}
