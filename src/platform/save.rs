//! Writes a file so that a crash or a full disk leaves the old contents or the new, and nothing between.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file's new contents, written in full under a temporary name. Dropping them leaves the file as it was.
pub struct StagedFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl StagedFile {
    pub fn new(path: &Path, contents: &[u8]) -> io::Result<Self> {
        // Through a link, the file behind it is replaced and the link stays.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let permissions = fs::metadata(&path).ok().map(|metadata| metadata.permissions());
        // A rename would replace a read-only file all the same.
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        temporary.write_all(contents)?;
        if let Some(permissions) = permissions {
            temporary.as_file().set_permissions(permissions)?;
        }
        temporary.as_file().sync_all()?;
        Ok(Self { temporary, path })
    }

    /// Puts the new contents in the file's place.
    pub fn commit(self) -> io::Result<()> {
        self.temporary.persist(&self.path)?;
        // The rename lasts through a power cut only once the folder has been synced too.
        #[cfg(unix)]
        File::open(self.path.with_file_name(""))?.sync_all()?;
        Ok(())
    }
}

pub fn save_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    StagedFile::new(path, contents)?.commit()
}
