//! The `export` command, which prints a sprite as JSON.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::json::print_json;
use crate::formats::{AssetKind, list_files_below, load_sprite, look_alike, sprite_to_json};
use crate::platform::is_file;

#[derive(clap::Args)]
pub struct Args {
    /// A sprite file, or the name of one of the assets' sprites
    sprite: PathBuf,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let sprite = load_sprite(&sprite_file(&args.sprite, assets))?;
    print_json(sprite_to_json(&sprite))?;
    Ok(())
}

/// The file `given` if there is one, or else the file of the assets' sprite of that name.
pub fn sprite_file(given: &Path, assets: &Path) -> PathBuf {
    if is_file(given) {
        return given.to_owned();
    }
    let sprites = list_files_below(&assets.join(AssetKind::Sprite.folder()), "toml").unwrap_or_default();
    let named = sprites.into_iter().find(|(name, _)| look_alike(&given.to_string_lossy(), name));
    named.map_or_else(|| given.to_owned(), |(_, path)| path)
}
