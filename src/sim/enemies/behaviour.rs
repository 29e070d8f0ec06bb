//! An actor's state machine: when it changes state, and what a state does as it starts and goes on.

use glam::Vec2;

use super::Actor;
use super::actors::Actors;
use super::boss::begin_attack;
use super::mount::Mount;
use super::opening::{advance_opening, is_strike_window};
use super::transitions::Situation;
use crate::content::Next;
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
    let situation = Situation { content, difficulty: tick.difficulty, actors, ship };
    let owner_state = actor.owner().map(|owner| actors[owner].state);
    let Some(next) = situation.next(handle, actor.progress(), owner_state) else { return };
    let actor = &mut actors[handle];
    match next {
        Next::State(state) => actor.enter_state(content, state),
        Next::Attack => begin_attack(content, actor),
        Next::Gone => {
            actor.is_finished = true;
            actor.is_alive = false;
        }
    }
}

/// Plays the state's effect and radio line, and lets out the actor's parts and the state's spawns when their time has come.
pub(super) fn play_state(tick: &mut Tick, actors: &mut Actors, handle: Handle) {
    let actor = &actors[handle];
    let state = actor.current_state(tick.content);
    // Only 0 is a multiple of 0, so an effect that does not repeat shows once.
    if let Some(effect) = state.effect
        && actor.age.is_multiple_of(state.effect_every.unwrap_or(0))
    {
        tick.events.push(Event::Effect { at: actor.at, effect });
    }
    if actor.age == 0 && state.radio.is_some() {
        tick.events.push(Event::Radio { enemy: actor.kind, state: actor.state });
    }
    if actor.lifetime == 0 {
        attach_parts(tick, actors, handle);
    }
    if actors[handle].age == 0 && actors[handle].is_alive {
        spawn(tick, actors, handle);
    }
}

/// Notes whether the actor's window is open in this tick, and counts each one that opens.
pub(super) fn track_opening(tick: &mut Tick, actor: &mut Actor) {
    let content = tick.content;
    if content.rules.hitframe.is_none() || !content.enemies[actor.kind].has_window {
        // An edit may have taken away a window that was open.
        actor.opening = None;
        return;
    }
    let window = actor.exposed_boxes(content, is_strike_window).next();
    if advance_opening(&mut actor.opening, window.is_some())
        && let Some((_, shape)) = window
    {
        tick.tally.openings += 1;
        tick.events.push(Event::WindowOpened { at: shape.center() });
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
