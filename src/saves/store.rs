//! One versioned JSON file. JSON shows when it has been cut short, which TOML need not.

use std::fs;
use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::formats::read_text;
use crate::platform::save_atomically;

const FORMAT: u64 = 1;

pub trait Saved: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Whether it carries a checksum. What people may edit does not.
    const SEALED: bool;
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
pub enum Unread {
    Newer(Problem),
    Damaged(Problem),
}

fn seal<T: Saved>(value: &T) -> Option<u32> {
    let mut crc = flate2::Crc::new();
    crc.update(&serde_json::to_vec(value).unwrap_or_default());
    T::SEALED.then(|| crc.sum())
}

/// `text` is that of the file at `path`.
pub fn read_saved<T: Saved>(path: &Path, text: &str) -> Result<T, Unread> {
    let text = text.trim_start_matches('\u{feff}');
    let damaged = |error: serde_json::Error| Unread::Damaged(Problem::on_line(path, error.line(), error));
    if let Version { format: newer @ 2.. } = serde_json::from_str(text).map_err(damaged)? {
        return Err(Unread::Newer(Problem::with_file(path, format!("format {newer} is newer than this Hitframe"))));
    }
    let Envelope { format, checksum, saved } = serde_json::from_str(text).map_err(damaged)?;
    if format != FORMAT || checksum != seal(&saved) {
        return Err(Unread::Damaged(Problem::with_file(path, "its format or its checksum is wrong")));
    }
    Ok(saved)
}

#[derive(Default)]
pub struct Store<T> {
    value: T,
    /// `None` if nothing may be written.
    path: Option<PathBuf>,
    /// The file lacks changes, as the last save failed.
    is_behind: bool,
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
        let Some(path) = self.path.clone().filter(|path| path.exists()) else { return };
        let read = match read_text(&path) {
            Ok(text) => read_saved(&path, &text),
            Err(problem) if fs::File::open(&path).is_err() || !path.is_file() => return self.leave_alone(&problem),
            Err(problem) => Err(Unread::Damaged(problem)),
        };
        match read {
            Ok(value) => self.value = value,
            Err(Unread::Newer(problem)) => self.leave_alone(&problem),
            Err(Unread::Damaged(problem)) => self.set_aside(&path, &problem),
        }
    }

    fn leave_alone(&mut self, problem: &Problem) {
        (self.path, self.notice) = (None, Some(format!("{problem}. It is left alone, and changes will not be saved.")));
    }

    fn set_aside(&mut self, path: &Path, problem: &Problem) {
        let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
        match names.find(|aside| aside.symlink_metadata().is_err()).filter(|aside| fs::rename(path, aside).is_ok()) {
            Some(aside) => {
                let name = aside.file_name().unwrap_or_default().display();
                self.notice = Some(format!("{problem}. It is set aside as {name}."));
            }
            None => self.leave_alone(problem),
        }
    }

    /// Changes the value and saves it. It is read again first, so that two games at once lose nothing of each other's.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        if !self.is_behind {
            self.read();
        }
        let before = self.value.clone();
        let result = change(&mut self.value);
        if let Some(path) = self.path.as_deref().filter(|_| self.is_behind || self.value != before) {
            let failure = write(path, &self.value).err();
            if let Some(error) = failure.as_ref().filter(|_| !self.is_behind) {
                self.notice = Some(format!("{}: could not be saved: {error}", path.display()));
            }
            self.is_behind = failure.is_some();
        }
        result
    }
}

fn write<T: Saved>(path: &Path, saved: &T) -> std::io::Result<()> {
    let text = serde_json::to_string_pretty(&Envelope { format: FORMAT, checksum: seal(saved), saved })? + "\n";
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    save_atomically(path, text.as_bytes())
}
