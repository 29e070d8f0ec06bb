//! Finds the picture that an atlas names.

use std::path::Path;

use anyhow::{Result, ensure};
use glam::Vec2;
use image::RgbaImage;

use crate::import::pixels::picture_size;
use crate::import::report::Report;
use crate::platform::is_file;

/// Loads an atlas's sheet. `stated_size` is the size that the atlas gives it, or zero.
pub fn load_sheet(atlas: &Path, name: &str, stated_size: Vec2, report: &mut Report) -> Result<RgbaImage> {
    let sheet = find_sheet(atlas, name, report)?;
    let size = picture_size(&sheet).as_vec2();
    if stated_size != Vec2::ZERO && stated_size != size {
        report.warn(format!(
            "its picture `{name}` should measure {stated_size} and is {size}; it may be another export's"
        ));
    }
    Ok(sheet)
}

/// An export may name its sheet by a path on the artist's machine, or by a name that it no longer has.
fn find_sheet(atlas: &Path, name: &str, report: &mut Report) -> Result<RgbaImage> {
    let name = name.replace('\\', "/");
    let without_folders = name.rsplit('/').next().unwrap_or_default();
    for path in [atlas.with_file_name(&name), atlas.with_file_name(without_folders)] {
        if is_file(&path) {
            return Ok(report.load_picture(&path)?);
        }
    }
    let fallback = atlas.with_extension("png");
    let lack =
        if name.is_empty() { "it names no picture".to_owned() } else { format!("its picture `{name}` is not there") };
    ensure!(is_file(&fallback), lack);
    report.warn(format!("{lack}, so {} is used", fallback.display()));
    Ok(report.load_picture(&fallback)?)
}
