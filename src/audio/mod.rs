//! Plays sounds and music by name, with kira. It knows nothing of the rules.

#[cfg(feature = "audio")]
mod limiter;
#[cfg(feature = "audio")]
mod speaker;

#[cfg(feature = "audio")]
pub use speaker::Speaker;

/// One sound to start now.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub sound: String,
    /// dB.
    pub gain: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Cue {
    pub fn new(sound: &str) -> Self {
        Self { sound: sound.to_owned(), gain: 0.0, pan: 0.0 }
    }
}
