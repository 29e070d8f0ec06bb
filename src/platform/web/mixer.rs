//! The browser's own mixer. A page has one thread, on which kira would stutter with every slow frame, and decoding a
//! piece of music would stop the game.

use std::ops::Range;
use std::path::Path;

use super::page::{Mixer, page, page_path};
use crate::platform::Mix;

pub struct SystemMixer(Mixer);

impl SystemMixer {
    pub fn open(mix: &Mix) -> Option<Self> {
        let mixer = page().mixer();
        mixer.configure(mix.max_voices, mix.effects_ceiling, mix.ceiling, mix.music_fade.as_secs_f32());
        Some(Self(mixer))
    }

    pub fn set_gains(&self, [music, effects]: [f32; 2]) {
        self.0.set_gains(music, effects);
    }

    pub fn play_music(&self, file: Option<&Path>) -> bool {
        self.0.play_music(file.map(page_path))
    }

    pub fn start_music(&self, repeated: Range<f64>) {
        self.0.start_music(repeated.start, repeated.end);
    }

    pub fn play(&self, file: &Path, gain: f32, pan: f32) {
        self.0.play(&page_path(file), gain, pan);
    }
}
