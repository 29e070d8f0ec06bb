//! The limits that keep a faulty pattern from hanging the game.

use std::fmt;

/// How deep elements, brackets and running actions may nest.
pub const MAX_NESTING: usize = 200;
/// How many steps all the scripts of one pattern may take in one tick.
pub const MAX_STEPS: u32 = 2_000_000;

/// The limit at which a running pattern was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runaway {
    Steps,
    Nesting,
}

impl fmt::Display for Runaway {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Steps => write!(f, "stopped at the limit of {MAX_STEPS} steps in one tick; is a <wait> missing?"),
            Self::Nesting => write!(f, "stopped at the limit of {MAX_NESTING} actions inside one another"),
        }
    }
}

impl std::error::Error for Runaway {}
