//! Rectangles, the one overlap rule, and angles that come out the same on every machine. Y points down.

mod angle;
mod placement;
mod rect;

#[doc(hidden)]
pub use angle::{degrees_of, heading, shortest_turn};
pub use placement::Placement;
pub use rect::Rect;

/// The playing field, in the units that every position is given in.
pub const FIELD: Rect = Rect::from_xywh([0.0, 0.0, 480.0, 640.0]);
