use glam::Vec2;

use crate::geom::Rect;

/// The world boxes of everything that can be hit in one tick, at their new positions.
#[derive(Clone, Debug)]
pub struct Targets {
    /// In order of target, then of box: the order that breaks ties.
    pub(super) rects: Vec<Rect>,
    /// The target and the box index of each rect.
    pub(super) owners: Vec<[u32; 2]>,
    pub(super) bounds: Rect,
    pub(super) moved: Vec2,
    count: u32,
}

impl Default for Targets {
    fn default() -> Self {
        Self { rects: Vec::new(), owners: Vec::new(), bounds: Rect::NOTHING, moved: Vec2::ZERO, count: 0 }
    }
}

impl Targets {
    /// Empties the list for another tick, keeping its memory.
    pub fn clear(&mut self) {
        self.rects.clear();
        self.owners.clear();
        (self.bounds, self.moved, self.count) = (Rect::NOTHING, Vec2::ZERO, 0);
    }

    /// Adds the next target, as its boxes in rising order of their indices.
    #[inline]
    pub fn push(&mut self, boxes: impl IntoIterator<Item = (usize, Rect)>) {
        for (index, rect) in boxes {
            if rect.is_proper() {
                self.rects.push(rect);
                self.owners.push([self.count, index as u32]);
                self.bounds = self.bounds.union(rect);
            }
        }
        self.count += 1;
    }

    /// Says that the targets all came to their places by this step, so that bullets sweep relative to them.
    pub fn set_moved(&mut self, step: Vec2) {
        self.moved = step;
    }

    /// The number of targets.
    pub fn len(&self) -> usize {
        self.count as usize
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Every box, in the order that [`Sweep::test`](super::Sweep::test) numbers them.
    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }
}
