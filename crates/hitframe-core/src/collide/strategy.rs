//! Chooses how a scene's candidates are found.

use super::lanes::LANES;
use crate::geom::Rect;

/// Up to this many boxes are compared with the bullets directly, if they lie close together.
const MAX_DIRECT: usize = 4;
/// What each step costs, in about the time that it takes to compare one bullet with one line of boxes.
const COST_OF_GRID: usize = 2000;
const COST_OF_BOX_IN_GRID: usize = 40;
const COST_OF_BULLET_IN_GRID: usize = 5;
/// The list has a byte for a place. So it can tell boxes apart only in an area of up to this many times their size.
const MAX_LIST_SPREAD: f32 = 128.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Direct,
    List,
    Grid,
}

impl Strategy {
    /// Whether a scene's boxes are so few, and lie so close, that nothing is worth building. `area` is their bounds.
    #[inline(always)]
    pub fn suits_direct(rects: &[Rect], area: Rect) -> bool {
        rects.len() <= MAX_DIRECT && area.size().cmple(rects.iter().map(|rect| rect.size()).sum()).all()
    }

    /// The faster of the list and the grid, for so many `bullets` near the boxes.
    #[inline(always)]
    pub fn fastest_index(rects: &[Rect], area: Rect, bullets: usize) -> Self {
        let in_list = bullets.saturating_mul(rects.len().div_ceil(LANES));
        let in_grid = COST_OF_GRID + rects.len() * COST_OF_BOX_IN_GRID + bullets * COST_OF_BULLET_IN_GRID;
        let [a, b, c] = [0, rects.len() / 2, rects.len() - 1].map(|index| rects[index].size());
        let median_size = a.max(b).min(a.min(b).max(c));
        let is_compact = area.size().cmple(median_size * MAX_LIST_SPREAD).all();
        if in_list <= in_grid && is_compact { Self::List } else { Self::Grid }
    }
}
