//! Reads `terrain/NAME.toml`.

use std::path::Path;

use glam::UVec2;
use hitframe_core::collide::CELL;
use hitframe_core::files::Problems;
use hitframe_core::files::document::{Fields, Value, parse_toml};
use toml::de::DeTable;

use super::file::{Images, read_text};
use super::values::POINTS;
use crate::content::{BrickKind, COLUMNS, Cell, MAX_ROWS, Rows, Terrain};

/// Reads a terrain file, and the size of its image.
pub fn load_terrain(path: &Path) -> Result<Terrain, Problems> {
    parse_terrain(path, &read_text(path)?, Images::Measured)
}

/// Whether a TOML file is terrain, and not a sprite.
pub fn is_terrain(path: &Path) -> bool {
    let text = read_text(path).unwrap_or_default();
    let root = DeTable::parse_recoverable(&text).0.into_inner();
    ["map", "tile", "brick"].iter().any(|&key| root.contains_key(key)) && !root.contains_key("animations")
}

pub fn parse_terrain(path: &Path, text: &str, images: Images) -> Result<Terrain, Problems> {
    parse_toml(path, text, |file| {
        let (image, size) = file.need("image").image(|image| images.measure(image));
        let mut terrain = Terrain {
            image,
            image_size: size.unwrap_or_default(),
            scale: file.get("scale").map_or(1.0, |scale| scale.positive()),
            tile: in_cells(&file.need("tile")),
            brick: file
                .get("brick")
                .and_then(|size| size.tuple("[width, height]"))
                .map_or(UVec2::ONE, |sides| sides.map(|side| in_cells(&side)).into()),
            bricks: file.each_named("bricks").map(|(letter, value)| brick(letter, &value.fields(), size)).collect(),
            ..Terrain::default()
        };
        let map = file.need("map").fields();
        let tiles = map.need("tiles");
        let cells = map.need("cells");
        let on_sheet = size.map_or(u32::MAX, |_| terrain.tiles_on_sheet().element_product()).min(u16::MAX.into());
        terrain.tiles = rows(&tiles, COLUMNS.div_ceil(terrain.tile), |line| {
            line.split_whitespace().map(|word| tile(word, on_sheet)).collect()
        });
        terrain.cells = rows(&cells, COLUMNS, |line| line.chars().map(|symbol| cell(symbol, &terrain)).collect());
        let tile_rows = terrain.tiles.size().y;
        let cell_rows = terrain.cells.size().y;
        if tile_rows * terrain.tile != cell_rows && tile_rows > 0 {
            let needed = tile_rows * terrain.tile;
            let side = terrain.tile as f32 * CELL;
            cells.refuse(format!(
                "at `tile = {side}`, {tile_rows} rows of tiles need {needed} rows of cells, but there are {cell_rows}"
            ));
        }
        terrain
    })
}

/// Reads a length in units, and gives it in cells.
fn in_cells(units: &Value) -> u32 {
    let length = units.whole(8..=480);
    if !length.is_multiple_of(CELL as u32) {
        units.refuse(format!("{length} is not a multiple of 8"));
    }
    length / CELL as u32
}

fn brick(name: &str, fields: &Fields, image: Option<UVec2>) -> BrickKind {
    let letter = match *name.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => letter.to_ascii_lowercase(),
        _ => {
            fields.refuse(format!("a brick is named by one letter from a to z, not `{name}`"));
            0
        }
    };
    BrickKind {
        letter,
        hp: fields.need("hp").positive(),
        score: fields.whole_or("score", 0, POINTS),
        sources: fields.need("sources").at_least_one().take(256).map(|value| value.image_area(image)).collect(),
    }
}

/// Reads a map from a string that has one line for each row.
fn rows<T: Copy + Default>(value: &Value, columns: u32, read: impl Fn(&str) -> Result<Vec<T>, String>) -> Rows<T> {
    let mut items = Vec::new();
    for (number, (line, place)) in (1..).zip(value.lines()) {
        if number > MAX_ROWS {
            place.refuse("more rows than the limit of 20,000");
            break;
        }
        match read(line) {
            Ok(row) if row.len() == columns as usize => items.extend(row),
            Ok(row) => place.refuse(format!("this row has {} entries, and needs {columns}", row.len())),
            Err(cause) => place.refuse(cause),
        }
        items.resize((number * columns) as usize, T::default());
    }
    if items.is_empty() {
        value.refuse("the map needs at least one row");
    }
    Rows { columns, items }
}

/// Reads one tile's number. `on_sheet` is the number of tiles that the sheet has.
fn tile(word: &str, on_sheet: u32) -> Result<u16, String> {
    if word == "." {
        return Ok(0);
    }
    match word.parse::<u32>() {
        Ok(number) if number <= on_sheet => Ok(number as u16),
        Ok(number) => Err(format!("there is no tile {number}: the image has {on_sheet}")),
        Err(_) => Err(format!("a tile is a number, or `.` for none, not `{word:.20}`")),
    }
}

fn cell(symbol: char, terrain: &Terrain) -> Result<Cell, String> {
    let letter = symbol.to_ascii_lowercase() as u8;
    match symbol {
        '.' => Ok(Cell::Open),
        '#' => Ok(Cell::Wall),
        '~' => Ok(Cell::Hazard),
        'a'..='z' | 'A'..='Z' if terrain.brick_kind(letter).is_some() => Ok(Cell::Brick(letter)),
        'a'..='z' | 'A'..='Z' => Err(format!("there is no brick `{symbol}` in [bricks]")),
        _ => Err(format!("a cell is `.`, `#`, `~` or a brick's letter, not `{symbol}`")),
    }
}
