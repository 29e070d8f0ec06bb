//! Packs a sprite's pictures onto one sheet, and takes them off it again.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use glam::UVec2;
use hitframe_core::sprite::{Frame, Sprite};
use image::{RgbaImage, imageops};

use super::pixels::{cropped, picture_size};
use crate::formats::MAX_IMAGE_SIDE;

/// The limit on a sheet's width and height, in pixels.
pub const MAX_SHEET_SIDE: u32 = MAX_IMAGE_SIDE;
/// The limit on the pixels of all the pictures that an import loads, and again on those that it makes. It is several
/// sheets' worth, since equal pictures share a place once they are packed.
pub const MAX_PIXELS: u64 = 4 * (MAX_SHEET_SIDE as u64).pow(2);
/// This many clear pixels lie between two pictures, for engines that filter across their edges.
const GAP: u32 = 1;

/// A sprite whose pictures are not on a sheet. Each frame's source is `[index of its picture, 0, width, height]`.
#[derive(Clone)]
pub struct UnpackedSprite {
    pub sprite: Sprite,
    pub pictures: Vec<RgbaImage>,
}

fn frames_mut(sprite: &mut Sprite) -> impl Iterator<Item = &mut Frame> {
    sprite.animations.items_mut().iter_mut().flat_map(|animation| &mut animation.frames)
}

impl UnpackedSprite {
    /// The source of a frame that shows the picture with this index.
    pub fn source(pictures: &[RgbaImage], index: usize) -> [u32; 4] {
        [index as u32, 0, pictures[index].width(), pictures[index].height()]
    }

    pub fn picture(&self, frame: &Frame) -> &RgbaImage {
        &self.pictures[frame.source[0] as usize]
    }

    /// Cuts a sprite's pictures out of its sheet. Every frame's source must lie inside the sheet.
    pub fn from_sheet(mut sprite: Sprite, sheet: &RgbaImage) -> Self {
        let mut pictures = Vec::new();
        let mut index_of_source = HashMap::new();
        for frame in frames_mut(&mut sprite) {
            let index = *index_of_source.entry(frame.source).or_insert_with(|| {
                pictures.push(cropped(sheet, frame.source));
                pictures.len() - 1
            });
            frame.source = Self::source(&pictures, index);
        }
        Self { sprite, pictures }
    }

    /// Lays the pictures out in rows, in the order of the frames. Equal pictures share a place.
    pub fn pack(&self) -> Result<(Sprite, RgbaImage)> {
        let row_width = self.row_width();
        let mut sprite = self.sprite.clone();
        let mut places = HashMap::new();
        let mut place_of_index = vec![None; self.pictures.len()];
        let mut next = UVec2::ZERO;
        let mut sheet_size = UVec2::ONE;
        for frame in frames_mut(&mut sprite) {
            let picture = self.picture(frame);
            let size = picture_size(picture);
            let take_place = || {
                let is_row_full = next.x > 0 && next.x + size.x > row_width;
                let at = if is_row_full { UVec2::new(0, sheet_size.y + GAP) } else { next };
                next = at.with_x(at.x + size.x + GAP);
                sheet_size = sheet_size.max(at + size);
                (at, picture)
            };
            // A picture's pixels are looked up only the first time that a frame shows it.
            let at = *place_of_index[frame.source[0] as usize]
                .get_or_insert_with(|| places.entry((size, picture.as_raw())).or_insert_with(take_place).0);
            frame.source = [at.x, at.y, size.x, size.y];
        }
        ensure!(
            sheet_size.max_element() <= MAX_SHEET_SIDE,
            "its frames do not fit the limit of 8,192 x 8,192 for a sheet"
        );
        let mut sheet = RgbaImage::new(sheet_size.x, sheet_size.y);
        for (at, picture) in places.into_values() {
            imageops::replace(&mut sheet, picture, at.x.into(), at.y.into());
        }
        Ok((sprite.with_image_size(sheet_size), sheet))
    }

    /// A width that makes the sheet roughly square, allowing for the room that rows waste.
    fn row_width(&self) -> u32 {
        let area_of = |picture: &RgbaImage| f64::from(picture.width() + GAP) * f64::from(picture.height() + GAP);
        let area: f64 = self.pictures.iter().map(area_of).sum();
        ((area.sqrt() * 1.3) as u32).min(MAX_SHEET_SIDE)
    }
}
