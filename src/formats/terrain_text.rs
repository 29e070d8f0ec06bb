//! Writes terrain: a new file, or edited rows back into their file with all else left as it was typed.

use std::path::Path;

use hitframe_core::collide::CELL;
use hitframe_core::files::{Problem, Problems};
use toml::de::DeTable;

use super::file::Images;
use super::terrain::parse_terrain;
use crate::content::{Cell, Rows, Terrain};

fn tile_lines(tiles: &Rows<u16>) -> Vec<String> {
    let width = tiles.items.iter().max().unwrap_or(&0).to_string().len();
    let word = |&tile: &u16| format!("{:>width$}", if tile == 0 { ".".to_owned() } else { tile.to_string() });
    tiles.items.chunks(tiles.columns as usize).map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")).collect()
}

fn cell_lines(cells: &Rows<Cell>) -> Vec<String> {
    let symbol = |cell: &Cell| match *cell {
        Cell::Open => '.',
        Cell::Wall => '#',
        Cell::Hazard => '~',
        Cell::Brick(letter) => letter.into(),
    };
    cells.items.chunks(cells.columns as usize).map(|row| row.iter().map(symbol).collect()).collect()
}

fn block(lines: &[String], ending: &str) -> String {
    format!("'''{ending}{}{ending}'''", lines.join(ending))
}

/// The text of a new file.
pub fn terrain_text(terrain: &Terrain) -> String {
    let (image, brick) = (toml_edit::Value::from(&terrain.image), terrain.brick * CELL as u32);
    let mut text =
        format!("format = 1\nimage = {image}\nscale = {}\ntile = {}\n", terrain.scale, terrain.tile * CELL as u32);
    text += &format!("brick = {:?}\n\n[bricks]\n", brick.to_array());
    for kind in &terrain.bricks {
        let letter = char::from(kind.letter);
        text += &format!("{letter} = {{ hp = {}, score = {}, sources = {:?} }}\n", kind.hp, kind.score, kind.sources);
    }
    let [tiles, cells] = [tile_lines(&terrain.tiles), cell_lines(&terrain.cells)].map(|lines| block(&lines, "\n"));
    text + &format!("\n[map]\ntiles = {tiles}\ncells = {cells}\n")
}

/// `typed` is a string with its quotes, and `old` its rows as they would be written. Rows are matched from the last,
/// which is the start of the stage.
fn with_rows(typed: &str, old: &[String], new: &[String]) -> String {
    let ending = if typed.contains("\r\n") { "\r\n" } else { "\n" };
    let lines: Vec<_> = typed.split_inclusive('\n').collect();
    let body = match lines[..] {
        [first, ref body @ .., last] if first.trim().len() == 3 && last.trim().len() == 3 => body,
        _ => return block(new, ending),
    };
    let (mut text, mut old_rows, mut new_rows) =
        (vec![lines[lines.len() - 1].to_owned()], old.iter().rev(), new.iter().rev());
    for &line in body.iter().rev() {
        let rows = (!line.trim().is_empty()).then(|| (old_rows.next(), new_rows.next()));
        text.extend(match rows {
            Some((Some(old), Some(new))) if !old.split_whitespace().eq(new.split_whitespace()) => {
                Some(format!("{new}{ending}"))
            }
            Some((_, None)) => None,
            _ => Some(line.to_owned()),
        });
    }
    text.extend(new_rows.map(|row| format!("{row}{ending}")).chain([lines[0].to_owned()]));
    text.into_iter().rev().collect()
}

/// `old` is what `text` reads as. The result is read back, and refused unless it gives `new`.
pub fn rewrite_terrain(path: &Path, text: &str, old: &Terrain, new: &Terrain) -> Result<String, Problems> {
    let root = DeTable::parse_recoverable(text).0.into_inner();
    let span = |key: &str| Some(root.get("map")?.get_ref().get(key)?.span());
    let mut blocks = [
        (span("tiles"), tile_lines(&old.tiles), tile_lines(&new.tiles)),
        (span("cells"), cell_lines(&old.cells), cell_lines(&new.cells)),
    ];
    blocks.sort_by_key(|(span, ..)| span.as_ref().map(|span| std::cmp::Reverse(span.start)));
    let mut rewritten = text.to_owned();
    for (span, old, new) in blocks.into_iter().filter(|(_, old, new)| old != new) {
        span.into_iter().for_each(|span| rewritten.replace_range(span.clone(), &with_rows(&text[span], &old, &new)));
    }
    let reads_back = |text: &str| {
        parse_terrain(path, text, Images::Ignored)
            .is_ok_and(|read| Terrain { image_size: new.image_size, ..read } == *new)
    };
    // Undo can bring back a version whose other keys differ from those on the disk.
    let text = Some(rewritten)
        .filter(|text| reads_back(text))
        .or_else(|| Some(terrain_text(new)).filter(|text| reads_back(text)));
    text.ok_or_else(|| Problem::with_file(path, "the edits would not read back the same").into())
}
