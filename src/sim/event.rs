use glam::Vec2;

use crate::content::{Effect, Enemy, Id, PickupKind};
use crate::geom::Rect;
use crate::pattern::{Pattern, Runaway};

/// Something that happened in the last tick, for whoever shows or sounds it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    ShipFired {
        at: Vec2,
    },
    EnemyFired {
        at: Vec2,
    },
    Hit {
        at: Vec2,
        enemy: Id<Enemy>,
        impact: Impact,
    },
    Killed {
        at: Vec2,
        points: u64,
    },
    /// One that the data asks for by name.
    Effect {
        at: Vec2,
        effect: Id<Effect>,
    },
    Grazed {
        at: Vec2,
    },
    Cancelled {
        at: Vec2,
    },
    Collected {
        at: Vec2,
        pickup: Id<PickupKind>,
    },
    PoweredUp,
    Extended,
    Bombed {
        at: Vec2,
    },
    /// The two boxes that met.
    Struck {
        ship: Rect,
        threat: Rect,
    },
    ShipLost {
        at: Vec2,
    },
    /// `no_miss` is 0 unless it was earned.
    AttackBeaten {
        no_miss: u64,
        time: u64,
    },
    AttackTimedOut,
    PatternStopped {
        pattern: Id<Pattern>,
        why: Runaway,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Impact {
    Armour,
    Damage,
    WeakPoint,
}
