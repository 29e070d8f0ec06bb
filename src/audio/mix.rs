//! The levels of the mix, whichever mixer plays it.

use std::time::Duration;

use crate::platform::Mix;

pub const MIX: Mix = Mix { max_voices: 3, effects_ceiling: 0.5, ceiling: 0.89, music_fade: Duration::from_millis(700) };

/// The gain for a volume from 0 to 1. That of 0 is minus infinity.
pub fn decibels_of(volume: f32) -> f32 {
    30.0 * volume.log10()
}
