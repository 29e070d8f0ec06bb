//! `hitframe edit`, which opens the editor with no game behind it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::export::sprite_file;
use crate::app::{self, App, Game};
use crate::editor::Recovery;
use crate::formats::{
    Assets, Scan, has_extension, is_project_file, is_terrain, list_files, load_image, load_project, load_sprite,
    load_terrain, read_bytes,
};
use crate::import::is_importable;
use crate::platform::is_folder;
use crate::screens::ScreenContext;

#[derive(clap::Args)]
pub struct Args {
    /// A sprite or terrain file, the name of one of the assets' sprites, a file to import, or any folder [default: the list of all]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let file = args.file.as_deref().map(|given| sprite_file(given, assets));
    match &file {
        Some(file) => check_readable(file)?,
        None => _ = list_files(&assets.join("sprites"), "toml")?,
    }
    let mut game = Game::not_started(assets);
    // The editor opens on a broken game too, which then has no saves of its own to play with.
    let identity = Assets::load(assets).map(|assets| assets.content.rules.identity.clone()).unwrap_or_default();
    game.context = ScreenContext::for_this_user(&identity);
    app::run(App::editing(game, file.as_deref(), Recovery::for_this_user()))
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
        load_sprite(file)?;
    }
    Ok(())
}
