//! The pattern editor: BulletML to type, or sliders that write it, beside a gun that fires it.

mod code;
mod document;
pub mod editor;
pub mod recipe;
