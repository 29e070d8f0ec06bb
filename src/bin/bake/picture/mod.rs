//! Bakes `source/FOLDER/NAME.svg` into the sheet `sprites/FOLDER/NAME.png`. It never touches a sprite file.

mod encode;
mod light;
mod plane;
mod pose;
mod posed;
mod relief;
mod source;
mod warnings;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hitframe::platform::print_warning;
use image::{RgbaImage, imageops};
use relief::Relief;
use source::Source;

pub fn bake(path: &Path) -> Result<PathBuf> {
    let text = std::fs::read_to_string(path)?;
    let document = roxmltree::Document::parse(&text)?;
    for warning in warnings::list(&document) {
        print_warning(format_args!("{}: {warning}", path.display()));
    }
    let source = Source::new(&document)?;
    let sheet = draw_sheet(&source)?;

    let target = sheet_path(&std::path::absolute(path)?)?;
    std::fs::create_dir_all(target.with_file_name(""))?;
    let colors = source.colors.clamp(2, 256);
    if colors != source.colors {
        print_warning(format_args!("{}: `r:colors` is from 2 to 256, so it counts as {colors}", path.display()));
    }
    let png = if source.palette { encode::with_palette(&sheet, colors)? } else { encode::in_full_color(&sheet)? };
    std::fs::write(&target, png).with_context(|| target.display().to_string())?;
    Ok(target)
}

/// The path under `sprites/` that mirrors a picture's path under `source/`. The folder of a picture that lies elsewhere
/// stands in for `source/`.
fn sheet_path(svg: &Path) -> Result<PathBuf> {
    let source = svg.ancestors().find(|folder| folder.ends_with("source") && folder.with_file_name("sprites").is_dir());
    let source = source.or(svg.parent()).context("not a file")?;
    Ok(source.with_file_name("sprites").join(svg.strip_prefix(source)?).with_extension("png"))
}

fn draw_sheet(source: &Source) -> Result<RgbaImage> {
    let [width, height] = source.size;
    let [sheet_width, sheet_height] = source.sheet_size();
    let mut sheet = RgbaImage::new(sheet_width as u32, sheet_height as u32);
    for frame in 0..source.frames {
        let mut relief = Relief::new(source.size);
        for piece in source.pieces(frame)? {
            relief.add(&piece).with_context(|| format!("line {}", piece.line))?;
        }
        let picture = light::shade(&relief, source.rim);
        let (column, row) = (frame % source.columns, frame / source.columns);
        imageops::replace(&mut sheet, &picture, (column * width).into(), (row * height).into());
    }
    Ok(sheet)
}
