//! How an object moves, and the gradual changes that a pattern makes to that.

use glam::{DVec2, Vec2};
use hitframe_core::geom::heading;

#[derive(Clone, Copy, Debug, Default)]
pub struct Course {
    /// The direction is in degrees, clockwise from straight up.
    pub direction: f64,
    /// The speed is in units a tick.
    pub speed: f64,
    /// The velocity that `<accel>` adds, in units a tick.
    pub drift: DVec2,
}

impl Course {
    pub fn velocity(&self) -> Vec2 {
        heading(within_a_turn(self.direction) as f32) * self.speed as f32 + self.drift.as_vec2()
    }
}

/// Exactly `degrees.rem_euclid(360.0)`, which is slow, and is seldom needed in full.
fn within_a_turn(degrees: f64) -> f64 {
    if -360.0 < degrees && degrees < 720.0 {
        let turns = f64::from(i8::from(degrees >= 360.0) - i8::from(degrees < 0.0));
        return degrees - turns * 360.0;
    }
    degrees.rem_euclid(360.0)
}

/// A linear change of one number, which lands exactly on its target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ramp {
    target: f64,
    per_tick: f64,
    ticks_left: u32,
}

impl Ramp {
    /// The change takes `term` ticks. A term of 0 lands on the next tick, like a term of 1.
    pub fn new(from: f64, target: f64, term: u32) -> Self {
        let ticks_left = term.max(1);
        Self { target, per_tick: (target - from) / f64::from(ticks_left), ticks_left }
    }

    fn advance(&mut self, value: &mut f64) {
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            *value = self.target - self.per_tick * f64::from(self.ticks_left);
        }
    }
}

/// The changes to a course that are under way, with one ramp for each of its numbers.
#[derive(Clone, Debug, Default)]
pub struct CourseChanges {
    pub direction: Ramp,
    pub speed: Ramp,
    pub drift: [Ramp; 2],
}

impl CourseChanges {
    /// Applies one tick of each change.
    #[inline]
    pub fn advance(&mut self, course: &mut Course) {
        self.direction.advance(&mut course.direction);
        self.speed.advance(&mut course.speed);
        self.drift[0].advance(&mut course.drift.x);
        self.drift[1].advance(&mut course.drift.y);
    }

    #[inline]
    pub fn are_finished(&self) -> bool {
        [&self.direction, &self.speed, &self.drift[0], &self.drift[1]].iter().all(|ramp| ramp.ticks_left == 0)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_angle_within_a_turn_has_the_bits_of_the_remainder() {
        for whole in (-4..=4).map(|halves| f64::from(halves) * 180.0).chain([-0.0]) {
            for degrees in [whole, whole.next_up(), whole.next_down(), whole + 0.1, whole - 1e-9] {
                assert_eq!(super::within_a_turn(degrees).to_bits(), degrees.rem_euclid(360.0).to_bits(), "{degrees}");
            }
        }
    }
}
