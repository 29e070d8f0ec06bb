//! Finds out whether a ship can get through a stage's terrain while it scrolls.

use glam::IVec2;
use hitframe_core::collide::{CELL, cells_between};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::BoxKind;

use super::{COLUMNS, Cell, Content, FIELD, Ship, Stage, Terrain};

/// The rows of cells that fit on the field.
const VISIBLE_ROWS: usize = (FIELD.max.y / CELL) as usize;

impl Content {
    /// The row of the terrain's cells that stops this ship, counted from the top. Bricks count as broken, and hazards
    /// count as walls.
    pub fn impassable_row(&self, stage: &Stage, ship: &Ship) -> Option<u32> {
        let terrain = &self.terrains[stage.terrain?];
        let sprite = &self.sprites[ship.sprite];
        let boxes = sprite.animations[ship.level_flight().animation].frames[0].boxes_in_force(&sprite.boxes);
        let solid = boxes.iter().filter(|hitbox| hitbox.kind == BoxKind::Solid);
        let hull = solid
            .map(|hitbox| hitbox.placed(Placement::new(glam::Vec2::ZERO, sprite.scale)).rect())
            .reduce(Rect::union)?;
        let size = (hull.size() / CELL).ceil().as_ivec2().clamp(IVec2::ONE, IVec2::splat(COLUMNS as i32));
        let moves_per_row = (ship.speed / stage.scroll).clamp(1.0, 256.0) as u32;
        let last_seen = ((stage.length() as f32 * stage.scroll + FIELD.max.y) / CELL) as usize;
        let stuck = first_unreachable_row(&free_places(terrain, size), moves_per_row).filter(|&row| row < last_seen)?;
        Some(terrain.cells.size().y.saturating_sub((stuck + size.y as usize) as u32))
    }
}

/// Gives each row, from the bottom, a bit for each cell at which the hull's bottom left corner can be.
fn free_places(terrain: &Terrain, hull: IVec2) -> Vec<u64> {
    let is_free = |corner: IVec2| {
        cells_between(corner - IVec2::Y * (hull.y - 1), corner + IVec2::X * (hull.x - 1))
            .all(|cell| !matches!(terrain.cells.get(cell), Cell::Wall | Cell::Hazard))
    };
    let row = |y| (0..=COLUMNS as i32 - hull.x).map(|x| u64::from(is_free(IVec2::new(x, y))) << x).sum();
    (0..terrain.cells.size().y as i32).rev().map(row).collect()
}

/// Spreads the places that the ship can reach by `moves_per_row` cells for each row that scrolls by. If none is left in
/// view, it gives the row at the bottom of the view.
fn first_unreachable_row(free: &[u64], moves_per_row: u32) -> Option<usize> {
    let mut reached = vec![0; free.len() + 1];
    // The ship starts anywhere in the lowest quarter of the view.
    let start = VISIBLE_ROWS.min(free.len()) / 4;
    reached[..start].copy_from_slice(&free[..start]);
    for bottom in 0..free.len() {
        let view = bottom..(bottom + VISIBLE_ROWS).min(free.len());
        for _ in 0..moves_per_row {
            let mut below = 0;
            for row in view.clone() {
                let here = reached[row];
                reached[row] = (here | here << 1 | here >> 1 | below | reached[row + 1]) & free[row];
                below = here;
            }
        }
        if reached[view].iter().all(|&row| row == 0) {
            return Some(bottom);
        }
    }
    None
}
