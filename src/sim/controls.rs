//! One player's input for one tick.

use glam::{I8Vec2, Vec2};

/// A drag is counted in these parts of a unit. Old replays pin this number, and the next.
const DRAG_STEP: f32 = 0.25;
/// A finger moves the ship at most this many times as fast as keys do.
const MAX_DRAG_SPEED: f32 = 4.0;

/// All that a player, an autopilot or a replay can say in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls {
    /// Where to fly. Unless it is a drag, only its direction counts, and not its length.
    pub steer: I8Vec2,
    /// Whether `steer` is the way that a finger has moved.
    pub is_drag: bool,
    pub shoot: bool,
    pub focus: bool,
    pub blade: bool,
    pub bomb: bool,
}

impl Controls {
    /// The same buttons, with as much of a finger's way as one tick can hold. A way that is too short changes nothing.
    pub fn dragged(self, way: Vec2) -> Self {
        let steer = (way / DRAG_STEP).clamp_length_max(i8::MAX.into()).round().as_i8vec2();
        if steer == I8Vec2::ZERO { self } else { Self { steer, is_drag: true, ..self } }
    }

    /// The move in one tick of a ship that has this speed.
    pub fn step(self, speed: f32) -> Vec2 {
        if self.is_drag {
            (self.steer.as_vec2() * DRAG_STEP).clamp_length_max(speed * MAX_DRAG_SPEED)
        } else {
            self.steer.as_vec2().normalize_or_zero() * speed
        }
    }
}
