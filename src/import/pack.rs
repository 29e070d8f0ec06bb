//! Lays pictures out on a sheet.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use glam::{IVec2, UVec2};
use hitframe_core::sprite::{Frame, Sprite};
use image::{RgbaImage, imageops};

pub const LONGEST_SIDE: u32 = 8192;
/// Clear pixels between two pictures, for engines that filter across them.
const GAP: u32 = 1;

/// A sprite whose frames' sources are `[index of a picture, 0, width, height]`.
#[derive(Clone)]
pub struct Unpacked {
    pub sprite: Sprite,
    pub pictures: Vec<RgbaImage>,
}

/// The part that is not clear, and where it lay. A blank picture gives one clear pixel.
pub fn trimmed(picture: &RgbaImage) -> (RgbaImage, IVec2) {
    let shown = picture.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0).map(|(x, y, _)| UVec2::new(x, y));
    let (min, max) = shown.fold((UVec2::MAX, UVec2::ZERO), |(min, max), at| (min.min(at), max.max(at)));
    if min == UVec2::MAX {
        return (RgbaImage::new(1, 1), IVec2::ZERO);
    }
    (imageops::crop_imm(picture, min.x, min.y, max.x - min.x + 1, max.y - min.y + 1).to_image(), min.as_ivec2())
}

fn frames(sprite: &mut Sprite) -> impl Iterator<Item = &mut Frame> {
    sprite.animations.items_mut().iter_mut().flat_map(|animation| &mut animation.frames)
}

impl Unpacked {
    pub fn source(pictures: &[RgbaImage], index: usize) -> [u32; 4] {
        [index as u32, 0, pictures[index].width(), pictures[index].height()]
    }

    pub fn picture(&self, frame: &Frame) -> &RgbaImage {
        &self.pictures[frame.source[0] as usize]
    }

    /// The sprite's sources must lie in the sheet.
    pub fn from_sheet(mut sprite: Sprite, sheet: &RgbaImage) -> Self {
        let (mut pictures, mut cut) = (Vec::new(), HashMap::new());
        for frame in frames(&mut sprite) {
            let [x, y, width, height] = frame.source;
            let index = *cut.entry(frame.source).or_insert_with(|| {
                pictures.push(imageops::crop_imm(sheet, x, y, width, height).to_image());
                pictures.len() - 1
            });
            frame.source = Self::source(&pictures, index);
        }
        Self { sprite, pictures }
    }

    /// In rows, in the order of the frames. Equal pictures share a place.
    pub fn pack(&self) -> Result<(Sprite, RgbaImage)> {
        let area: f64 = self
            .pictures
            .iter()
            .map(|picture| f64::from(picture.width() + GAP) * f64::from(picture.height() + GAP))
            .sum();
        let width = ((area.sqrt() * 1.3) as u32).min(LONGEST_SIDE);
        let (mut sprite, mut places) = (self.sprite.clone(), HashMap::new());
        let (mut next, mut size) = (UVec2::ZERO, UVec2::ONE);
        for frame in frames(&mut sprite) {
            let picture = self.picture(frame);
            let own = UVec2::from(picture.dimensions());
            let (at, _) = *places.entry((own, picture.as_raw())).or_insert_with(|| {
                let at = if next.x > 0 && next.x + own.x > width { UVec2::new(0, size.y + GAP) } else { next };
                (next, size) = (at.with_x(at.x + own.x + GAP), size.max(at + own));
                (at, picture)
            });
            frame.source = [at.x, at.y, own.x, own.y];
        }
        ensure!(size.max_element() <= LONGEST_SIDE, "its frames do not fit the limit of 8,192 x 8,192 for a sheet");
        let mut sheet = RgbaImage::new(size.x, size.y);
        places.values().for_each(|(at, picture)| imageops::replace(&mut sheet, *picture, at.x.into(), at.y.into()));
        Ok((sprite.with_image_size(size), sheet))
    }
}
