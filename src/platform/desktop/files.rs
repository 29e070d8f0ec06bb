//! Files and folders. Reading and listing also reach the built-in assets.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::platform::Source;

pub fn open(path: &Path) -> io::Result<Box<dyn Source>> {
    #[cfg(feature = "built-in")]
    if let Some(bytes) = super::built_in::read(path) {
        return Ok(Box::new(io::Cursor::new(bytes)));
    }
    Ok(Box::new(BufReader::new(File::open(path)?)))
}

/// The paths of what a folder holds, in no particular order.
pub fn list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    #[cfg(feature = "built-in")]
    if crate::platform::is_built_in(folder) {
        return Ok(super::built_in::list_files(folder));
    }
    folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
}

/// The paths of the folders directly in a folder, and of its links to folders, in no particular order.
pub fn list_subfolders(folder: &Path) -> io::Result<Vec<PathBuf>> {
    #[cfg(feature = "built-in")]
    if crate::platform::is_built_in(folder) {
        return Ok(super::built_in::list_subfolders(folder));
    }
    let mut paths = list_folder(folder)?;
    paths.retain(|path| path.is_dir());
    Ok(paths)
}

/// Whether one of the fallbacks can be read. A page has only those that its game uses.
pub fn has_fallback(_: &Path) -> bool {
    cfg!(feature = "built-in")
}

/// Whether the path leads to anything on the disk.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether the path certainly leads to nothing. A file that merely cannot be reached is not missing.
pub fn is_missing(path: &Path) -> bool {
    path.try_exists().is_ok_and(|exists| !exists)
}

/// Whether anything has this name, even a link that leads nowhere.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// The absolute path, with every link followed. Two paths to one file give the same.
pub fn canonical_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// Makes a folder, and any folders above it that are missing.
pub fn create_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// When a file was last written, and its length. A file whose stamp differs has changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FileStamp(SystemTime, u64);

pub fn file_stamp(path: &Path) -> Option<FileStamp> {
    let metadata = path.metadata().ok()?;
    Some(FileStamp(metadata.modified().ok()?, metadata.len()))
}
