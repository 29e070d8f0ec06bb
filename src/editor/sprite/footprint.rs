//! A sprite's footprint, painted in cells of 8 x 8 field units from its picture's top left.

use glam::{IVec2, UVec2, Vec2};
use hitframe_core::collide::{CELL, CellMask};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox};

use super::boxes::is_made_by_hand;
use super::form::rounded_xywh;

/// A footprint has at most this many cells along a side.
const MAX_CELLS: u32 = 256;

#[derive(Clone, Copy)]
pub struct Footprint {
    /// Carries field units to sheet pixels from the pivot.
    placement: Placement,
    /// The number of columns and rows of cells.
    pub size: UVec2,
}

impl Footprint {
    pub fn new(frame: &Frame, scale: f32) -> Self {
        let size = (frame.picture().size() * scale / CELL).ceil().as_uvec2().min(UVec2::splat(MAX_CELLS));
        Self { placement: Placement::new(frame.picture().min, 1.0 / scale), size }
    }

    /// Carries a position in cells to sheet pixels from the pivot.
    pub fn corner(self, cell: Vec2) -> Vec2 {
        self.placement.point(cell * CELL)
    }

    fn cell_at(self, place: Vec2) -> IVec2 {
        ((place - self.placement.at) / self.placement.scale / CELL).floor().as_ivec2()
    }

    /// Paints the cells between two places, or clears them if the first was solid. The list's `solid` boxes become
    /// the merged cells, except for those that were made by hand.
    pub fn painted(self, boxes: &[Hitbox], from: Vec2, to: Vec2) -> Vec<Hitbox> {
        let (solid, mut others): (Vec<_>, Vec<_>) =
            boxes.iter().cloned().partition(|hitbox| hitbox.kind == BoxKind::Solid && !is_made_by_hand(hitbox));
        let was_set = |cell: IVec2| {
            solid.iter().any(|hitbox| Rect::from_xywh(hitbox.rect).contains(self.corner(cell.as_vec2() + 0.5)))
        };
        let first = self.cell_at(from);
        let last = self.cell_at(to);
        let is_painted = |cell: IVec2| cell.cmpge(first.min(last)).all() && cell.cmple(first.max(last)).all();
        let mask = CellMask::from_fn(self.size, |cell| if is_painted(cell) { !was_set(first) } else { was_set(cell) });
        others.extend(
            mask.boxes().into_iter().map(|rect| Hitbox::new(BoxKind::Solid, rounded_xywh(self.placement.rect(rect)))),
        );
        others
    }
}
