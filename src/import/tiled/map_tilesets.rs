//! The tilesets of a map, with what they say about placing their tiles, and the global IDs that stand for those.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use anyhow::Result;
use glam::{Vec2, vec2};

use super::tileset::{Purpose, Tileset, tile_nodes};
use super::wall_marks::{Mark, wall_role};
use crate::import::document::{Node, Value};
use crate::import::options::{Options, Role};
use crate::import::pixels::Flips;
use crate::import::report::Report;

/// The top three bits of a global ID are flips, and the fourth is a turn that only hexagonal maps have.
const ID_MASK: u32 = 0x0fff_ffff;

pub struct MapTileset {
    pub tileset: Tileset,
    /// Tiles are drawn this many pixels from their places.
    pub offset: Vec2,
    /// The point of a tile object that lies at its place, in fractions of its size.
    pub alignment: Vec2,
    /// Whether a layer draws the tiles at the size of the map's grid, and not at their own.
    pub fills_grid: bool,
    /// Whether a tile that is drawn at another size keeps its proportions.
    pub keeps_aspect: bool,
    /// The tiles that a class or a property marks as walls.
    pub walls: BTreeMap<u32, Role>,
}

/// One use of a tile.
#[derive(Clone, Copy)]
pub struct TileUse {
    /// The tileset's index in [`MapTilesets::sets`].
    pub tileset: usize,
    pub id: u32,
    pub flips: Flips,
}

#[derive(Default)]
pub struct MapTilesets {
    pub sets: Vec<MapTileset>,
    /// The index of each of the map's own tilesets, by its first global ID. A template can bring another.
    by_first_id: BTreeMap<u32, usize>,
    by_path: HashMap<PathBuf, usize>,
}

impl MapTilesets {
    pub fn read(map: &Node, options: &Options, report: &mut Report) -> Result<Self> {
        let mut tilesets = Self::default();
        for node in map.list("tileset", "tilesets") {
            let index = tilesets.add(node, options, report)?;
            tilesets.by_first_id.insert(node.needed("firstgid")?, index);
        }
        Ok(tilesets)
    }

    /// Adds the tileset that a node holds or names, and returns its index.
    fn add(&mut self, node: &Node, options: &Options, report: &mut Report) -> Result<usize> {
        let Some(path) = node.get("source").map(Node::path) else {
            self.sets.push(MapTileset::read(node, options, report)?);
            return Ok(self.sets.len() - 1);
        };
        if !self.by_path.contains_key(&path) {
            let root = report.load_document(&path)?;
            self.sets.push(MapTileset::read(&root, options, report)?);
            self.by_path.insert(path.clone(), self.sets.len() - 1);
        }
        Ok(self.by_path[&path])
    }

    /// The tile that a global ID stands for on the map.
    pub fn find(&self, global_id: u32, report: &mut Report) -> Option<TileUse> {
        let found = self.by_first_id.range(..=global_id & ID_MASK).next_back();
        if found.is_none() {
            report.warn("tiles that are in none of its tilesets are dropped");
        }
        found.map(|(&first_id, &tileset)| tile_use(tileset, first_id, global_id))
    }

    /// The tile that a global ID stands for in a template, which has this `tileset`.
    pub fn find_in(
        &mut self,
        tileset: &Node,
        global_id: u32,
        options: &Options,
        report: &mut Report,
    ) -> Result<TileUse> {
        Ok(tile_use(self.add(tileset, options, report)?, tileset.needed("firstgid")?, global_id))
    }
}

pub fn is_empty_tile(global_id: u32) -> bool {
    global_id & ID_MASK == 0
}

fn tile_use(tileset: usize, first_id: u32, global_id: u32) -> TileUse {
    let [horizontal, vertical, diagonal] = [31, 30, 29].map(|bit| global_id >> bit & 1 == 1);
    TileUse {
        tileset,
        id: (global_id & ID_MASK).saturating_sub(first_id),
        flips: Flips { horizontal, vertical, diagonal },
    }
}

impl MapTileset {
    fn read(node: &Node, options: &Options, report: &mut Report) -> Result<Self> {
        let mut walls = BTreeMap::new();
        for (id, tile) in tile_nodes(node)? {
            let mut marks = Mark::properties_of(tile);
            marks.extend([tile.text("type"), tile.text("class")].map(Mark::class));
            walls.extend(wall_role(&marks, options, report).map(|role| (id, role)));
        }
        // JSON from before Tiled 1.2 keeps the tiles' properties apart, with their IDs as keys.
        node.ignore(&["tilepropertytypes"]);
        for properties in node.items("tileproperties") {
            if let Some(id) = u32::from_text(&properties.name) {
                walls.extend(wall_role(&Mark::properties(properties), options, report).map(|role| (id, role)));
            }
        }
        let alignments = [
            ("unspecified", vec2(0.0, 1.0)),
            ("topleft", vec2(0.0, 0.0)),
            ("top", vec2(0.5, 0.0)),
            ("topright", vec2(1.0, 0.0)),
            ("left", vec2(0.0, 0.5)),
            ("center", vec2(0.5, 0.5)),
            ("right", vec2(1.0, 0.5)),
            ("bottomleft", vec2(0.0, 1.0)),
            ("bottom", vec2(0.5, 1.0)),
            ("bottomright", vec2(1.0, 1.0)),
        ];
        Ok(Self {
            tileset: Tileset::read(node, Purpose::Map, report)?,
            offset: node.get("tileoffset").map_or(Ok(Vec2::ZERO), |offset| offset.pair("x", "y"))?,
            alignment: node.choice("objectalignment", &alignments)?,
            fills_grid: node.choice("tilerendersize", &[("tile", false), ("grid", true)])?,
            keeps_aspect: node.choice("fillmode", &[("stretch", false), ("preserve-aspect-fit", true)])?,
            walls,
        })
    }
}
