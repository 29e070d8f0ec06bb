//! Plays sounds and music by name, with kira. It knows nothing of the rules.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "nothing here reaches the rules")]

#[cfg(feature = "sound")]
mod decodable;
#[cfg(feature = "sound")]
mod limiter;
mod mix;
mod music_loop;
#[cfg(feature = "sound")]
mod output;
#[cfg(feature = "sound")]
mod speaker;
mod vorbis;

#[cfg(feature = "sound")]
pub use decodable::check_decodable;
pub use mix::{MIX, decibels_of};
pub use music_loop::loop_or_whole;
#[cfg(feature = "sound")]
pub use music_loop::{MusicLoop, find_loop};
#[cfg(feature = "sound")]
pub use output::Output;
#[cfg(all(test, feature = "sound"))]
pub use speaker::Speaker;

/// One sound to start now.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub sound: String,
    /// The change of volume, in decibels.
    pub gain: f32,
    /// The sound's position, from -1 on the left to 1 on the right.
    pub pan: f32,
}

impl Cue {
    pub fn new(sound: &str) -> Self {
        Self { sound: sound.to_owned(), gain: 0.0, pan: 0.0 }
    }
}
