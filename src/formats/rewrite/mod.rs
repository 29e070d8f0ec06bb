//! Writes TOML files: new ones, and edits that go back into a file's text and leave the rest as it was typed.
//!
//! Each format says how its values are spelled as a `tree`. `merge` makes the change between two trees in the parsed
//! file, and `text` puts that back among the original lines.

mod arrays;
mod datum_text;
mod merge;
#[cfg(feature = "editor")]
mod project;
mod sprite;
#[cfg(feature = "editor")]
mod terrain;
mod terrain_text;
mod text;
mod tree;

pub use datum_text::parse_data;
pub use sprite::{rewrite_sprite, sprite_text};
pub use terrain_text::terrain_text;
#[cfg(feature = "editor")]
pub use {
    datum_text::{datum_text, parse_datum},
    project::{project_text, rewrite_project},
    sprite::boxes_text,
    terrain::rewrite_terrain,
    text::{new_text, not_read_back, rewrite_text, with_original_lines},
    tree::{ListStyle, Tree, entry},
};
