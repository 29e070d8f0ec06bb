//! The stage's clock: entrances, scrolling, and the stage's end.

use hitframe_core::sprite::Id;

use super::{Actor, Outcome, Setup, SetupError, StartAt, Status, World};
use crate::content::{Content, Stage, TICKS_PER_SECOND};

#[derive(Clone, Debug)]
pub struct Schedule {
    /// From 0, in the game's list.
    pub number: usize,
    pub stage: Id<Stage>,
    /// Ticks. It stands still while a boss is there.
    pub clock: u32,
    /// Units.
    pub scrolled: f32,
    pub scroll_speed: f32,
    /// Ticks since the last enemy went.
    pub outro: u32,
    /// The next entrance.
    pub(super) next: usize,
    /// In practice, the one attack of the boss that is played.
    pub(super) only_attack: Option<usize>,
}

impl Schedule {
    pub(super) fn new(
        content: &Content,
        Setup { stage: number, at, attack, difficulty, .. }: Setup,
    ) -> Result<Self, SetupError> {
        let stages = &content.rules.stages;
        let id = *stages.get(number).ok_or(SetupError::Stage { count: stages.len() })?;
        let stage = &content.stages[id];
        let bosses = stage.entrances.iter().filter(|entrance| entrance.on.has(difficulty));
        let bosses =
            bosses.filter_map(|entrance| Some((entrance.tick, content.enemies[entrance.enemy].boss.as_ref()?)));
        let (clock, attacks) = match (at, &bosses.collect::<Vec<_>>()[..]) {
            (StartAt::Beginning, _) => (0, 0),
            (StartAt::Seconds(seconds), _) => ((seconds * TICKS_PER_SECOND as f32) as u32, 0),
            (StartAt::Midboss, &[(tick, boss), _, ..]) | (StartAt::Boss, &[.., (tick, boss)]) => {
                (tick, boss.attacks.len())
            }
            _ => return Err(SetupError::Boss),
        };
        if attack.is_some_and(|attack| attack >= attacks) {
            return Err(SetupError::Attack { count: attacks });
        }
        if clock > stage.length() {
            return Err(SetupError::Time { seconds: stage.length() as f32 / TICKS_PER_SECOND as f32 });
        }
        let next = stage.entrances.partition_point(|entrance| entrance.tick < clock);
        let scrolled = clock as f32 * stage.scroll;
        Ok(Self { number, stage: id, clock, scrolled, scroll_speed: stage.scroll, outro: 0, next, only_attack: attack })
    }
}

impl World {
    pub(super) fn run_schedule(&mut self, content: &Content) {
        let stage = &content.stages[self.schedule.stage];
        while let Some(entrance) =
            stage.entrances.get(self.schedule.next).filter(|next| next.tick <= self.schedule.clock)
        {
            if entrance.on.has(self.difficulty) {
                let mut actor = Actor::entering(content, entrance, self.schedule.scrolled);
                self.schedule.only_attack.inspect(|&attack| actor.skip_to(content, attack));
                self.cast.add(actor);
            }
            self.schedule.next += 1;
        }
        let all_entered = self.schedule.next == stage.entrances.len();
        let boss_scroll = self.cast.iter().find_map(|(_, actor)| Some(actor.fight?.scroll));
        self.schedule.clock += u32::from(boss_scroll.is_none());

        // Easing out and in at one rate keeps the scenery in step with the clock, however long the fight.
        let wanted = boss_scroll.unwrap_or(if all_entered { self.schedule.scroll_speed } else { stage.scroll });
        let rate = stage.scroll.max(wanted) / content.rules.scroll_ease as f32;
        self.schedule.scroll_speed += (wanted - self.schedule.scroll_speed).clamp(-rate, rate);
        self.schedule.scrolled += self.schedule.scroll_speed;

        // What stands on the ground stays for good once the scrolling has stopped.
        let is_stranded = |actor: &Actor| {
            content.enemies[actor.kind].layer.scrolls() && self.schedule.scroll_speed == 0.0 && stage.scroll > 0.0
        };
        let keeps_the_stage_on = |actor: &Actor| actor.alive && !is_stranded(actor);
        if all_entered && boss_scroll.is_none() && !self.cast.iter().any(|(_, actor)| keeps_the_stage_on(actor)) {
            self.wind_down(content);
        }
    }

    fn wind_down(&mut self, content: &Content) {
        self.cancel_bullets(content, true);
        self.schedule.outro += 1;
        if self.schedule.outro > content.rules.outro && self.player.status == Status::Flying {
            let [lives, bombs] = self.clear_bonus();
            self.score.points += lives + bombs;
            self.outcome = Some(Outcome::Cleared);
        }
    }
}
