//! The stage in play: its clock, its scrolling and its terrain.

mod schedule;
mod state;
mod terrain;

pub use schedule::Schedule;
pub(super) use state::StageState;
pub use terrain::TerrainState;
