//! Reads the parts of a tileset that both a sprite and a map need.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use glam::UVec2;
use hitframe_core::sprite::Data;
use image::RgbaImage;

use super::custom_properties::read_properties;
use super::object::{Object, ObjectKeys};
use super::pictures::{Image, PictureCache};
use crate::import::document::{Node, Value};
use crate::import::pixels::picture_size;
use crate::import::report::Report;

pub struct Tileset {
    pub name: String,
    pub tile_size: UVec2,
    pub margin: u32,
    pub spacing: u32,
    /// The tiles lie on a grid of this image, unless each has its own.
    pub image: Option<Image>,
    /// Only the tiles that have something of their own are listed.
    pub tiles: BTreeMap<u32, Tile>,
}

pub struct Tile {
    pub image: Option<Image>,
    /// The `[x, y, width, height]` of the tile on its own image. With no width or height, it is all of that.
    pub part: [u32; 4],
    pub frames: Vec<TileFrame>,
    /// The objects that were drawn in Tiled's collision editor.
    pub objects: Vec<Object>,
    /// Its properties, which are read only for a sprite.
    pub data: Data,
}

/// What a tileset is read for. Terrain holds no data, so a map leaves the properties to mark its walls.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Sprite,
    Map,
}

#[derive(Clone, Copy)]
pub struct TileFrame {
    pub tile: u32,
    pub milliseconds: u32,
}

impl Tileset {
    pub fn read(node: &Node, purpose: Purpose, report: &mut Report) -> Result<Self> {
        // The counts follow from the picture, and the rest serves only Tiled's own tools.
        node.ignore(&["tilecount", "columns", "type", "version", "tiledversion", "editorsettings", "grid"]);
        node.ignore(&["backgroundcolor", "transformations", "wangsets", "terraintypes", "terrains"]);
        let mut tiles = BTreeMap::new();
        for (id, tile) in tile_nodes(node)? {
            tiles.insert(id, read_tile(tile, purpose, report)?);
        }
        Ok(Self {
            name: node.text("name").to_owned(),
            tile_size: UVec2::new(node.needed("tilewidth")?, node.needed("tileheight")?),
            margin: node.or("margin", 0)?,
            spacing: node.or("spacing", 0)?,
            image: Image::read(node)?,
            tiles,
        })
    }

    pub fn objects(&self, id: u32) -> &[Object] {
        self.tiles.get(&id).map_or(&[], |tile| &tile.objects)
    }

    pub fn data(&self, id: u32) -> Data {
        self.tiles.get(&id).map(|tile| tile.data.clone()).unwrap_or_default()
    }

    /// The picture that a tile is on, with the tile's `[x, y, width, height]` there. A blank tile gives `None`.
    pub fn find_picture<'a>(
        &self,
        id: u32,
        pictures: &'a mut PictureCache,
        report: &mut Report,
    ) -> Option<(&'a RgbaImage, [u32; 4])> {
        let own = self.tiles.get(&id).and_then(|tile| Some((tile.image.as_ref()?, tile.part)));
        let Some(image) = own.map(|(image, _)| image).or(self.image.as_ref()) else {
            report.warn(format!("some tiles of `{}` have no picture, and are blank", self.name));
            return None;
        };
        let sheet = pictures.get(image, report)?;
        let (corner, size) = match own {
            Some((_, [x, y, width, height])) if width > 0 && height > 0 => {
                (UVec2::new(x, y), UVec2::new(width, height))
            }
            Some(_) => (UVec2::ZERO, picture_size(sheet)),
            None => (self.corner_on_grid(id, sheet.width()), self.tile_size),
        };
        let size = size.min(picture_size(sheet).saturating_sub(corner));
        if size.min_element() == 0 {
            report.warn(format!("some tiles of `{}` lie outside its picture, and are blank", self.name));
            return None;
        }
        Some((sheet, [corner.x, corner.y, size.x, size.y]))
    }

    fn corner_on_grid(&self, id: u32, sheet_width: u32) -> UVec2 {
        let pitch = self.tile_size.saturating_add(UVec2::splat(self.spacing)).max(UVec2::ONE);
        // The margin is needed only before the first column, and not after the last.
        let columns = (sheet_width.saturating_add(self.spacing).saturating_sub(self.margin) / pitch.x).max(1);
        UVec2::new(id % columns, id / columns).saturating_mul(pitch).saturating_add(UVec2::splat(self.margin))
    }
}

/// The tiles that a tileset lists, with their IDs. JSON from before Tiled 1.2 has the IDs as keys.
pub fn tile_nodes(tileset: &Node) -> Result<Vec<(u32, &Node)>> {
    let mut tiles = Vec::new();
    for tile in tileset.list("tile", "tiles") {
        let Some(id) = tile.optional("id")?.or_else(|| u32::from_text(&tile.name)) else {
            bail!(tile.problem("a tile has no `id`"));
        };
        tiles.push((id, tile));
    }
    Ok(tiles)
}

fn read_tile(tile: &Node, purpose: Purpose, report: &mut Report) -> Result<Tile> {
    let data_of = |nodes: &[&Node], report: &mut Report| match purpose {
        Purpose::Sprite => read_properties(nodes, report),
        Purpose::Map => Data::default(),
    };
    tile.ignore(&["probability", "terrain"]);
    let mut frames = Vec::new();
    for frame in tile.items("animation") {
        frames.push(TileFrame { tile: frame.needed("tileid")?, milliseconds: frame.needed("duration")? });
    }
    let mut objects = Vec::new();
    if let Some(group) = tile.get("objectgroup") {
        // Collision shapes are never drawn, so nothing about their looks counts.
        group.ignore(&["id", "name", "type", "draworder", "color", "opacity", "visible", "x", "y", "width", "height"]);
        for node in group.list("object", "objects") {
            if let Some(keys) = ObjectKeys::open(node, report) {
                keys.nodes().iter().for_each(|node| node.ignore(&["visible"]));
                objects.push(Object { data: data_of(&keys.nodes(), report), ..Object::read(&keys)? });
            }
        }
    }
    let part = [tile.or("x", 0)?, tile.or("y", 0)?, tile.or("width", 0)?, tile.or("height", 0)?];
    Ok(Tile { image: Image::read(tile)?, part, frames, objects, data: data_of(&[tile], report) })
}
