use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::formats::{list_files, load_sprite, sprite_to_json};

#[derive(clap::Args)]
pub struct Args {
    /// A sprite file, or the name of one of the assets' sprites
    sprite: PathBuf,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    Ok(writeln!(stdout(), "{}", sprite_to_json(&load_sprite(&sprite_file(&args.sprite, assets))?))?)
}

/// The file itself if there is one, or else the assets' sprite of that name.
pub fn sprite_file(given: &Path, assets: &Path) -> PathBuf {
    let sprites = list_files(&assets.join("sprites"), "toml").unwrap_or_default();
    let named = sprites.into_iter().find(|(name, _)| given == Path::new(name) && !given.is_file());
    named.map_or_else(|| given.to_owned(), |(_, path)| path)
}
