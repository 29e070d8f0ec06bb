//! The few ticks for which a HITFRAME or a parry freezes the game.

use smallvec::SmallVec;

use super::{Controls, Event};
use crate::content::Rules;

type AllControls = SmallVec<[Controls; 2]>;

#[derive(Clone, Debug, Default)]
pub(super) struct HitStop {
    ticks_left: u32,
    /// The blade and bomb buttons that each player has pressed during the freeze.
    pressed: AllControls,
}

impl HitStop {
    pub fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    /// Starts the longest freeze that a tick's events ask for.
    pub fn start(&mut self, rules: &Rules, events: &[Event]) {
        let ticks_for = |event: &Event| match event {
            Event::Hitframe { .. } => Some(rules.hitframe.as_ref()?.hit_stop_ticks),
            Event::Parried { .. } => Some(rules.parry?.hit_stop_ticks),
            _ => None,
        };
        self.ticks_left = events.iter().filter_map(ticks_for).max().unwrap_or(0);
    }

    /// Counts a tick. Returns the controls to play it with, or `None` if it is frozen. A tap of the blade or the bomb
    /// during a freeze counts on the tick after it.
    pub fn pass(&mut self, controls: &[Controls]) -> Option<AllControls> {
        self.pressed.resize(controls.len(), Controls::default());
        for (kept, &now) in self.pressed.iter_mut().zip(controls) {
            *kept = Controls { blade: kept.blade || now.blade, bomb: kept.bomb || now.bomb, ..now };
        }
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            return None;
        }
        Some(std::mem::take(&mut self.pressed))
    }
}
