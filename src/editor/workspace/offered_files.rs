//! Chooses what to open among several files that were dropped together, or that lie in a folder that was chosen.

use std::path::{Path, PathBuf};

use super::dialog::Dialog;
use super::editor::Editor;
use super::game_files::GAME_FILE;
use crate::formats::{has_extension, is_game, is_terrain, load_sprite};
use crate::import::{is_importable, is_picture};
use crate::platform::{ABILITIES, is_folder};

impl Editor {
    pub fn open_offered(&mut self, files: &[PathBuf]) {
        // Opening another file would lose the recovered edits that are on offer.
        if matches!(self.dialog, Some(Dialog::Recover(_))) {
            return;
        }
        // A page has no `--assets`, so there a game is chosen by opening its folder, or one above it.
        let game = if ABILITIES.exchanges_files { files.iter().find_map(|file| game_defined_by(file)) } else { None };
        let folder = game.or(files.first().map(PathBuf::as_path).filter(|first| is_folder(first)));
        if let Some(path) = folder.or_else(|| Some(main_file(files)?)) {
            self.dialog = None;
            self.open_or_import(path);
        }
    }
}

/// The asset folder whose `game.toml` this is.
fn game_defined_by(file: &Path) -> Option<&Path> {
    file.parent().filter(|folder| file.ends_with(GAME_FILE) && is_game(folder))
}

/// A sprite or terrain comes before another tool's file, which comes before the pictures that those may name. A
/// TOML file that does not read still comes before the picture of its name, so that its errors show.
fn main_file(files: &[PathBuf]) -> Option<&PathBuf> {
    let tomls = || files.iter().filter(|file| has_extension(file, "toml"));
    tomls()
        .find(|file| load_sprite(file).is_ok())
        .or_else(|| tomls().find(|file| is_terrain(file)))
        .or_else(|| files.iter().find(|file| is_importable(file) && !is_picture(file)))
        .or_else(|| tomls().find(|toml| files.iter().any(|file| *file == toml.with_extension("png"))))
        .or_else(|| files.iter().find(|file| is_picture(file)))
        .or(files.first())
}
