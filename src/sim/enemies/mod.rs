//! The live enemies. An *actor* is one enemy on the field, or one part of one.

mod actor;
mod actors;
mod behaviour;
mod boss;
mod course;
mod fight;
mod guns;
mod hot_reload;
mod mount;
mod movement;
mod state;
mod turning;

pub use actor::Actor;
pub use fight::Fight;
pub use state::Enemies;
