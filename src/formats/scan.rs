//! Finds the sprites and pictures in a folder that need not be a game's, such as another engine's project.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;
use toml::de::DeTable;

use super::file::read_text;
use super::listing::{has_extension, real_path};
use super::terrain::is_terrain;
use crate::platform::{BUILT_IN, is_file, list_folder, list_subfolders};

const MAX_ENTRIES: usize = 100_000;

/// What lies in and below a folder, apart from what is hidden or passed over.
#[derive(Default)]
pub struct Scan {
    /// The files, in order of path.
    pub files: Vec<PathBuf>,
    /// The folders that were read, the root among them.
    pub folders: Vec<PathBuf>,
    /// A problem for each subfolder that could not be read.
    pub unread: Vec<Problem>,
}

impl Scan {
    pub fn of(root: &Path) -> Result<Self, Problem> {
        // No link is followed to a folder that has been read already, or to one that holds the root.
        let mut visited: BTreeSet<_> = real_path(root).ancestors().map(Path::to_owned).collect();
        let mut waiting = VecDeque::from([root.to_owned()]);
        let mut scan = Self::default();
        while let Some(folder) = waiting.pop_front() {
            let entries = match list_folder(&folder) {
                Ok(entries) => entries,
                Err(error) if folder == root => return Err(Problem::with_file(root, error)),
                Err(error) => {
                    scan.unread.push(Problem::with_file(&folder, error));
                    continue;
                }
            };
            let subfolders: BTreeSet<_> = list_subfolders(&folder).unwrap_or_default().into_iter().collect();
            scan.files.extend(entries.into_iter().filter(|path| is_visible(path) && !subfolders.contains(path)));
            waiting.extend(subfolders.into_iter().filter(|path| is_visible(path) && visited.insert(real_path(path))));
            scan.folders.push(folder);
            if scan.files.len() + visited.len() > MAX_ENTRIES {
                let cause = "it holds more than the limit of 100,000 files and folders; choose a folder within it";
                return Err(Problem::with_file(root, cause));
            }
        }
        scan.files.sort();
        Ok(scan)
    }

    pub fn sprites(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().map(PathBuf::as_path).filter(|path| is_sprite_or_terrain(path) && !is_terrain(path))
    }
}

/// Whether a path is neither hidden, nor built in, nor a folder of what a package manager or a compiler has made.
fn is_visible(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_made = name == "node_modules" || (name == "target" && is_file(&path.join("CACHEDIR.TAG")));
    !name.starts_with('.') && !is_made && name != BUILT_IN
}

/// Whether a file is meant as a sprite or terrain, and is not another program's TOML. A file that cannot be read as
/// text counts, so that reading it reports why.
pub fn is_sprite_or_terrain(path: &Path) -> bool {
    let has_keys = |text: String| {
        let (root, errors) = DeTable::parse_recoverable(&text);
        // A mistake may hide the keys after it from the parser.
        let has = |key: &str| if errors.is_empty() { root.get_ref().contains_key(key) } else { text.contains(key) };
        ["format", "image", "animations"].into_iter().filter(|key| has(key)).count() >= 2
    };
    has_extension(path, "toml") && read_text(path).ok().is_none_or(has_keys)
}
