//! Writes a file so that a crash or a full disk leaves the old contents or the new, and nothing between.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

pub fn save_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Through a link, the file behind it is replaced and the link stays.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let permissions = fs::metadata(&path).ok().map(|metadata| metadata.permissions());
    // A rename would succeed all the same.
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(contents)?;
    permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    #[cfg(unix)]
    fs::File::open(folder)?.sync_all()?;
    Ok(())
}
