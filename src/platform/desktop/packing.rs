//! What packing a game needs of the disk, beyond reading and saving.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

/// Whether this system's files can be marked as programs, as Linux and macOS need them to be.
pub const CAN_MARK_EXECUTABLE: bool = cfg!(unix);

/// The file of the running program, and not the link that it may have been started through.
pub fn this_program() -> io::Result<PathBuf> {
    let program = std::env::current_exe()?;
    // Windows would give a form of path in which `..` has no meaning.
    if is_link(&program) { program.canonicalize() } else { Ok(program) }
}

pub fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// The absolute path with every link followed, though its end need not exist yet.
pub fn resolved_path(path: &Path) -> io::Result<PathBuf> {
    let mut resolved = PathBuf::new();
    for component in std::path::absolute(path)?.components() {
        match component {
            Component::ParentDir => _ = resolved.pop(),
            _ => resolved.push(component),
        }
        if resolved.has_root() && resolved.exists() {
            resolved = resolved.canonicalize()?;
        }
    }
    Ok(resolved)
}

/// Writes a file that is not there yet, and makes the folders above it.
pub fn create_file(path: &Path, contents: &[u8], is_executable: bool) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    let mut options = File::options();
    if is_executable {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    options.write(true).create_new(true).open(path)?.write_all(contents)
}

/// Fails unless the folder is empty.
pub fn remove_empty_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir(path)
}

/// A hidden folder that is removed, with all that it holds, when this is dropped.
pub struct ScratchFolder(TempDir);

impl ScratchFolder {
    pub fn within(parent: &Path) -> io::Result<Self> {
        TempDir::with_prefix_in(".packing-", parent).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}
