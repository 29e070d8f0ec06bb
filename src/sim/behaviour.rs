//! An actor's turn: its state machine, and what a state does as it starts and goes on.

use hitframe_core::sprite::Id;

use super::actor::Mount;
use super::movement::Movement;
use super::{Actor, Event, Handle, World};
use crate::content::{Content, Next, State, Transition};

impl World {
    pub(super) fn run_actors(&mut self, content: &Content) {
        // Those that are spawned meanwhile join the end of the line, and take their turn in this tick too.
        let mut index = 0;
        while let Some(&handle) = self.cast.order().get(index) {
            self.change_state(content, handle);
            self.move_actor(content, handle);
            self.play_state(content, handle);
            self.fire_guns(content, handle);
            self.cast[handle].lifetime += 1;
            index += 1;
        }
    }

    fn change_state(&mut self, content: &Content, handle: Handle) {
        let actor = &mut self.cast[handle];
        if let Some(state) = actor.next_state.take() {
            return actor.enter(content, state);
        }
        actor.set_age(content, actor.age + 1);
        let actor = &self.cast[handle];
        let transition = actor.current_state(content).next.iter().find(|next| self.holds(content, actor, next));
        let next = transition.map(|transition| transition.to);
        let actor = &mut self.cast[handle];
        match next {
            None => {}
            Some(Next::State(state)) => actor.enter(content, state),
            Some(Next::Attack) => actor.begin_attack(content),
            Some(Next::Gone) => (actor.gone, actor.alive) = (true, false),
        }
    }

    fn holds(&self, content: &Content, actor: &Actor, transition: &Transition) -> bool {
        let is_dead = |part: Option<Handle>| part.and_then(|part| self.cast.get(part)).is_none_or(|part| !part.alive);
        let full_hp = content.enemies[actor.kind].hp.unwrap_or(0.0);
        let to_ship = (self.player.at - actor.at) * glam::vec2(if actor.mirrored { -1.0 } else { 1.0 }, 1.0);
        actor.age >= transition.after
            && transition.on.has(self.difficulty)
            && (!transition.bladed || actor.bladed)
            && (!transition.blocked || actor.blocked)
            && transition.ship_in.is_none_or(|area| area.contains(to_ship))
            && (!transition.animation_ends || actor.age >= content.animation(actor.clip(content)).length())
            && transition.hp_below.is_none_or(|share| actor.hp < share * full_hp)
            && transition.parts_dead.iter().all(|part| is_dead(actor.parts[part.index()]))
            && transition.signal.as_ref().is_none_or(|signal| signal == self.signal_to(content, actor))
    }

    fn signal_to<'a>(&self, content: &'a Content, actor: &Actor) -> &'a str {
        match actor.owner {
            Some((owner, Mount::Part(part))) => &self.cast[owner].current_state(content).signals[part.index()],
            _ => State::NO_SIGNAL,
        }
    }

    fn play_state(&mut self, content: &Content, handle: Handle) {
        let actor = &self.cast[handle];
        let (state, age) = (actor.current_state(content), actor.age);
        if let Some(effect) = state.effect.filter(|_| age.is_multiple_of(state.effect_every.unwrap_or(0))) {
            self.events.push(Event::Effect { at: actor.at, effect });
        }
        if actor.lifetime == 0 {
            self.attach_parts(content, handle);
        }
        if age == 0 && self.cast[handle].alive {
            self.spawn(content, handle);
        }
    }

    fn attach_parts(&mut self, content: &Content, owner: Handle) {
        let Actor { kind, at, mirrored, .. } = self.cast[owner];
        for (id, _, part) in content.enemies[kind].parts.iter() {
            let actor = Actor::new(content, part.enemy, at, mirrored != part.mirrored);
            let handle = self.cast.add(Actor { owner: Some((owner, Mount::Part(id))), phase: part.phase, ..actor });
            self.cast[owner].parts.push(handle);
        }
    }

    fn spawn(&mut self, content: &Content, parent: Handle) {
        let (spawns, difficulty) = (&self.cast[parent].current_state(content).spawns, self.difficulty);
        for (index, spawn) in spawns.iter().enumerate().filter(|(_, spawn)| spawn.on.has(difficulty)) {
            let source = &self.cast[parent];
            let at = source.point(content, spawn.from.as_deref());
            let owner = spawn.attached.then_some((parent, Mount::Spawn(source.state, index)));
            let actor = Actor::new(content, spawn.enemy, at, source.mirrored != spawn.mirrored);
            self.cast.add(Actor { owner, phase: spawn.phase, ..actor });
        }
    }
}

impl Actor {
    pub(super) fn enter(&mut self, content: &Content, state: Id<State>) {
        (self.state, self.age, self.frame, self.bladed, self.has_shoved) = (state, 0, 0, false, false);
        self.guns.clear();
        let moved_by_its_wave = self.lifetime == 0 && self.movement.is_some();
        if let Some(motion) = self.current_state(content).motion.filter(|_| !moved_by_its_wave) {
            self.movement = Some(Movement::new(motion, self.at));
        }
    }
}
