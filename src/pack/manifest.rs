//! The file that marks a folder as packed, and lists what packing wrote there.

use std::path::{Component, Path, PathBuf};

use hitframe_core::files::Problem;
use serde::{Deserialize, Serialize};

use super::contents::Contents;
use crate::formats::read_text;
use crate::platform::{is_taken, this_program};

pub const MANIFEST: &str = "hitframe-pack.json";
/// The folder beside a packed program that holds its game.
pub const ASSETS: &str = "assets";
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u64,
    /// The version of Hitframe that wrote the pack.
    pub hitframe: String,
    pub files: Vec<Listed>,
}

#[derive(Serialize, Deserialize)]
pub struct Listed {
    pub path: String,
    crc32: u32,
}

#[derive(Deserialize)]
struct Format {
    format: u64,
}

fn crc32(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

impl Listed {
    /// Whether these are the bytes that were packed.
    pub fn matches(&self, bytes: &[u8]) -> bool {
        self.crc32 == crc32(bytes)
    }

    fn is_within_pack(&self) -> bool {
        !self.path.is_empty() && Path::new(&self.path).components().all(|part| matches!(part, Component::Normal(_)))
    }
}

impl Manifest {
    pub fn of(contents: &Contents) -> Self {
        let files = contents.files.iter().map(|(path, bytes)| Listed { path: path.clone(), crc32: crc32(bytes) });
        Self { format: FORMAT, hitframe: VERSION.to_owned(), files: files.collect() }
    }

    /// Gives `None` for a folder that is not packed.
    pub fn in_folder(folder: &Path) -> Result<Option<Self>, Problem> {
        let path = folder.join(MANIFEST);
        if !is_taken(&path) {
            return Ok(None);
        }
        let text = read_text(&path)?;
        let text = text.trim_start_matches('\u{feff}');
        let damaged =
            |error: serde_json::Error| Problem::on_line(&path, error.line(), format!("it is damaged: {error}"));
        let Format { format } = serde_json::from_str(text).map_err(damaged)?;
        if format != FORMAT {
            return Err(Problem::with_file(
                &path,
                format!("it has format {format}, and this Hitframe reads format {FORMAT}"),
            ));
        }
        let manifest: Self = serde_json::from_str(text).map_err(damaged)?;
        match manifest.files.iter().find(|file| !file.is_within_pack()) {
            Some(file) => {
                Err(Problem::with_file(&path, format!("it lists `{}`, which is not in its folder", file.path)))
            }
            None => Ok(Some(manifest)),
        }
    }

    pub fn to_json(&self) -> serde_json::Result<String> {
        Ok(serde_json::to_string_pretty(self)? + "\n")
    }
}

/// The asset folder of the game that this program has been packed with, if it has.
pub fn packed_game() -> Result<Option<PathBuf>, Problem> {
    let Ok(program) = this_program() else { return Ok(None) };
    let manifest = Manifest::in_folder(&program.with_file_name(""))?;
    Ok(manifest.map(|_| program.with_file_name(ASSETS)))
}
