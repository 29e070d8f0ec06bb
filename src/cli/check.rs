//! The `check` command, which lists the problems of a data file or of an asset folder.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::Result;
use hitframe_core::files::Problem;

use crate::formats::{
    Assets, has_extension, is_terrain, load_image, load_pattern, load_sprite, load_terrain, sprite_warnings,
};
use crate::platform::is_folder;
use crate::view::Art;

#[derive(clap::Args)]
pub struct Args {
    /// A sprite, terrain or BulletML file, or an asset folder [default: the assets]
    path: Option<PathBuf>,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let path = args.path.as_deref().unwrap_or(assets);
    let warnings = if args.path.is_none() || is_folder(path) { check_folder(path)? } else { check_file(path)? };
    for warning in &warnings {
        eprintln!("warning: {warning}");
    }
    let verdict = if warnings.is_empty() { "no problems" } else { "no errors, but see the warnings" };
    writeln!(stdout(), "{}: {verdict}", path.display())?;
    Ok(())
}

/// Returns the warnings about an asset folder, or fails with its errors.
fn check_folder(path: &Path) -> Result<Vec<Problem>> {
    let assets = Assets::load(path)?;
    let mut warnings = assets.warnings();
    warnings.extend(Art::check(&assets)?);
    Ok(warnings)
}

/// Returns the warnings about one file, or fails with its errors.
fn check_file(path: &Path) -> Result<Vec<Problem>> {
    if has_extension(path, "xml") {
        load_pattern(path)?;
        Ok(Vec::new())
    } else if is_terrain(path) {
        load_image(&path.with_file_name(load_terrain(path)?.image))?;
        Ok(Vec::new())
    } else {
        let sprite = load_sprite(path)?;
        load_image(&path.with_file_name(&sprite.image))?;
        Ok(sprite_warnings(path, &sprite, &[]))
    }
}
