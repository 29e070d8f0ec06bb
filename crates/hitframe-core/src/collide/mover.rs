//! Sweeps a thing's boxes against obstacles: where it first touches, how it slides, and how it gets out.

use glam::{BVec2, Vec2};

use super::{Obstacles, time_of_contact};
use crate::geom::Rect;

/// An overlap no deeper than this many units is taken for an error of rounding.
const SKIN: f32 = 0.05;

/// A thing that moves among obstacles: some boxes, measured from a place. One with no boxes touches nothing.
#[derive(Clone, Copy, Debug)]
pub struct Mover<'a> {
    boxes: &'a [Rect],
    pub(super) at: Vec2,
}

/// Where a move is stopped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    /// The share of the move that was made.
    pub time: f32,
    /// The mover's place, flush with the obstacle.
    pub at: Vec2,
    /// The axes that were struck.
    pub axes: BVec2,
    /// Nothing but an outer corner was struck, by the mover's own corner.
    pub at_corner: bool,
}

impl<'a> Mover<'a> {
    /// A mover that stands at `at`.
    #[inline]
    pub fn new(boxes: &'a [Rect], at: Vec2) -> Self {
        Self { boxes, at }
    }

    pub(super) fn moved_to(self, at: Vec2) -> Self {
        Self { at, ..self }
    }

    /// Visits each of its own boxes, as measured from its place, with each obstacle near that box's move.
    fn pairs(self, step: Vec2, obstacles: &(impl Obstacles + ?Sized), mut visit: impl FnMut(Rect, Rect)) {
        for &own in self.boxes {
            obstacles.near(own.translated(self.at).swept(step), &mut |obstacle| visit(own, obstacle));
        }
    }

    /// Whether it overlaps any obstacle where it stands.
    pub fn is_blocked(self, obstacles: &(impl Obstacles + ?Sized)) -> bool {
        self.first_touch(Vec2::ZERO, obstacles).is_some()
    }

    /// When it starts to overlap an obstacle as it goes by `step`, from 0 to 1, and which. Of several at once, the
    /// one nearest to its place.
    pub fn first_touch(self, step: Vec2, obstacles: &(impl Obstacles + ?Sized)) -> Option<(f32, Rect)> {
        let mut first: Option<((f64, f32), Rect)> = None;
        self.pairs(step, obstacles, |own, obstacle| {
            let Some(time) = time_of_contact(own.translated(self.at), step, obstacle) else { return };
            let order = (time, obstacle.center().distance_squared(self.at + step * time as f32));
            if first.is_none_or(|(earliest, _)| order < earliest) {
                first = Some((order, obstacle));
            }
        });
        first.map(|((time, _), obstacle)| (time as f32, obstacle))
    }

    /// Where a move by `step` is stopped. The mover passes over obstacles that it is in already.
    pub(crate) fn contact(self, step: Vec2, obstacles: &(impl Obstacles + ?Sized)) -> Option<Contact> {
        let (mut earliest, mut faces, mut flush) = (f64::INFINITY, BVec2::FALSE, Vec2::ZERO);
        self.pairs(step, obstacles, |own, obstacle| {
            let placed = own.translated(self.at);
            let Some(time) = time_of_contact(placed, step, obstacle) else { return };
            if time > earliest || placed.overlaps(obstacle) {
                return;
            }
            let gap = Vec2::select(step.cmpgt(Vec2::ZERO), obstacle.min - placed.max, obstacle.max - placed.min);
            let axes = (gap.as_dvec2() / step.as_dvec2()).cmpeq(glam::DVec2::splat(time));
            let stop = Vec2::new(beside(own, obstacle, 0, step.x < 0.0), beside(own, obstacle, 1, step.y < 0.0));
            if time < earliest {
                earliest = time;
                faces = BVec2::FALSE;
                flush = stop;
            }
            // A corner counts only if no face is struck with it, so a seam between two obstacles is no corner.
            if !axes.all() {
                faces |= axes;
                flush = Vec2::select(axes, stop, flush);
            }
        });
        let (time, axes) = (earliest as f32, if faces.any() { faces } else { BVec2::TRUE });
        earliest.is_finite().then(|| {
            let at = self.settle(Vec2::select(axes, flush, self.at + step * time), obstacles);
            Contact { time, at, axes, at_corner: !faces.any() }
        })
    }

    /// Gives `to`, unless rounding has put that inside an obstacle.
    pub(super) fn settle(self, to: Vec2, obstacles: &(impl Obstacles + ?Sized)) -> Vec2 {
        let there = self.moved_to(to);
        if !there.is_blocked(obstacles) || self.is_blocked(obstacles) {
            return to;
        }
        there.way_out(obstacles, SKIN, |_| true).unwrap_or(self.at)
    }

    /// Where it ends when it goes by `step`: it stops flush with an obstacle, and slides along it for the rest.
    ///
    /// It passes through an obstacle that it starts well inside. With a step that is not finite, it stays.
    pub fn slide(self, step: Vec2, obstacles: &(impl Obstacles + ?Sized)) -> Vec2 {
        let mut mover = self.moved_to(self.way_out(obstacles, SKIN, |_| true).unwrap_or(self.at));
        let mut rest = if step.is_finite() { step } else { Vec2::ZERO };
        // Each contact ends the move on an axis, so there are at most two.
        for _ in 0..2 {
            let Some(contact) = mover.contact(rest, obstacles) else { break };
            let lesser = rest.x.abs() < rest.y.abs();
            let blocked = if contact.at_corner { BVec2::new(lesser, !lesser) } else { contact.axes };
            mover.at = contact.at;
            rest = Vec2::select(blocked, Vec2::ZERO, rest * (1.0 - contact.time));
        }
        mover.settle(mover.at + rest, obstacles)
    }

    /// The nearest free place that is `allowed`, straight up, down, left or right and within `reach`. It is its own
    /// place if that is free.
    pub fn way_out(
        self,
        obstacles: &(impl Obstacles + ?Sized),
        reach: f32,
        allowed: impl Fn(Vec2) -> bool,
    ) -> Option<Vec2> {
        if !self.is_blocked(obstacles) {
            return Some(self.at);
        }
        // Ties go in this order: down, up, left, right.
        let ways = [(1, true), (1, false), (0, false), (0, true)].into_iter();
        let exits = ways.filter_map(|(axis, rising)| self.exit(obstacles, axis, rising, reach));
        exits.filter(|&exit| allowed(exit)).min_by(|a, b| a.distance(self.at).total_cmp(&b.distance(self.at)))
    }

    /// The first free place within `reach` along an axis, toward its `rising` or its falling coordinates.
    fn exit(self, obstacles: &(impl Obstacles + ?Sized), axis: usize, rising: bool, reach: f32) -> Option<Vec2> {
        let mut mover = self;
        while (mover.at[axis] - self.at[axis]).abs() <= reach {
            let mut further = mover.at;
            mover.pairs(Vec2::ZERO, obstacles, |own, obstacle| {
                if own.translated(mover.at).overlaps(obstacle) {
                    let clear = beside(own, obstacle, axis, rising);
                    further[axis] = if rising { further[axis].max(clear) } else { further[axis].min(clear) };
                }
            });
            if further == mover.at {
                return Some(further);
            }
            mover.at = further;
        }
        None
    }
}

/// The coordinate that puts `own` flush with the obstacle's high side, or its low one, and never inside it.
fn beside(own: Rect, obstacle: Rect, axis: usize, high: bool) -> f32 {
    let (edge, side, away) =
        if high { (obstacle.max[axis], own.min[axis], 1.0) } else { (obstacle.min[axis], own.max[axis], -1.0) };
    let place = edge - side;
    let inside = (side + place - edge) * away < 0.0;
    if inside { place + away * edge.abs().max(place.abs()) * 2.0 * f32::EPSILON } else { place }
}
