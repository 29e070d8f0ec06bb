//! An actor's latest window for a strike: whether it is still open, and which players have had their HITFRAME from it.

use hitframe_core::sprite::{BoxKind, Hitbox};

/// An *opening* is a run of ticks on which an actor has a `hurt` box on the field that is marked as a window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Opening {
    /// The ticks since its last tick. It is 0 while it is open.
    closed_ticks: u32,
    /// One bit for each player who has taken it.
    taken_by: u32,
}

impl Opening {
    /// The ticks since its last tick. It is 0 while it is open.
    pub fn closed_ticks(self) -> u32 {
        self.closed_ticks
    }

    pub fn is_taken_by(self, player: usize) -> bool {
        self.taken_by & 1 << player != 0
    }

    /// Whether any player has taken it.
    pub fn is_taken(self) -> bool {
        self.taken_by != 0
    }

    /// Whether a player's strike can still be a HITFRAME, with so many ticks of `grace`.
    pub(in crate::sim) fn is_open_to(self, player: usize, grace: u32) -> bool {
        self.closed_ticks <= grace && !self.is_taken_by(player)
    }

    /// Whether a strike on this box counts. During the grace the window's box has gone, so any weak point does.
    /// Once the other player's HITFRAME has sent the actor reeling, any `hurt` box does.
    pub(in crate::sim) fn counts(self, hitbox: &Hitbox) -> bool {
        match self.closed_ticks {
            0 => is_strike_window(hitbox),
            _ if self.is_taken() => hitbox.kind == BoxKind::Hurt,
            _ => hitbox.is_weak_point(),
        }
    }

    pub(super) fn take(&mut self, player: usize) {
        self.taken_by |= 1 << player;
    }
}

pub(super) fn is_strike_window(hitbox: &Hitbox) -> bool {
    hitbox.window && hitbox.kind == BoxKind::Hurt
}

/// Goes on by a tick in which a window `is_open` or not. Returns whether one has just opened.
pub(super) fn advance_opening(latest: &mut Option<Opening>, is_open: bool) -> bool {
    let was_open = latest.is_some_and(|opening| opening.closed_ticks == 0);
    match latest {
        _ if is_open && !was_open => *latest = Some(Opening::default()),
        Some(opening) if !is_open => opening.closed_ticks += 1,
        _ => {}
    }
    is_open && !was_open
}
