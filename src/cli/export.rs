use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::formats::{load_sprite, sprite_to_json};

#[derive(clap::Args)]
pub struct Args {
    /// A sprite file, or the name of one of the assets' sprites
    sprite: PathBuf,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let by_name = assets.join("sprites").join(&args.sprite).with_added_extension("toml");
    let path = if !args.sprite.is_file() && by_name.is_file() { &by_name } else { &args.sprite };
    Ok(writeln!(stdout(), "{}", sprite_to_json(&load_sprite(path)?))?)
}
