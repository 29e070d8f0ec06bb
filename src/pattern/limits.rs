//! The limits that keep a faulty pattern from hanging the game.

use std::fmt;

/// How deep elements, brackets and running actions may nest.
pub const MAX_NESTING: usize = 200;
/// How many steps all the scripts of one pattern may take in one tick.
const MAX_STEPS: u32 = 2_000_000;
/// How many steps all the patterns of a game may take together in one tick.
pub const MAX_STEPS_OF_ALL: u32 = 2 * MAX_STEPS;
/// This many terms of an expression take about as long as a step.
const TERMS_PER_STEP: usize = 8;

/// The warning about an expression whose value is infinite, or is not a number.
pub const NOT_FINITE: &str = "an expression gave no finite number; does it divide by zero?";

/// The steps that a pattern may still take in this tick.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    steps_left: u32,
    /// Whether scripts and long expressions cost steps too. Under the first rules, only elements do.
    counts_all_work: bool,
}

impl Budget {
    pub fn new(counts_all_work: bool) -> Self {
        Self { steps_left: MAX_STEPS, counts_all_work }
    }

    pub fn steps_taken(self) -> u32 {
        MAX_STEPS - self.steps_left
    }

    pub(super) fn take_element(&mut self) -> Result<(), Runaway> {
        self.take(1)
    }

    /// Pays for looking at a script's running actions, even if they only wait.
    pub(super) fn take_actions(&mut self, count: usize) -> Result<(), Runaway> {
        if self.counts_all_work { self.take(count) } else { Ok(()) }
    }

    /// Pays for the terms that one element has evaluated.
    pub(super) fn take_terms(&mut self, count: usize) -> Result<(), Runaway> {
        if self.counts_all_work { self.take(count / TERMS_PER_STEP) } else { Ok(()) }
    }

    fn take(&mut self, steps: usize) -> Result<(), Runaway> {
        self.steps_left = self.steps_left.checked_sub(steps as u32).ok_or(Runaway::Steps)?;
        Ok(())
    }
}

/// The limit at which a running pattern was stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runaway {
    Steps,
    /// All the patterns together took too many steps, and this one took the most.
    StepsOfAll,
    Nesting,
}

impl fmt::Display for Runaway {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Steps => write!(f, "stopped at the limit of {MAX_STEPS} steps in one tick; is a <wait> missing?"),
            Self::StepsOfAll => {
                write!(
                    f,
                    "stopped as the busiest pattern, at the limit of {MAX_STEPS_OF_ALL} steps in one tick for all"
                )
            }
            Self::Nesting => write!(f, "stopped at the limit of {MAX_NESTING} actions inside one another"),
        }
    }
}

impl std::error::Error for Runaway {}
