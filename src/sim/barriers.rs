//! What blocks movement: the terrain's walls, enemies' `solid` boxes, and the sides of the field.

use glam::Vec2;
use hitframe_core::collide::{Obstacles, PlacedMask};
use hitframe_core::geom::Rect;

use crate::content::{FIELD, Layer};

/// What lies left and right of the field, for things that bounce.
pub(super) const SIDES: [Rect; 2] =
    [Rect::from_xywh([-1e4, -1e4, 1e4, 2e4]), Rect::from_xywh([FIELD.max.x, -1e4, 1e4, 2e4])];

/// One `solid` box of an enemy.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solid {
    pub rect: Rect,
    /// The enemy's move in the last tick.
    pub step: Vec2,
    pub layer: Layer,
}

/// The rectangles that an iterator gives, as obstacles.
pub(super) struct Each<I>(pub I);

impl<I: Iterator<Item = Rect> + Clone> Obstacles for Each<I> {
    fn near(&self, _: Rect, visit: &mut dyn FnMut(Rect)) {
        self.0.clone().for_each(visit);
    }
}

/// All that blocks a ship.
#[derive(Clone, Copy)]
pub(super) struct Barriers<'a> {
    pub walls: Option<PlacedMask<'a>>,
    /// The walls' move in the last tick.
    pub scroll: Vec2,
    pub solids: &'a [Solid],
}

impl Barriers<'_> {
    /// Those of the barriers whose last move is `wanted`.
    pub fn by_step(&self, wanted: impl Fn(Vec2) -> bool + Clone) -> impl Obstacles {
        let walls = if wanted(self.scroll) { self.walls } else { None };
        let solids = self.solids.iter().filter(move |solid| wanted(solid.step));
        (walls, Each(solids.map(|solid| solid.rect)))
    }
}

impl Obstacles for Barriers<'_> {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        self.walls.near(area, visit);
        self.solids.iter().for_each(|solid| visit(solid.rect));
    }
}
