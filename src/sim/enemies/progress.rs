//! How far an actor has got in its state.

use hitframe_core::sprite::Id;

use crate::content::State;

/// What has happened to an actor since its state began.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StateHistory {
    /// The blows that have struck it, on armour or not.
    pub hits: u32,
    pub was_bladed: bool,
    /// Whether it, or something attached to it, has taken a HITFRAME.
    pub was_hitframed: bool,
    /// Whether it, or something attached to it, has been parried.
    pub was_parried: bool,
    /// Whether it has been parried itself, which makes its `attack` boxes harmless.
    pub is_disarmed: bool,
    pub has_shoved: bool,
}

/// How far an actor has got in a state, now or on a tick that is foreseen.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    pub state: Id<State>,
    pub age: u32,
    pub history: StateHistory,
}

impl Progress {
    pub fn at_start_of(state: Id<State>) -> Self {
        Self { state, age: 0, history: StateHistory::default() }
    }
}
