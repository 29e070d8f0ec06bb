//! Copies of unsaved edits, to offer again after a crash.
//!
//! A copy is a sprite or terrain file under two comment lines. They give the path of the file that was being edited,
//! and a hash of the text that the file had then.

use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};

use fnv::FnvHasher;
use hitframe_core::files::Problems;

use super::document::AnyDocument;
use crate::formats::{list_files, read_text};
use crate::platform::{canonical_path, create_folder, is_file, recovery_folder, remove_file, rename, save_atomically};

const PATH_LINE: &str = "# Unsaved edits of ";

#[derive(Clone)]
pub struct Recovery {
    folder: PathBuf,
}

/// Edits that an earlier run left in a recovery copy.
pub struct UnsavedEdits {
    pub text: String,
    /// Whether the file has been written since those edits were made.
    pub file_is_newer: bool,
}

fn hash(bytes: &[u8]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

fn full_path(document: &dyn AnyDocument) -> PathBuf {
    canonical_path(document.path()).unwrap_or_else(|_| document.path().to_owned())
}

/// The path of the file that a copy was made from.
fn original_of(copy: &Path) -> Option<PathBuf> {
    let text = read_text(copy).ok()?;
    serde_json::from_str(text.lines().next()?.strip_prefix(PATH_LINE)?).ok()
}

impl Recovery {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub fn for_this_user() -> Self {
        Self { folder: recovery_folder() }
    }

    fn file_for(&self, document: &dyn AnyDocument) -> PathBuf {
        self.folder.join(format!("{}.toml", hash(full_path(document).as_os_str().as_encoded_bytes())))
    }

    /// Writes the copy, or removes it if nothing is unsaved.
    pub fn keep(&self, document: &dyn AnyDocument) -> io::Result<()> {
        if !document.is_unsaved() {
            self.forget(document);
            return Ok(());
        }
        let path = serde_json::Value::from(full_path(document).to_string_lossy());
        let text =
            format!("{PATH_LINE}{path}\n# {}\n{}", hash(document.disk_text().as_bytes()), document.plain_text()());
        create_folder(&self.folder)?;
        save_atomically(&self.file_for(document), text.as_bytes())
    }

    pub fn forget(&self, document: &dyn AnyDocument) {
        // Most often there is no copy to remove.
        let _ = remove_file(&self.file_for(document));
    }

    /// Moves a copy that cannot be restored to where no later one will replace it. Returns where it is now.
    pub fn set_aside(&self, document: &dyn AnyDocument) -> PathBuf {
        let file = self.file_for(document);
        let aside = file.with_extension(format!("{}.txt", hash(read_text(&file).unwrap_or_default().as_bytes())));
        if rename(&file, &aside).is_ok() { aside } else { file }
    }

    /// Finds the edits of this document that an earlier run left, unless the document has them already.
    pub fn find(&self, document: &dyn AnyDocument) -> Result<Option<UnsavedEdits>, Problems> {
        let Ok(text) = read_text(&self.file_for(document)) else { return Ok(None) };
        let file_is_newer =
            !text.lines().nth(1).is_some_and(|line| line.ends_with(&hash(document.disk_text().as_bytes())));
        if document.matches(&text)? {
            self.forget(document);
            return Ok(None);
        }
        Ok(Some(UnsavedEdits { text, file_is_newer }))
    }

    /// Finds a file that an earlier run left with unsaved edits.
    pub fn abandoned_file(&self, wanted: impl Fn(&Path) -> bool) -> Option<PathBuf> {
        let copies = list_files(&self.folder, "toml").ok()?;
        copies.iter().filter_map(|(_, copy)| original_of(copy)).find(|path| is_file(path) && wanted(path))
    }
}
