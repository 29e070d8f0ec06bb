//! The `export` command, which prints a sprite as JSON, or writes the exports of a sprite or of a whole folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use hitframe_core::files::Problems;

use super::output::{list_written, print_json};
use crate::export::{Export, ExportOptions, export_folder};
use crate::formats::{AssetKind, FoundProject, list_files_below, load_sprite, look_alike, sprite_to_json};
use crate::platform::{is_built_in, is_file, is_folder};

#[derive(clap::Args)]
pub struct Args {
    /// A sprite file, the name of one of the assets' sprites, or a folder of sprites
    sprite: PathBuf,
    /// Write the exports to this folder [default for a folder: where its hitframe.toml says, or beside each sprite]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write the export, and with it a GIF of each animation with the boxes drawn in
    #[arg(long)]
    gif: bool,
}

pub fn run(args: &Args, assets: &Path) -> Result<()> {
    let path = sprite_file(&args.sprite, assets);
    let from = if is_folder(&path) { path.clone() } else { path.with_file_name(".") };
    let options = ExportOptions { from_and_to: args.out.as_deref().map(|out| (&*from, out)), gif: args.gif };
    if is_folder(&path) {
        let (files, problems) = export_folder(&path, options)?;
        list_written(&files)?;
        return if problems.is_empty() { Ok(()) } else { Err(Problems::from_iter(problems).into()) };
    }
    let mut sprite = load_sprite(&path)?;
    if args.out.is_none() && !args.gif {
        FoundProject::for_file(&path)?.project.fill_defaults(&mut sprite);
        return Ok(print_json(sprite_to_json(&sprite))?);
    }
    if is_built_in(&path) {
        bail!("a built-in sprite has no picture on the disk for an export to name; `hitframe new DIR` copies them");
    }
    Ok(list_written(&Export::new(&path, &sprite, options)?.write()?)?)
}

/// Takes an argument as a file, or else as the name of one of the assets' sprites, or else leaves it as it is. So a sprite
/// hides a folder of the same name, which `./NAME` still reaches.
pub fn sprite_file(given: &Path, assets: &Path) -> PathBuf {
    if is_file(given) {
        return given.to_owned();
    }
    let sprites = list_files_below(&assets.join(AssetKind::Sprite.folder()), "toml").unwrap_or_default();
    let named = sprites.into_iter().find(|(name, _)| look_alike(&given.to_string_lossy(), name));
    named.map_or_else(|| given.to_owned(), |(_, path)| path)
}
