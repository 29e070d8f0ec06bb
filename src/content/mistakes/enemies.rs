//! Bosses that never attack, enemies that multiply without end, chases that never turn, and beams that never burn or
//! end.

use std::collections::BTreeSet;

use hitframe_core::sprite::Id;

use super::mistake::{Mistake, Subject};
use crate::content::{
    BeamGun, Boss, Content, Difficulty, Enemy, Facing, Motion, Next, Stage, State, Transition, Trigger, reachable,
};

const CHASE_CAUSE: &str = "faces down, so the turns of its `chase` never add up; give it `facing = \"forward\"`";

pub(super) fn mistakes(content: &Content) -> Vec<Mistake> {
    let mut found = Vec::new();
    for (id, name, enemy) in content.enemies.iter() {
        let subject = Subject::Enemy(id);
        if let Some(cause) = enemy.boss.as_ref().and_then(|boss| missed_attack(enemy, boss)) {
            found.push(subject.mistake(&["boss"], cause));
        }
        if let Some(how) = multiplying(content, id) {
            let cause =
                format!("`{name}` {how}, itself or through others, so it multiplies up to the limit on enemies");
            found.push(subject.mistake(&["states"], cause));
        }
        for (state_id, state_name, state) in enemy.states.iter() {
            if is_chase_in_vain(content, state.motion, state) {
                let cause = format!("the state `{state_name}` {CHASE_CAUSE}");
                found.push(subject.mistake(&["states", state_name, "move"], cause));
            }
            let causes = state.beam_guns.iter().filter_map(|gun| beam_mistake(content, enemy, state_id, gun));
            found.extend(causes.map(|cause| subject.mistake(&["states", state_name, "guns"], cause)));
        }
    }
    for (id, _, stage) in content.stages.iter() {
        found.extend(chases_of_waves(content, id, stage));
    }
    found
}

/// Says where a boss is stuck, if no transitions lead from its first state, or its `regroup`, to an attack.
fn missed_attack(enemy: &Enemy, boss: &Boss) -> Option<String> {
    let is_stuck = |from: Id<State>, difficulty: Difficulty| {
        let ways_out = |state: Id<State>| {
            enemy.states[state].next.iter().filter(move |next| next.on.has(difficulty)).map(|next| next.to)
        };
        let next_states =
            |state| ways_out(state).filter_map(|to| if let Next::State(state) = to { Some(state) } else { None });
        !reachable([from], next_states).into_iter().flat_map(ways_out).any(|to| to == Next::Attack)
    };
    let mut starts = vec![Id::new(0)];
    if boss.attacks.len() > 1 {
        starts.push(boss.regroup);
    }
    starts.into_iter().find_map(|from| {
        let stuck = Difficulty::NAMES.into_iter().filter(|&(_, difficulty)| is_stuck(from, difficulty));
        let names: Vec<_> = stuck.map(|(name, _)| name).collect();
        let when = match names.len() {
            0 => return None,
            all if all == Difficulty::NAMES.len() => String::new(),
            _ => format!(" on {}", names.join(" or ")),
        };
        let state = enemy.states.name(from);
        Some(format!("the boss never attacks from the state `{state}`{when}: no way leads to `to = \"attack\"`"))
    })
}

/// Says how an enemy leads to ever more of its own kind, if it does.
fn multiplying(content: &Content, id: Id<Enemy>) -> Option<&'static str> {
    let at_once = |id: Id<Enemy>| {
        let enemy = &content.enemies[id];
        let spawns = enemy.states.items().iter().take(1).flat_map(|state| &state.spawns);
        enemy.part_enemies().chain(spawns.map(|spawn| spawn.enemy))
    };
    let carried = |id: Id<Enemy>| content.enemies[id].attached_enemies();
    if reachable(carried(id), carried).contains(&id) {
        Some("carries its own kind")
    } else if reachable(at_once(id), at_once).contains(&id) {
        Some("spawns its own kind as soon as it appears")
    } else {
        None
    }
}

fn is_chase_in_vain(content: &Content, motion: Option<Id<Motion>>, state: &State) -> bool {
    let turns =
        motion.is_some_and(|motion| matches!(content.motions[motion], Motion::Chase { turn, .. } if turn > 0.0));
    turns && state.facing == Facing::Down
}

/// A wave's move takes the place of that of its enemy's first state.
fn chases_of_waves(content: &Content, id: Id<Stage>, stage: &Stage) -> Vec<Mistake> {
    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    for entrance in &stage.entrances {
        if let Some(motion) = entrance.motion
            && is_chase_in_vain(content, Some(motion), &content.enemies[entrance.enemy].states.items()[0])
            && seen.insert((motion.index(), entrance.enemy.index()))
        {
            // A stage's move is named `stages/STAGE/MOVE`.
            let key = content.motions.name(motion).splitn(3, '/').last().unwrap_or_default();
            let cause = format!("the first state of `{}` {CHASE_CAUSE}", content.enemies.name(entrance.enemy));
            found.push(Subject::Stage(id).mistake(&["moves", key], cause));
        }
    }
    found
}

fn beam_mistake(content: &Content, enemy: &Enemy, id: Id<State>, gun: &BeamGun) -> Option<String> {
    let state = &enemy.states[id];
    let beam = &content.beams[gun.beam];
    let name = content.beams.name(gun.beam);
    let (start, repeats) = match gun.trigger {
        Trigger::Timer { after, every } => (after, every.is_some()),
        Trigger::Frame(_) => (0, false),
    };
    let first_burn = start + beam.warning_ticks;
    let length = state.next.iter().filter(|next| waits_only_for_time(next)).map(|next| next.after.max(1)).min();
    if let Some(length) = length.filter(|&length| length <= first_burn) {
        return Some(format!(
            "the beam `{name}` never burns: it needs {first_burn} ticks, and the state ends after {length}"
        ));
    }
    let is_attack = enemy.boss.iter().flat_map(|boss| &boss.attacks).any(|attack| attack.state == id);
    if repeats && beam.burn_ticks.is_none() && state.next.is_empty() && !is_attack {
        return Some(format!(
            "beams pile up: the gun has `every`, but `{name}` has no `burn` and the state never ends"
        ));
    }
    None
}

fn waits_only_for_time(next: &Transition) -> bool {
    let has_condition = next.animation_ends
        || next.bladed
        || next.blocked
        || next.hitframed
        || next.parried
        || next.hits > 0
        || next.hitframes > 0
        || next.hp_below.is_some()
        || next.signal.is_some()
        || next.ship_in.is_some()
        || !next.parts_dead.is_empty();
    !has_condition && Difficulty::NAMES.iter().all(|&(_, difficulty)| next.on.has(difficulty))
}
