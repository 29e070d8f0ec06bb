//! Writes files. The page takes each whole and at once, stores it afterwards, and itself says so if that fails.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::page::{page, page_path};

pub struct StagedFile {
    path: PathBuf,
    contents: Vec<u8>,
}

impl StagedFile {
    pub fn new(path: &Path, contents: &[u8]) -> io::Result<Self> {
        Ok(Self { path: path.to_owned(), contents: contents.to_vec() })
    }

    pub fn commit(self) -> io::Result<()> {
        page().files().write(&page_path(&self.path), self.contents);
        Ok(())
    }
}

pub fn save_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    StagedFile::new(path, contents)?.commit()
}

/// A page cannot wait. Its tabs tell each other of what they write instead.
pub struct Turn;

impl Turn {
    pub fn wait_for(_: &Path) -> io::Result<Self> {
        Ok(Self)
    }
}

thread_local! {
    static LOCKED: RefCell<BTreeSet<PathBuf>> = const { RefCell::new(BTreeSet::new()) };
}

/// It holds only within this tab.
pub struct FileLock(PathBuf);

impl FileLock {
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let is_free = LOCKED.with_borrow_mut(|locked| locked.insert(path.to_owned()));
        Ok(is_free.then(|| Self(path.to_owned())))
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        LOCKED.with_borrow_mut(|locked| locked.remove(&self.0));
    }
}
