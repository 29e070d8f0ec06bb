//! The `check` command, which lists the problems of a data file or of an asset folder.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::Result;
use hitframe_core::files::{Problem, Problems};

use crate::formats::{
    Assets, Scan, enclosing_game, has_extension, is_game, is_project_file, is_sprite_or_terrain, is_terrain,
    load_image, load_pattern, load_project, load_sprite, load_terrain, pattern_warnings, sprite_misfits,
    sprite_warnings,
};
use crate::platform::{is_file, is_folder, is_same_file, print_warning};
use crate::view::Art;

/// The warnings about something that has no errors, or else its errors.
type Checked = Result<Vec<Problem>, Problems>;

#[derive(clap::Args)]
pub struct Args {
    /// An asset folder, any one of its data files, or any folder of sprites [default: the assets]
    path: Option<PathBuf>,
    /// Also list the animations whose hurt and guard boxes fit their pictures badly
    #[arg(long)]
    fit: bool,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let path = args.path.as_deref().unwrap_or(assets);
    let warnings = if args.path.is_none() || (is_folder(path) && is_meant_as_game(path)) {
        check_folder(path, args)?
    } else if is_folder(path) {
        check_sprites(path, args)?
    } else {
        check_file(path, args)?
    };
    for warning in &warnings {
        print_warning(warning);
    }
    let verdict = if warnings.is_empty() { "no problems" } else { "no errors, but see the warnings" };
    writeln!(stdout(), "{}: {verdict}", path.display())?;
    Ok(())
}

fn check_folder(path: &Path, args: &Args) -> Checked {
    let assets = Assets::load(path)?;
    let mut warnings = game_warnings(&assets)?;
    if args.fit {
        warnings.extend(assets.misfits()?);
    }
    Ok(warnings)
}

/// Returns the warnings about a game that has loaded, or fails with the errors that playing it would meet.
pub fn game_warnings(assets: &Assets) -> Checked {
    let mut warnings = assets.warnings();
    warnings.extend(Art::check(assets)?);
    if let Some(icon) = assets.icon() {
        load_image(&icon)?;
    }
    #[cfg(feature = "sound")]
    warnings.extend(super::sound_check::sound_warnings(assets));
    Ok(warnings)
}

/// A game that has lost its `game.toml` is still checked as one, so that the loss is reported.
fn is_meant_as_game(folder: &Path) -> bool {
    is_file(&folder.join("game.toml"))
        || ["sprites", "ships", "stages"].iter().all(|name| is_folder(&folder.join(name)))
}

/// Checks the sprites, the projects and the games in and below a folder.
fn check_sprites(folder: &Path, args: &Args) -> Checked {
    let scan = Scan::of(folder)?;
    let games: Vec<_> = scan.folders.iter().filter(|folder| is_game(folder)).collect();
    let loose = scan.files.iter().filter(|file| !games.iter().any(|game| file.starts_with(game)));
    let files: Vec<_> = loose.filter(|file| is_project_file(file) || is_sprite_or_terrain(file)).collect();
    if files.is_empty() && games.is_empty() {
        return check_folder(folder, args);
    }
    let mut warnings = scan.unread.clone();
    let mut errors = Vec::new();
    for game in games {
        match check_folder(game, args) {
            Ok(found) => warnings.extend(found),
            Err(found) => errors.extend(found),
        }
    }
    for file in files {
        match check_file_alone(file, args) {
            Ok(found) => warnings.extend(found),
            // Every sprite of a project repeats the problems of the project's file.
            Err(found) if errors.iter().any(|error| is_same_file(&error.file, &found[0].file)) => {}
            Err(found) => errors.extend(found),
        }
    }
    if errors.is_empty() { Ok(warnings) } else { Err(Problems::from_iter(errors)) }
}

/// A file that needs its game gets all of that game's errors, but only its own warnings.
fn check_file(path: &Path, args: &Args) -> Checked {
    let Some(game) = enclosing_game(path) else { return check_file_alone(path, args) };
    let mut warnings = check_folder(&game, args)?;
    warnings.retain(|warning| is_same_file(&warning.file, path));
    Ok(warnings)
}

fn check_file_alone(path: &Path, args: &Args) -> Checked {
    if is_project_file(path) {
        load_project(path)?;
        Ok(Vec::new())
    } else if has_extension(path, "xml") {
        load_pattern(path)?;
        Ok(pattern_warnings(path))
    } else if has_extension(path, "png") {
        Err(Problem::with_file(path, "this is a picture; check the `.toml` file of the sprite that shows it").into())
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
