//! Gives the screens' cues and music to the speaker. With no sound device, they go nowhere.

use std::path::PathBuf;

use hitframe_core::sprite::Table;

use super::state::App;
use crate::audio::Output;
use crate::formats::read_bytes;
use crate::platform::Instant;

/// Reads the file of that name, if there is one.
pub fn read_named(files: &Table<PathBuf>, name: &str) -> Option<Result<Vec<u8>, String>> {
    files.find(name).map(|file| read_bytes(&files[file]).map_err(|problem| problem.to_string()))
}

#[derive(Default)]
pub struct Sound {
    /// The device is opened when there is first a game.
    output: Output,
    /// The number of the load of the assets that the speaker's sounds are from.
    loads: u64,
}

impl Sound {
    pub fn update(&mut self, app: &App) {
        let game = &app.game;
        let Some(art) = game.assets.art() else { return };
        let Some(speaker) = self.output.speaker(Instant::now()) else { return };
        if self.loads != game.assets.loads() {
            self.loads = game.assets.loads();
            speaker.forget_sounds();
        }
        let settings = game.context.settings();
        speaker.set_volumes([settings.music.share(), settings.effects.share()]);

        let presentation = &art.assets.presentation;
        let music = app.music();
        speaker.set_music_loop(music.and_then(|name| art.content().rules.music_loop(name)));
        speaker.play_music(music, || read_named(&presentation.music, music?));
        for cue in &game.context.cues {
            speaker.play(cue, || read_named(&presentation.sounds, &cue.sound));
        }
    }
}
