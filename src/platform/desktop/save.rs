//! Writes a file so that a crash or a full disk leaves the old contents or the new, and nothing between.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A longer chain of links counts as a loop, as it does on Linux.
const MAX_LINKS: usize = 40;

/// A file's new contents, written in full under a temporary name. Dropping them leaves the file as it was.
pub struct StagedFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl StagedFile {
    /// Through a link, the file behind it is replaced and the link stays.
    pub fn new(path: &Path, contents: &[u8]) -> io::Result<Self> {
        if is_stream(path) {
            return Err(io::Error::other("it is not a plain file"));
        }
        let path = behind_links(path)?;
        let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
        let permissions = fs::metadata(&path).ok().map(|metadata| metadata.permissions());
        // A rename would replace a read-only file all the same.
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
        let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        temporary.as_file_mut().write_all(contents)?;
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

/// A pipe or a device has no old contents to keep, so it is written to, and not replaced.
pub fn save_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    if is_stream(path) {
        return File::options().write(true).open(path)?.write_all(contents);
    }
    StagedFile::new(path, contents)?.commit()
}

/// Whether the path leads to a pipe, a device or a socket.
fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// The absolute path at the end of a chain of links. No file need be there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(target);
    }
    Err(io::Error::other("its links lead round in a loop"))
}
