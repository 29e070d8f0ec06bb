//! An actor's state machine: when it changes state, and what a state does as it starts and goes on.

use glam::{Vec2, vec2};

use super::Actor;
use super::actors::Actors;
use super::boss::begin_attack;
use super::mount::Mount;
use crate::content::{Content, Next, State, Transition};
use crate::sim::tick::Tick;
use crate::sim::{Event, Handle};

/// An actor with this many owners above it carries nothing itself.
const MAX_OWNERS: usize = 64;

/// Ages the actor by a tick, and takes the first of its state's transitions that holds.
pub(super) fn change_state(tick: &Tick, actors: &mut Actors, handle: Handle, ship: Vec2) {
    let content = tick.content;
    let actor = &mut actors[handle];
    if let Some(state) = actor.next_state.take() {
        actor.enter_state(content, state);
        return;
    }
    actor.set_age(content, actor.age + 1);
    let actor = &actors[handle];
    let transitions = &actor.current_state(content).next;
    let Some(transition) = transitions.iter().find(|next| holds(tick, actors, actor, next, ship)) else { return };
    let actor = &mut actors[handle];
    match transition.to {
        Next::State(state) => actor.enter_state(content, state),
        Next::Attack => begin_attack(content, actor),
        Next::Gone => {
            actor.is_finished = true;
            actor.is_alive = false;
        }
    }
}

fn holds(tick: &Tick, actors: &Actors, actor: &Actor, transition: &Transition, ship: Vec2) -> bool {
    let content = tick.content;
    let is_dead = |part: Option<Handle>| part.and_then(|part| actors.get(part)).is_none_or(|part| !part.is_alive);
    let full_hp = content.enemies[actor.kind].hp.unwrap_or(0.0);
    let to_ship = (ship - actor.at) * vec2(if actor.mirrored { -1.0 } else { 1.0 }, 1.0);
    actor.age >= transition.after
        && transition.on.has(tick.difficulty)
        && (!transition.bladed || actor.was_bladed)
        && (!transition.blocked || actor.is_blocked)
        && transition.ship_in.is_none_or(|area| area.contains(to_ship))
        && (!transition.animation_ends || actor.age >= content.animation(actor.clip(content)).length())
        && transition.hp_below.is_none_or(|share| actor.hp < share * full_hp)
        && transition.parts_dead.iter().all(|part| is_dead(actor.parts[part.index()]))
        && transition.signal.as_ref().is_none_or(|signal| signal == signal_from_owner(content, actors, actor))
}

fn signal_from_owner<'a>(content: &'a Content, actors: &Actors, actor: &Actor) -> &'a str {
    match actor.owner {
        Some((owner, Mount::Part(part))) => &actors[owner].current_state(content).signals[part.index()],
        _ => State::NO_SIGNAL,
    }
}

/// Shows the state's effect, and lets out the actor's parts and the state's spawns when their time has come.
pub(super) fn play_state(tick: &mut Tick, actors: &mut Actors, handle: Handle) {
    let actor = &actors[handle];
    let state = actor.current_state(tick.content);
    // Only 0 is a multiple of 0, so an effect that does not repeat shows once.
    if let Some(effect) = state.effect
        && actor.age.is_multiple_of(state.effect_every.unwrap_or(0))
    {
        tick.events.push(Event::Effect { at: actor.at, effect });
    }
    if actor.lifetime == 0 {
        attach_parts(tick, actors, handle);
    }
    if actors[handle].age == 0 && actors[handle].is_alive {
        spawn(tick, actors, handle);
    }
}

fn attach_parts(tick: &Tick, actors: &mut Actors, owner: Handle) {
    let content = tick.content;
    let Actor { kind, at, mirrored, .. } = actors[owner];
    for (id, _, part) in content.enemies[kind].parts.iter() {
        let actor = Actor::new(content, part.enemy, at, mirrored != part.mirrored);
        let handle = let_in(tick, actors, Actor { owner: Some((owner, Mount::Part(id))), phase: part.phase, ..actor });
        actors[owner].parts.push(handle);
    }
}

fn spawn(tick: &Tick, actors: &mut Actors, parent: Handle) {
    let content = tick.content;
    let spawns = &actors[parent].current_state(content).spawns;
    for (index, spawn) in spawns.iter().enumerate().filter(|(_, spawn)| spawn.on.has(tick.difficulty)) {
        let source = &actors[parent];
        let at = source.point(content, spawn.from.as_deref());
        let owner = spawn.attached.then_some((parent, Mount::Spawn(source.state, index)));
        let actor = Actor::new(content, spawn.enemy, at, source.mirrored != spawn.mirrored);
        let_in(tick, actors, Actor { owner, phase: spawn.phase, ..actor });
    }
}

/// Adds a part or a spawn, unless it is past a limit.
fn let_in(tick: &Tick, actors: &mut Actors, actor: Actor) -> Option<Handle> {
    if tick.corrections.limits_owners
        && actor.owner().is_some_and(|owner| actors.with_owners(owner).count() > MAX_OWNERS)
    {
        return None;
    }
    actors.add(actor)
}
