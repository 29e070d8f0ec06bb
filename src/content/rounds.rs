//! The order in which a game or a mode plays its stages and bosses.

use hitframe_core::sprite::Id;

use super::{Content, Difficulty, Mode, Stage};

/// What is played from one outcome to the next: a stage, or one boss of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    pub stage: Id<Stage>,
    /// For one boss, its time on the stage's clock.
    pub boss_tick: Option<u32>,
}

impl Content {
    /// The rounds of a mode, or those of the main game, which end with its secret stage.
    pub fn rounds(&self, mode: Option<Id<Mode>>, difficulty: Difficulty) -> impl Iterator<Item = Round> {
        let rules = &self.rules;
        let (stages, secret, bosses_only) = match mode {
            Some(mode) => (&rules.modes[mode].stages, None, rules.modes[mode].bosses_only),
            None => (&rules.stages, rules.secret.as_ref().map(|secret| secret.stage), false),
        };
        stages.iter().copied().chain(secret).flat_map(move |stage| {
            let whole = if bosses_only { None } else { Some(Round { stage, boss_tick: None }) };
            let boss_ticks = if bosses_only { Some(self.boss_ticks(stage, difficulty)) } else { None };
            let bosses = boss_ticks.into_iter().flatten().map(move |tick| Round { stage, boss_tick: Some(tick) });
            whole.into_iter().chain(bosses)
        })
    }

    /// The times at which a stage's bosses enter. Bosses that enter together count once.
    pub(super) fn boss_ticks(&self, stage: Id<Stage>, difficulty: Difficulty) -> impl Iterator<Item = u32> {
        self.stages[stage].entrances.chunk_by(|a, b| a.tick == b.tick).filter_map(move |together| {
            let mut present = together.iter().filter(|entrance| entrance.on.has(difficulty));
            present.find(|entrance| self.enemies[entrance.enemy].boss.is_some()).map(|entrance| entrance.tick)
        })
    }

    /// Where a stage is played whole: its mode, which is `None` in the main game, and its place there.
    pub fn place_of_stage(&self, stage: Id<Stage>) -> Option<(Option<Id<Mode>>, usize)> {
        let modes = self.rules.modes.iter().map(|(id, ..)| Some(id));
        [None].into_iter().chain(modes).find_map(|mode| {
            let whole = Round { stage, boss_tick: None };
            Some((mode, self.rounds(mode, Difficulty::default()).position(|round| round == whole)?))
        })
    }

    /// Whether a player can come to this stage in any way.
    pub fn lists_stage(&self, stage: Id<Stage>) -> bool {
        let rules = &self.rules;
        self.place_of_stage(stage).is_some()
            || rules.lesson == Some(stage)
            || rules.modes.items().iter().any(|mode| mode.stages.contains(&stage))
    }
}
