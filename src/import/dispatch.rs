//! Picks the reader for a file, and runs the steps of an import in order. A new format is added here.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use hitframe_core::files::Problem;

use super::artwork::Artwork;
use super::aseprite::read_aseprite;
use super::atlas::read_json_atlas;
use super::grid::read_grid;
use super::options::{Existing, Options};
use super::output::{Destination, Outcome};
use super::report::Report;
use super::tiled::{read_map, read_tileset};
use crate::formats::has_extension;

const PICTURE_EXTENSIONS: [&str; 4] = ["png", "gif", "jpg", "jpeg"];
/// The extensions of all the files that can be imported.
pub const EXTENSIONS: [&str; 9] = ["ase", "aseprite", "json", "tsx", "tmx", "png", "gif", "jpg", "jpeg"];

pub fn is_picture(path: &Path) -> bool {
    PICTURE_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

#[cfg(feature = "editor")]
pub fn is_importable(path: &Path) -> bool {
    EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// Reads a file, and works out all that would be written to the folder `out`. It writes nothing.
pub fn prepare(file: &Path, out: &Path, options: &Options, existing: Existing) -> Result<Outcome> {
    let destination = Destination::new(file, out, existing)?;
    let options = destination.with_recorded_options(options);
    // Every error names the imported file once, even if its cause lies in a file that this one refers to.
    convert(file, &destination, options).map_err(|error| match error.downcast_ref::<Problem>() {
        Some(problem) if problem.file == file => anyhow!(problem.clone()),
        _ => anyhow!(Problem::with_file(file, format!("{error:#}"))),
    })
}

fn convert(file: &Path, destination: &Destination, options: Options) -> Result<Outcome> {
    let mut report = Report::default();
    if has_extension(file, "tmx") {
        let (terrain, sheet) = read_map(file, &options, &mut report)?;
        return destination.prepare_terrain(terrain, &sheet, report);
    }
    let sprite = read_artwork(file, &options, &mut report)?.into_sprite(&options, &mut report)?;
    destination.prepare_sprite(sprite, options, report)
}

fn read_artwork(file: &Path, options: &Options, report: &mut Report) -> Result<Artwork> {
    if has_extension(file, "ase") || has_extension(file, "aseprite") {
        read_aseprite(file, options, report)
    } else if has_extension(file, "json") {
        read_json_atlas(file, report)
    } else if has_extension(file, "tsx") {
        read_tileset(file, report)
    } else if is_picture(file) {
        read_grid(file, options.grid, report)
    } else {
        bail!("only .{} files can be imported", EXTENSIONS.join(", ."))
    }
}
