//! Terrain as the contents of a document.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use hitframe_core::files::Problems;

use crate::content::{Cell, Terrain};
use crate::editor::shared::document::Document;
use crate::editor::shared::editable::{Editable, share_unchanged};
use crate::formats::{Images, parse_terrain, rewrite_terrain, terrain_text};

/// Snapshots share tiles and cells in chunks of this many.
const CHUNK: usize = 2048;

/// The chunks run from the start of the stage, so that rows added at its end shift none of them.
#[derive(PartialEq)]
pub struct TerrainSnapshot {
    without_rows: Terrain,
    tiles: Vec<Rc<Vec<u16>>>,
    cells: Vec<Rc<Vec<Cell>>>,
}

fn split<T: Clone + PartialEq>(items: Vec<T>, earlier: Option<&Vec<Rc<Vec<T>>>>) -> Vec<Rc<Vec<T>>> {
    share_unchanged(items.rchunks(CHUNK).map(<[T]>::to_vec), earlier)
}

fn join<T: Copy>(chunks: &[Rc<Vec<T>>]) -> Vec<T> {
    chunks.iter().rev().flat_map(|chunk| chunk.iter().copied()).collect()
}

impl Document<Terrain> {
    pub fn image_path(&self) -> PathBuf {
        self.path.with_file_name(&self.contents().image)
    }
}

impl Editable for Terrain {
    type Cursor = ();
    type Snapshot = TerrainSnapshot;

    fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        parse_terrain(path, text, Images::Measured)
    }

    fn draft_text(&self, _: &Path, _: &str, _: &Self) -> String {
        terrain_text(self)
    }

    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems> {
        rewrite_terrain(path, text, old, self)
    }

    fn snapshot(&self, before: Option<&TerrainSnapshot>) -> TerrainSnapshot {
        let mut without_rows = self.clone();
        let tiles = split(std::mem::take(&mut without_rows.tiles.items), before.map(|before| &before.tiles));
        let cells = split(std::mem::take(&mut without_rows.cells.items), before.map(|before| &before.cells));
        TerrainSnapshot { without_rows, tiles, cells }
    }

    fn restore(snapshot: &TerrainSnapshot) -> Self {
        let mut terrain = snapshot.without_rows.clone();
        terrain.tiles.items = join(&snapshot.tiles);
        terrain.cells.items = join(&snapshot.cells);
        terrain
    }
}
