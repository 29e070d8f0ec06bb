//! A replay being played, with snapshots from which any tick is soon reached.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use hitframe_core::files::{Problem, Problems};

use super::Replay;
use super::recording::short_checksum;
use crate::content::Content;
use crate::sim::{SetupError, World};

/// The ticks between snapshots.
const STRIDE: usize = 600;

/// The first tick after which the game is not as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Divergence(pub usize);

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the game differs from the recording at tick {}", self.0)
    }
}

impl std::error::Error for Divergence {}

pub struct Playback {
    pub replay: Replay,
    pub world: World,
    /// The ticks that have been played.
    tick: usize,
    /// The snapshots reach as far as the playback has ever got.
    snapshots: Vec<World>,
}

impl Playback {
    /// `path` is for naming problems in the replay's rules.
    pub fn new(replay: Replay, path: &Path) -> Result<Self, Problems> {
        let content = Arc::new(replay.rulebook.content(path)?);
        Ok(Self::with_content(replay, content).map_err(|error| Problem::with_file(path, error))?)
    }

    /// Plays the replay's controls on any content. Only the replay's own is sure to give the recorded game.
    pub fn with_content(replay: Replay, content: Arc<Content>) -> Result<Self, SetupError> {
        let world = World::new(content, replay.label.setup)?;
        Ok(Self { replay, snapshots: vec![world.clone()], world, tick: 0 })
    }

    pub fn load(path: &Path) -> Result<Self, Problems> {
        Self::new(Replay::load(path)?, path)
    }

    pub fn tick(&self) -> usize {
        self.tick
    }

    pub fn length(&self) -> usize {
        self.replay.ticks.len()
    }

    /// Returns false at the end. A recording that goes on after a stage's outcome took the next stage, or a continue.
    pub fn step(&mut self) -> bool {
        let Some(&(controls, _)) = self.replay.ticks.get(self.tick) else { return false };
        if !self.world.next_stage() {
            self.world.continue_game();
        }
        self.world.step(controls);
        self.tick += 1;
        if self.tick == self.snapshots.len() * STRIDE {
            self.snapshots.push(self.world.clone());
        }
        true
    }

    /// Plays to the end, showing each tick to `watch`, unless one differs from the recording.
    pub fn verify(&mut self, mut watch: impl FnMut(&World)) -> Result<(), Divergence> {
        while self.step() {
            if short_checksum(&self.world) != self.replay.ticks[self.tick - 1].1 {
                return Err(Divergence(self.tick));
            }
            watch(&self.world);
        }
        Ok(())
    }

    pub fn seek(&mut self, tick: usize) {
        let nearest = (tick / STRIDE).min(self.snapshots.len() - 1);
        if !(nearest * STRIDE..=tick).contains(&self.tick) {
            self.world = self.snapshots[nearest].clone();
            self.tick = nearest * STRIDE;
        }
        while self.tick < tick && self.step() {}
    }
}
