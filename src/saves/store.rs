//! Keeps one value in a versioned JSON file. JSON is used because a file that was cut short never parses, while TOML
//! may.

use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::salvage::{Salvaged, salvage};
use crate::formats::read_text;
use crate::platform::{WriteLock, create_folder, exists, is_file, is_taken, open, rename, save_atomically};

const FORMAT: u64 = 1;

/// A value that a [`Store`] can keep.
pub trait Saved: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Whether the file carries a checksum. A file that people may edit has none.
    const HAS_CHECKSUM: bool;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<T> {
    format: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    checksum: Option<u32>,
    saved: T,
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

#[derive(Debug)]
pub enum ReadError {
    Newer(Problem),
    Damaged(Problem),
}

/// Stored files pin this checksum, and so the order and names of the fields that it covers.
fn checksum_of<T: Saved>(value: &T) -> Option<u32> {
    let mut crc = flate2::Crc::new();
    crc.update(&serde_json::to_vec(value).unwrap_or_default());
    T::HAS_CHECKSUM.then(|| crc.sum())
}

/// Reads `text` as the contents of the file at `path`.
pub fn read_saved<T: Saved>(path: &Path, text: &str) -> Result<T, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let damaged = |error: serde_json::Error| ReadError::Damaged(Problem::on_line(path, error.line(), error));
    let Version { format } = serde_json::from_str(text).map_err(damaged)?;
    if format > FORMAT {
        return Err(ReadError::Newer(Problem::with_file(path, format!("format {format} is newer than this Hitframe"))));
    }
    let Envelope { format, checksum, saved } = serde_json::from_str(text).map_err(damaged)?;
    if format != FORMAT || checksum != checksum_of(&saved) {
        return Err(ReadError::Damaged(Problem::with_file(path, "its format or its checksum is wrong")));
    }
    Ok(saved)
}

/// Reads what it can of a file that has no checksum, and is wrong only in some of its values.
fn salvage_saved<T: Saved>(text: &str) -> Option<Salvaged<T>> {
    let envelope: Envelope<Map<String, Value>> = serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()?;
    if T::HAS_CHECKSUM || envelope.format != FORMAT {
        return None;
    }
    salvage(envelope.saved)
}

/// A value, and the file that it is saved in whenever it changes.
#[derive(Default)]
pub struct Store<T> {
    value: T,
    /// The file, or `None` if nothing may be written.
    path: Option<PathBuf>,
    /// Whether the last save failed, so that the file lacks changes.
    has_unsaved_changes: bool,
    /// A message about the file that the player has not yet seen.
    pub notice: Option<String>,
}

impl<T: Saved> Store<T> {
    pub fn open(path: PathBuf) -> Self {
        let mut store = Self { path: Some(path), ..Self::default() };
        store.read();
        store
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    fn read(&mut self) {
        let Some(path) = self.path.clone().filter(|path| exists(path)) else { return };
        let text = match read_text(&path) {
            Ok(text) => text,
            Err(problem) if open(&path).is_err() || !is_file(&path) => return self.leave_alone(&problem),
            Err(problem) => return self.set_aside(&path, &problem),
        };
        match read_saved(&path, &text) {
            Ok(value) => self.value = value,
            Err(ReadError::Newer(problem)) => self.leave_alone(&problem),
            Err(ReadError::Damaged(problem)) => match salvage_saved(&text) {
                Some(salvaged) => self.take_salvaged(&path, salvaged),
                None => self.set_aside(&path, &problem),
            },
        }
    }

    /// If any value was left out, the file is set aside, and a new one takes the rest.
    fn take_salvaged(&mut self, path: &Path, Salvaged { value, left_out }: Salvaged<T>) {
        self.value = value;
        if !left_out.is_empty() {
            let cause = format!("all is kept but {}", left_out.join("; "));
            self.set_aside(path, &Problem::with_file(path, cause));
            self.save();
        }
    }

    fn leave_alone(&mut self, problem: &Problem) {
        self.path = None;
        self.notice = Some(format!("{problem}. It is left alone, and changes will not be saved."));
    }

    fn set_aside(&mut self, path: &Path, problem: &Problem) {
        let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
        if let Some(aside) = names.find(|aside| !is_taken(aside))
            && rename(path, &aside).is_ok()
        {
            let name = aside.file_name().unwrap_or_default().display();
            self.notice = Some(format!("{problem}. It is set aside as {name}."));
        } else {
            self.leave_alone(problem);
        }
    }

    /// Changes the value and saves it. Games that run at once take turns, and each reads the file again first, so they
    /// keep each other's changes.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        // Where there are no locks, it is better to save out of turn than not at all.
        let _lock = self.path.as_deref().map(WriteLock::wait_for);
        if !self.has_unsaved_changes {
            self.read();
        }
        let before = self.value.clone();
        let result = change(&mut self.value);
        if self.has_unsaved_changes || self.value != before {
            self.save();
        }
        result
    }

    /// Writes the file. Of several failures in a row, only the first gives a notice.
    fn save(&mut self) {
        let Some(path) = &self.path else { return };
        let result = write(path, &self.value);
        if let Err(error) = &result
            && !self.has_unsaved_changes
        {
            self.notice = Some(format!("{}: could not be saved: {error}", path.display()));
        }
        self.has_unsaved_changes = result.is_err();
    }
}

fn write<T: Saved>(path: &Path, saved: &T) -> std::io::Result<()> {
    let text = serde_json::to_string_pretty(&Envelope { format: FORMAT, checksum: checksum_of(saved), saved })? + "\n";
    create_folder(path.parent().unwrap_or(path))?;
    save_atomically(path, text.as_bytes())
}
