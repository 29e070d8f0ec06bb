//! Where a world stands in its game or mode: its time, its round, and whether it has been won.

use super::{Outcome, World};
use crate::content::{Mode, Secret};

impl World {
    /// The mode that is played, or `None` in the main game.
    pub fn mode(&self) -> Option<&Mode> {
        self.schedule().mode().map(|mode| &self.content().rules.modes[mode])
    }

    /// The mode's key in `game.toml`.
    pub fn mode_key(&self) -> Option<&str> {
        self.schedule().mode().map(|mode| self.content().rules.modes.name(mode))
    }

    /// The game's time, which stands still from the fall of a round's last enemy until the next round.
    pub fn timed_ticks(&self) -> u32 {
        self.schedule().timed_ticks(self.ticks())
    }

    /// The ticks until the time is up, in a mode with a time limit.
    pub fn ticks_left(&self) -> Option<u32> {
        Some(self.mode()?.time_limit?.saturating_sub(self.timed_ticks()))
    }

    /// The rounds of the game or the mode, counting a secret stage.
    pub fn round_count(&self) -> usize {
        self.content().rounds(self.schedule().mode(), self.difficulty()).count()
    }

    /// The secret stage, if it is the one in play.
    pub fn secret_in_play(&self) -> Option<&Secret> {
        let rules = &self.content().rules;
        let is_past_the_last = self.mode().is_none() && self.schedule().number() >= rules.stages.len();
        rules.secret.as_ref().filter(|secret| is_past_the_last && secret.stage == self.schedule().stage())
    }

    /// Whether a round follows this one, as things stand.
    pub fn has_next_stage(&self) -> bool {
        self.schedule().has_next(&self.content, &self.tally)
    }

    /// A mode is played on one credit.
    pub fn allows_continues(&self) -> bool {
        self.schedule().mode().is_none()
    }

    /// Whether another boss follows this one, with no menu between them.
    pub fn rushes_on(&self) -> bool {
        self.mode().is_some_and(|mode| mode.bosses_only) && self.has_next_stage()
    }

    /// Whether the last round has been cleared. Practising one attack wins nothing.
    pub fn has_won(&self) -> bool {
        self.outcome() == Some(Outcome::Cleared) && !self.schedule().is_one_attack() && !self.has_next_stage()
    }
}
