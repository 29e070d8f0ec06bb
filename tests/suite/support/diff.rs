//! Compares two texts of a file.

use similar::{ChangeTag, TextDiff};

/// The lines that were removed, and those that were added.
pub fn changed_lines(old: &str, new: &str) -> [Vec<String>; 2] {
    let diff = TextDiff::from_lines(old, new);
    let lines = |tag| {
        diff.iter_all_changes()
            .filter(|change| change.tag() == tag)
            .map(|change| change.value().trim().to_owned())
            .collect()
    };
    [ChangeTag::Delete, ChangeTag::Insert].map(lines)
}
