//! Works out which folders the system must watch for a list of paths, and which changes in them matter.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use notify::RecursiveMode;
use walkdir::{DirEntry, WalkDir};

use crate::platform::Watched;

/// A tree is searched to this many levels of folders.
const MAX_DEPTH: usize = 12;

/// The paths of everything below a folder that is not hidden. Links are followed.
pub fn paths_below(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    walk(folder).map(DirEntry::into_path)
}

fn walk(folder: &Path) -> impl Iterator<Item = DirEntry> + use<> {
    let is_shown = |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    WalkDir::new(folder).max_depth(MAX_DEPTH).follow_links(true).into_iter().filter_entry(is_shown).flatten()
}

/// Where a list leads on the disk at present. No folder in these paths is a link.
#[derive(Default)]
pub(super) struct Places {
    trees: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    /// Single names in a folder. Each is watched through that folder, so that it is still seen after a replacement.
    entries: BTreeSet<PathBuf>,
}

impl Places {
    pub(super) fn of(list: &[Watched]) -> Self {
        let mut places = Self::default();
        for watched in list {
            let real = places.add_entry(watched.path());
            match watched {
                Watched::File(_) => {}
                Watched::Folder(_) => places.folders.extend(real),
                Watched::Tree(tree) => {
                    places.trees.extend(real);
                    for link in walk(tree).filter(DirEntry::path_is_symlink) {
                        let target = places.add_entry(link.path());
                        if link.file_type().is_dir() {
                            places.trees.extend(target);
                        }
                    }
                }
            }
        }
        places
    }

    /// Adds a path's own name and that of what it links to. Returns where it leads, if it exists.
    fn add_entry(&mut self, path: &Path) -> Option<PathBuf> {
        let path = std::path::absolute(path).ok()?;
        // If the path's folder is missing, the first missing folder stands in for it.
        let entry = path.ancestors().find_map(|step| Some(step.parent()?.canonicalize().ok()?.join(step.file_name()?)));
        self.entries.extend(entry);
        let real = path.canonicalize().ok()?;
        self.entries.insert(real.clone());
        Some(real)
    }

    /// The fewest folders whose notifications cover every place.
    pub(super) fn watches(&self) -> Vec<(PathBuf, RecursiveMode)> {
        let is_in_tree = |folder: &Path| self.trees.iter().any(|tree| folder.starts_with(tree));
        let outermost = self.trees.iter().filter(|tree| !tree.parent().is_some_and(is_in_tree));
        let parents = self.entries.iter().filter_map(|entry| entry.parent());
        let flat: BTreeSet<_> = self.folders.iter().map(PathBuf::as_path).chain(parents).collect();
        let flat = flat.into_iter().filter(|folder| !is_in_tree(folder));
        outermost
            .map(|tree| (tree.clone(), RecursiveMode::Recursive))
            .chain(flat.map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive)))
            .collect()
    }

    /// Whether a change at this path matters. A change to a folder matters to the entries below it.
    pub(super) fn include(&self, path: &Path) -> bool {
        self.trees.iter().any(|tree| path.starts_with(tree))
            || path.parent().is_some_and(|folder| self.folders.contains(folder))
            || self.entries.iter().any(|entry| entry.starts_with(path))
    }
}
