//! The shapes that bullets can have.

use std::ops::Range;

use glam::Vec2;

use super::packed_core::PackedCore;
use crate::geom::{Rect, RoundedRect};

/// Names one box list in the [`Shapes`] that gave it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShapeId(pub(super) u16);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Every box is upright and has square corners.
    Plain,
    /// The boxes keep their own angles, whichever way the bullet is turned.
    Fixed,
    /// The boxes turn with the bullet.
    Turning,
}

/// All that the pass needs of a list that is one round box, as most bullets' are, in one cache line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Summary {
    /// The first box. It means nothing unless the list `is_one_round_box`.
    pub core: PackedCore,
    pub bounds: Rect,
    pub turns: bool,
    pub is_one_round_box: bool,
}

impl Summary {
    /// The rotation of the boxes of a bullet that has this one.
    #[inline(always)]
    pub fn rotation(&self, of_bullet: Vec2) -> Vec2 {
        // A turn by nothing costs less than a branch, which a mix of shapes would make hard to predict.
        std::hint::select_unpredictable(self.turns, of_bullet, Vec2::X)
    }
}

/// The box lists that bullets can have, each relative to the bullet's position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shapes {
    boxes: Vec<RoundedRect>,
    /// The bounds of each of `boxes`.
    rects: Vec<Rect>,
    /// The core of each of `boxes`.
    cores: Vec<PackedCore>,
    lists: Vec<Range<usize>>,
    forms: Vec<Form>,
    /// The bounds of each list. Those of an empty list have no size.
    pub(super) bounds: Vec<Rect>,
    /// The first rect of each list.
    pub(super) firsts: Vec<Rect>,
    pub(super) summaries: Vec<Summary>,
    /// Whether any list is not plain.
    pub(super) has_rounded: bool,
}

impl Shapes {
    /// Adds a list of upright boxes with square corners, unless there are 65,536 lists already.
    pub fn add(&mut self, boxes: impl IntoIterator<Item = Rect>) -> Option<ShapeId> {
        self.add_rounded(boxes.into_iter().map(RoundedRect::from))
    }

    /// Adds a list of boxes of any form, which do not turn with their bullet.
    pub fn add_rounded(&mut self, boxes: impl IntoIterator<Item = RoundedRect>) -> Option<ShapeId> {
        self.add_list(boxes, false)
    }

    /// Adds a list of boxes of any form, which turn with their bullet. One list serves for every angle.
    pub fn add_turning(&mut self, boxes: impl IntoIterator<Item = RoundedRect>) -> Option<ShapeId> {
        self.add_list(boxes, true)
    }

    fn add_list(&mut self, boxes: impl IntoIterator<Item = RoundedRect>, turns: bool) -> Option<ShapeId> {
        let id = ShapeId(self.lists.len().try_into().ok()?);
        let start = self.boxes.len();
        self.boxes.extend(boxes.into_iter().filter(|shape| shape.is_proper()));
        let boxes = &self.boxes[start..];
        self.rects.extend(boxes.iter().map(|shape| shape.bounds()));
        self.cores.extend(boxes.iter().copied().map(PackedCore::new));
        self.lists.push(start..self.boxes.len());

        let at_any_angle = |shape: &RoundedRect| Rect::default().inflated(Vec2::splat(shape.reach_from(Vec2::ZERO)));
        let bounds = boxes.iter().map(|shape| if turns { at_any_angle(shape) } else { shape.bounds() });
        let bounds = bounds.reduce(Rect::union).unwrap_or_default();
        self.bounds.push(bounds);
        let core = self.cores.get(start).copied().unwrap_or_default();
        let is_one_round_box = boxes.len() == 1 && !core.has_square_corners();
        self.summaries.push(Summary { core, bounds, turns, is_one_round_box });
        self.firsts.push(self.rects.get(start).copied().unwrap_or(Rect::NOTHING));
        let form = if turns {
            Form::Turning
        } else if boxes.iter().all(|shape| shape.is_plain()) {
            Form::Plain
        } else {
            Form::Fixed
        };
        self.forms.push(form);
        self.has_rounded |= form != Form::Plain;
        Some(id)
    }

    /// The boxes of a shape, before its bullet turns it. A turned or round box shows as its bounds.
    #[inline]
    pub fn boxes(&self, shape: ShapeId) -> &[Rect] {
        &self.rects[self.lists[usize::from(shape.0)].clone()]
    }

    /// The exact boxes of a shape, for a bullet that is at `at` and has this rotation.
    #[inline]
    pub fn placed(&self, shape: ShapeId, at: Vec2, rotation: Vec2) -> impl Iterator<Item = RoundedRect> + use<'_> {
        let turns = self.forms[usize::from(shape.0)] == Form::Turning;
        let boxes = &self.boxes[self.lists[usize::from(shape.0)].clone()];
        boxes.iter().map(move |&own| if turns { own.turned(rotation) } else { own }.translated(at))
    }

    /// What [`Self::placed`] gives, in the form that the exact test of turned and round boxes takes.
    #[inline(always)]
    pub(super) fn placed_cores(&self, shape: ShapeId, at: Vec2, rotation: Vec2) -> impl Iterator<Item = PackedCore> {
        let rotation = self.summaries[usize::from(shape.0)].rotation(rotation);
        self.cores[self.lists[usize::from(shape.0)].clone()].iter().map(move |core| core.placed(at, rotation))
    }

    /// Whether all the boxes of a shape are upright with square corners, and stay so when their bullet turns.
    #[inline]
    pub fn is_plain(&self, shape: ShapeId) -> bool {
        !self.has_rounded || self.forms[usize::from(shape.0)] == Form::Plain
    }

    /// The bounds of the shape's boxes. If they turn with their bullet, the bounds hold them at every angle.
    #[inline]
    pub fn bounds(&self, shape: ShapeId) -> Rect {
        self.bounds[usize::from(shape.0)]
    }
}
