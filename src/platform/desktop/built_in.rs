//! The copy of `assets/` that is built into the program. It reads like a folder called [`BUILT_IN`].

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::platform::BUILT_IN;

#[derive(rust_embed::Embed)]
#[folder = "assets/"]
pub(super) struct Files;

/// The contents of a built-in file, or `None` if the path leads to none.
pub(super) fn read(path: &Path) -> Option<Cow<'static, [u8]>> {
    let given: Vec<_> = path.iter().collect();
    let marker = given.iter().rposition(|&step| step == BUILT_IN)?;
    let mut steps = Vec::new();
    // In a fallback's path, the folder of its kind comes just before the marker.
    for &step in given[..marker].last().into_iter().chain(&given[marker + 1..]) {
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
