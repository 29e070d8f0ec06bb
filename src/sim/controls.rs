//! One player's input for one tick.

use glam::{I8Vec2, Vec2};

/// All that a player, an autopilot or a replay can say in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// Where to fly. Only its direction counts, and not its length.
    pub steer: I8Vec2,
    pub shoot: bool,
    pub focus: bool,
    pub blade: bool,
    pub bomb: bool,
}

impl Controls {
    /// The direction to fly in, with a length of 1 or 0.
    pub fn direction(self) -> Vec2 {
        self.steer.as_vec2().normalize_or_zero()
    }
}
