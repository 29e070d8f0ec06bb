//! The stage's clock: which enemies are due, and how far the ground has scrolled.

use glam::Vec2;
use hitframe_core::sprite::Id;

use crate::content::{Content, Difficulty, Entrance, Mode, Round, Secret, Stage, TICKS_PER_SECOND};
use crate::sim::content_change::ContentChange;
use crate::sim::{Setup, SetupError, StartAt, Tally};

#[derive(Clone, Debug)]
pub struct Schedule {
    mode: Option<Id<Mode>>,
    difficulty: Difficulty,
    /// Whether the game was started from its beginning.
    is_whole_game: bool,
    number: usize,
    stage: Id<Stage>,
    /// If only one boss is played, its time on the clock. Nothing enters after it.
    boss_tick: Option<u32>,
    clock: u32,
    scrolled: f32,
    scroll_speed: f32,
    outro: u32,
    /// The ticks of this outro and of those of the game's earlier rounds.
    all_outros: u32,
    is_time_up: bool,
    /// The index of the next entrance.
    next: usize,
    /// In practice, the one attack of the boss that is played.
    only_attack: Option<usize>,
}

impl Schedule {
    pub(super) fn new(content: &Content, setup: Setup) -> Result<Self, SetupError> {
        if setup.mode.is_some_and(|mode| mode >= content.rules.modes.items().len()) {
            return Err(SetupError::Mode);
        }
        let mode = setup.mode.map(Id::new);
        let rounds = || content.rounds(mode, setup.difficulty);
        let Some(Round { stage: id, boss_tick }) = rounds().nth(setup.stage) else {
            return Err(SetupError::Stage { count: rounds().count() });
        };
        if boss_tick.is_some() && setup.at != StartAt::Beginning {
            return Err(SetupError::WithinBoss);
        }
        let stage = &content.stages[id];
        let entrances = stage.entrances.iter().filter(|entrance| entrance.on.has(setup.difficulty));
        let bosses: Vec<_> = entrances
            .filter_map(|entrance| Some((entrance.tick, content.enemies[entrance.enemy].boss.as_ref()?)))
            .collect();
        let (clock, attacks) = match (setup.at, &bosses[..]) {
            (StartAt::Beginning, _) => (boss_tick.unwrap_or(0), 0),
            (StartAt::Seconds(seconds), _) => ((seconds * TICKS_PER_SECOND as f32) as u32, 0),
            (StartAt::Midboss, &[(tick, boss), _, ..]) | (StartAt::Boss, &[.., (tick, boss)]) => {
                (tick, boss.attacks.len())
            }
            _ => return Err(SetupError::Boss),
        };
        if setup.attack.is_some_and(|attack| attack >= attacks) {
            return Err(SetupError::Attack { count: attacks });
        }
        if clock > stage.length() {
            return Err(SetupError::Time { seconds: stage.length() as f32 / TICKS_PER_SECOND as f32 });
        }
        Ok(Self {
            mode,
            difficulty: setup.difficulty,
            is_whole_game: setup.is_whole_game(),
            number: setup.stage,
            stage: id,
            boss_tick,
            clock,
            scrolled: clock as f32 * stage.scroll,
            scroll_speed: stage.scroll,
            outro: 0,
            all_outros: 0,
            is_time_up: false,
            next: stage.entrances.partition_point(|entrance| entrance.tick < clock),
            only_attack: setup.attack,
        })
    }

    /// The start of the round after this one.
    pub(super) fn following(&self, content: &Content) -> Result<Self, SetupError> {
        let mode = self.mode.map(Id::index);
        let setup = Setup { mode, stage: self.number + 1, difficulty: self.difficulty, ..Setup::default() };
        Ok(Self { is_whole_game: self.is_whole_game, all_outros: self.all_outros, ..Self::new(content, setup)? })
    }

    /// Whether a round follows this one in a game with this tally.
    pub(in crate::sim) fn has_next(&self, content: &Content, tally: &Tally) -> bool {
        if self.is_one_attack() || self.is_time_up {
            return false;
        }
        match self.secret_ahead(content) {
            Some(secret) => secret.is_earned(self.difficulty, tally.continues, tally.hitframes),
            None => {
                content.rounds(self.mode, self.difficulty).nth(self.number + 1).is_some()
                    && !self.is_last_listed(content)
            }
        }
    }

    /// The secret stage, if this is the last stage of a whole game, which it can follow.
    pub fn secret_ahead<'a>(&self, content: &'a Content) -> Option<&'a Secret> {
        if self.is_whole_game && self.is_last_listed(content) { content.rules.secret.as_ref() } else { None }
    }

    /// Whether this is the last of the main game's `stages`.
    fn is_last_listed(&self, content: &Content) -> bool {
        self.mode.is_none() && self.number + 1 == content.rules.stages.len()
    }

    /// The mode that is played, or `None` in the main game.
    pub fn mode(&self) -> Option<Id<Mode>> {
        self.mode
    }

    /// Whether the game or the mode was started from its beginning.
    pub fn is_whole_game(&self) -> bool {
        self.is_whole_game
    }

    /// Whether the mode's time limit has ended the game.
    pub fn is_time_up(&self) -> bool {
        self.is_time_up
    }

    /// The ticks that count as the game's time when so many have been played. Outros do not.
    pub(in crate::sim) fn timed_ticks(&self, played: u32) -> u32 {
        played - self.all_outros
    }

    /// The power level with which a game starts here, counted from 0.
    pub(in crate::sim) fn starting_power(&self, content: &Content) -> usize {
        self.mode.and_then(|mode| content.rules.modes[mode].power).unwrap_or(content.stages[self.stage].power)
    }

    /// The round's place in its game or mode, counted from 0.
    pub fn number(&self) -> usize {
        self.number
    }

    pub fn stage(&self) -> Id<Stage> {
        self.stage
    }

    /// The stage's time in ticks. It stands still while a boss is there, or an enemy holds it.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// How many units the ground has scrolled.
    pub fn scrolled(&self) -> f32 {
        self.scrolled
    }

    /// How many units the ground scrolled in the last tick.
    pub fn scroll_speed(&self) -> f32 {
        self.scroll_speed
    }

    /// The ground's move in the last tick.
    pub fn scroll_step(&self) -> Vec2 {
        Vec2::Y * self.scroll_speed
    }

    /// The ticks since the stage's last enemy went.
    pub fn outro(&self) -> u32 {
        self.outro
    }

    /// The one attack of the boss that is being practised.
    pub(in crate::sim) fn only_attack(&self) -> Option<usize> {
        self.only_attack
    }

    pub(in crate::sim) fn is_one_attack(&self) -> bool {
        self.only_attack.is_some()
    }

    pub(in crate::sim) fn has_let_all_in(&self, content: &Content) -> bool {
        self.next_entrance(content).is_none()
    }

    fn next_entrance<'a>(&self, content: &'a Content) -> Option<&'a Entrance> {
        let entrance = content.stages[self.stage].entrances.get(self.next)?;
        let is_left_out = self.is_time_up || self.boss_tick.is_some_and(|last| entrance.tick > last);
        if is_left_out { None } else { Some(entrance) }
    }

    /// Puts the clock forward, so that the next entrance is at most `gap` ticks away. The ground does not follow.
    pub(in crate::sim) fn hurry(&mut self, content: &Content, gap: u32) {
        if let Some(entrance) = self.next_entrance(content) {
            self.clock = self.clock.max(entrance.tick.saturating_sub(gap));
        }
    }

    pub(in crate::sim) fn end_on_time(&mut self) {
        self.is_time_up = true;
    }

    /// The next entrance, if its time has come.
    pub(in crate::sim) fn take_due_entrance<'a>(&mut self, content: &'a Content) -> Option<&'a Entrance> {
        let entrance = self.next_entrance(content)?;
        if entrance.tick > self.clock {
            return None;
        }
        self.next += 1;
        Some(entrance)
    }

    pub(in crate::sim) fn skip_entrances(&mut self, content: &Content) {
        self.next = content.stages[self.stage].entrances.len();
    }

    /// Runs the clock and scrolls. While an enemy holds the clock, `held_scroll` is the speed that it asks for.
    pub(in crate::sim) fn advance(&mut self, content: &Content, held_scroll: Option<f32>) {
        let stage = &content.stages[self.stage];
        if held_scroll.is_none() {
            self.clock += 1;
        }
        // Easing out and in at one rate keeps the scenery in step with the clock, however long the fight.
        let wanted = held_scroll.unwrap_or(if self.has_let_all_in(content) { self.scroll_speed } else { stage.scroll });
        let rate = stage.scroll.max(wanted) / content.rules.scroll_ease_ticks as f32;
        self.scroll_speed += (wanted - self.scroll_speed).clamp(-rate, rate);
        self.scrolled += self.scroll_speed;
    }

    pub(in crate::sim) fn count_outro(&mut self) {
        self.outro += 1;
        self.all_outros += 1;
    }

    pub(super) fn hot_reload(&mut self, change: ContentChange) {
        let old_entrances = &change.old.stages[self.stage].entrances;
        let last_entered = self.next.checked_sub(1).map(|index| old_entrances[index].tick);
        self.mode = self.mode.and_then(|mode| change.new_id(|content| &content.rules.modes, mode));
        let listed = change.new.rounds(self.mode, self.difficulty).enumerate().take(self.number + 1).last();
        let (number, stage) = listed.map_or((0, change.new.rules.stages[0]), |(number, round)| (number, round.stage));
        self.number = number;
        self.stage = change.new_id(|content| &content.stages, self.stage).unwrap_or(stage);
        let is_past = |entrance: &Entrance| entrance.tick < self.clock || Some(entrance.tick) <= last_entered;
        self.next = change.new.stages[self.stage].entrances.partition_point(is_past);
    }
}
