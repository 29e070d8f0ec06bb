//! Converts between times on the stage's clock and places along the timeline.

use super::waves::seconds_in;
use crate::content::TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub struct Axis {
    /// The x of the stage's start.
    pub origin: f32,
    pub points_a_second: f32,
}

impl Axis {
    pub fn x_of(self, clock: u32) -> f32 {
        self.origin + seconds_in(clock) * self.points_a_second
    }

    pub fn clock_at(self, x: f32) -> u32 {
        ((x - self.origin) / self.points_a_second * TICKS_PER_SECOND as f32).round() as u32
    }
}
