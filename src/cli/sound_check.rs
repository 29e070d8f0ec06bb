//! Decodes a game's sounds and music for the `check` command.

use std::path::Path;

use hitframe_core::files::Problem;

use crate::audio::{MusicLoop, check_decodable, find_loop};
use crate::formats::{Assets, read_bytes};
use crate::platform::is_fallback;

/// A warning for each file that the game would fail to play, or to loop as it is asked to.
pub fn sound_warnings(assets: &Assets) -> Vec<Problem> {
    let presentation = &assets.presentation;
    let sounds = presentation.sounds.items().iter().filter_map(|file| decoding_warning(file));
    let music = presentation.music.iter().filter_map(|(_, name, file)| {
        decoding_warning(file).or_else(|| loop_warning(file, assets.content.rules.music_loop(name)))
    });
    sounds.chain(music).collect()
}

fn decoding_warning(file: &Path) -> Option<Problem> {
    if is_fallback(file) { None } else { check_sound(file).err() }
}

fn loop_warning(file: &Path, given: Option<MusicLoop>) -> Option<Problem> {
    let why = find_loop(&read_bytes(file).ok()?, given).err()?;
    Some(Problem::with_file(file, format!("all of it repeats, as {why}")))
}

fn check_sound(file: &Path) -> Result<(), Problem> {
    check_decodable(read_bytes(file)?)
        .map_err(|why| Problem::with_file(file, format!("it cannot be played as Ogg Vorbis: {why}")))
}
