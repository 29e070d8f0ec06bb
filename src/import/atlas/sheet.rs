//! Finds the picture that an atlas names.

use std::path::Path;

use anyhow::{Result, ensure};
use image::RgbaImage;

use crate::import::report::Report;
use crate::platform::is_file;

/// Loads an atlas's sheet. An export may name it by a path on the artist's machine, or by a name that it no longer has.
pub fn load_sheet(atlas: &Path, name: &str, report: &mut Report) -> Result<RgbaImage> {
    let name = name.replace('\\', "/");
    let without_folders = name.rsplit('/').next().unwrap_or_default();
    for path in [atlas.with_file_name(&name), atlas.with_file_name(without_folders)] {
        if is_file(&path) {
            return Ok(report.load_picture(&path)?);
        }
    }
    let fallback = atlas.with_extension("png");
    ensure!(is_file(&fallback), "its picture `{name}` is not there");
    report.warn(format!("its picture `{name}` is not there, so {} is used", fallback.display()));
    Ok(report.load_picture(&fallback)?)
}
