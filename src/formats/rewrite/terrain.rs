//! Puts edited rows of terrain back into a file that otherwise stays as it was typed.

use std::path::Path;

use hitframe_core::files::Problems;
use toml::de::DeTable;

use super::terrain_text::{block, cell_lines, terrain_text, tile_lines};
use super::text::not_read_back;
use crate::content::Terrain;
use crate::formats::file::Images;
use crate::formats::terrain::parse_terrain;

/// Puts the rows `new` into `typed`, a TOML string with its quotes whose rows would be written as `old`. Rows are
/// matched from the last one, which is the start of the stage.
fn with_rows(typed: &str, old: &[String], new: &[String]) -> String {
    let ending = if typed.contains("\r\n") { "\r\n" } else { "\n" };
    let lines: Vec<_> = typed.split_inclusive('\n').collect();
    let body = match lines[..] {
        [first, ref body @ .., last] if first.trim().len() == 3 && last.trim().len() == 3 => body,
        _ => return block(new, ending),
    };
    // The lines are gathered from the last to the first.
    let mut text = vec![lines[lines.len() - 1].to_owned()];
    let mut old_rows = old.iter().rev();
    let mut new_rows = new.iter().rev();
    for &line in body.iter().rev() {
        if line.trim().is_empty() {
            text.push(line.to_owned());
            continue;
        }
        match (old_rows.next(), new_rows.next()) {
            (_, None) => {}
            (Some(old), Some(new)) if !old.split_whitespace().eq(new.split_whitespace()) => {
                text.push(format!("{new}{ending}"));
            }
            _ => text.push(line.to_owned()),
        }
    }
    text.extend(new_rows.map(|row| format!("{row}{ending}")).chain([lines[0].to_owned()]));
    text.into_iter().rev().collect()
}

/// Edits `text`, which reads as `old`, so that it reads as `new`. The result is read back, and refused if it does not.
pub fn rewrite_terrain(path: &Path, text: &str, old: &Terrain, new: &Terrain) -> Result<String, Problems> {
    let root = DeTable::parse_recoverable(text).0.into_inner();
    let span = |key: &str| Some(root.get("map")?.get_ref().get(key)?.span());
    let mut blocks = [
        (span("tiles"), tile_lines(&old.tiles), tile_lines(&new.tiles)),
        (span("cells"), cell_lines(&old.cells), cell_lines(&new.cells)),
    ];
    // The later block is replaced first, so that the span of the earlier stays right.
    blocks.sort_by_key(|(span, ..)| span.as_ref().map(|span| std::cmp::Reverse(span.start)));
    let mut rewritten = text.to_owned();
    for (span, old, new) in blocks.into_iter().filter(|(_, old, new)| old != new) {
        if let Some(span) = span {
            rewritten.replace_range(span.clone(), &with_rows(&text[span], &old, &new));
        }
    }
    let reads_back = |text: &str| {
        parse_terrain(path, text, Images::Ignored)
            .is_ok_and(|read| Terrain { image_size: new.image_size, ..read } == *new)
    };
    if reads_back(&rewritten) {
        return Ok(rewritten);
    }
    // Undo can bring back a version whose other keys differ from those on the disk, and that needs a whole new text.
    let fresh = terrain_text(new);
    if reads_back(&fresh) {
        return Ok(fresh);
    }
    Err(not_read_back(path))
}
