//! All the live actors.

use std::ops::{Index, IndexMut};

use slotmap::{SlotMap, new_key_type};

use super::Actor;

/// Further enemies are not let in. It ends an enemy that spawns itself without pause.
const MAX_ACTORS: usize = 4096;

new_key_type! {
    /// It carries a generation, so once its actor is gone it finds nothing (rule 13).
    pub struct Handle;
}

#[derive(Clone, Debug, Default)]
pub struct Cast {
    actors: SlotMap<Handle, Actor>,
    /// Oldest first, so owners come before their parts. An actor's place here is its index as a target.
    order: Vec<Handle>,
}

impl Cast {
    pub(super) fn add(&mut self, actor: Actor) -> Option<Handle> {
        let handle = (self.order.len() < MAX_ACTORS).then(|| self.actors.insert(actor))?;
        self.order.push(handle);
        Some(handle)
    }

    pub fn get(&self, handle: Handle) -> Option<&Actor> {
        self.actors.get(handle)
    }

    pub(super) fn order(&self) -> &[Handle] {
        &self.order
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Handle, &Actor)> {
        self.order.iter().map(|&handle| (handle, &self.actors[handle]))
    }

    /// The actor, its owner, that one's owner, and so on.
    pub fn lineage(&self, handle: Handle) -> impl Iterator<Item = Handle> {
        std::iter::successors(Some(handle), |&handle| self.actors[handle].owner.map(|(owner, _)| owner))
    }

    /// Changes each actor that is attached to `owner`, directly or through others.
    pub(super) fn for_each_attached(&mut self, owner: Handle, mut change: impl FnMut(&mut Actor)) {
        for index in 0..self.order.len() {
            let handle = self.order[index];
            if self.lineage(handle).skip(1).any(|ancestor| ancestor == owner) {
                change(&mut self.actors[handle]);
            }
        }
    }

    /// What is attached goes with its owner, so an owner's handle is never stale.
    pub(super) fn remove_the_gone(&mut self) {
        self.order.retain(|&handle| {
            let actor = &self.actors[handle];
            let leaves = actor.gone || actor.owner.is_some_and(|(owner, _)| !self.actors.contains_key(owner));
            if leaves {
                self.actors.remove(handle);
            }
            !leaves
        });
    }
}

impl Index<Handle> for Cast {
    type Output = Actor;

    fn index(&self, handle: Handle) -> &Actor {
        &self.actors[handle]
    }
}

impl IndexMut<Handle> for Cast {
    fn index_mut(&mut self, handle: Handle) -> &mut Actor {
        &mut self.actors[handle]
    }
}
