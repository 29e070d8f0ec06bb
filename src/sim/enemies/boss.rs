//! A boss's attacks: their timers, their ends and their bonuses.

use super::actors::Actors;
use super::{Actor, Fight};
use crate::content::{Boss, Content, TICKS_PER_SECOND};
use crate::sim::Handle;

/// An attack that has just ended.
pub(in crate::sim) struct AttackEnd {
    /// What beating it has earned. There is none if its time ran out.
    pub bonus: Option<AttackBonus>,
}

pub(in crate::sim) struct AttackBonus {
    /// The points for losing no ship and using no bomb, or 0.
    pub no_miss: u64,
    /// The points for the seconds that were left.
    pub time: u64,
}

/// Whether the actor is a boss that is neither dead nor escaping.
pub(super) fn is_fighting(content: &Content, actor: &Actor) -> bool {
    let (Some(fight), Some(boss)) = (actor.fight, &content.enemies[actor.kind].boss) else { return false };
    actor.is_alive && fight.attacks_over < boss.attacks.len()
}

/// Passes over a boss's attacks before this one.
pub(super) fn skip_to_attack(content: &Content, actor: &mut Actor, attack: usize) {
    let (Some(fight), Some(boss)) = (&mut actor.fight, &content.enemies[actor.kind].boss) else { return };
    fight.attacks_over = attack.min(boss.attacks.len() - 1);
    actor.hp = boss.hp_after(fight.attacks_over);
}

/// Enters the state of the boss's next attack, or of the one that is on.
pub(super) fn begin_attack(content: &Content, actor: &mut Actor) {
    let (Some(attack), Some(fight)) = (actor.coming_attack(content), &mut actor.fight) else { return };
    if fight.timer.is_none() {
        fight.timer = Some(attack.ticks);
        fight.is_clean = true;
    }
    actor.enter_state(content, attack.state);
}

/// Counts down the actor's attack, if it has one on, and ends it if it is beaten or out of time.
pub(super) fn run_timer(content: &Content, actors: &mut Actors, handle: Handle) -> Option<AttackEnd> {
    let actor = &mut actors[handle];
    let fight = actor.fight.as_mut()?;
    let boss = content.enemies[actor.kind].boss.as_ref()?;
    let ticks_left = fight.timer?.saturating_sub(1);
    fight.timer = Some(ticks_left);
    let is_beaten = actor.hp <= boss.hp_after(fight.attacks_over + 1);
    if !is_beaten && ticks_left > 0 {
        return None;
    }
    let bonus = is_beaten.then(|| AttackBonus {
        no_miss: if fight.is_clean { boss.attacks[fight.attacks_over].bonus.into() } else { 0 },
        time: u64::from(ticks_left / TICKS_PER_SECOND) * u64::from(content.rules.scoring.second_left),
    });
    let next = Fight { attacks_over: fight.attacks_over + 1, timer: None, hitframes: 0, ..*fight };
    end_attack(actors, handle, boss, next);
    Some(AttackEnd { bonus })
}

fn end_attack(actors: &mut Actors, handle: Handle, boss: &Boss, fight: Fight) {
    actors.for_each_attached(handle, |attached| {
        attached.cease_fire();
        attached.is_finished |= attached.is_attached_spawn();
    });
    let actor = &mut actors[handle];
    actor.fight = Some(fight);
    if !actor.is_alive {
        return;
    }
    if fight.attacks_over == boss.attacks.len() {
        actor.next_state = Some(boss.escape);
    } else {
        actor.hp = actor.hp.min(boss.hp_after(fight.attacks_over));
        actor.next_state = Some(boss.regroup);
    }
}
