//! Decodes a game's sounds and music for the `check` command.

use std::path::Path;

use hitframe_core::files::Problem;

use crate::audio::check_decodable;
use crate::content::Presentation;
use crate::formats::read_bytes;
use crate::platform::is_fallback;

/// A warning for each file that the game would fail to play.
pub fn sound_warnings(presentation: &Presentation) -> Vec<Problem> {
    let files = presentation.sounds.items().iter().chain(presentation.music.items());
    files.filter(|file| !is_fallback(file)).filter_map(|file| check_sound(file).err()).collect()
}

fn check_sound(file: &Path) -> Result<(), Problem> {
    check_decodable(read_bytes(file)?)
        .map_err(|why| Problem::with_file(file, format!("it cannot be played as Ogg Vorbis: {why}")))
}
