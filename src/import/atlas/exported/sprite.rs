//! One sprite of an export, with its frames back under their own numbers.

use anyhow::{Result, ensure};
use glam::{IVec2, Vec2};
use image::RgbaImage;

use crate::import::artwork::{Artwork, DEFAULT_MILLISECONDS};
use crate::import::aseprite::{Slice, Tag, animations_from_tags, apply_slices};
use crate::import::atlas::region::{Cutter, Region};
use crate::import::blend::Blend;
use crate::import::naming_rules::is_box_layer_name;
use crate::import::options::{Options, Role};
use crate::import::packing::MAX_SHEET_SIDE;
use crate::import::pixels::draw_over;
use crate::import::report::Report;
use crate::import::shape::painted_shapes;

pub struct ExportedSprite {
    pub title: String,
    pub canvas: Vec2,
    /// The layers go from the bottom up. There is just one unless the export split them.
    pub layers: Vec<ExportedLayer>,
    pub tags: Vec<Tag>,
    pub slices: Vec<Slice>,
}

pub struct ExportedLayer {
    pub name: String,
    pub blend: Blend,
    /// The index of the layer's region on each of the sprite's frames, if it was exported.
    pub regions: Vec<Option<usize>>,
}

impl ExportedLayer {
    fn region_on(&self, frame: usize) -> Option<usize> {
        *self.regions.get(frame)?
    }
}

impl ExportedSprite {
    pub fn frame_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.regions.len()).max().unwrap_or(0)
    }

    /// The region of the lowest layer that was exported on a frame.
    pub fn region_on(&self, frame: usize) -> Option<usize> {
        self.layers.iter().find_map(|layer| layer.region_on(frame))
    }

    pub fn artwork(
        &self,
        regions: &[Region],
        sheets: &[RgbaImage],
        options: &Options,
        report: &mut Report,
    ) -> Result<Artwork> {
        let mut cutter = Cutter::new(sheets);
        let mut durations = Vec::new();
        for frame in 0..self.frame_count() {
            let region = self.region_on(frame).map(|index| &regions[index]);
            durations.push(region.map(|region| region.milliseconds.unwrap_or(DEFAULT_MILLISECONDS)));
            if region.is_some() && self.layers.len() > 1 {
                report.warn("its layers were exported apart, and are put together again");
                self.add_layered_frame(frame, regions, sheets, options, &mut cutter.artwork)?;
            } else if let Some(region) = region {
                cutter.add_frame(region)?;
            } else {
                let blank = cutter.artwork.add_picture(RgbaImage::new(1, 1))?;
                cutter.artwork.add_frame(blank, IVec2::ZERO, self.canvas / 2.0)?;
            }
        }
        let mut artwork = cutter.artwork;
        // Keys past the last frame are to be expected if tags have placed a part of the sprite.
        let is_placed = durations.first() == Some(&None);
        for slice in &self.slices {
            if !is_placed && slice.keys.iter().any(|key| key.frame >= durations.len() as i64) {
                report.warn(format!(
                    "`{}` has keys past the last frame; if only some frames were exported, it may be on the wrong ones",
                    slice.name
                ));
            }
        }
        apply_slices(&self.slices, &mut artwork, options, report)?;
        artwork.animations = animations_from_tags(self.tags.clone(), &durations, report)?;
        Ok(artwork)
    }

    /// Draws a frame's layers over one another, apart from those on which boxes are painted.
    fn add_layered_frame(
        &self,
        frame: usize,
        regions: &[Region],
        sheets: &[RgbaImage],
        options: &Options,
        artwork: &mut Artwork,
    ) -> Result<()> {
        let size = self.canvas.as_uvec2();
        ensure!(size.max_element() <= MAX_SHEET_SIDE, "a canvas of {size} is past the limit of 8,192 x 8,192");
        let mut canvas = RgbaImage::new(size.x, size.y);
        let mut shapes = Vec::new();
        for layer in &self.layers {
            let Some(region) = layer.region_on(frame).map(|index| &regions[index]) else { continue };
            let picture = region.picture(sheets)?;
            if options.role_of(&layer.name).map_or(is_box_layer_name(&layer.name), |role| role != Role::Art) {
                shapes.extend(painted_shapes(&layer.name, picture, region.offset));
            } else {
                draw_over(&mut canvas, &picture, region.offset, 1.0, layer.blend);
            }
        }
        artwork.add_canvas(&canvas)?;
        shapes.into_iter().try_for_each(|shape| artwork.add_shape(frame, shape))
    }
}
