//! Lets the processes that change one file take turns.

use std::fs::{self, File};
use std::io;
use std::path::Path;

/// While one process has this, no other gets it for the same path. It ends when dropped, or when the process dies.
pub struct WriteLock {
    _locked: File,
}

impl WriteLock {
    /// Waits until this process alone may change a file or a folder. A save replaces its file, so what is locked is
    /// a hidden file beside that.
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path.with_file_name(""))?;
        let name = format!(".{}.lock", path.file_name().unwrap_or_default().display());
        let file = File::options().write(true).create(true).truncate(false).open(path.with_file_name(name))?;
        file.lock()?;
        Ok(Self { _locked: file })
    }
}
