use std::path::{Path, PathBuf};

use anyhow::Result;

use super::export::sprite_file;
use crate::app;
use crate::editor::{Recovery, Studio};
use crate::formats::{has_extension, is_terrain, list_files, load_image, load_sprite, load_terrain};

#[derive(clap::Args)]
pub struct Args {
    /// A sprite or terrain file, the name of one of the assets' sprites, or a file to import [default: the list of all]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let file = args.file.as_deref().map(|given| sprite_file(given, assets));
    match &file {
        Some(picture) if has_extension(picture, "png") => drop(load_image(picture)?),
        Some(other) if crate::import::is_importable(other) => drop(crate::formats::read_bytes(other)?),
        Some(terrain) if is_terrain(terrain) => drop(load_terrain(terrain)?),
        Some(sprite) => drop(load_sprite(sprite)?),
        None => drop(list_files(&assets.join("sprites"), "toml")?),
    }
    let mut studio = Studio::editing(assets, file.as_deref(), Recovery::for_this_user());
    studio.shared = super::play::shared();
    app::run(studio)
}
