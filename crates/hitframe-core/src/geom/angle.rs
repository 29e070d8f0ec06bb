//! Angles are degrees: 0 is up, and they grow clockwise. `libm` keeps them free of the platform's trigonometry.

use glam::{Vec2, vec2};

use super::real::{Real, Real2};

/// The unit vector that points at `degrees`, where 0 is up and angles grow clockwise.
#[inline]
pub fn heading(degrees: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    vec2(sin, -cos)
}

/// The cosine and sine of a clockwise turn by `degrees`, for [`Vec2::rotate`]. Quarter turns are exact.
#[inline]
pub fn rotation_of(degrees: f32) -> Vec2 {
    if degrees == 0.0 {
        return Vec2::X;
    }
    let quarters = (degrees / 90.0) as i32;
    if quarters as f32 * 90.0 == degrees {
        return [Vec2::X, Vec2::Y, vec2(-1.0, 0.0), vec2(0.0, -1.0)][quarters.rem_euclid(4) as usize];
    }
    heading(degrees).perp()
}

/// Whether a cosine and sine have the length 1, as nearly as a few roundings leave it.
#[inline(always)]
pub(crate) fn is_unit<T: Real>(rotation: Real2<T>) -> T::Mask {
    let one = rotation.x.constant(1.0);
    (rotation.dot(rotation) - one).magnitude().is_at_most(one.constant(1e-6))
}

/// The angle at which `vector` points, from -180 to 180 degrees. It undoes [`heading`].
pub fn degrees_of(vector: Vec2) -> f32 {
    libm::atan2f(vector.x, -vector.y).to_degrees()
}

/// The turn of at most 180 either way that leads from one angle to another.
pub fn shortest_turn(from: f32, to: f32) -> f32 {
    let shifted = to - from + 180.0;
    // The remainder is slow, and is seldom needed.
    if (0.0..360.0).contains(&shifted) { shifted - 180.0 } else { shifted.rem_euclid(360.0) - 180.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_is_up_and_angles_grow_clockwise() {
        assert!(heading(0.0).abs_diff_eq(Vec2::NEG_Y, 1e-6));
        assert!(heading(90.0).abs_diff_eq(Vec2::X, 1e-6));
        assert!(rotation_of(30.0).rotate(Vec2::NEG_Y).abs_diff_eq(heading(30.0), 1e-6));
        assert_eq!(rotation_of(-450.0), Vec2::NEG_Y);
        assert_eq!(degrees_of(Vec2::NEG_X), -90.0);
        assert_eq!(shortest_turn(350.0, 10.0), 20.0);
        assert_eq!(shortest_turn(-170.0, 170.0), -20.0);
    }
}
