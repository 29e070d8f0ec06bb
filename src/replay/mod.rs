//! Recording, seeking and verifying. A replay carries its own rules, so no edit of the assets changes it.

mod columns;
mod file;
mod playback;
mod recording;

pub use file::EXTENSION;
pub use playback::{Divergence, Playback};
pub use recording::{Label, MAX_TICKS, RecordedTick, Replay};
