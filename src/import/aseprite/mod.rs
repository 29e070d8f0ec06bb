//! Aseprite's own files, and its tags and slices, which also come in the JSON that it exports.

mod bytes;
mod chunks;
mod layers;
mod palette;
mod reader;
mod slices;
mod tags;
mod user_data;

pub use reader::read_aseprite;
pub use slices::{Slice, SliceKey, apply_slices};
pub use tags::{Tag, animations_from_tags};
