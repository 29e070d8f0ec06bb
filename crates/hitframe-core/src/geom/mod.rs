//! Upright, turned and rounded rectangles, the tests of their overlap, and angles that come out the same on every
//! machine. Y points down.

mod angle;
mod minkowski;
mod placement;
mod real;
mod rect;
mod rounded_rect;
#[cfg(test)]
mod rounded_rect_tests;

pub(crate) use angle::is_unit;
pub use angle::{degrees_of, heading, rotation_of, shortest_turn};
pub(crate) use minkowski::Core;
pub use placement::Placement;
pub(crate) use real::{Real, Real2};
pub use rect::Rect;
pub use rounded_rect::{RoundedRect, Separation};
