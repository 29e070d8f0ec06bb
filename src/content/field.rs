//! The units of space and time.

use hitframe_core::geom::Rect;

/// The playing field, in the units that every position is given in. Y points down.
pub const FIELD: Rect = Rect::from_xywh([0.0, 0.0, 480.0, 640.0]);

pub const TICKS_PER_SECOND: u32 = 60;
