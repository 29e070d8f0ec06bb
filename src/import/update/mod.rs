//! Imports a sprite again, taking the source's new pictures and keeping the user's edits.

mod animation;
mod frame_matching;
mod merge;
mod renames;
mod values;

pub use merge::{ExistingSprite, Merged};
