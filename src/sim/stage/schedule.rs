//! The stage's clock: which enemies are due, and how far the ground has scrolled.

use glam::Vec2;
use hitframe_core::sprite::Id;

use crate::content::{Content, Entrance, Stage, TICKS_PER_SECOND};
use crate::sim::content_change::ContentChange;
use crate::sim::{Setup, SetupError, StartAt};

#[derive(Clone, Debug)]
pub struct Schedule {
    number: usize,
    stage: Id<Stage>,
    clock: u32,
    scrolled: f32,
    scroll_speed: f32,
    outro: u32,
    /// The index of the next entrance.
    next: usize,
    /// In practice, the one attack of the boss that is played.
    only_attack: Option<usize>,
}

impl Schedule {
    pub(super) fn new(content: &Content, setup: Setup) -> Result<Self, SetupError> {
        let stages = &content.rules.stages;
        let id = *stages.get(setup.stage).ok_or(SetupError::Stage { count: stages.len() })?;
        let stage = &content.stages[id];
        let entrances = stage.entrances.iter().filter(|entrance| entrance.on.has(setup.difficulty));
        let bosses: Vec<_> = entrances
            .filter_map(|entrance| Some((entrance.tick, content.enemies[entrance.enemy].boss.as_ref()?)))
            .collect();
        let (clock, attacks) = match (setup.at, &bosses[..]) {
            (StartAt::Beginning, _) => (0, 0),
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
            number: setup.stage,
            stage: id,
            clock,
            scrolled: clock as f32 * stage.scroll,
            scroll_speed: stage.scroll,
            outro: 0,
            next: stage.entrances.partition_point(|entrance| entrance.tick < clock),
            only_attack: setup.attack,
        })
    }

    /// The stage's place in the game's list, counted from 0.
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
        self.next == content.stages[self.stage].entrances.len()
    }

    /// The next entrance, if its time has come.
    pub(in crate::sim) fn take_due_entrance<'a>(&mut self, content: &'a Content) -> Option<&'a Entrance> {
        let entrance = content.stages[self.stage].entrances.get(self.next)?;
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
    }

    pub(super) fn hot_reload(&mut self, change: ContentChange) {
        let old_entrances = &change.old.stages[self.stage].entrances;
        let last_entered = self.next.checked_sub(1).map(|index| old_entrances[index].tick);
        let listed = &change.new.rules.stages;
        self.number = self.number.min(listed.len() - 1);
        self.stage = change.new_id(|content| &content.stages, self.stage).unwrap_or(listed[self.number]);
        let is_past = |entrance: &Entrance| entrance.tick < self.clock || Some(entrance.tick) <= last_entered;
        self.next = change.new.stages[self.stage].entrances.partition_point(is_past);
    }
}
