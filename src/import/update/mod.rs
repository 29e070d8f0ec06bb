//! Imports a sprite again, taking the source's new pictures and keeping the user's edits.

mod frame_matching;
mod merge;
mod renames;

pub use merge::{ExistingSprite, Merged};
