//! Copies of unsaved edits, to offer again after a crash.
//!
//! Each is a sprite or terrain file under two comment lines: the path of the file that was being edited, and a hash of the text
//! that the file then had.

use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use fnv::FnvHasher;
use hitframe_core::files::Problems;

use super::document::OpenFile;
use crate::formats::{list_files, read_text};
use crate::platform::save_atomically;

const PATH_LINE: &str = "# Unsaved edits of ";

#[derive(Clone)]
pub struct Recovery {
    folder: PathBuf,
}

pub struct Found {
    pub text: String,
    /// The file has been written since those edits were made.
    pub file_is_newer: bool,
}

fn hash(bytes: &[u8]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

fn full_path(document: &dyn OpenFile) -> PathBuf {
    document.path().canonicalize().unwrap_or_else(|_| document.path().to_owned())
}

impl Recovery {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    /// In the platform's folder for a program's state.
    pub fn for_this_user() -> Self {
        let base = etcetera::choose_base_strategy().map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()));
        Self { folder: base.unwrap_or_else(|_| std::env::temp_dir()).join("hitframe").join("unsaved") }
    }

    fn file_for(&self, document: &dyn OpenFile) -> PathBuf {
        self.folder.join(format!("{}.toml", hash(full_path(document).as_os_str().as_encoded_bytes())))
    }

    /// Writes the copy, or removes it if nothing is unsaved.
    pub fn keep(&self, document: &dyn OpenFile) -> io::Result<()> {
        if !document.is_unsaved() {
            self.forget(document);
            return Ok(());
        }
        let path = serde_json::Value::from(full_path(document).to_string_lossy());
        let text = format!(
            "{PATH_LINE}{path}\n# {}\n{}",
            hash(document.disk_text().as_bytes()),
            document.draft(Path::new(""))().text
        );
        std::fs::create_dir_all(&self.folder)?;
        save_atomically(&self.file_for(document), text.as_bytes())
    }

    pub fn forget(&self, document: &dyn OpenFile) {
        // Most often there is none.
        drop(std::fs::remove_file(self.file_for(document)));
    }

    /// Keeps a copy that cannot be restored where no later one will replace it, and says where.
    pub fn set_aside(&self, document: &dyn OpenFile) -> PathBuf {
        let file = self.file_for(document);
        let aside = file.with_extension(format!("{}.txt", hash(read_text(&file).unwrap_or_default().as_bytes())));
        if std::fs::rename(&file, &aside).is_ok() { aside } else { file }
    }

    /// The edits that were left of this document, unless it has them already.
    pub fn find(&self, document: &dyn OpenFile) -> Result<Option<Found>, Problems> {
        let Ok(text) = read_text(&self.file_for(document)) else { return Ok(None) };
        let file_is_newer =
            !text.lines().nth(1).is_some_and(|line| line.ends_with(&hash(document.disk_text().as_bytes())));
        if document.holds(&text)? {
            self.forget(document);
            return Ok(None);
        }
        Ok(Some(Found { text, file_is_newer }))
    }

    /// A file that was left with unsaved edits.
    pub fn abandoned_file(&self, wanted: impl Fn(&Path) -> bool) -> Option<PathBuf> {
        list_files(&self.folder, "toml").ok()?.into_iter().find_map(|(_, copy)| {
            let path: PathBuf =
                serde_json::from_str(read_text(&copy).ok()?.lines().next()?.strip_prefix(PATH_LINE)?).ok()?;
            (path.is_file() && wanted(&path)).then_some(path)
        })
    }
}
