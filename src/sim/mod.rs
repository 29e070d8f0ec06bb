//! The rules: a pure function of content, seed and one [`Controls`] for each player and tick.
//!
//! No clock, file, hash-map order or platform trigonometry enters here. [`World::step_by_phase`] gives the order of a
//! tick. The state is split among its owners, `stage`, `projectiles`, `enemies` and `player`, and only an owner's own
//! folder can change its fields. `hits` decides who struck whom, and tells the owners what follows.

mod barriers;
mod checksum;
mod content_change;
mod controls;
mod controls_queue;
mod enemies;
mod enemy_trial;
mod event;
mod firing_range;
mod handle;
mod hit_stop;
mod hits;
mod hot_reload;
mod interventions;
mod lasers;
mod player;
mod pose;
mod projectiles;
mod queries;
mod random;
mod recoil;
mod requests;
mod rewind_buffer;
mod rules_version;
mod setup;
mod ship_positions;
mod stage;
mod stage_flow;
mod standing;
pub mod stress;
mod tally;
mod tick;
mod world;

pub use controls::{Controls, MAX_PLAYERS, Request, TickControls};
pub use controls_queue::ControlsQueue;
pub use enemies::{Actor, Enemies, Fight, Foresight, Opening, Window};
pub use enemy_trial::{EnemyTrial, Scope, TrialSetup};
pub use event::{Cause, Event, Impact, Miss};
pub use firing_range::{FiringRange, Gunner};
pub use handle::Handle;
pub use hits::{PassKind, RecordedPass};
pub use lasers::{Beam, BeamPhase, Lasers, Trail};
pub use player::{Player, Pod, Score, Status};
pub use pose::Pose;
pub use projectiles::{Item, Pool};
pub use rewind_buffer::RewindBuffer;
pub use rules_version::RulesVersion;
pub use setup::{Setup, SetupError, StartAt};
pub use stage::{Schedule, TerrainState};
pub use tally::Tally;
pub use tick::MAX_BULLETS;
pub use world::{Outcome, Phase, World};
