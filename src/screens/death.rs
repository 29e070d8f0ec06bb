//! The last seconds before a ship was lost, kept for "what hit me".

use crate::sim::{Controls, RewindBuffer, World};

#[derive(Clone)]
pub struct Death {
    /// The tick on which the ship was lost.
    pub tick: u32,
    /// The world a few seconds earlier.
    pub start: World,
    /// The controls that lead from `start` to the death, one for each tick.
    pub controls: Vec<Controls>,
}

impl Death {
    pub fn new(history: &RewindBuffer, now: &World) -> Self {
        let (start, controls) = history.contents(now);
        Self { tick: now.ticks(), start, controls }
    }
}
