//! A boss's attacks: their timers, their ends and their bonuses.

use super::actor::Mount;
use super::{Actor, Event, Handle, Outcome, World};
use crate::content::{Boss, Content, TICKS_PER_SECOND};

#[derive(Clone, Copy, Debug, Default)]
pub struct Fight {
    /// How many attacks are over, and so the index of the present or the next one.
    pub attacks_over: usize,
    /// Ticks left, while an attack is on.
    pub timer: Option<u32>,
    /// Whether this attack's no-miss bonus can still be earned.
    pub clean: bool,
    pub(super) scroll: f32,
}

impl Actor {
    /// Whether it is a boss that is neither dead nor escaping.
    pub(super) fn is_fighting(&self, content: &Content) -> bool {
        let fight = self.fight.zip(content.enemies[self.kind].boss.as_ref());
        self.alive && fight.is_some_and(|(fight, boss)| fight.attacks_over < boss.attacks.len())
    }

    /// Passes over a boss's attacks before this one.
    pub(super) fn skip_to(&mut self, content: &Content, attack: usize) {
        if let Some((fight, boss)) = self.fight.as_mut().zip(content.enemies[self.kind].boss.as_ref()) {
            fight.attacks_over = attack.min(boss.attacks.len() - 1);
            self.hp = boss.hp_after(fight.attacks_over);
        }
    }

    pub(super) fn begin_attack(&mut self, content: &Content) {
        let (Some(fight), Some(boss)) = (&mut self.fight, &content.enemies[self.kind].boss) else { return };
        let Some(attack) = boss.attacks.get(fight.attacks_over) else { return };
        if fight.timer.is_none() {
            (fight.timer, fight.clean) = (Some(attack.ticks), true);
        }
        self.enter(content, attack.state);
    }
}

impl World {
    pub fn boss<'a>(&'a self, content: &'a Content) -> Option<(&'a Actor, &'a Boss, Fight)> {
        self.cast.iter().find_map(|(_, actor)| Some((actor, content.enemies[actor.kind].boss.as_ref()?, actor.fight?)))
    }

    pub(super) fn spoil_no_miss_bonus(&mut self) {
        for index in 0..self.cast.order().len() {
            let handle = self.cast.order()[index];
            self.cast[handle].fight.iter_mut().for_each(|fight| fight.clean = false);
        }
    }

    pub(super) fn referee_bosses(&mut self, content: &Content) {
        for index in 0..self.cast.order().len() {
            let handle = self.cast.order()[index];
            let actor = &mut self.cast[handle];
            let (Some(fight), Some(boss)) = (&mut actor.fight, &content.enemies[actor.kind].boss) else { continue };
            let Some(timer) = &mut fight.timer else { continue };
            *timer = timer.saturating_sub(1);
            let beaten = actor.hp <= boss.hp_after(fight.attacks_over + 1);
            if beaten || *timer == 0 {
                let fight = *fight;
                self.reward_attack(content, boss, fight, beaten);
                self.end_attack(handle, boss, Fight { attacks_over: fight.attacks_over + 1, timer: None, ..fight });
                self.cancel_bullets(content, beaten);
                self.outcome = self.outcome.or(self.schedule.only_attack.map(|_| Outcome::Cleared));
            }
        }
    }

    fn reward_attack(&mut self, content: &Content, boss: &Boss, fight: Fight, beaten: bool) {
        if !beaten {
            return self.events.push(Event::AttackTimedOut);
        }
        let no_miss = if fight.clean { boss.attacks[fight.attacks_over].bonus.into() } else { 0 };
        let time =
            u64::from(fight.timer.unwrap_or(0) / TICKS_PER_SECOND) * u64::from(content.rules.scoring.second_left);
        self.score.points += no_miss + time;
        self.events.push(Event::AttackBeaten { no_miss, time });
    }

    fn end_attack(&mut self, handle: Handle, boss: &Boss, fight: Fight) {
        self.cast.for_each_attached(handle, |attached| {
            attached.guns.clear();
            attached.gone |= matches!(attached.owner, Some((_, Mount::Spawn(..))));
        });
        let actor = &mut self.cast[handle];
        actor.fight = Some(fight);
        if !actor.alive {
            return;
        }
        if fight.attacks_over == boss.attacks.len() {
            actor.next_state = Some(boss.escape);
        } else {
            actor.hp = actor.hp.min(boss.hp_after(fight.attacks_over));
            actor.next_state = Some(boss.regroup);
        }
    }
}
