use std::path::{Path, PathBuf};

use anyhow::Result;

use super::export::sprite_file;
use crate::app;
use crate::editor::{Recovery, Studio};
use crate::formats::{has_extension, list_files, load_image, load_sprite};

#[derive(clap::Args)]
pub struct Args {
    /// A sprite file, the name of one of the assets' sprites, or a PNG to make a sprite from [default: the list of all]
    file: Option<PathBuf>,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let file = args.file.as_deref().map(|given| sprite_file(given, assets));
    match &file {
        Some(picture) if has_extension(picture, "png") => drop(load_image(picture)?),
        Some(sprite) => drop(load_sprite(sprite)?),
        None => drop(list_files(&assets.join("sprites"), "toml")?),
    }
    app::run(Studio::editing(assets, file.as_deref(), Recovery::for_this_user()))
}
