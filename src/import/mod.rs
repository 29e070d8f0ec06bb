//! Turns other tools' files into sprites and terrain. `docs/importing.md` says what each file becomes.
//!
//! 1. `dispatch` picks a reader by the file's extension: `aseprite`, `atlas`, `tiled` or `grid`.
//! 2. The reader fills in an `artwork`, which becomes a sprite. A Tiled map becomes terrain instead.
//! 3. `update` merges the sprite with the edits that were made since the last import.
//! 4. `output` names and writes the files, with the pictures laid out by `packing`.

#![allow(clippy::disallowed_types, reason = "nothing here reaches the rules")]

mod artwork;
mod aseprite;
mod atlas;
mod catch_panic;
mod dispatch;
mod grid;
mod naming_rules;
mod options;
mod output;
mod packing;
mod pixels;
mod report;
mod tiled;
mod update;

pub use dispatch::{is_picture, prepare};
pub use options::{Existing, Options, Role};
#[cfg(feature = "editor")]
pub use {
    dispatch::{EXTENSIONS, is_importable},
    grid::Grid,
    output::Outcome,
};
