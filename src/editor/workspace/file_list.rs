//! Which files the left panel lists, and the rows of their tree.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;

use super::game_files::KINDS;
use crate::export::is_exported_picture;
use crate::formats::{
    AssetKind, Scan, has_extension, is_project_file, is_sprite_or_terrain, is_terrain, list_files_below, load_sprite,
    load_terrain,
};
use crate::import::is_picture;
use crate::platform::{FileStamp, canonical_path, file_stamp, list_folder};

/// Where the listed files come from.
#[derive(Clone, PartialEq)]
pub enum Place {
    /// The files of an asset folder that can be edited.
    Game(PathBuf),
    /// All that is in and below a folder.
    Tree(PathBuf),
    /// What lies directly beside a file that is in no project. Its folder may be a vast one, such as the user's home.
    Beside(PathBuf),
}

impl Place {
    pub fn folder(&self) -> &Path {
        let (Self::Game(folder) | Self::Tree(folder) | Self::Beside(folder)) = self;
        folder
    }
}

pub struct Entry {
    pub path: PathBuf,
    /// The name of what the file defines, or the whole file name of a picture.
    pub name: String,
    /// The path of its folder from the listed one, with `/` between its parts.
    pub folder: String,
    /// A picture, or a file to import, has no kind.
    pub kind: Option<AssetKind>,
}

pub enum Row<'a> {
    Folder { path: &'a str, name: &'a str, depth: usize },
    File { entry: &'a Entry, depth: usize },
}

/// What a TOML file turned out to be.
#[derive(Clone)]
enum Toml {
    Foreign,
    /// These hold the real path of its picture, unless it has problems.
    Sprite(Option<PathBuf>),
    Terrain(Option<PathBuf>),
}

#[derive(Default)]
pub struct FileList {
    /// Within a folder, its subfolders' files come first.
    pub entries: Vec<Entry>,
    /// The folders in which a change may change the list.
    pub folders: BTreeSet<PathBuf>,
    pub problems: Vec<Problem>,
    /// Each TOML file is read again only when its stamp has changed.
    known: HashMap<PathBuf, (Option<FileStamp>, Toml)>,
}

impl FileList {
    pub fn read(&mut self, place: &Place) {
        self.problems.clear();
        self.folders.clear();
        let paths = match place {
            Place::Game(assets) => files_of_game(assets),
            Place::Beside(folder) => {
                self.folders.insert(folder.clone());
                self.wanted_among(list_folder(folder).unwrap_or_default())
            }
            Place::Tree(folder) => {
                let scan = Scan::of(folder).unwrap_or_else(|problem| Scan { unread: vec![problem], ..Scan::default() });
                self.problems = scan.unread;
                self.folders = scan.folders.into_iter().collect();
                self.wanted_among(scan.files)
            }
        };
        let kind = |path: &Path| match (place, self.known.get(path)) {
            (Place::Game(assets), _) => KINDS.into_iter().find(|kind| path.starts_with(assets.join(kind.folder()))),
            (_, Some((_, Toml::Terrain(_)))) => Some(AssetKind::Terrain),
            (_, Some((_, Toml::Sprite(_)))) => Some(AssetKind::Sprite),
            _ => None,
        };
        self.entries = paths.iter().map(|path| Entry::new(path.clone(), place.folder(), kind(path))).collect();
        self.entries.sort_by_cached_key(Entry::order);
        if matches!(place, Place::Game(_)) {
            self.entries.sort_by_key(|entry| KINDS.iter().position(|&kind| Some(kind) == entry.kind));
        }
    }

    /// The sprites and the terrain among these files, and the art that none of those shows yet.
    fn wanted_among(&mut self, mut files: Vec<PathBuf>) -> Vec<PathBuf> {
        files.retain(|path| !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.'));
        let mut wanted = Vec::new();
        let mut used = BTreeSet::new();
        for path in files.iter().filter(|path| has_extension(path, "toml")) {
            if let Toml::Sprite(picture) | Toml::Terrain(picture) = self.identify(path) {
                wanted.push(path.clone());
                used.extend(picture);
            }
        }
        let is_unused = |path: &Path| !canonical_path(path).is_ok_and(|real| used.contains(&real));
        let is_art = |path: &Path| (is_picture(path) && !is_exported_picture(path)) || is_aseprite(path);
        wanted.extend(files.into_iter().filter(|path| is_art(path) && is_unused(path)));
        wanted
    }

    fn identify(&mut self, path: &Path) -> Toml {
        let stamp = file_stamp(path);
        // A file's problems may have lain in another file, so one that had any is read again.
        if let Some((known, toml @ (Toml::Foreign | Toml::Sprite(Some(_)) | Toml::Terrain(Some(_))))) =
            self.known.get(path)
            && *known == stamp
        {
            return toml.clone();
        }
        let picture = |image: String| canonical_path(&path.with_file_name(image)).ok();
        let toml = if !is_sprite_or_terrain(path) {
            Toml::Foreign
        } else if is_terrain(path) {
            Toml::Terrain(load_terrain(path).ok().and_then(|terrain| picture(terrain.image)))
        } else {
            Toml::Sprite(load_sprite(path).ok().and_then(|sprite| picture(sprite.image)))
        };
        self.known.insert(path.to_owned(), (stamp, toml.clone()));
        toml
    }

    /// The entries that have every word of a search in their folder or their name. A whole name comes first, and of
    /// those a sprite.
    pub fn matching(&self, search: &str) -> Vec<&Entry> {
        let search = search.trim().to_lowercase();
        let matches = |entry: &&Entry| {
            let text = format!("{}/{}", entry.folder, entry.name).to_lowercase();
            search.split_whitespace().all(|word| text.contains(word))
        };
        let mut found: Vec<_> = self.entries.iter().filter(matches).collect();
        found.sort_by_cached_key(|entry| {
            let name = entry.name.to_lowercase();
            (name != search, !name.contains(&search), name == search && entry.kind != Some(AssetKind::Sprite))
        });
        found
    }

    pub fn sprites_matching(&self, search: &str) -> Vec<&Entry> {
        let mut found = self.matching(search);
        found.retain(|entry| entry.kind == Some(AssetKind::Sprite));
        found
    }

    /// The rows of the tree. `is_open` says whether the folder with this path shows what it holds.
    pub fn rows(&self, is_open: impl Fn(&str) -> bool) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        let mut listed = BTreeSet::new();
        for entry in &self.entries {
            let mut depth = 0;
            let is_shown = entry.folders().all(|(path, name)| {
                if listed.insert(path) {
                    rows.push(Row::Folder { path, name, depth });
                }
                depth += 1;
                is_open(path)
            });
            if is_shown {
                rows.push(Row::File { entry, depth });
            }
        }
        rows
    }
}

impl Entry {
    fn new(path: PathBuf, root: &Path, kind: Option<AssetKind>) -> Self {
        let name = if kind.is_some() { path.file_stem() } else { path.file_name() };
        let within = path.strip_prefix(root).ok().and_then(Path::parent).unwrap_or(Path::new(""));
        let folder = within.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        Self { name: name.unwrap_or_default().to_string_lossy().into_owned(), folder, path, kind }
    }

    /// The path and the name of each folder that it lies in, from the outermost.
    pub fn folders(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut end = 0;
        self.folder.split('/').filter(|name| !name.is_empty()).map(move |name| {
            end += name.len() + 1;
            (&self.folder[..end - 1], name)
        })
    }

    /// Sorts by name in any letter case, with folders before files.
    fn order(&self) -> Vec<(bool, String, String)> {
        let parts = self.folders().map(|(_, name)| (false, name)).chain([(true, &*self.name)]);
        parts.map(|(is_file, name)| (is_file, name.to_lowercase(), name.to_owned())).collect()
    }
}

pub fn is_aseprite(path: &Path) -> bool {
    has_extension(path, "ase") || has_extension(path, "aseprite")
}

fn files_of_game(assets: &Path) -> Vec<PathBuf> {
    let list = |kind: &AssetKind| list_files_below(&assets.join(kind.folder()), kind.extension()).unwrap_or_default();
    let files = KINDS.iter().flat_map(list);
    files.map(|(_, path)| path).filter(|path| !is_project_file(path)).collect()
}
