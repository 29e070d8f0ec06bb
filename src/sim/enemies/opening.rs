//! An actor's latest window for a strike: whether it is still open, and which players have had their HITFRAME from it.

use hitframe_core::sprite::{BoxKind, Hitbox};

use super::Actor;
use crate::sim::Event;
use crate::sim::tick::Tick;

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

    /// Whether a player's strike can still be a HITFRAME, with so many ticks of `grace`.
    pub(in crate::sim) fn is_open_to(self, player: usize, grace: u32) -> bool {
        self.closed_ticks <= grace && !self.is_taken_by(player)
    }

    /// Whether a strike on this box counts. During the grace the window's box has gone, so any weak point does.
    pub(in crate::sim) fn counts(self, hitbox: &Hitbox) -> bool {
        if self.closed_ticks == 0 { is_strike_window(hitbox) } else { hitbox.is_weak_point() }
    }

    pub(super) fn take(&mut self, player: usize) {
        self.taken_by |= 1 << player;
    }
}

fn is_strike_window(hitbox: &Hitbox) -> bool {
    hitbox.window && hitbox.kind == BoxKind::Hurt
}

/// Notes whether the actor's window is open in this tick, and counts each one that opens.
pub(super) fn track_opening(tick: &mut Tick, actor: &mut Actor) {
    let content = tick.content;
    if content.rules.hitframe.is_none() || !content.enemies[actor.kind].has_window {
        return;
    }
    let window = actor.exposed_boxes(content, is_strike_window).next();
    match (window, &mut actor.opening) {
        (Some(_), Some(opening)) if opening.closed_ticks == 0 => {}
        (Some((_, shape)), opening) => {
            *opening = Some(Opening::default());
            tick.tally.openings += 1;
            tick.events.push(Event::WindowOpened { at: shape.center() });
        }
        (None, Some(opening)) => opening.closed_ticks += 1,
        (None, None) => {}
    }
}
