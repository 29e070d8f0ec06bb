//! The rules: a pure function of content, seed and one [`Controls`] a tick.
//!
//! No clock, file, hash-map order or platform trigonometry enters here. [`World::step`] gives the order of a tick.

mod actor;
mod adopt;
mod behaviour;
mod blade;
mod boss;
mod cast;
mod checksum;
mod combat;
mod controls;
mod event;
mod gunfire;
mod land;
mod movement;
mod peril;
mod pickups;
mod player;
mod pool;
mod pose;
mod rebound;
mod rewind_buffer;
mod schedule;
mod score;
mod setup;
mod shots;
mod solids;
mod stress;
mod weapons;
mod world;

pub use actor::Actor;
pub use boss::Fight;
pub use cast::{Cast, Handle};
pub use controls::Controls;
pub use event::{Cause, Event, Impact};
pub use land::Land;
pub use player::{Player, Status};
pub use pool::{Item, Pool};
pub use pose::Pose;
pub use rewind_buffer::RewindBuffer;
pub use schedule::Schedule;
pub use score::Score;
pub use setup::{Setup, SetupError, StartAt};
pub use world::{MAX_BULLETS, Outcome, Phase, Tally, World};

/// Replays name it. It rises when the same data and controls would give another game.
pub const RULES_VERSION: u16 = 1;
