//! Makes a sprite of a tileset, with an animation for each tile that is animated or has collision shapes.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use glam::{IVec2, UVec2};
use hitframe_core::sprite::{MAX_BOXES, Play};
use image::RgbaImage;

use super::custom_properties::read_properties;
use super::pictures::PictureCache;
use super::shapes::sprite_shape;
use super::tileset::{Purpose, TileFrame, Tileset};
use crate::import::artwork::{Artwork, DEFAULT_MILLISECONDS, SourceAnimation, Step};
use crate::import::document::Node;
use crate::import::packing::MAX_SHEET_SIDE;
use crate::import::pixels::{cropped, picture_size};
use crate::import::report::Report;
use crate::import::shape::Shape;

pub fn read_tileset_as_sprite(root: &Node, report: &mut Report) -> Result<Artwork> {
    let tileset = Tileset::read(root, Purpose::Sprite, report)?;
    let mut maker = SpriteMaker {
        tileset: &tileset,
        artwork: Artwork::default(),
        pictures: PictureCache::default(),
        picture_of_tile: HashMap::new(),
        shapes_of_tile: HashMap::new(),
        report,
    };
    for (&id, tile) in &tileset.tiles {
        if !tile.frames.is_empty() {
            maker.add_animation(id, &tile.frames)?;
        } else if !tile.objects.is_empty() {
            maker.add_animation(id, &[TileFrame { tile: id, milliseconds: DEFAULT_MILLISECONDS }])?;
        }
    }
    let used = maker.picture_of_tile.len();
    let mut artwork = maker.artwork;
    artwork.data = read_properties(&[root], report);
    ensure!(used > 0, "no tile has an animation or collision shapes; import its picture with --grid");
    let unused = (root.or("tilecount", 0_u32)? as usize).saturating_sub(used);
    if unused > 0 {
        report.warn(format!("{unused} of its tiles are in no animation and have no shapes, and are left out"));
    }
    Ok(artwork)
}

struct SpriteMaker<'a> {
    tileset: &'a Tileset,
    artwork: Artwork,
    pictures: PictureCache,
    /// The index in the artwork of each tile's picture, once it has been added.
    picture_of_tile: HashMap<u32, usize>,
    shapes_of_tile: HashMap<u32, Vec<Shape>>,
    report: &'a mut Report,
}

impl SpriteMaker<'_> {
    fn add_animation(&mut self, id: u32, frames: &[TileFrame]) -> Result<()> {
        let Some((last, earlier)) = frames.split_last() else { return Ok(()) };
        // Tiled stops an animation on a frame whose duration is 0.
        let play = if last.milliseconds == 0 { Play::Once } else { Play::Loop };
        if earlier.iter().any(|frame| frame.milliseconds == 0) {
            self.report.warn(format!(
                "tile {id} has a frame of no length before its last, which lasts a tick and does not stop it"
            ));
        }
        let mut steps = Vec::new();
        for frame in frames {
            steps.push(Step { frame: self.add_frame(id, frame.tile)?, milliseconds: frame.milliseconds });
        }
        self.artwork.animations.push(SourceAnimation {
            name: format!("tile-{id}"),
            play,
            steps,
            data: self.tileset.data(id),
        });
        Ok(())
    }

    /// Adds a frame, and returns its index. It has the shapes of the tile that it shows, or else of the animated tile.
    fn add_frame(&mut self, animated_tile: u32, shown_tile: u32) -> Result<usize> {
        let picture = self.picture_index(shown_tile)?;
        let pivot = picture_size(&self.artwork.pictures[picture]).as_vec2() / 2.0;
        let frame = self.artwork.add_frame(picture, IVec2::ZERO, pivot)?;
        if shown_tile != animated_tile {
            self.artwork.frames[frame].data = self.tileset.data(shown_tile);
        }
        let tile = if self.tileset.objects(shown_tile).is_empty() { animated_tile } else { shown_tile };
        let shapes = self.shapes_of_tile.entry(tile).or_insert_with(|| {
            let shapes = self
                .tileset
                .objects(tile)
                .iter()
                .filter_map(|object| Some(sprite_shape(object, self.report)?.with_data(&object.data)));
            // A frame has room for that many boxes and as many points, and one more brings the warning.
            shapes.take(2 * MAX_BOXES + 1).collect()
        });
        for shape in shapes {
            self.artwork.add_shape(frame, shape.clone())?;
        }
        Ok(frame)
    }

    fn picture_index(&mut self, tile: u32) -> Result<usize> {
        if let Some(&index) = self.picture_of_tile.get(&tile) {
            return Ok(index);
        }
        let picture = match self.tileset.find_picture(tile, &mut self.pictures, self.report) {
            Some((sheet, area)) => cropped(sheet, area),
            None => {
                let size = self.tileset.tile_size.clamp(UVec2::ONE, UVec2::splat(MAX_SHEET_SIDE));
                RgbaImage::new(size.x, size.y)
            }
        };
        let index = self.artwork.add_picture(picture)?;
        self.picture_of_tile.insert(tile, index);
        Ok(index)
    }
}
