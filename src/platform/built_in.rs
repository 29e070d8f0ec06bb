//! The copy of `assets/` that is built into the program. It reads like a folder called [`BUILT_IN`].

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;

pub const BUILT_IN: &str = "<built-in>";

#[derive(rust_embed::Embed)]
#[folder = "assets/"]
struct Files;

pub fn is_built_in(path: &Path) -> bool {
    path.starts_with(BUILT_IN)
}

pub(super) fn read(path: &Path) -> Option<Cow<'static, [u8]>> {
    let mut steps = Vec::new();
    for step in path.strip_prefix(BUILT_IN).ok()? {
        if step == ".." {
            steps.pop()?;
        } else {
            steps.push(step.to_str()?)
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
    // It is made first, since a path such as `new/..` leads nowhere until then.
    fs::create_dir_all(to).map_err(|error| Problem::with_file(to, error))?;
    if !to.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Problem::with_file(to, "it exists and is not an empty folder; nothing was copied"));
    }
    let copy = |name: Cow<str>| {
        let path = to.join(&*name);
        fs::create_dir_all(path.parent().unwrap_or(to))?;
        fs::write(path, Files::get(&name).ok_or(std::io::ErrorKind::NotFound)?.data)
    };
    Files::iter().try_for_each(copy).map_err(|error| {
        for path in to.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
            drop(fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)));
        }
        Problem::with_file(to, error)
    })
}
