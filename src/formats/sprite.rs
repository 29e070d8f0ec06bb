//! Reads `sprites/NAME.toml`. The library parses the format, and this module gives it the files through the platform.

use std::path::Path;

use hitframe_core::files::Problems;
use hitframe_core::sprite::Sprite;

use super::file::{Images, read_text};

/// Reads a sprite file, and the size of its image.
pub fn load_sprite(path: &Path) -> Result<Sprite, Problems> {
    parse_sprite(path, &read_text(path)?)
}

/// Reads `text` as though it were the file at `path`.
pub fn parse_sprite(path: &Path, text: &str) -> Result<Sprite, Problems> {
    parse_sprite_with(path, text, Images::Measured)
}

pub fn parse_sprite_with(path: &Path, text: &str, images: Images) -> Result<Sprite, Problems> {
    hitframe_core::files::parse_sprite_with(path, text, |image| images.measure(image))
}
