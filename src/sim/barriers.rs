//! What blocks movement: the terrain's walls, enemies' `solid` boxes, and the sides of the field.

use glam::Vec2;
use hitframe_core::collide::{Obstacles, PlacedMask};
use hitframe_core::geom::{Rect, RoundedRect};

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
pub(super) struct Rects<I>(pub I);

impl<I: Iterator<Item = Rect> + Clone> Obstacles for Rects<I> {
    fn near(&self, _: Rect, visit: &mut dyn FnMut(Rect)) {
        self.0.clone().for_each(visit);
    }
}

/// When a shape of any form first touches an obstacle as it goes by `step`, from 0 to 1, and which. Of several at once,
/// it is the one nearest to the shape's middle.
pub(super) fn first_touch(shape: RoundedRect, step: Vec2, obstacles: &impl Obstacles) -> Option<(f32, Rect)> {
    let mut first: Option<((f64, f32), Rect)> = None;
    obstacles.near(shape.bounds().swept(step), &mut |obstacle| {
        let Some(time) = shape.time_of_contact(step, obstacle.into()) else { return };
        let order = (time, obstacle.center().distance_squared(shape.center() + step * time as f32));
        if first.is_none_or(|(earliest, _)| order < earliest) {
            first = Some((order, obstacle));
        }
    });
    first.map(|((time, _), obstacle)| (time as f32, obstacle))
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
        (walls, Rects(solids.map(|solid| solid.rect)))
    }
}

impl Obstacles for Barriers<'_> {
    fn near(&self, area: Rect, visit: &mut dyn FnMut(Rect)) {
        self.walls.near(area, visit);
        self.solids.iter().for_each(|solid| visit(solid.rect));
    }
}
