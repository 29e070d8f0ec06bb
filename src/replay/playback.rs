//! A replay being played. It can keep snapshots, from which any tick is soon reached.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use hitframe_core::files::{Problem, Problems};

use super::recording::short_checksum;
use super::{Label, Replay};
use crate::content::Content;
use crate::sim::{SetupError, TickControls, World};

/// The ticks between snapshots.
const STRIDE: usize = 600;

/// How the game differs from its recording.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Divergence {
    /// This is the first tick after which the game is not as it was recorded.
    Tick(usize),
    /// Every tick is as it was recorded, but this part of the label is untrue.
    Label(&'static str),
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tick(tick) => write!(f, "the game differs from the recording at tick {tick}"),
            Self::Label(part) => write!(f, "the replay claims another {part} than its game has"),
        }
    }
}

impl std::error::Error for Divergence {}

/// Formats 1 and 2 have no requests. One of them that goes on after an outcome took the next stage, or a continue.
fn with_implied_request(controls: TickControls, world: &World) -> TickControls {
    match world.request_to_go_on() {
        Some(request) if !controls.has_request() => controls.asking(request),
        _ => controls,
    }
}

pub struct Playback {
    pub replay: Replay,
    pub world: World,
    /// The ticks that have been played.
    tick: usize,
    /// The first is the start. If more are kept, they reach as far as the playback has ever got.
    snapshots: Vec<World>,
    keeps_snapshots: bool,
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
        Ok(Self { replay, snapshots: vec![world.clone()], world, tick: 0, keeps_snapshots: false })
    }

    pub fn load(path: &Path) -> Result<Self, Problems> {
        Self::new(Replay::load(path)?, path)
    }

    /// Spends memory to make seeking quick. Without this, seeking back plays from the start again.
    pub fn keep_snapshots(&mut self) {
        self.keeps_snapshots = true;
    }

    pub fn tick(&self) -> usize {
        self.tick
    }

    pub fn length(&self) -> usize {
        self.replay.ticks.len()
    }

    /// Returns false at the end.
    pub fn step(&mut self) -> bool {
        let Some(recorded) = self.replay.ticks.get(self.tick) else { return false };
        self.world.step(with_implied_request(recorded.controls, &self.world));
        self.tick += 1;
        if self.keeps_snapshots && self.tick == self.snapshots.len() * STRIDE {
            self.snapshots.push(self.world.clone());
        }
        true
    }

    /// Plays to the end, showing each tick to `watch`, unless one differs from the recording. Then checks the label.
    pub fn verify(&mut self, mut watch: impl FnMut(&World)) -> Result<(), Divergence> {
        while self.step() {
            if short_checksum(&self.world) != self.replay.ticks[self.tick - 1].checksum {
                return Err(Divergence::Tick(self.tick));
            }
            watch(&self.world);
        }
        self.verify_label()
    }

    fn verify_label(&self) -> Result<(), Divergence> {
        let claimed = &self.replay.label;
        let mut actual = Label::new(claimed.setup, &self.world);
        if self.tick > 0 {
            actual.update(&self.world);
        }
        let parts = [
            ("score", claimed.score == actual.score),
            ("mode", claimed.mode == actual.mode),
            ("ship", claimed.ship == actual.ship && claimed.second_ship == actual.second_ship),
            ("length", claimed.ticks == actual.ticks),
            ("stage", claimed.stage == actual.stage),
            ("outcome", claimed.cleared == actual.cleared),
        ];
        match parts.into_iter().find(|&(_, is_true)| !is_true) {
            Some((part, _)) => Err(Divergence::Label(part)),
            None => Ok(()),
        }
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
