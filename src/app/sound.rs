//! Gives the screens' cues and music to the speaker. With no sound device, they go nowhere.

use hitframe_core::sprite::Table;

use crate::audio::Speaker;
use crate::editor::Studio;
use crate::formats::read_bytes;

/// Of the file of that name, if there is one.
pub fn bytes_of(files: &Table<std::path::PathBuf>, name: &str) -> Option<Result<Vec<u8>, String>> {
    files.find(name).map(|file| read_bytes(&files[file]).map_err(|problem| problem.to_string()))
}

#[derive(Default)]
pub struct Sound {
    /// Opened when there is first a game.
    speaker: Option<Option<Speaker>>,
    /// Which loading of the assets the speaker's sounds are from.
    loading: u64,
}

impl Sound {
    pub fn follow(&mut self, studio: &Studio) {
        let Some((presentation, music)) = studio.sound_and_music() else { return };
        let open = || {
            Speaker::open().or_else(|| {
                eprintln!("warning: no sound device could be opened, so the game is silent");
                None
            })
        };
        let Some(speaker) = self.speaker.get_or_insert_with(open) else { return };
        if std::mem::replace(&mut self.loading, studio.loadings) != studio.loadings {
            speaker.forget_sounds();
        }
        let settings = studio.shared.settings();
        speaker.set_volumes([settings.music.share(), settings.effects.share()]);
        speaker.play_music(music, || bytes_of(&presentation.music, music?));
        studio.shared.cues.iter().for_each(|cue| speaker.play(cue, || bytes_of(&presentation.sounds, &cue.sound)));
    }
}
