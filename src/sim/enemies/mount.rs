//! What holds an actor to its owner.

use hitframe_core::sprite::Id;

use crate::content::{Enemy, Part, State};

#[derive(Clone, Copy, Debug)]
pub(super) enum Mount {
    Part(Id<Part>),
    /// The actor was let out by one of the owner's states, as the spawn with this index.
    Spawn(Id<State>, usize),
}

impl Mount {
    pub fn part(self) -> Option<Id<Part>> {
        match self {
            Self::Part(part) => Some(part),
            Self::Spawn(..) => None,
        }
    }

    /// The name of the owner's point that the actor is held at.
    pub fn point(self, owner: &Enemy) -> Option<&str> {
        match self {
            Self::Part(part) => owner.parts[part].at.as_deref(),
            Self::Spawn(state, index) => owner.states[state].spawns[index].from.as_deref(),
        }
    }
}
