//! The `check` command, which lists the problems of a data file or of an asset folder.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::Result;
use hitframe_core::files::Problem;

use crate::formats::{
    Assets, enclosing_game, has_extension, is_terrain, load_image, load_pattern, load_sprite, load_terrain,
    pattern_warnings, sprite_misfits, sprite_warnings,
};
use crate::platform::{is_folder, is_same_file, print_warning};
use crate::view::Art;

#[derive(clap::Args)]
pub struct Args {
    /// An asset folder, or any one of its data files [default: the assets]
    path: Option<PathBuf>,
    /// Also list the animations whose hurt and guard boxes fit their pictures badly
    #[arg(long)]
    fit: bool,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let path = args.path.as_deref().unwrap_or(assets);
    let warnings =
        if args.path.is_none() || is_folder(path) { check_folder(path, args)? } else { check_file(path, args)? };
    for warning in &warnings {
        print_warning(warning);
    }
    let verdict = if warnings.is_empty() { "no problems" } else { "no errors, but see the warnings" };
    writeln!(stdout(), "{}: {verdict}", path.display())?;
    Ok(())
}

/// Returns the warnings about an asset folder, or fails with its errors.
fn check_folder(path: &Path, args: &Args) -> Result<Vec<Problem>> {
    let assets = Assets::load(path)?;
    let mut warnings = assets.warnings();
    warnings.extend(Art::check(&assets)?);
    if args.fit {
        warnings.extend(assets.misfits()?);
    }
    #[cfg(feature = "sound")]
    warnings.extend(super::sound_check::sound_warnings(&assets.presentation));
    Ok(warnings)
}

/// Returns the warnings about one file, or fails with its errors.
fn check_file(path: &Path, args: &Args) -> Result<Vec<Problem>> {
    if let Some(game) = enclosing_game(path) {
        let mut warnings = check_folder(&game, args)?;
        warnings.retain(|warning| is_same_file(&warning.file, path));
        Ok(warnings)
    } else if has_extension(path, "xml") {
        load_pattern(path)?;
        Ok(pattern_warnings(path))
    } else if is_terrain(path) {
        load_image(&path.with_file_name(load_terrain(path)?.image))?;
        Ok(Vec::new())
    } else {
        let sprite = load_sprite(path)?;
        load_image(&path.with_file_name(&sprite.image))?;
        let mut warnings = sprite_warnings(path, &sprite, &[]);
        if args.fit {
            warnings.extend(sprite_misfits(path, &sprite)?);
        }
        Ok(warnings)
    }
}
