//! The live enemies. An *actor* is one enemy on the field, or one part of one.

mod actor;
mod actors;
mod behaviour;
mod boss;
mod course;
mod fight;
mod foresight;
mod guns;
mod hot_reload;
mod mount;
mod movement;
mod opening;
mod progress;
mod state;
mod targeting;
mod transitions;
mod turning;

pub use actor::Actor;
pub use fight::Fight;
pub use foresight::{Foresight, Window};
pub use opening::Opening;
pub use state::Enemies;
