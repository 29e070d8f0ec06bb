//! Decodes a game's sounds and music for the `check` command.

use std::path::Path;

use hitframe_core::files::Problem;

use crate::audio::{MusicLoop, check_decodable, find_loop};
use crate::formats::{Assets, read_bytes};
use crate::platform::is_fallback;

/// A warning for each file that the game would fail to play, or to loop as it is asked to.
pub fn sound_warnings(assets: &Assets) -> Vec<Problem> {
    let presentation = &assets.presentation;
    let files = presentation.sounds.items().iter().chain(presentation.music.items());
    let unplayable = files.filter(|file| !is_fallback(file)).filter_map(|file| check_sound(file).err());
    let rules = &assets.content.rules;
    let music = presentation.music.iter();
    unplayable.chain(music.filter_map(|(_, name, file)| loop_warning(file, rules.music_loop(name)))).collect()
}

fn loop_warning(file: &Path, given: Option<MusicLoop>) -> Option<Problem> {
    let why = find_loop(&read_bytes(file).ok()?, given).err()?;
    Some(Problem::with_file(file, format!("all of it repeats, as {why}")))
}

fn check_sound(file: &Path) -> Result<(), Problem> {
    check_decodable(read_bytes(file)?)
        .map_err(|why| Problem::with_file(file, format!("it cannot be played as Ogg Vorbis: {why}")))
}
