//! The exact test of turned and round boxes agrees with `parry2d`, which shares no code or method with it.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect, rotation_of};
use parry2d::math::{Pose, Vector};
use parry2d::shape::Cuboid;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// How far the two may differ, in units. `parry2d` iterates in `f32`, and stops when it is near enough.
const TOLERANCE: f32 = 0.02;

#[derive(Clone, Copy, Debug)]
struct Form {
    center: Vec2,
    size: Vec2,
    degrees: f32,
    radius: f32,
}

impl Form {
    fn ours(self) -> RoundedRect {
        RoundedRect::new(Rect::around(self.center, self.size), rotation_of(self.degrees), self.radius)
    }

    /// The sharp core and its pose, after a move by `step`.
    fn theirs(self, step: Vec2) -> (Pose, Cuboid) {
        let (center, half_core) = (self.center + step, self.size / 2.0 - self.radius);
        let pose = Pose::new(Vector::new(center.x, center.y), self.degrees.to_radians());
        (pose, Cuboid::new(Vector::new(half_core.x, half_core.y)))
    }
}

/// The gap by `parry2d`, once `mover` has gone by `step`. It is 0 if they overlap.
///
/// The radii are taken off the gap between the cores, because `parry2d` converges slowly on a curved side.
fn gap(mover: Form, step: Vec2, target: Form) -> f32 {
    let ((own_pose, own), (other_pose, other)) = (mover.theirs(step), target.theirs(Vec2::ZERO));
    let between_cores = parry2d::query::distance(&own_pose, &own, &other_pose, &other).unwrap().distance;
    (between_cores - mover.radius - target.radius).max(0.0)
}

prop_compose! {
    /// A rectangle, a rounded one, a capsule or a circle, which is upright or at any angle.
    fn form()(
        center in [-40.0f32..40.0, -40.0f32..40.0],
        size in [1.0f32..60.0, 1.0f32..60.0],
        is_square in prop::bool::weighted(0.25),
        degrees in prop_oneof![Just(0.0f32), -360.0f32..360.0, -360.0f32..360.0],
        roundness in prop_oneof![Just(0.0f32), Just(1.0f32), 0.0f32..1.0],
    ) -> Form {
        let size = if is_square { Vec2::splat(size[0]) } else { size.into() };
        Form { center: center.into(), size, degrees, radius: roundness * size.min_element() / 2.0 }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_gap_between_two_boxes_is_parry_s(a in form(), b in form()) {
        let (ours, theirs) = (a.ours().separation(b.ours()).distance, gap(a, Vec2::ZERO, b));
        prop_assert!((ours.max(0.0) - theirs).abs() < TOLERANCE, "{ours} against {theirs}");
    }

    #[test]
    fn a_sweep_ends_where_parry_first_finds_no_gap(mover in form(), target in form(), x in -150.0f32..150.0, y in -150.0f32..150.0) {
        let step = vec2(x, y);
        let contact = mover.ours().time_of_contact(step, target.ours()).map(|time| time as f32);
        if let Some(time) = contact {
            prop_assert!(gap(mover, step * time, target) < TOLERANCE, "no contact at {time}");
        }
        if contact != Some(0.0) {
            // A slightly thinner mover stays clear of the target all the way to the contact.
            let margin = TOLERANCE * 2.0;
            let thinner = Form { size: mover.size - margin * 2.0, radius: (mover.radius - margin).max(0.0), ..mover };
            for time in (0..=24).map(|part| contact.unwrap_or(1.0) * part as f32 / 24.0) {
                prop_assert!(gap(thinner, step * time, target) > 0.0, "an earlier contact at {time}");
            }
        }
    }
}
