//! Reads and writes the files under `assets/`, one module for each format. `docs/sprites.md` and `docs/data.md` describe them.

mod assets;
#[cfg(feature = "game")]
mod built_in;
mod bulletml;
mod bullets;
mod document;
mod effects;
mod enemy;
mod export;
mod file;
#[cfg(feature = "game")]
mod merge;
mod motion;
mod problem;
mod references;
#[cfg(feature = "game")]
mod rewrite;
mod rulebook;
mod rules;
mod save;
mod scenery;
mod ship;
mod sprite;
mod stage;
mod terrain;
#[cfg(feature = "game")]
mod terrain_text;
mod warnings;

pub use assets::{Assets, Draft};
pub use bulletml::load_pattern;
pub use export::sprite_to_json;
pub use file::{has_extension, list_files, load_image, read_bytes, read_text};
pub use problem::{Problem, Problems};
pub use rulebook::Rulebook;
pub(crate) use save::save_atomically;
pub use sprite::{load_sprite, parse_sprite};
pub use terrain::{is_terrain, load_terrain, load_walls};
pub use warnings::sprite_warnings;
#[cfg(feature = "game")]
pub(crate) use {
    built_in::{BUILT_IN, copy_built_in_assets, is_built_in},
    bulletml::parse_xml,
    problem::printable,
    rewrite::{boxes_text, rewrite_sprite, sprite_text},
    sprite::{Images, parse_sprite_with},
    terrain::parse_terrain,
    terrain_text::{rewrite_terrain, terrain_text},
};
