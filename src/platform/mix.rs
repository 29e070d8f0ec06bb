//! What a platform's own mixer needs to know, to sound like the game's.

use std::time::Duration;

pub struct Mix {
    /// One effect plays at most this many times at once. A further start ends the oldest.
    pub max_voices: usize,
    /// The loudest sample of the effects, and of the whole mix, where 1 is full scale.
    pub effects_ceiling: f32,
    pub ceiling: f32,
    pub music_fade: Duration,
}
