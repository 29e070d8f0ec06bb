//! The last seconds of a game, kept so that they can be played again.

use std::collections::VecDeque;

use super::{TickControls, World};
use crate::content::TICKS_PER_SECOND;

/// The ticks between snapshots.
const SNAPSHOT_TICKS: usize = TICKS_PER_SECOND as usize / 2;
/// The buffer holds at least this many ticks, once there have been so many.
const MIN_TICKS: usize = 10 * TICKS_PER_SECOND as usize;

#[derive(Default)]
pub struct RewindBuffer {
    /// The first snapshot is the world before the first controls.
    snapshots: VecDeque<World>,
    controls: VecDeque<TickControls>,
}

impl RewindBuffer {
    /// Call it just before the world steps with these controls.
    pub fn record(&mut self, world: &World, controls: impl Into<TickControls>) {
        if self.controls.len() == MIN_TICKS + SNAPSHOT_TICKS {
            self.snapshots.pop_front();
            self.controls.drain(..SNAPSHOT_TICKS);
        }
        if self.controls.len().is_multiple_of(SNAPSHOT_TICKS) {
            self.snapshots.push_back(world.clone());
        }
        self.controls.push_back(controls.into());
    }

    /// The oldest world that is kept, and the controls that lead from there to `now`.
    pub fn contents(&self, now: &World) -> (World, Vec<TickControls>) {
        (self.snapshots.front().unwrap_or(now).clone(), self.controls.iter().copied().collect())
    }
}
