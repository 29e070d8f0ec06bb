//! Compiles the `move` and the `turn` of an enemy's state, or one of a stage's `moves`.

use hitframe_core::geom::Rect;

use super::written::{Move, Turn};
use crate::content::{Motion, Path, Turning};

pub fn compile_move(written: &Move) -> Motion {
    match *written {
        Move::Path { ref path, speed } => Motion::Follow { path: Path::through(path), speed },
        Move::Chase { chase, speed } => Motion::Chase { turn: chase, speed },
        Move::Glide { glide, ticks } => Motion::Glide { to: glide, ticks: ticks.max(1) },
        Move::Drift { drift, ease } => Motion::Drift { velocity: drift, ease: ease.unwrap_or(1.0) },
        Move::Sway { sway, periods } => Motion::Sway { reach: sway, periods },
        Move::Orbit { orbit, period } => Motion::Orbit { radii: orbit, period },
        Move::Lunge { lunge } => Motion::Lunge { speed: lunge },
        Move::Stalk { stalk, speed, within } => {
            Motion::Stalk { offset: stalk, speed, within: within.map(Rect::from_xywh) }
        }
    }
}

pub fn compile_turn(written: Turn) -> Turning {
    match written {
        Turn::Spin { rate } => Turning::Spin { rate },
        Turn::To { to, ticks } => Turning::To { degrees: to, ticks },
        Turn::Swing { swing, period } => Turning::Swing { degrees: swing, period },
    }
}
