//! A stage's ground, which is a picture made of tiles over a map of cells. A cell is 8 units square, and the rows run
//! from the stage's end to its start.

use glam::{IVec2, UVec2, Vec2};
use hitframe_core::collide::{CELL, CellMask, cells_between};

use super::FIELD;

/// The number of cells in a row.
pub const COLUMNS: u32 = (FIELD.max.x / CELL) as u32;
/// The limit on the rows of cells in a map.
pub const MAX_ROWS: u32 = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    #[default]
    Open,
    Wall,
    /// The cell is part of a brick of the kind that has this letter.
    Brick(u8),
    Hazard,
}

impl Cell {
    pub fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Brick(_))
    }
}

/// A grid, stored row by row from the top.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows<T> {
    pub columns: u32,
    pub items: Vec<T>,
}

impl<T: Copy + Default> Rows<T> {
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.columns, self.items.len() as u32 / self.columns.max(1))
    }

    pub fn index(&self, at: IVec2) -> Option<usize> {
        let inside = at.cmpge(IVec2::ZERO).all() && at.as_uvec2().cmplt(self.size()).all();
        inside.then(|| at.y as usize * self.columns as usize + at.x as usize)
    }

    /// The item at a place, or the default outside the grid.
    pub fn get(&self, at: IVec2) -> T {
        self.index(at).map_or_else(T::default, |index| self.items[index])
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BrickKind {
    pub letter: u8,
    pub hp: f32,
    pub score: u32,
    /// The brick's rectangles in the sheet, from whole to nearly broken. There is at least one.
    pub sources: Vec<[u32; 4]>,
}

/// One brick, given by its letter and by its square in the grid of bricks, counted from the map's bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Brick {
    pub row: i32,
    pub column: i32,
    pub letter: u8,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terrain {
    /// The sheet's path from the terrain file's folder, with `/` between folders.
    pub image: String,
    pub image_size: UVec2,
    /// The units that one pixel of the sheet covers.
    pub scale: f32,
    /// The side of a tile, in cells.
    pub tile: u32,
    /// The size of a brick, in cells.
    pub brick: UVec2,
    pub bricks: Vec<BrickKind>,
    /// The tile at each place. Tiles are numbered from 1, and 0 means none.
    pub tiles: Rows<u16>,
    pub cells: Rows<Cell>,
}

impl Terrain {
    /// The map's height, in units.
    pub fn length(&self) -> f32 {
        self.cells.size().y as f32 * CELL
    }

    /// The place of the map's top left corner on the field, after scrolling this many units.
    pub fn origin(&self, scrolled: f32) -> Vec2 {
        Vec2::Y * (FIELD.max.y - self.length() + scrolled)
    }

    pub fn mask(&self, wanted: impl Fn(Cell) -> bool) -> CellMask {
        CellMask::from_fn(self.cells.size(), |cell| wanted(self.cells.get(cell)))
    }

    /// The side of a tile, in pixels of the sheet.
    pub fn tile_pixels(&self) -> u32 {
        ((self.tile as f32 * CELL / self.scale).round() as u32).max(1)
    }

    pub fn tiles_on_sheet(&self) -> UVec2 {
        self.image_size / self.tile_pixels()
    }

    /// A tile's rectangle in the sheet. It is `None` for tile 0, and for a tile that the sheet lacks.
    pub fn tile_source(&self, tile: u16) -> Option<[u32; 4]> {
        let side = self.tile_pixels();
        let count = self.tiles_on_sheet();
        let index = u32::from(tile).checked_sub(1).filter(|&index| index < count.element_product())?;
        Some([index % count.x * side, index / count.x * side, side, side])
    }

    pub fn brick_kind(&self, letter: u8) -> Option<&BrickKind> {
        self.bricks.iter().find(|kind| kind.letter == letter)
    }

    pub fn brick_at(&self, cell: IVec2) -> Option<Brick> {
        let Cell::Brick(letter) = self.cells.get(cell) else { return None };
        let square = cell.with_y(self.cells.size().y as i32 - 1 - cell.y) / self.brick.as_ivec2();
        Some(Brick { row: square.y, column: square.x, letter })
    }

    /// The top left and bottom right cells of a brick's square.
    pub fn square_of(&self, brick: Brick) -> [IVec2; 2] {
        let size = self.brick.as_ivec2();
        let first = IVec2::new(brick.column * size.x, self.cells.size().y as i32 - (brick.row + 1) * size.y);
        [first, first + size - 1]
    }

    pub fn cells_of(&self, brick: Brick) -> impl Iterator<Item = IVec2> {
        let [first, last] = self.square_of(brick);
        cells_between(first, last).filter(move |&cell| self.cells.get(cell) == Cell::Brick(brick.letter))
    }
}
