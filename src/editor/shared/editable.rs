//! What a document can hold: a sprite or terrain.

use std::path::Path;
use std::rc::Rc;

use hitframe_core::files::Problems;
use hitframe_core::sprite::{Frame, Sprite};

use super::cursor::Cursor;
use crate::content::{Cell, Terrain};
use crate::formats::{Images, parse_sprite, parse_terrain, rewrite_sprite, rewrite_terrain, sprite_text, terrain_text};

pub trait Subject: Clone + PartialEq + Send + 'static {
    /// Where in it the work is.
    type Place: Clone + Default;
    /// One version, for the history. It shares what did not change, so that a long history stays small.
    type Snapshot: PartialEq;
    /// Of the assets.
    const FOLDER: &str;

    fn parse(path: &Path, text: &str) -> Result<Self, Problems>;
    /// That of a new file.
    fn text(&self) -> String;
    /// `text`, which reads as `old`, changed as little as can be.
    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems>;
    fn image(&self) -> &str;
    fn snapshot(&self, before: Option<&Self::Snapshot>) -> Self::Snapshot;
    fn restore(snapshot: &Self::Snapshot) -> Self;
    /// Brings a place back inside it.
    fn clamp(&self, _: &mut Self::Place) {}
}

fn shared<T: PartialEq>(items: impl IntoIterator<Item = T>, earlier: Option<&Vec<Rc<T>>>) -> Vec<Rc<T>> {
    let share = |(index, item): (usize, T)| {
        earlier
            .and_then(|earlier| earlier.get(index))
            .filter(|old| ***old == item)
            .cloned()
            .unwrap_or_else(|| Rc::new(item))
    };
    items.into_iter().enumerate().map(share).collect()
}

impl Subject for Sprite {
    type Place = Cursor;
    /// The sprite with no frames, and each animation's.
    type Snapshot = (Self, Vec<Vec<Rc<Frame>>>);
    const FOLDER: &str = "sprites";

    fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        parse_sprite(path, text)
    }

    fn text(&self) -> String {
        sprite_text(self)
    }

    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems> {
        rewrite_sprite(path, text, old, self)
    }

    fn image(&self) -> &str {
        &self.image
    }

    fn snapshot(&self, before: Option<&Self::Snapshot>) -> Self::Snapshot {
        let mut outline = self.clone();
        let animations = outline.animations.items_mut().iter_mut().enumerate();
        let frames = animations.map(|(index, animation)| {
            shared(std::mem::take(&mut animation.frames), before.and_then(|before| before.1.get(index)))
        });
        let frames = frames.collect();
        (outline, frames)
    }

    fn restore((outline, frames): &Self::Snapshot) -> Self {
        let mut sprite = outline.clone();
        for (animation, frames) in sprite.animations.items_mut().iter_mut().zip(frames) {
            animation.frames = frames.iter().map(|frame| Frame::clone(frame)).collect();
        }
        sprite
    }

    fn clamp(&self, cursor: &mut Cursor) {
        cursor.clamp(self);
    }
}

/// Tiles or cells in a stretch that is shared or not as a whole.
const STRETCH: usize = 2048;

impl Subject for Terrain {
    type Place = ();
    /// The terrain with no rows, and its tiles and cells from the start of the stage.
    type Snapshot = (Self, Vec<Rc<Vec<u16>>>, Vec<Rc<Vec<Cell>>>);
    const FOLDER: &str = "terrain";

    fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        parse_terrain(path, text, Images::Measured)
    }

    fn text(&self) -> String {
        terrain_text(self)
    }

    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems> {
        rewrite_terrain(path, text, old, self)
    }

    fn image(&self) -> &str {
        &self.image
    }

    fn snapshot(&self, before: Option<&Self::Snapshot>) -> Self::Snapshot {
        let mut outline = self.clone();
        let (tiles, cells) = (std::mem::take(&mut outline.tiles.items), std::mem::take(&mut outline.cells.items));
        let tiles = shared(tiles.rchunks(STRETCH).map(<[_]>::to_vec), before.map(|before| &before.1));
        (outline, tiles, shared(cells.rchunks(STRETCH).map(<[_]>::to_vec), before.map(|before| &before.2)))
    }

    fn restore((outline, tiles, cells): &Self::Snapshot) -> Self {
        let mut terrain = outline.clone();
        terrain.tiles.items = tiles.iter().rev().flat_map(|stretch| stretch.iter().copied()).collect();
        terrain.cells.items = cells.iter().rev().flat_map(|stretch| stretch.iter().copied()).collect();
        terrain
    }
}
