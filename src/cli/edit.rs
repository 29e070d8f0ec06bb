//! `hitframe edit`, which opens the editor with no game behind it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::export::sprite_file;
use crate::app::{self, App};
use crate::editor::{check_has_editor, game_needed_by};
use crate::formats::{
    Scan, has_extension, is_game, is_project_file, is_terrain, list_files, load_image, load_project, load_sprite,
    load_terrain, read_bytes, read_text,
};
use crate::import::is_importable;
use crate::platform::is_folder;

#[derive(clap::Args)]
pub struct Args {
    /// A file to edit, the name of one of the assets' sprites, a file to import, or any folder [default: the list of all]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let file = args.file.as_deref().map(|given| sprite_file(given, assets));
    // A game's folder, or a file that needs its game, takes the place of the assets.
    let own_game =
        file.as_deref().and_then(|file| if is_game(file) { Some(file.to_owned()) } else { game_needed_by(file) });
    let assets = own_game.as_deref().unwrap_or(assets);
    match &file {
        Some(file) if own_game.is_some() && !is_folder(file) => _ = read_text(file)?,
        Some(file) => check_readable(file)?,
        None => _ = list_files(&assets.join("sprites"), "toml")?,
    }
    app::run(App::editing_for_this_user(assets, file.as_deref()))
}

/// Reads the file as the editor will, so that a bad one is reported before a window opens.
fn check_readable(file: &Path) -> Result<()> {
    if is_folder(file) {
        Scan::of(file)?;
    } else if is_project_file(file) {
        load_project(file)?;
    } else if has_extension(file, "png") {
        load_image(file)?;
    } else if is_importable(file) {
        read_bytes(file)?;
    } else if is_terrain(file) {
        load_terrain(file)?;
    } else {
        check_has_editor(file)?;
        load_sprite(file)?;
    }
    Ok(())
}
