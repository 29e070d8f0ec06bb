//! Files and folders, which the page holds in memory. There are no links, and a folder needs no making.

use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use super::page::{page, page_path};
use crate::platform::Source;

fn not_found() -> io::Error {
    io::Error::new(ErrorKind::NotFound, "the page has no such file. Open it, or drop it here")
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    match page().files().read(&page_path(path)) {
        Some(bytes) => Ok(bytes),
        None if is_file(path) => Err(io::Error::other("it has not been downloaded yet")),
        None => Err(not_found()),
    }
}

pub fn open(path: &Path) -> io::Result<Box<dyn Source>> {
    Ok(Box::new(Cursor::new(read(path)?)))
}

pub fn list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = page().files().list(&page_path(folder)).ok_or(ErrorKind::NotFound)?;
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

pub fn list_subfolders(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = list_folder(folder)?;
    paths.retain(|path| is_folder(path));
    Ok(paths)
}

pub fn has_fallback(path: &Path) -> bool {
    is_file(path)
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub fn is_missing(path: &Path) -> bool {
    !exists(path)
}

pub fn is_taken(path: &Path) -> bool {
    exists(path)
}

pub fn is_file(path: &Path) -> bool {
    file_stamp(path).is_some()
}

pub fn is_folder(path: &Path) -> bool {
    page().files().is_folder(&page_path(path))
}

pub fn canonical_path(path: &Path) -> io::Result<PathBuf> {
    if exists(path) { Ok(page_path(path).into()) } else { Err(not_found()) }
}

pub fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    page().files().remove(&page_path(path));
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    page().files().write(&page_path(to), read(from)?);
    remove_file(from)
}

/// The number of the write that made a file what it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FileStamp(u32);

pub fn file_stamp(path: &Path) -> Option<FileStamp> {
    page().files().stamp(&page_path(path)).map(FileStamp)
}
