//! The edits of an enemy that reach beyond one key, as its states and parts are named in several places.

use glam::vec2;
use hitframe_core::sprite::Id;

use crate::formats::title_from_name;
use crate::formats::written::{Attack, Boss, EnemyFile, Move, Name, Part, State, Transition};

pub const BOSS_HP: f32 = 1200.0;
const ATTACK_SECONDS: f32 = 40.0;
/// The ticks after which a state that has just been made goes on to a boss's next attack.
const PAUSE_TICKS: u32 = 90;

pub fn transition_after(ticks: u32, to: &str) -> Transition {
    Transition { after: Some(ticks), to: Name::new(to), ..Transition::default() }
}

pub fn new_attack(name: &str, state: &str, hp: f32) -> Attack {
    Attack { name: name.to_owned(), state: Name::new(state), hp, seconds: ATTACK_SECONDS, bonus: None }
}

impl EnemyFile {
    /// Adds a state that shows the same animation as the first, and does nothing.
    pub(super) fn add_state(&mut self, name: &str) -> Id<State> {
        let animation = self.states.items()[0].animation.clone();
        self.states.add(self.states.fresh_name(name), State { animation, ..State::default() })
    }

    /// Every place that names one of the states.
    fn state_references(&mut self) -> impl Iterator<Item = &mut Name> {
        let transitions = self.states.items_mut().iter_mut().flat_map(|state| &mut state.next);
        let of_boss = self.boss.iter_mut().flat_map(|boss| {
            boss.attacks.iter_mut().map(|attack| &mut attack.state).chain([&mut boss.regroup, &mut boss.escape])
        });
        transitions.map(|transition| &mut transition.to).chain(of_boss).chain(&mut self.dying)
    }

    pub(super) fn rename_state(&mut self, id: Id<State>, new: &str) {
        let old = Name::new(self.states.name(id));
        for name in self.state_references().filter(|name| **name == old) {
            *name = Name::new(new);
        }
        self.states.rename(id, new);
    }

    /// Removes a state with the transitions that lead to it. Where a boss names it, the first state takes its place.
    pub(super) fn remove_state(&mut self, id: Id<State>) {
        let old = Name::new(self.states.name(id));
        self.states.remove(id);
        for state in self.states.items_mut() {
            state.next.retain(|transition| transition.to != old);
        }
        self.dying.take_if(|dying| *dying == old);
        let first = Name::new(&self.states.names()[0]);
        for name in self.state_references().filter(|name| **name == old) {
            *name = first.clone();
        }
    }

    pub(super) fn rename_part(&mut self, id: Id<Part>, new: &str) {
        let old = Name::new(self.parts.name(id));
        self.parts.rename(id, new);
        for state in self.states.items_mut() {
            if let Some(signal) = state.signals.find(&old.value) {
                state.signals.rename(signal, new);
            }
        }
        let transitions = self.states.items_mut().iter_mut().flat_map(|state| &mut state.next);
        let leaders = self.parts.items_mut().iter_mut().flat_map(|part| &mut part.behind);
        for name in
            transitions.flat_map(|transition| &mut transition.parts_dead).chain(leaders).filter(|name| **name == old)
        {
            *name = Name::new(new);
        }
    }

    /// Removes a part with the signals to it, and the transitions that waited for its death alone.
    pub(super) fn remove_part(&mut self, id: Id<Part>) {
        let old = Name::new(self.parts.name(id));
        self.parts.remove(id);
        for part in self.parts.items_mut() {
            part.behind.take_if(|leader| *leader == old);
        }
        for state in self.states.items_mut() {
            if let Some(signal) = state.signals.find(&old.value) {
                state.signals.remove(signal);
            }
            state.next.retain(|transition| transition.parts_dead != [old.clone()]);
            for transition in &mut state.next {
                transition.parts_dead.retain(|name| *name != old);
            }
        }
    }

    /// Makes it a boss whose one attack is its first state. It gains the states in which it arrives, regroups and escapes.
    pub(super) fn make_boss(&mut self, name: &str) {
        let fight = self.states.names()[0].clone();
        let to_top = Move::Glide { glide: vec2(240.0, 150.0), ticks: PAUSE_TICKS };
        let [arrive, regroup, escape] = ["arrive", "regroup", "escape"].map(|name| self.add_state(name));
        self.states[arrive].motion = Some(to_top.clone());
        self.states[regroup].motion = Some(to_top);
        self.states[escape].motion = Some(Move::Drift { drift: vec2(0.0, -3.0), ease: Some(0.03) });
        for state in [arrive, regroup] {
            self.states[state].next = vec![transition_after(PAUSE_TICKS, Self::ATTACK)];
        }
        self.boss = Some(Boss {
            name: title_from_name(name),
            music: None,
            regroup: Name::new(self.states.name(regroup)),
            escape: Name::new(self.states.name(escape)),
            attacks: vec![new_attack("First Attack", &fight, self.hp.take().unwrap_or_default().max(BOSS_HP))],
        });
        for index in (0..arrive.index()).rev() {
            self.states.swap(Id::new(index), Id::new(index + 1));
        }
    }

    /// Makes a boss an ordinary enemy with the same HP. What led to its next attack leads to its first.
    pub(super) fn unmake_boss(&mut self) {
        let Some(boss) = self.boss.take() else { return };
        self.hp = Some(boss.attacks.iter().map(|attack| attack.hp).sum());
        for name in self.state_references().filter(|name| name.value == Self::ATTACK) {
            *name = boss.attacks[0].state.clone();
        }
    }
}
