//! The list of actors, and who is attached to whom.

use std::ops::{Index, IndexMut};

use slotmap::SlotMap;

use super::{Actor, Fight};
use crate::sim::Handle;

/// Further enemies are not let in. This ends an enemy that spawns itself without pause.
const MAX_ACTORS: usize = 4096;

#[derive(Clone, Debug, Default)]
pub(super) struct Actors {
    actors: SlotMap<Handle, Actor>,
    /// The oldest comes first, so owners come before their parts. An actor's place here is its index as a target.
    order: Vec<Handle>,
    /// How many actors with no owner have been added.
    roots_added: u32,
}

impl Actors {
    pub fn add(&mut self, actor: Actor) -> Option<Handle> {
        if self.order.len() >= MAX_ACTORS {
            return None;
        }
        let number = self.roots_added;
        self.roots_added = number.wrapping_add(actor.owner.is_none().into());
        let handle = self.actors.insert(Actor { number, ..actor });
        self.order.push(handle);
        Some(handle)
    }

    pub fn get(&self, handle: Handle) -> Option<&Actor> {
        self.actors.get(handle)
    }

    pub fn order(&self) -> &[Handle] {
        &self.order
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Handle, &Actor)> {
        self.order.iter().map(|&handle| (handle, &self.actors[handle]))
    }

    /// Every actor, in no particular order.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Actor> {
        self.actors.values_mut()
    }

    /// The actor, its owner, that one's owner, and so on.
    pub fn with_owners(&self, handle: Handle) -> impl Iterator<Item = Handle> {
        std::iter::successors(Some(handle), |&handle| self.actors[handle].owner())
    }

    /// The topmost of the actor's owners, or the actor itself if it has none.
    pub fn root_of(&self, handle: Handle) -> Handle {
        self.with_owners(handle).last().unwrap_or(handle)
    }

    /// The fight of the boss that the actor is, or is attached to.
    pub fn fight_of(&self, handle: Handle) -> Option<Fight> {
        self.with_owners(handle).find_map(|owner| self.actors[owner].fight)
    }

    /// Changes the actor and each of its owners.
    pub fn for_each_with_owners(&mut self, handle: Handle, mut change: impl FnMut(&mut Actor)) {
        let mut next = Some(handle);
        while let Some(handle) = next {
            change(&mut self.actors[handle]);
            next = self.actors[handle].owner();
        }
    }

    /// Changes each actor that is attached to `owner`, directly or through others.
    pub fn for_each_attached(&mut self, owner: Handle, mut change: impl FnMut(&mut Actor)) {
        for index in 0..self.order.len() {
            let handle = self.order[index];
            if self.with_owners(handle).skip(1).any(|ancestor| ancestor == owner) {
                change(&mut self.actors[handle]);
            }
        }
    }

    /// What is attached goes with its owner, so an owner's handle is never stale.
    pub fn remove_finished(&mut self) {
        self.order.retain(|&handle| {
            let actor = &self.actors[handle];
            let leaves = actor.is_finished || actor.owner().is_some_and(|owner| !self.actors.contains_key(owner));
            if leaves {
                self.actors.remove(handle);
            }
            !leaves
        });
    }
}

impl Index<Handle> for Actors {
    type Output = Actor;

    fn index(&self, handle: Handle) -> &Actor {
        &self.actors[handle]
    }
}

impl IndexMut<Handle> for Actors {
    fn index_mut(&mut self, handle: Handle) -> &mut Actor {
        &mut self.actors[handle]
    }
}
