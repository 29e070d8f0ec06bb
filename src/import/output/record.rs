//! The hidden file `.NAME.import.json`, which lets an update tell the user's edits from the artist's changes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use hitframe_core::sprite::Sprite;
use serde::{Deserialize, Serialize};

use crate::formats::{Images, parse_sprite_with, read_text, sprite_text};
use crate::import::options::Options;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct ImportRecord {
    format: u32,
    pub options: Options,
    /// The text of the sprite as it was imported, with no edits. Its sources are on the sheet that was written with it.
    sprite: String,
}

impl ImportRecord {
    pub fn new(options: Options, imported: &Sprite) -> Self {
        Self { format: FORMAT, options, sprite: sprite_text(imported) }
    }

    /// Loads a record. It gives `None` if the file cannot be read, and an error if the file is no valid record.
    pub fn load(path: &Path) -> Result<Option<Self>> {
        let Ok(text) = read_text(path) else { return Ok(None) };
        let record: Self = serde_json::from_str(&text).with_context(|| path.display().to_string())?;
        ensure!(record.format == FORMAT, "{} is from a newer Hitframe", path.display());
        Ok(Some(record))
    }

    /// Parses the sprite as it was imported. An error names the record's `path`.
    pub fn imported_sprite(&self, path: &Path) -> Result<Sprite> {
        Ok(parse_sprite_with(path, &self.sprite, Images::Ignored)?)
    }
}
