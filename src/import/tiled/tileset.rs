//! Reads a Tiled tileset as a sprite, with an animation for each tile that is animated or has collision shapes.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use anyhow::{Result, ensure};
use glam::IVec2;
use hitframe_core::sprite::{MAX_FRAMES, Play};
use tiled::{Frame, Tileset};

use super::pictures::PictureCache;
use super::shapes::{collision_objects, sprite_shape};
use super::xml::load_tileset;
use crate::import::artwork::{Artwork, DEFAULT_MILLISECONDS, SourceAnimation, SourceFrame, Step};
use crate::import::pixels::picture_size;
use crate::import::report::Report;

pub fn read_tileset(path: &Path, report: &mut Report) -> Result<Artwork> {
    let tileset = load_tileset(path)?;
    let mut reader = TilesetReader {
        tileset: &tileset,
        artwork: Artwork::default(),
        pictures: PictureCache::default(),
        picture_of_tile: HashMap::new(),
        report,
    };
    for (id, tile) in tileset.tiles().collect::<BTreeMap<_, _>>() {
        let mut frames = tile.animation.clone().unwrap_or_default();
        if frames.is_empty() && !collision_objects(&tileset, id).is_empty() {
            frames.push(Frame { tile_id: id, duration: DEFAULT_MILLISECONDS });
        }
        reader.add_animation(id, &frames)?;
    }
    let artwork = reader.artwork;
    ensure!(!artwork.frames.is_empty(), "no tile has an animation or collision shapes; import its picture with --grid");
    Ok(artwork)
}

struct TilesetReader<'a> {
    tileset: &'a Tileset,
    artwork: Artwork,
    pictures: PictureCache,
    /// The index in the artwork of each tile's picture, once it has been added.
    picture_of_tile: HashMap<u32, usize>,
    report: &'a mut Report,
}

impl TilesetReader<'_> {
    fn add_animation(&mut self, id: u32, frames: &[Frame]) -> Result<()> {
        let Some((last, earlier)) = frames.split_last() else { return Ok(()) };
        // Tiled stops an animation on a frame whose duration is 0.
        let play = if last.duration == 0 { Play::Once } else { Play::Loop };
        if earlier.iter().any(|frame| frame.duration == 0) {
            self.report.warn(format!(
                "tile {id} has a frame of no length before its last, which lasts a tick and does not stop it"
            ));
        }
        let mut steps = Vec::new();
        for frame in frames {
            steps.push(Step { frame: self.add_frame(id, frame.tile_id)?, milliseconds: frame.duration });
        }
        self.artwork.animations.push(SourceAnimation { name: format!("tile-{id}"), play, steps });
        Ok(())
    }

    /// Adds a frame, and returns its index. It has the shapes of the tile that it shows, or else of the animated tile.
    fn add_frame(&mut self, animated_tile: u32, shown_tile: u32) -> Result<usize> {
        ensure!(self.artwork.frames.len() < MAX_FRAMES, "its frames are past the limit of 4,096 in a sprite");
        let picture = self.picture_index(shown_tile)?;
        let mut objects = collision_objects(self.tileset, shown_tile);
        if objects.is_empty() {
            objects = collision_objects(self.tileset, animated_tile);
        }
        let shapes = objects.iter().filter_map(|object| sprite_shape(object, self.report)).collect();
        let pivot = picture_size(&self.artwork.pictures[picture]).as_vec2() / 2.0;
        self.artwork.frames.push(SourceFrame { picture, offset: IVec2::ZERO, pivot, shapes });
        Ok(self.artwork.frames.len() - 1)
    }

    fn picture_index(&mut self, tile: u32) -> Result<usize> {
        if let Some(&index) = self.picture_of_tile.get(&tile) {
            return Ok(index);
        }
        let index = self.artwork.add_picture(self.pictures.tile(self.tileset, tile, self.report))?;
        self.picture_of_tile.insert(tile, index);
        Ok(index)
    }
}
