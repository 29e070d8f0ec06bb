//! The hidden file `.NAME.import.json`, which lets an update tell the user's edits from the artist's changes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use hitframe_core::sprite::Sprite;
use serde::{Deserialize, Serialize};

use crate::formats::{parse_sprite_alone, read_bytes, sprite_text};
use crate::import::options::Options;

const FORMAT: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct ImportRecord {
    format: u32,
    pub options: Options,
    /// The text of the sprite as it was imported, with no edits. Its sources are on the sheet that was written with it.
    sprite: String,
    /// An import that was not finished has left this. It counts if the sprite file names the same sheet as it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unfinished: Option<Box<Unfinished>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Unfinished {
    sheet: String,
    record: ImportRecord,
}

impl ImportRecord {
    pub fn new(options: Options, imported: &Sprite) -> Self {
        Self { format: FORMAT, options, sprite: sprite_text(imported), unfinished: None }
    }

    /// This record, with another that takes its place as soon as the sprite file names `sheet`.
    pub fn followed_by(&self, record: &Self, sheet: &str) -> Self {
        let unfinished = Unfinished { sheet: sheet.to_owned(), record: record.clone() };
        Self { unfinished: Some(Box::new(unfinished)), ..self.clone() }
    }

    /// Loads the record of a sprite whose file names `sheet`. It gives `None` if the record cannot be read, and an
    /// error if it is not valid.
    pub fn load(path: &Path, sheet: Option<&str>) -> Result<Option<Self>> {
        let Ok(bytes) = read_bytes(path) else { return Ok(None) };
        let mut record: Self = serde_json::from_slice(&bytes).with_context(|| path.display().to_string())?;
        ensure!(record.format == FORMAT, "{} is from a newer Hitframe", path.display());
        Ok(Some(match record.unfinished.take() {
            Some(unfinished) if Some(unfinished.sheet.as_str()) == sheet => unfinished.record,
            _ => record,
        }))
    }

    /// Parses the sprite as it was imported. An error names the record's `path`.
    pub fn imported_sprite(&self, path: &Path) -> Result<Sprite> {
        Ok(parse_sprite_alone(path, &self.sprite)?)
    }
}
