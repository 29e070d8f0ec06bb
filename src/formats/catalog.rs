//! Which file of an asset folder defines each name, and which names each file refers to.
//!
//! A file is given by its path from the asset folder, with `/` between folders, as in `enemies/coast/wasp.toml`.

use std::collections::{BTreeMap, BTreeSet};

use super::kind::AssetKind;
use super::spelling::look_alike;
use crate::platform::is_fallback;

/// The name of one thing, with its kind.
pub type Name = (AssetKind, String);

/// Whether a file lies below its kind's folder, and not directly in it.
pub fn is_in_subfolder(file: &str) -> bool {
    file.matches('/').count() > 1
}

#[derive(Debug, Default)]
pub struct Catalog {
    definitions: BTreeMap<AssetKind, BTreeMap<String, String>>,
    references: BTreeMap<String, Vec<Name>>,
    /// The files of bullets, beams or effects that are not valid TOML, and so might define any name of their kind.
    unparsed: Vec<(AssetKind, String)>,
}

impl Catalog {
    /// Records that `file` defines a name. It returns false, and changes nothing, if an earlier file has that name.
    pub fn define(&mut self, kind: AssetKind, name: &str, file: &str) -> bool {
        let is_new = self.file_of(kind, name).is_none();
        if is_new {
            self.definitions.entry(kind).or_default().insert(name.to_owned(), file.to_owned());
        }
        is_new
    }

    pub fn add_references(&mut self, file: &str, names: Vec<Name>) {
        self.references.insert(file.to_owned(), names);
    }

    pub fn add_unparsed(&mut self, kind: AssetKind, file: &str) {
        self.unparsed.push((kind, file.to_owned()));
    }

    pub fn file_of(&self, kind: AssetKind, name: &str) -> Option<&str> {
        self.definitions.get(&kind)?.get(name).map(String::as_str)
    }

    /// Whether the game leaves this name to a built-in file.
    pub fn is_fallback(&self, kind: AssetKind, name: &str) -> bool {
        self.file_of(kind, name).is_some_and(is_fallback)
    }

    /// The name as it is defined, which may encode its accents in another way. An unknown name stays as it is.
    pub fn spelling_of<'a>(&'a self, kind: AssetKind, name: &'a str) -> &'a str {
        if name.is_ascii() || self.file_of(kind, name).is_some() {
            return name;
        }
        self.definitions(kind).map(|(known, _)| known).find(|known| look_alike(known, name)).unwrap_or(name)
    }

    /// The names of one kind in alphabetical order, each with its file.
    pub fn definitions(&self, kind: AssetKind) -> impl Iterator<Item = (&str, &str)> {
        self.definitions.get(&kind).into_iter().flatten().map(|(name, file)| (name.as_str(), file.as_str()))
    }

    /// Every file that was read.
    pub fn files_read(&self) -> impl Iterator<Item = &str> {
        self.references.keys().map(String::as_str)
    }

    /// The file that defines a name, or if there is none, the files that might.
    pub fn candidates_for(&self, kind: AssetKind, name: &str) -> Vec<&str> {
        match self.file_of(kind, name) {
            Some(file) => vec![file],
            None => self.unparsed.iter().filter(|(own, _)| *own == kind).map(|(_, file)| file.as_str()).collect(),
        }
    }

    /// The given files, and all that they refer to, directly or through other files.
    pub fn reachable_from<'a>(&'a self, files: impl IntoIterator<Item = &'a str>) -> BTreeSet<&'a str> {
        let mut waiting: Vec<_> = files.into_iter().collect();
        let mut reached = BTreeSet::new();
        while let Some(file) = waiting.pop() {
            if reached.insert(file) {
                for (kind, name) in self.references.get(file).into_iter().flatten() {
                    waiting.extend(self.candidates_for(*kind, name));
                }
            }
        }
        reached
    }
}
