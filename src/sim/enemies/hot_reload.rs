//! Carries actors over to content that has been edited.

use hitframe_core::sprite::Id;

use super::actors::Actors;
use super::course::Course;
use super::mount::Mount;
use super::{Actor, Fight};
use crate::content::Enemy;
use crate::sim::content_change::ContentChange;

/// Actors whose kind or whose mount has gone are removed.
pub(super) fn reload_actors(change: ContentChange, actors: &mut Actors) {
    let before = actors.clone();
    for (handle, actor) in before.iter() {
        let owner_kind = actor.owner().map(|owner| before[owner].kind);
        match reloaded_actor(change, actor, owner_kind) {
            Some(reloaded) => actors[handle] = reloaded,
            None => actors[handle].is_finished = true,
        }
    }
    actors.remove_finished();
}

fn reloaded_actor(change: ContentChange, actor: &Actor, owner_kind: Option<Id<Enemy>>) -> Option<Actor> {
    let kind = change.new_id(|content| &content.enemies, actor.kind)?;
    let old = &change.old.enemies[actor.kind];
    let new = &change.new.enemies[kind];
    let new_state = |state| new.states.find(old.states.name(state));
    let state = match new_state(actor.state) {
        Some(state) => state,
        None if actor.is_alive => Id::new(0),
        None => return None,
    };
    let owner = match actor.owner.zip(owner_kind) {
        Some(((handle, mount), owner_kind)) => Some((handle, reloaded_mount(change, mount, owner_kind)?)),
        None => None,
    };
    let fight = new.boss.as_ref().map(|boss| {
        let fight = actor.fight.unwrap_or_default();
        let max_over = if fight.timer.is_some() { boss.attacks.len() - 1 } else { boss.attacks.len() };
        Fight { attacks_over: fight.attacks_over.min(max_over), ..fight }
    });
    let course = actor.course.and_then(|course| {
        Some(Course { motion: change.new_id(|content| &content.motions, course.motion)?, ..course })
    });
    let guns = actor.guns.iter().filter_map(|(gun, script)| Some((change.unchanged_gun(*gun)?, script.clone())));
    let part = |name: &String| actor.parts.get(old.parts.find(name)?.index()).copied().flatten();
    let mut reloaded = Actor {
        kind,
        state,
        owner,
        fight,
        course,
        // The actor keeps its share of its full HP.
        hp: old.hp.zip(new.hp).map_or(new.hp.unwrap_or(0.0), |(old, new)| actor.hp * (new / old)),
        next_state: actor.next_state.map(|state| new_state(state).unwrap_or(Id::new(0))),
        guns: guns.collect(),
        beams: actor.beams.iter().copied().filter(|&(gun, _)| gun < new.states[state].beam_guns.len()).collect(),
        parts: if actor.lifetime == 0 { Vec::new() } else { new.parts.names().iter().map(part).collect() },
        extra_drop: actor.extra_drop.and_then(|drop| change.new_id(|content| &content.pickups, drop)),
        ..*actor
    };
    reloaded.set_age(change.new, actor.age);
    Some(reloaded)
}

fn reloaded_mount(change: ContentChange, mount: Mount, owner: Id<Enemy>) -> Option<Mount> {
    let old = &change.old.enemies[owner];
    let new = &change.new.enemies[change.new_id(|content| &content.enemies, owner)?];
    match mount {
        Mount::Part(part) => new.parts.find(old.parts.name(part)).map(Mount::Part),
        Mount::Spawn(state, index) => {
            let state = new.states.find(old.states.name(state))?;
            (index < new.states[state].spawns.len()).then_some(Mount::Spawn(state, index))
        }
    }
}
