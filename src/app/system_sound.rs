//! Gives the screens' cues and music to the platform's own mixer, where there is one.

use super::state::App;
use crate::audio::decibels_of;
use crate::platform::SystemMixer;

pub fn play_through(mixer: &SystemMixer, app: &App) {
    let game = &app.game;
    let Some(art) = game.assets.art() else { return };
    let settings = game.context.settings();
    mixer.set_gains([settings.music, settings.effects].map(|level| decibels_of(level.share())));

    let presentation = &art.assets.presentation;
    mixer.play_music(app.music().and_then(|name| presentation.music.named(name)).map(AsRef::as_ref));
    for cue in &game.context.cues {
        if let Some(file) = presentation.sounds.named(&cue.sound) {
            mixer.play(file, cue.gain, cue.pan);
        }
    }
}
