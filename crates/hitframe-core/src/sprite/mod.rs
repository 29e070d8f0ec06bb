//! Sprites: animations whose every frame carries boxes.
//!
//! Lengths are pixels of the sprite's picture, which is called its sheet. Times are ticks.

mod animation;
mod data;
mod hitbox;
mod table;

pub use animation::{Animation, Frame, MAX_BOXES, MAX_DATA_KEYS, MAX_FRAME_TICKS, MAX_FRAMES, Play, Sprite};
pub use data::{Data, Datum, MAX_DATUM};
pub use hitbox::{BoxKind, Hitbox};
pub use table::{Id, Table};
