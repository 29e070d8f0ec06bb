//! Writes files. The page takes each whole and at once, stores it afterwards, and itself says so if that fails.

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
pub struct WriteLock;

impl WriteLock {
    pub fn wait_for(_: &Path) -> io::Result<Self> {
        Ok(Self)
    }
}

/// The browser lets go of it when its tab is closed.
pub struct FileLock(String);

impl FileLock {
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let name = page_path(path);
        Ok(page().locks().take(&name).then(|| Self(name)))
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        page().locks().release(&self.0);
    }
}
