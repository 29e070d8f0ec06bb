//! Writes terrain as a new file.

use hitframe_core::collide::CELL;

use crate::content::{Cell, Rows, Terrain};

pub(super) fn tile_lines(tiles: &Rows<u16>) -> Vec<String> {
    let width = tiles.items.iter().max().unwrap_or(&0).to_string().len();
    let word = |&tile: &u16| format!("{:>width$}", if tile == 0 { ".".to_owned() } else { tile.to_string() });
    tiles.items.chunks(tiles.columns as usize).map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")).collect()
}

pub(super) fn cell_lines(cells: &Rows<Cell>) -> Vec<String> {
    let symbol = |cell: &Cell| match *cell {
        Cell::Open => '.',
        Cell::Wall => '#',
        Cell::Hazard => '~',
        Cell::Brick(letter) => letter.into(),
    };
    cells.items.chunks(cells.columns as usize).map(|row| row.iter().map(symbol).collect()).collect()
}

/// Joins lines into a multi-line TOML string.
pub(super) fn block(lines: &[String], ending: &str) -> String {
    format!("'''{ending}{}{ending}'''", lines.join(ending))
}

/// The text of a new terrain file.
pub fn terrain_text(terrain: &Terrain) -> String {
    let image = toml_edit::Value::from(&terrain.image);
    let brick = terrain.brick * CELL as u32;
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
