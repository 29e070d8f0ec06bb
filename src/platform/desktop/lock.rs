//! A lock that tells other programs that this one is still running.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// An empty file that only one program can hold. The system lets go of it when that program ends, even in a crash.
pub struct FileLock {
    file: File,
    path: PathBuf,
}

impl FileLock {
    /// Makes the file and locks it. Gives `None` if it is held already. On a disk that has no locks, none is held.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Ok(None);
        }
        Ok(Some(Self { file, path: path.to_owned() }))
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        // A lock file that stays behind does no harm.
        let _ = fs::remove_file(&self.path);
        let _ = self.file.unlock();
    }
}
