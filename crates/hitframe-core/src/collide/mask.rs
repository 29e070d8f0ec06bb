//! Grids whose cells are 8 units square: a stage's walls, or a sprite's footprint.

use glam::{IVec2, UVec2, Vec2};

use super::Obstacles;
use crate::geom::Rect;

/// The side of a cell, in world units.
pub const CELL: f32 = 8.0;

/// Which cells of a grid are set. Cell `(0, 0)` is at the top left, and all outside the grid are clear.
///
/// ```
/// use hitframe_core::glam::{uvec2, vec2};
/// use hitframe_core::collide::{CellMask, Mover};
/// use hitframe_core::geom::Rect;
///
/// // The middle two columns of a sprite of 4 x 4 cells.
/// let footprint = CellMask::from_fn(uvec2(4, 4), |cell| cell.x == 1 || cell.x == 2).boxes();
/// assert_eq!(footprint, [Rect::from_xywh([8.0, 0.0, 16.0, 32.0])]);
///
/// let map = CellMask::from_fn(uvec2(60, 1000), |cell| cell.x < 5);
/// let walls = map.at(vec2(0.0, 0.0));
/// assert!(Mover::new(&footprint, vec2(31.0, 500.0)).is_blocked(&walls));
/// assert_eq!(Mover::new(&footprint, vec2(90.0, 500.0)).slide(vec2(-200.0, 50.0), &walls), vec2(32.0, 550.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CellMask {
    size: IVec2,
    /// The cells as bits, row by row. Each row starts a new word.
    words: Vec<u64>,
}

impl CellMask {
    /// A grid of `size` cells, which asks `is_set` about each.
    pub fn from_fn(size: UVec2, mut is_set: impl FnMut(IVec2) -> bool) -> Self {
        let mut mask = Self { size: size.as_ivec2(), words: vec![0; size.x.div_ceil(64) as usize * size.y as usize] };
        for cell in cells_between(IVec2::ZERO, mask.size - 1) {
            mask.set(cell, is_set(cell));
        }
        mask
    }

    fn word(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all();
        inside.then(|| cell.y as usize * (self.size.x as usize).div_ceil(64) + cell.x as usize / 64)
    }

    /// Whether a cell is set.
    pub fn get(&self, cell: IVec2) -> bool {
        self.word(cell).is_some_and(|word| self.words[word] >> (cell.x % 64) & 1 == 1)
    }

    /// Sets or clears a cell. It does nothing outside the grid.
    pub fn set(&mut self, cell: IVec2, to: bool) {
        if let Some(word) = self.word(cell) {
            self.words[word] = self.words[word] & !(1 << (cell.x % 64)) | u64::from(to) << (cell.x % 64);
        }
    }

    /// The set cells, merged into few boxes that do not overlap, measured from the grid's top left.
    pub fn boxes(&self) -> Vec<Rect> {
        let (mut uncovered, mut boxes) = (self.clone(), Vec::new());
        for first in cells_between(IVec2::ZERO, self.size - 1) {
            let Some(right) = (first.x..).take_while(|&x| uncovered.get(first.with_x(x))).last() else { continue };
            let is_full = |y| (first.x..=right).all(|x| uncovered.get(IVec2::new(x, y)));
            let last = IVec2::new(right, (first.y..).take_while(|&y| is_full(y)).last().unwrap_or(first.y));
            cells_between(first, last).for_each(|cell| uncovered.set(cell, false));
            boxes.push(Rect { min: first.as_vec2() * CELL, max: (last + 1).as_vec2() * CELL });
        }
        boxes
    }

    /// The grid with its top left at `origin`.
    pub fn at(&self, origin: Vec2) -> PlacedMask<'_> {
        PlacedMask { mask: self, origin }
    }
}

/// The cells of the block with these two corners, both included, row by row.
pub fn cells_between(first: IVec2, last: IVec2) -> impl Iterator<Item = IVec2> {
    (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| IVec2::new(x, y)))
}

/// A [`CellMask`] as obstacles. A query reads only the cells near it, so its cost does not depend on the grid's size.
#[derive(Clone, Copy, Debug)]
pub struct PlacedMask<'a> {
    mask: &'a CellMask,
    origin: Vec2,
}

impl PlacedMask<'_> {
    /// The cell in which a place of the world lies.
    pub fn cell_at(self, place: Vec2) -> IVec2 {
        ((place - self.origin) / CELL).floor().as_ivec2()
    }

    /// Where a cell lies in the world. Neighbours share their edge exactly.
    pub fn rect_of(self, cell: IVec2) -> Rect {
        Rect { min: self.origin + cell.as_vec2() * CELL, max: self.origin + (cell.as_vec2() + 1.0) * CELL }
    }
}

impl Obstacles for PlacedMask<'_> {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        // The margin covers the rounding of the division into cells.
        let area = area.inflated(Vec2::ONE);
        let (first, last) = (self.cell_at(area.min).max(IVec2::ZERO), self.cell_at(area.max).min(self.mask.size - 1));
        if first.x > last.x {
            return;
        }
        let words_a_row = (self.mask.size.x as usize).div_ceil(64);
        for IVec2 { x: word, y } in cells_between(first.with_x(first.x / 64), last.with_x(last.x / 64)) {
            let (low, high) = ((first.x - word * 64).max(0), (last.x - word * 64).min(63));
            let mut set =
                self.mask.words[y as usize * words_a_row + word as usize] & u64::MAX << low & u64::MAX >> (63 - high);
            while set != 0 {
                visit(self.rect_of(IVec2::new(word * 64 + set.trailing_zeros() as i32, y)));
                set &= set - 1;
            }
        }
    }
}
