//! Copies of unsaved edits, to offer again after a crash.
//!
//! A copy is the edited text under two comment lines. They give the path of the file that was being edited,
//! and a hash of the text that the file had then. A running editor holds a lock on its own copy, so that another editor
//! of the same file neither offers, replaces nor removes it.

use std::hash::Hasher;
use std::io;
use std::path::{Path, PathBuf};

use fnv::FnvHasher;
use hitframe_core::files::Problems;

use super::document::AnyDocument;
use crate::formats::{list_files, read_text};
use crate::platform::{
    FileLock, canonical_path, create_folder, is_file, is_taken, recovery_folder, remove_file, rename, save_atomically,
};

const PATH_LINE: &str = "# Unsaved edits of ";

#[derive(Clone)]
pub struct Recovery {
    folder: PathBuf,
}

/// The place of one copy, which no other editor touches while this value lives. Dropping it leaves the copy there.
pub struct RecoveryCopy {
    path: PathBuf,
    _lock: FileLock,
}

/// Edits that an earlier run left in a recovery copy.
pub struct UnsavedEdits {
    pub copy: RecoveryCopy,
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

/// How the names of all copies of this document begin.
fn name_prefix(document: &dyn AnyDocument) -> String {
    hash(full_path(document).as_os_str().as_encoded_bytes())
}

impl RecoveryCopy {
    /// Gives `None` if another editor holds the copy at this path.
    fn claim(path: PathBuf) -> io::Result<Option<Self>> {
        Ok(FileLock::take(&path.with_extension("lock"))?.map(|lock| Self { path, _lock: lock }))
    }

    pub fn write(&self, document: &dyn AnyDocument) -> io::Result<()> {
        let path = serde_json::Value::from(full_path(document).to_string_lossy());
        let text =
            format!("{PATH_LINE}{path}\n# {}\n{}", hash(document.disk_text().as_bytes()), document.draft_text()());
        create_folder(&self.path.with_file_name(""))?;
        save_atomically(&self.path, text.as_bytes())
    }

    pub fn remove(self) {
        // A copy that stays behind is only offered once more.
        let _ = remove_file(&self.path);
    }

    /// Moves a copy that cannot be restored to where it is not offered again. Returns where it is now.
    pub fn set_aside(self) -> PathBuf {
        let text = read_text(&self.path).unwrap_or_default();
        let aside = self.path.with_extension(format!("{}.txt", hash(text.as_bytes())));
        if rename(&self.path, &aside).is_ok() { aside } else { self.path }
    }
}

impl Recovery {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub fn for_this_user() -> Self {
        Self { folder: recovery_folder() }
    }

    /// Claims a place for a new copy of this document, beside any that other editors keep or have left.
    pub(in crate::editor) fn new_copy(&self, document: &dyn AnyDocument) -> io::Result<RecoveryCopy> {
        create_folder(&self.folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let path = self.folder.join(format!("{}-{number}.toml", name_prefix(document)));
            if let Some(copy) = RecoveryCopy::claim(path)?
                && !is_taken(&copy.path)
            {
                return Ok(copy);
            }
        }
    }

    /// The copies that no running editor holds, of those whose names begin with `prefix`.
    fn abandoned_copies(&self, prefix: String) -> impl Iterator<Item = RecoveryCopy> {
        let files = list_files(&self.folder, "toml").unwrap_or_default().into_iter();
        files
            .filter(move |(name, _)| name.starts_with(&prefix))
            .filter_map(|(_, path)| RecoveryCopy::claim(path).ok()?)
    }

    /// Finds edits of this document that an earlier run left, unless the document has them already. An error comes with
    /// the copy that does not read.
    pub(in crate::editor) fn find(
        &self,
        document: &dyn AnyDocument,
    ) -> Result<Option<UnsavedEdits>, (RecoveryCopy, Problems)> {
        for copy in self.abandoned_copies(name_prefix(document)) {
            let Ok(whole) = read_text(&copy.path) else { continue };
            let text = whole.splitn(3, '\n').nth(2).unwrap_or_default().to_owned();
            match document.matches(&text) {
                Ok(true) => copy.remove(),
                Ok(false) => {
                    let disk_hash = hash(document.disk_text().as_bytes());
                    let file_is_newer = !whole.lines().nth(1).is_some_and(|line| line.ends_with(&disk_hash));
                    return Ok(Some(UnsavedEdits { copy, text, file_is_newer }));
                }
                Err(problems) => return Err((copy, problems)),
            }
        }
        Ok(None)
    }

    /// Finds a file that an earlier run left with unsaved edits.
    pub(in crate::editor) fn abandoned_file(&self, wanted: impl Fn(&Path) -> bool) -> Option<PathBuf> {
        let mut originals = self.abandoned_copies(String::new()).filter_map(|copy| original_of(&copy.path));
        originals.find(|path| is_file(path) && wanted(path))
    }
}
