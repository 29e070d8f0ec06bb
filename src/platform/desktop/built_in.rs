//! The copy of `assets/` that is built into the program. It reads like a folder called [`BUILT_IN`].

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use hitframe_core::files::Problem;

use crate::platform::{BUILT_IN, is_built_in};

#[derive(rust_embed::Embed)]
#[folder = "assets/"]
struct Files;

/// Whether a file can be changed only in a copy, which [`copy_built_in_assets`] makes.
pub fn is_read_only(path: &Path) -> bool {
    is_built_in(path)
}

/// The contents of a built-in file, or `None` if the path leads to none.
pub(super) fn read(path: &Path) -> Option<Cow<'static, [u8]>> {
    let mut steps = Vec::new();
    for step in path.strip_prefix(BUILT_IN).ok()? {
        if step == ".." {
            steps.pop()?;
        } else {
            steps.push(step.to_str()?);
        }
    }
    Files::get(&steps.join("/")).map(|file| file.data)
}

fn paths() -> impl Iterator<Item = PathBuf> {
    Files::iter().map(|name| Path::new(BUILT_IN).join(&*name))
}

pub(super) fn list_files(folder: &Path) -> Vec<PathBuf> {
    paths().filter(|path| path.parent() == Some(folder)).collect()
}

pub(super) fn list_subfolders(folder: &Path) -> Vec<PathBuf> {
    let subfolder_holding = |file: PathBuf| {
        let name = file.parent()?.strip_prefix(folder).ok()?.iter().next()?;
        Some(folder.join(name))
    };
    paths().filter_map(subfolder_holding).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Copies every built-in file to a folder that is new or empty. If that fails, the folder is left empty.
pub fn copy_built_in_assets(to: &Path) -> Result<(), Problem> {
    if to.as_os_str().is_empty() {
        return Err(Problem::with_file(Path::new("the folder"), "it needs a name"));
    }
    // The folder is made first, since a path such as `new/..` leads nowhere until then.
    fs::create_dir_all(to).map_err(|error| Problem::with_file(to, error))?;
    if !to.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Problem::with_file(to, "it exists and is not an empty folder; nothing was copied"));
    }
    if let Err(error) = copy_files(to) {
        empty_folder(to);
        return Err(Problem::with_file(to, error));
    }
    Ok(())
}

fn copy_files(to: &Path) -> io::Result<()> {
    for name in Files::iter() {
        let path = to.join(&*name);
        fs::create_dir_all(path.parent().unwrap_or(to))?;
        fs::write(path, Files::get(&name).ok_or(io::ErrorKind::NotFound)?.data)?;
    }
    Ok(())
}

/// Removes what it can. Its failures are ignored, as the caller has an earlier one to report.
fn empty_folder(folder: &Path) {
    let Ok(entries) = folder.read_dir() else { return };
    for path in entries.flatten().map(|entry| entry.path()) {
        let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    }
}
