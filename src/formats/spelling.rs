//! Names that look alike and yet differ, as they do when files move between systems.

use std::path::{Path, PathBuf};

use hitframe_core::sprite::{Id, Table};
use unicode_normalization::UnicodeNormalization;

use crate::platform::{exists, list_folder};

/// Whether two names differ at most in how their accents are encoded. macOS may store `é` as `e` and an accent.
pub fn look_alike(a: &str, b: &str) -> bool {
    a.nfc().eq(b.nfc())
}

/// Looks up a name, or else one that differs from it only in how its accents are encoded.
pub(super) fn find_in_any_encoding<T>(table: &Table<T>, name: &str) -> Option<Id<T>> {
    let exact = table.find(name);
    if exact.is_some() || name.is_ascii() {
        return exact;
    }
    table.names().iter().position(|known| look_alike(known, name)).map(Id::new)
}

pub(super) fn look_alike_in_any_case(a: &str, b: &str) -> bool {
    look_alike(&a.to_lowercase(), &b.to_lowercase())
}

/// The path of a file on the disk, each of whose parts `is_alike` that part of `path`.
pub(super) fn find_alike(path: &Path, is_alike: fn(&str, &str) -> bool) -> Option<PathBuf> {
    let mut found = PathBuf::new();
    for part in path {
        if exists(&found.join(part)) {
            found.push(part);
            continue;
        }
        let entries = list_folder(&found.join(".")).ok()?;
        let names = entries.iter().filter_map(|entry| entry.file_name()?.to_str());
        found.push(names.filter(|name| is_alike(name, &part.to_string_lossy())).min()?);
    }
    Some(found)
}
