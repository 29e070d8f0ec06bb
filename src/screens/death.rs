//! The last seconds before a ship was lost, kept for "what hit me".

use crate::sim::{RewindBuffer, TickControls, World};

#[derive(Clone)]
pub struct Death {
    /// The player whose ship it was.
    pub player: usize,
    /// The tick on which the ship was lost.
    pub tick: u32,
    /// The world a few seconds earlier.
    pub start: World,
    /// The controls that lead from `start` to the death, one for each tick.
    pub controls: Vec<TickControls>,
}

impl Death {
    pub fn new(history: &RewindBuffer, now: &World, player: usize) -> Self {
        let (start, controls) = history.contents(now);
        Self { player, tick: now.ticks(), start, controls }
    }
}
