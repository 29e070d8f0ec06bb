//! Loads the pictures that Tiled's files refer to, and cuts tiles out of them.

use std::collections::HashMap;
use std::path::PathBuf;

use glam::UVec2;
use image::RgbaImage;
use tiled::{Image, Tileset};

use crate::import::packing::MAX_SHEET_SIDE;
use crate::import::pixels::cropped;
use crate::import::report::Report;

/// The pictures that have been asked for, by path. One that could not be loaded is `None`.
#[derive(Default)]
pub struct PictureCache(HashMap<PathBuf, Option<RgbaImage>>);

impl PictureCache {
    pub fn get(&mut self, image: &Image, report: &mut Report) -> Option<&RgbaImage> {
        self.0.entry(image.source.clone()).or_insert_with(|| load(image, report)).as_ref()
    }

    /// The picture of a tile, which is blank if it cannot be found.
    pub fn tile(&mut self, tileset: &Tileset, id: u32, report: &mut Report) -> RgbaImage {
        let blank = || {
            RgbaImage::new(tileset.tile_width.clamp(1, MAX_SHEET_SIDE), tileset.tile_height.clamp(1, MAX_SHEET_SIDE))
        };
        // A tile either has an image of its own, or lies on the grid of the tileset's image.
        let tile = tileset.get_tile(id);
        let own_image = tile.as_ref().and_then(|tile| tile.image.as_ref());
        let Some(sheet) = own_image.or(tileset.image.as_ref()).and_then(|image| self.get(image, report)) else {
            return blank();
        };
        let area = if own_image.is_none() {
            area_on_grid(tileset, id, sheet.width())
        } else if let Some(part) = tile.as_ref().and_then(|tile| tile.image_rect)
            && part.width > 0
            && part.height > 0
        {
            [part.x, part.y, part.width, part.height].map(|number| number.max(0) as u32)
        } else {
            [0, 0, sheet.width(), sheet.height()]
        };
        let picture = cropped(sheet, area);
        if picture.is_empty() {
            report.warn(format!("some tiles of `{}` lie outside its picture, and are blank", tileset.name));
            return blank();
        }
        picture
    }
}

/// Loads an image, and clears the pixels that have its transparent colour.
fn load(image: &Image, report: &mut Report) -> Option<RgbaImage> {
    let path = PathBuf::from(image.source.to_string_lossy().replace('\\', "/"));
    let mut picture = match report.load_picture(&path) {
        Ok(picture) => picture,
        Err(problem) => {
            report.warn(format!("{problem}; its tiles are blank"));
            return None;
        }
    };
    if let Some(color) = image.transparent_colour {
        for pixel in picture.pixels_mut() {
            if pixel.0.starts_with(&[color.red, color.green, color.blue]) {
                pixel.0 = [0; 4];
            }
        }
    }
    Some(picture)
}

/// The `[x, y, width, height]` of a tile on its tileset's image.
fn area_on_grid(tileset: &Tileset, id: u32, sheet_width: u32) -> [u32; 4] {
    let size = UVec2::new(tileset.tile_width, tileset.tile_height);
    let pitch = size.saturating_add(UVec2::splat(tileset.spacing)).max(UVec2::ONE);
    // The margin is needed only before the first column, and not after the last.
    let columns = (sheet_width.saturating_add(tileset.spacing).saturating_sub(tileset.margin) / pitch.x).max(1);
    let cell = UVec2::new(id % columns, id / columns);
    let corner = cell.saturating_mul(pitch).saturating_add(UVec2::splat(tileset.margin));
    [corner.x, corner.y, size.x, size.y]
}
