//! Gives the screens' cues and music to the platform's own mixer, where there is one.

use super::state::App;
use crate::audio::{decibels_of, loop_or_whole};
use crate::formats::read_bytes;
use crate::platform::SystemMixer;

pub fn play_through(mixer: &SystemMixer, app: &App) {
    let game = &app.game;
    let Some(art) = game.assets.art() else { return };
    let settings = game.context.settings();
    mixer.set_gains([settings.music, settings.effects].map(|level| decibels_of(level.share())));

    let presentation = &art.assets.presentation;
    let name = app.music().unwrap_or_default();
    let file = presentation.music.named(name);
    if mixer.play_music(file.map(AsRef::as_ref))
        && let Some(file) = file
    {
        // The mixer reports a file that cannot be read.
        let bytes = read_bytes(file).unwrap_or_default();
        mixer.start_music(loop_or_whole(name, &bytes, art.content().rules.music_loop(name)));
    }
    for cue in &game.context.cues {
        if let Some(file) = presentation.sounds.named(&cue.sound) {
            mixer.play(file, cue.gain, cue.pan);
        }
    }
}
