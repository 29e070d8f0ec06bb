//! Rectangles, the one overlap rule, and angles that come out the same on every machine. Y points down.

mod angle;
mod placement;
mod rect;

pub use angle::{degrees_of, heading, shortest_turn};
pub use placement::Placement;
pub use rect::Rect;
