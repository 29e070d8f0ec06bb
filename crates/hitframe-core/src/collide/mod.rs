//! Sweeps bullets against targets' boxes, and moves things among walls.
//!
//! In each tick, fill [`Targets`] with the boxes that can be hit, and give them to a [`Collider`] with the [`Bullets`].
//!
//! ```
//! use hitframe_core::glam::vec2;
//! use hitframe_core::collide::{Bullets, Collider, Shapes, Targets};
//! use hitframe_core::geom::Rect;
//!
//! let mut shapes = Shapes::default();
//! let bolt = shapes.add([Rect::from_xywh([-2.0, -4.0, 4.0, 8.0])]).unwrap();
//! let mut bullets = Bullets::default();
//! bullets.push(vec2(50.0, 90.0), vec2(0.0, -30.0), bolt);
//! let mut targets = Targets::default();
//! targets.push([(0, Rect::from_xywh([42.0, 42.0, 16.0, 26.0]))]);
//!
//! let mut collider = Collider::default();
//! let hits = collider.find(&bullets, &shapes, &targets);
//! assert_eq!((hits[0].bullet, hits[0].target, hits[0].time), (0, 0, 0.6));
//! ```
//!
//! # Turned and round boxes
//!
//! Give those to [`Targets::push_rounded`] and [`Shapes::add_turning`]. A bullet is swept in a straight line, at the
//! angles that it and its target have at the end of the tick. A [`Swing`] sweeps a box through its turn as well.
//!
//! # Bad numbers
//!
//! A box of a target or a shape touches nothing if it is inverted, has no area, is not finite or lies beyond 10^12. A
//! bullet whose start or step is not finite hits nothing, and nor does one whose shape turns by a rotation that is not.
//! A [`Mover`] or a [`Ricochet`] whose step is not finite stays where it is, and one whose place is not finite touches
//! nothing. None of them changes any other result.

// The way through the pass, which `docs/speed.md` explains:
//
// - Its inputs are `bullets`, `shapes` and `targets`, which `scene` joins.
// - `pass` chooses a `strategy`, and `workers` gives that the bullets, a `batch` at a time.
// - The strategy finds each bullet's candidates. It is `direct`, `list` or `grid`. The grid's parts are `lattice`,
//   `cells`, `entries` and `diagonals`.
// - `exact` and `further` gather the candidates into `pairs`, which `pair_lanes` sweeps in vectors.
// - `sweep` has the same test for one pair at a time, and the nested loop that all of this must agree with.

mod batch;
mod bits;
mod bullets;
mod cells;
mod cull;
mod diagonals;
mod direct;
mod entries;
mod exact;
mod further;
mod grid;
mod indices;
mod lanes;
mod lattice;
mod line;
mod list;
mod mask;
mod mover;
#[cfg(test)]
mod mover_tests;
mod obstacles;
mod options;
mod pair_lanes;
mod pairs;
mod pass;
mod prefetch;
mod quanta;
mod reach;
mod ricochet;
mod scene;
mod shapes;
mod shortlist;
mod strategy;
mod sweep;
mod swing;
mod targets;
#[cfg(test)]
mod tests;
mod threads;
mod workers;

pub use bullets::Bullets;
#[doc(hidden)]
pub use exact::{ExactTest, Found, Key};
pub use mask::{CELL, CellMask, PlacedMask, cells_between};
pub use mover::Mover;
pub use obstacles::Obstacles;
pub use pass::{Collider, Pass, Victims};
pub use ricochet::{MAX_BOUNCES, Ricochet};
#[doc(hidden)]
pub use scene::Scene;
pub use shapes::{ShapeId, Shapes};
pub use sweep::{Hit, Sweep, nested_loop, time_of_contact};
pub use swing::Swing;
pub use targets::{TargetBox, Targets};
