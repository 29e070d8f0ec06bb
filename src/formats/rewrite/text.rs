//! Turns a tree into a file's text, or a change of one into an edit of that text.

use std::path::Path;

use hitframe_core::files::{Problem, Problems};
use similar::{Algorithm, DiffOp};
use toml_edit::DocumentMut;

use super::merge::merge;
use super::tree::Tree;

pub fn new_text(tree: &Tree) -> String {
    let mut document = DocumentMut::from(tree.to_item().into_table().unwrap_or_default());
    document.set_implicit(true);
    document.to_string()
}

/// Edits `text`, which spells `old`, so that it spells `new`. `strict` is the same text as valid TOML, line for line.
pub fn rewrite_text(path: &Path, text: &str, strict: &str, old: &Tree, new: &Tree) -> Result<String, Problem> {
    let plain = strict.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut document: DocumentMut = plain.parse().map_err(|error| Problem::with_file(path, error))?;
    merge(document.as_item_mut(), old, new);
    Ok(with_original_lines(text, &plain, &document.to_string()))
}

/// Gives `edited`, with each line that it shares with `plain` taken byte for byte from `original`.
pub fn with_original_lines(original: &str, plain: &str, edited: &str) -> String {
    let body = original.trim_start_matches('\u{feff}');
    let typed: Vec<_> = body.split_inclusive('\n').collect();
    let [plain, edited] = [plain, edited].map(|text| text.lines().collect::<Vec<_>>());
    let mut text = original[..original.len() - body.len()].to_owned();
    for change in similar::capture_diff_slices(Algorithm::Myers, &plain, &edited) {
        match change {
            DiffOp::Equal { .. } => text.extend(typed[change.old_range()].iter().copied()),
            _ => {
                // New lines get the line ending of the nearest typed line.
                let nearest = typed.iter().take(change.old_range().start + 1).rfind(|line| line.ends_with('\n'));
                let ending = if nearest.is_some_and(|line| line.ends_with("\r\n")) { "\r\n" } else { "\n" };
                for line in &edited[change.new_range()] {
                    let after_unended_line = !text.ends_with(['\n', '\u{feff}']) && !text.is_empty();
                    text.extend([if after_unended_line { ending } else { "" }, line, ending]);
                }
            }
        }
    }
    if !body.ends_with('\n') {
        text.truncate(text.trim_end_matches(['\r', '\n']).len());
    }
    text
}

/// The problem with a rewritten text that does not read as what was to be written.
pub fn not_read_back(path: &Path) -> Problems {
    Problem::with_file(path, "the edits would not read back the same").into()
}
