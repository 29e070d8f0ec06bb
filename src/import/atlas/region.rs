//! One frame's place on an atlas's sheet, and how it is cut out.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use glam::{IVec2, UVec2, Vec2};
use image::{RgbaImage, imageops};

use crate::import::artwork::Artwork;
use crate::import::pixels::{cropped, picture_size};
use crate::import::polygon::fill_polygon;

#[derive(Default)]
pub struct Region {
    pub name: String,
    pub stored: Stored,
    /// Where the upright picture's top left lies on its untrimmed canvas.
    pub offset: IVec2,
    /// The size of that canvas.
    pub canvas: Vec2,
    /// The pivot is in pixels on the canvas.
    pub pivot: Option<Vec2>,
    pub milliseconds: Option<u32>,
}

/// Where and how a picture is stored. Several regions can share that.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Stored {
    /// The index of the sheet.
    pub sheet: usize,
    pub corner: UVec2,
    /// The size as it lies on the sheet, after any turn.
    pub size: UVec2,
    /// The picture is stored with this many quarter turns clockwise.
    pub turns: u8,
    /// If there are any, only these triangles of the sheet are the picture's. The rest may be its neighbours'.
    pub triangles: Vec<[IVec2; 3]>,
}

impl Stored {
    pub fn upright_size(&self) -> UVec2 {
        if self.turns % 2 == 1 { UVec2::new(self.size.y, self.size.x) } else { self.size }
    }

    /// Cuts the picture out, upright. One with no size gives one clear pixel.
    fn cut(&self, sheet: &RgbaImage) -> RgbaImage {
        let mut picture = cropped(sheet, [self.corner.x, self.corner.y, self.size.x, self.size.y]);
        if picture.is_empty() {
            return RgbaImage::new(1, 1);
        }
        if !self.triangles.is_empty() {
            let mut kept = RgbaImage::new(self.size.x, self.size.y);
            for triangle in &self.triangles {
                let corners = triangle.map(|corner| corner.as_vec2() - self.corner.as_vec2());
                fill_polygon(&corners, self.size, |at| kept[at.into()] = picture[at.into()]);
            }
            picture = kept;
        }
        match self.turns {
            1 => imageops::rotate270(&picture),
            2 => imageops::rotate180(&picture),
            3 => imageops::rotate90(&picture),
            _ => picture,
        }
    }
}

impl Region {
    pub fn picture(&self, sheets: &[RgbaImage]) -> Result<RgbaImage> {
        let sheet = &sheets[self.stored.sheet];
        let end = self.stored.corner.saturating_add(self.stored.size);
        let name = &self.name;
        let size = picture_size(sheet);
        ensure!(
            end.cmple(size).all(),
            "the frame `{name}` reaches outside its picture, which is {} x {}",
            size.x,
            size.y
        );
        Ok(self.stored.cut(sheet))
    }
}

/// Makes frames of regions, and cuts each stored picture out only once.
pub struct Cutter<'a> {
    pub artwork: Artwork,
    sheets: &'a [RgbaImage],
    pictures: HashMap<&'a Stored, usize>,
}

impl<'a> Cutter<'a> {
    pub fn new(sheets: &'a [RgbaImage]) -> Self {
        Self { artwork: Artwork::default(), sheets, pictures: HashMap::new() }
    }

    pub fn add_frame(&mut self, region: &'a Region) -> Result<usize> {
        let picture = match self.pictures.get(&region.stored) {
            Some(&index) => index,
            None => self.artwork.add_picture(region.picture(self.sheets)?)?,
        };
        self.pictures.insert(&region.stored, picture);
        self.artwork.add_frame(picture, region.offset, region.pivot.unwrap_or(region.canvas / 2.0))
    }
}
