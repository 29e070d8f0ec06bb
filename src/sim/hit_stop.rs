//! The few ticks for which a HITFRAME or a parry freezes the game.

use smallvec::SmallVec;

use super::{Controls, ControlsQueue, Event};
use crate::content::Rules;

#[derive(Clone, Debug, Default)]
pub(super) struct HitStop {
    ticks_left: u32,
    /// What each player has pressed during the freeze.
    queues: SmallVec<[ControlsQueue; 2]>,
}

impl HitStop {
    pub fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    /// Starts the longest freeze that a tick's events ask for.
    pub fn start(&mut self, rules: &Rules, events: &[Event]) {
        let ticks_for = |event: &Event| match event {
            Event::Hitframe { .. } => Some(rules.hitframe.as_ref()?.hit_stop_ticks),
            Event::Double { .. } => Some(rules.double()?.hit_stop_ticks),
            Event::Parried { .. } => Some(rules.parry?.hit_stop_ticks),
            _ => None,
        };
        self.ticks_left = events.iter().filter_map(ticks_for).max().unwrap_or(0);
    }

    /// Counts a tick. Returns the controls to play it with, or `None` if it is frozen.
    pub fn pass(&mut self, controls: &[Controls]) -> Option<SmallVec<[Controls; 2]>> {
        self.queues.resize(controls.len(), ControlsQueue::default());
        for (queue, &controls) in self.queues.iter_mut().zip(controls) {
            queue.note(controls);
        }
        if self.ticks_left > 0 {
            self.ticks_left -= 1;
            return None;
        }
        Some(self.queues.iter_mut().map(ControlsQueue::take).collect())
    }
}
