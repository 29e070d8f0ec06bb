//! Which of a state's transitions an actor takes.

use glam::Vec2;
use hitframe_core::sprite::Id;

use super::actors::Actors;
use super::mount::Mount;
use super::progress::Progress;
use crate::content::{Content, Difficulty, Next, State, Transition};
use crate::sim::Handle;

/// All that a transition can ask about, besides the actor's progress and its owner's state.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    pub content: &'a Content,
    pub difficulty: Difficulty,
    pub actors: &'a Actors,
    pub ship: Vec2,
}

impl<'a> Situation<'a> {
    /// Where the first transition that holds leads. `owner_state` is the state of the actor's owner, if it has one.
    pub fn next(self, handle: Handle, progress: Progress, owner_state: Option<Id<State>>) -> Option<Next> {
        let state = &self.content.enemies[self.actors[handle].kind].states[progress.state];
        let holds = |transition: &&Transition| self.holds(handle, progress, owner_state, transition);
        state.next.iter().find(holds).map(|transition| transition.to)
    }

    fn holds(
        self,
        handle: Handle,
        progress: Progress,
        owner_state: Option<Id<State>>,
        transition: &Transition,
    ) -> bool {
        let Self { content, actors, .. } = self;
        let Progress { state, age, history } = progress;
        let actor = &actors[handle];
        let enemy = &content.enemies[actor.kind];
        let animation = || &content.sprites[enemy.sprite].animations[enemy.states[state].animation];
        let is_dead = |part: Option<Handle>| part.and_then(|part| actors.get(part)).is_none_or(|part| !part.is_alive);
        let to_ship = (self.ship - actor.at) * actor.mirror();
        age >= transition.after
            && transition.on.has(self.difficulty)
            && history.hits >= transition.hits
            && (!transition.bladed || history.was_bladed)
            && (!transition.hitframed || history.was_hitframed)
            && (!transition.parried || history.was_parried)
            && (!transition.blocked || actor.is_blocked)
            && (transition.hitframes == 0 || self.hitframes_on_boss(handle) >= transition.hitframes)
            && transition.ship_in.is_none_or(|area| area.contains(to_ship))
            && (!transition.animation_ends || age >= animation().length())
            && transition.hp_below.is_none_or(|share| actor.hp < share * enemy.hp.unwrap_or(0.0))
            && transition.parts_dead.iter().all(|part| is_dead(actor.parts.get(part.index()).copied().flatten()))
            && transition.signal.as_ref().is_none_or(|signal| signal == self.signal_to(handle, owner_state))
    }

    fn hitframes_on_boss(self, handle: Handle) -> u32 {
        self.actors.fight_of(handle).map_or(0, |fight| fight.hitframes)
    }

    fn signal_to(self, handle: Handle, owner_state: Option<Id<State>>) -> &'a str {
        match (self.actors[handle].owner, owner_state) {
            (Some((owner, Mount::Part(part))), Some(state)) => {
                &self.content.enemies[self.actors[owner].kind].states[state].signals[part.index()]
            }
            _ => State::NO_SIGNAL,
        }
    }
}
