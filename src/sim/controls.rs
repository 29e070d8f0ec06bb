//! The players' input for one tick.

use std::ops::{Index, IndexMut};

use glam::{I8Vec2, Vec2};

pub const MAX_PLAYERS: usize = 2;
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
    pub request: Option<Request>,
}

/// What a player asks for besides flying. It is granted before the tick is played, or ignored if it is out of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// To enter the game with the ship that has this place in the game's list.
    Join {
        ship: u8,
    },
    Continue,
    NextStage,
}

/// The controls of every player for one tick. Of one who has not joined, only a request counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TickControls(pub [Controls; MAX_PLAYERS]);

impl TickControls {
    pub fn has_request(self) -> bool {
        self.0.iter().any(|controls| controls.request.is_some())
    }

    /// The same controls, with every player asking for this.
    pub fn asking(self, request: Request) -> Self {
        Self(self.0.map(|controls| Controls { request: Some(request), ..controls }))
    }
}

/// The first player's controls, with the second's at rest.
impl From<Controls> for TickControls {
    fn from(first: Controls) -> Self {
        Self([first, Controls::default()])
    }
}

impl Index<usize> for TickControls {
    type Output = Controls;

    fn index(&self, player: usize) -> &Controls {
        &self.0[player]
    }
}

impl IndexMut<usize> for TickControls {
    fn index_mut(&mut self, player: usize) -> &mut Controls {
        &mut self.0[player]
    }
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
