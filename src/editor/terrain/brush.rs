//! Paints rows of tiles or cells with a pencil, a rectangle or a fill.

use glam::IVec2;
use hitframe_core::collide::cells_between;

use crate::content::{MAX_ROWS, Rows, Terrain};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layer {
    /// The pictures.
    Tiles,
    /// The walls, hazards and bricks.
    #[default]
    Cells,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Brush {
    #[default]
    Pencil,
    Rectangle,
    Fill,
}

impl<T: Copy + Default + PartialEq> Rows<T> {
    pub(super) fn single(item: T) -> Self {
        Self { columns: 1, items: vec![item] }
    }

    /// The part between any two opposite corners.
    pub(super) fn part(&self, a: IVec2, b: IVec2) -> Self {
        Self {
            columns: a.x.abs_diff(b.x) + 1,
            items: cells_between(a.min(b), a.max(b)).map(|at| self.get(at)).collect(),
        }
    }

    /// Paints one square from a stamp that repeats. One copy of the stamp has its top left at `anchor`.
    fn put(&mut self, at: IVec2, stamp: &Self, anchor: IVec2) {
        if let Some(index) = self.index(at) {
            self.items[index] = stamp.get((at - anchor).rem_euclid(stamp.size().as_ivec2()));
        }
    }

    /// Paints the stroke that began at `start`, as the pointer goes from `last` to `to`. A rectangle needs the rows
    /// as they were at the start.
    pub(super) fn paint(&mut self, brush: Brush, stamp: &Self, [start, last, to]: [IVec2; 3]) {
        match brush {
            Brush::Pencil => {
                let steps = (to - last).abs().max_element().max(1);
                for step in 0..=steps {
                    let at = last.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round().as_ivec2();
                    for square in cells_between(at, at + stamp.size().as_ivec2() - 1) {
                        self.put(square, stamp, start);
                    }
                }
            }
            Brush::Rectangle => {
                for square in cells_between(start.min(to), start.max(to)) {
                    self.put(square, stamp, start.min(to));
                }
            }
            Brush::Fill => self.fill(stamp, start),
        }
    }

    /// Paints every square that is like the one at `start`, and is joined to it by edges.
    fn fill(&mut self, stamp: &Self, start: IVec2) {
        let old = self.get(start);
        let mut done = vec![false; self.items.len()];
        let mut waiting = vec![start];
        while let Some(at) = waiting.pop() {
            if let Some(index) = self.index(at).filter(|&index| !done[index] && self.items[index] == old) {
                done[index] = true;
                self.put(at, stamp, start);
                waiting.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|side| at + side));
            }
        }
    }

    /// Adds or removes rows at the top.
    fn set_height(&mut self, rows: u32) {
        self.items.reverse();
        self.items.resize((rows * self.columns) as usize, T::default());
        self.items.reverse();
    }
}

impl Terrain {
    /// Sets the number of rows of tiles, by adding or removing rows at the stage's end.
    pub(super) fn set_length(&mut self, rows: u32) {
        let rows = rows.clamp(1, MAX_ROWS / self.tile);
        self.tiles.set_height(rows);
        self.cells.set_height(rows * self.tile);
    }
}
