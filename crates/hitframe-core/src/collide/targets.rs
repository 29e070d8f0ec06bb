//! The boxes that can be hit in one tick.

use glam::Vec2;

use crate::geom::{Rect, RoundedRect};

/// The world boxes of everything that can be hit in one tick, at their new positions.
#[derive(Clone, Debug, Default)]
pub struct Targets {
    /// The boxes' bounds, in order of target and then of box index. That is the order that breaks ties.
    pub(super) rects: Vec<Rect>,
    /// The exact shape of each rect. It is empty if all are plain.
    pub(super) rounded: Vec<RoundedRect>,
    /// The target and the box index of each rect.
    pub(super) owners: Vec<[u32; 2]>,
    pub(super) moved: Vec2,
    /// Whether any turned or round box has been cut to an area, so that its shape reaches beyond its rect.
    pub(super) has_cut_shape: bool,
    count: u32,
}

/// One box of one target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TargetBox {
    /// The target's index, in the order in which the targets were pushed.
    pub target: usize,
    /// The index that the box was pushed with.
    pub box_index: usize,
    /// Where the box lies in the world.
    pub shape: RoundedRect,
}

impl Targets {
    /// Empties the list for another tick, keeping its memory.
    pub fn clear(&mut self) {
        self.rects.clear();
        self.rounded.clear();
        self.owners.clear();
        self.moved = Vec2::ZERO;
        self.has_cut_shape = false;
        self.count = 0;
    }

    /// Adds the next target. Each of its boxes comes with an index, which hits report, and the indices must rise.
    #[inline]
    pub fn push(&mut self, boxes: impl IntoIterator<Item = (usize, Rect)>) {
        for (index, rect) in boxes {
            self.add_rect(index, rect);
        }
        self.count += 1;
    }

    /// Adds the next target, as [`Self::push`] does, with boxes of any form.
    #[inline]
    pub fn push_rounded(&mut self, boxes: impl IntoIterator<Item = (usize, RoundedRect)>) {
        // With `for_each`, the caller's work on each box is compiled into the same loop.
        boxes.into_iter().for_each(
            #[inline(always)]
            |(index, shape)| {
                if shape.is_plain() {
                    self.add_rect(index, shape.rect());
                } else {
                    self.add_rounded(index, shape, shape.bounds());
                }
            },
        );
        self.count += 1;
    }

    /// Adds the next target, which can be hit only within `area`, such as the screen.
    ///
    /// A plain box is cut to the area. A turned or round one keeps its form, and is hit only by a bullet whose move
    /// reaches the part of its bounds that is in the area.
    #[inline]
    pub fn push_within(&mut self, area: Rect, boxes: impl IntoIterator<Item = (usize, RoundedRect)>) {
        boxes.into_iter().for_each(
            #[inline(always)]
            |(index, shape)| {
                let bounds = shape.bounds();
                if !bounds.overlaps(area) {
                    return;
                }
                if shape.is_plain() {
                    self.add_rect(index, bounds.intersection(area));
                } else {
                    self.has_cut_shape |= bounds.intersection(area) != bounds;
                    self.add_rounded(index, shape, bounds.intersection(area));
                }
            },
        );
        self.count += 1;
    }

    #[inline(always)]
    fn add_rounded(&mut self, index: usize, shape: RoundedRect, bounds: Rect) {
        if shape.is_proper() & bounds.is_proper() {
            if self.rounded.is_empty() {
                self.rounded.extend(self.rects.iter().copied().map(RoundedRect::from));
            }
            self.rounded.push(shape);
            self.rects.push(bounds);
            self.owners.push([self.count, index as u32]);
        }
    }

    #[inline(always)]
    fn add_rect(&mut self, index: usize, rect: Rect) {
        if rect.is_proper() {
            if !self.rounded.is_empty() {
                self.rounded.push(rect.into());
            }
            self.rects.push(rect);
            self.owners.push([self.count, index as u32]);
        }
    }

    /// Says that the targets all came to their places by this step, so that bullets sweep relative to them.
    pub fn set_moved(&mut self, step: Vec2) {
        self.moved = step;
    }

    /// The step that [`Self::set_moved`] was given.
    pub fn moved(&self) -> Vec2 {
        self.moved
    }

    /// The exact shape of the box at an index of [`Self::rects`].
    #[inline]
    pub fn shape_at(&self, rect: usize) -> RoundedRect {
        self.rounded.get(rect).copied().unwrap_or_else(|| self.rects[rect].into())
    }

    /// The number of targets.
    pub fn len(&self) -> usize {
        self.count as usize
    }

    /// Whether there are no targets.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// The bounds of every box, in the order that [`Sweep::test`](super::Sweep::test) numbers them.
    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }

    /// The box at an index of [`Self::rects`].
    #[inline]
    pub(super) fn box_at(&self, rect: usize) -> TargetBox {
        let [target, box_index] = self.owners[rect].map(|index| index as usize);
        TargetBox { target, box_index, shape: self.shape_at(rect) }
    }
}
