//! Reads and writes the files of an asset folder, with one module for each format. `docs/data.md` describes them.
//!
//! Old mods, and the files that old replays carry, rely on every default and every limit in these readers. So a default
//! never changes, a limit never tightens, and the default of a new key gives the behaviour from before that key.

mod assets;
mod bulletml;
mod bullets;
mod catalog;
mod edits;
mod effects;
mod enclosing_game;
mod enemy;
mod export;
mod fallbacks;
mod file;
mod font;
mod identity;
mod interface_art;
mod kind;
mod lasers;
mod listing;
mod loader;
mod misfits;
mod modes;
mod motion;
mod overlooked;
mod project;
mod references;
#[cfg(feature = "play")]
mod rewrite;
mod rulebook;
mod rules;
mod scan;
mod scenery;
mod ship;
mod spelling;
mod sprite;
mod stage;
mod stage_files;
mod terrain;
mod timing;
mod two_players;
pub mod values;
mod warning_limit;
mod warnings;
mod weapons;
pub mod written;
mod xml;

pub use assets::Assets;
pub use bulletml::{load_pattern, pattern_warnings};
pub use edits::{Draft, Edits};
pub use enclosing_game::{enclosing_game, is_game};
pub use export::sprite_to_json;
pub use file::{load_image, load_sheet, read_bytes, read_text};
pub use font::{glyph_of, letters_of};
pub use identity::{MAX_ID_LENGTH, title_from_name};
pub use interface_art::InterfaceArt;
pub use kind::AssetKind;
pub use listing::{MAX_SUBFOLDER_DEPTH, has_extension, list_files, list_files_below, path_within};
pub use misfits::sprite_misfits;
pub use overlooked::overlooked_files;
pub use project::{FoundProject, is_project_file, load_project, project_file_for};
pub use rulebook::Rulebook;
pub use scan::{Scan, is_sprite_or_terrain};
pub use spelling::look_alike;
pub use sprite::{load_sprite, parse_sprite};
pub use stage_files::{SheetSources, music_for_stage, sources_for_stage, sources_for_title, sources_of};
pub use terrain::{is_terrain, load_terrain};
pub use warnings::sprite_warnings;
#[cfg(feature = "editor")]
pub(crate) use {
    file::Images,
    motion::compile_move,
    rewrite::{
        boxes_text, datum_text, parse_datum, project_text, rewrite_project, rewrite_terrain, with_original_lines,
    },
    sprite::sprite_problems_in,
    terrain::parse_terrain,
};
#[cfg(feature = "play")]
pub(crate) use {
    file::MAX_IMAGE_SIDE,
    rewrite::{parse_data, rewrite_sprite, sprite_text, terrain_text},
    sprite::{parse_sprite_alone, read_back_sprite},
    xml::parse_xml,
};
