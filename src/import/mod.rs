//! Turns other tools' files into sprites and terrain. `docs/importing.md` says what each file becomes.
//!
//! 1. `dispatch` picks a reader for the file: `aseprite`, `atlas`, `tiled` or `picture`. A text file is read through
//!    `document`, which keeps track of what the reader has used, and the rest is reported.
//! 2. The reader fills in an `artwork`, which becomes a sprite. A Tiled map becomes terrain instead.
//! 3. `update` merges the sprite with the edits that were made since the last import.
//! 4. `output` names and writes the files, with the pictures laid out by `packing`.

#![allow(clippy::disallowed_types, reason = "nothing here reaches the rules")]

mod artwork;
mod aseprite;
mod atlas;
mod blend;
mod catch_panic;
mod dispatch;
mod document;
mod grid;
mod naming_rules;
mod options;
mod output;
mod packing;
mod picture;
mod pixels;
mod polygon;
mod properties;
mod report;
mod shape;
mod tiled;
mod update;

pub use dispatch::{is_picture, prepare};
pub use options::{Existing, Options, Role};
#[cfg(feature = "editor")]
pub use {
    dispatch::{EXTENSIONS, is_importable, is_map},
    grid::Grid,
    output::Outcome,
    picture::is_animated,
};
