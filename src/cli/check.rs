use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::formats::{
    Assets, has_extension, is_terrain, load_image, load_pattern, load_sprite, load_terrain, sprite_warnings,
};
use crate::view::Art;

#[derive(clap::Args)]
pub struct Args {
    /// A sprite, terrain or BulletML file, or an asset folder [default: the assets]
    path: Option<PathBuf>,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let path = args.path.as_deref().unwrap_or(assets);
    let warnings = if args.path.is_none() || path.is_dir() {
        let assets = Assets::load(path)?;
        Art::check(&assets)?;
        assets.warnings()
    } else if has_extension(path, "xml") {
        load_pattern(path).map(|_| Vec::new())?
    } else if is_terrain(path) {
        load_image(&path.with_file_name(load_terrain(path)?.image))?;
        Vec::new()
    } else {
        let sprite = load_sprite(path)?;
        load_image(&path.with_file_name(&sprite.image))?;
        sprite_warnings(path, &sprite, &[])
    };
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    let verdict = if warnings.is_empty() { "no problems" } else { "no errors, but see the warnings" };
    Ok(writeln!(stdout(), "{}: {verdict}", path.display())?)
}
