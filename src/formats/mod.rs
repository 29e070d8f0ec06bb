//! Reads the files under `assets/`, one module for each format. `docs/sprites.md` and `docs/data.md` describe them.

mod assets;
mod bulletml;
mod bullets;
mod document;
mod effects;
mod enemy;
mod export;
mod file;
mod motion;
mod problem;
mod references;
mod rules;
mod scenery;
mod ship;
mod sprite;
mod stage;

pub use assets::Assets;
pub use bulletml::load_pattern;
pub use export::sprite_to_json;
pub use file::load_image;
pub use problem::{Problem, Problems};
pub use sprite::load_sprite;
