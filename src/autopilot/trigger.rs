//! When the timed style lets go of fire, and when it strikes.

use glam::Vec2;

use super::openings::{Opening, arrival_tick, is_lined_up};
use super::sight::Sight;
use crate::sim::{Handle, Player, World};

/// The charge is started this many ticks sooner than it need be.
const SPARE_TICKS: f32 = 5.0;
/// Fire is let go when it has met only armour for this many ticks.
const MAX_STEEL_TICKS: u32 = 14;
/// After a strike its window is ignored for this many ticks, by when even the human bot has seen it close.
const DONE_TICKS: u32 = 30;

/// The window that the pilot is going for.
#[derive(Clone, Copy)]
pub struct Aim {
    pub opening: Opening,
    /// The ticks by which the pilot misjudges the moment.
    pub timing_error: f32,
    /// The units by which it misjudges the place.
    pub place_error: Vec2,
}

#[derive(Default)]
pub struct Trigger {
    pub aim: Option<Aim>,
    /// Whether there is something to damage straight ahead.
    pub has_target: bool,
    was_firing: bool,
    /// The actor that the last strike was for, and the ticks since.
    last_strike: Option<(Handle, u32)>,
}

impl Trigger {
    /// Whether to hold fire in the next tick. `seen` is the world that the last plan was made from, and its lead is how
    /// old it is by now. That plan was made `since_plan` ticks ago.
    pub fn shoots(&mut self, now: &World, player: &Player, seen: Sight, since_plan: usize) -> bool {
        let fires = self.decide(now, player, seen, since_plan);
        if let Some((_, ticks)) = &mut self.last_strike {
            *ticks += 1;
        }
        if fires
            && !self.was_firing
            && let Some(aim) = self.aim.take()
        {
            self.last_strike = Some((aim.opening.actor, 0));
        }
        self.was_firing = fires;
        fires
    }

    /// Whether the pilot has just struck at this window.
    pub fn is_done_with(&self, opening: Opening) -> bool {
        self.last_strike.is_some_and(|(actor, ticks)| actor == opening.actor && ticks < DONE_TICKS)
    }

    fn decide(&self, now: &World, player: &Player, seen: Sight, since_plan: usize) -> bool {
        let content = now.content();
        let (Some(rules), Some(strike)) = (&content.rules.hitframe, &content.ships[player.ship()].strike) else {
            return true;
        };
        let is_on_steel = player.score().steel_ticks() >= MAX_STEEL_TICKS;
        let Some(Aim { opening, timing_error, place_error }) = self.aim else {
            return if self.was_firing { !is_on_steel } else { self.has_target };
        };
        let arrival = arrival_tick(now, player, strike, opening.bounds);
        let wait = opening.middle_tick() + timing_error - (since_plan as i32 + arrival) as f32;
        if self.was_firing {
            return wait > rules.charge_ticks as f32 + SPARE_TICKS && !is_on_steel;
        }
        // The pilot believes that its moment is right, so it judges the lane as that will be during the window.
        let believed_arrival =
            arrival.min(opening.last_tick - since_plan as i32).max(opening.first_tick - since_plan as i32);
        let at_arrival = Sight { lead: seen.lead.saturating_add_signed(believed_arrival as isize), ..seen };
        wait <= 0.0
            && player.charge(content) == 1.0
            && is_lined_up(now, player, strike, opening, at_arrival, place_error)
    }
}
