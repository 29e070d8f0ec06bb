//! Reads a Tiled map as terrain. Its layers are painted into one picture, which is then cut into tiles again.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use glam::{IVec2, UVec2, vec2};
use hitframe_core::collide::{CELL, cells_between};
use image::{RgbaImage, imageops};
use tiled::{Map, Orientation};

use super::map_layers::{Canvas, paint_layers};
use super::xml::load_map;
use crate::content::{COLUMNS, Cell, FIELD, MAX_ROWS, Rows, Terrain};
use crate::import::options::Options;
use crate::import::packing::MAX_SHEET_SIDE;
use crate::import::pixels::{cropped, picture_size};
use crate::import::report::Report;

/// The limit on the pixels of the picture that the layers are painted into.
const MAX_PIXELS: f32 = 2.0 * 8192.0 * 8192.0;

/// Reads a map, and returns the terrain with its sheet of tiles.
pub fn read_map(path: &Path, options: &Options, report: &mut Report) -> Result<(Terrain, RgbaImage)> {
    let map = load_map(path)?;
    ensure!(
        map.orientation == Orientation::Orthogonal,
        "terrain needs an orthogonal map, and this is {}",
        map.orientation
    );
    let scale = options.scale.unwrap_or(1.0);
    let map_pixels = vec2(map.width as f32 * map.tile_width as f32, map.height as f32 * map.tile_height as f32);
    let map_units = map_pixels * scale;
    let tile_cells = tile_side_in_cells(&map, scale)?;
    let tile_pixels = (tile_cells as f32 * CELL / scale).round();
    let tile_rows = (map_units.y / CELL / tile_cells as f32).ceil();
    let cell_rows = tile_rows * tile_cells as f32;
    ensure!((1.0..=MAX_ROWS as f32).contains(&cell_rows), "it needs from 1 to 20,000 rows of cells");
    let canvas_size = vec2(COLUMNS.div_ceil(tile_cells) as f32, tile_rows) * tile_pixels;
    ensure!(
        canvas_size.element_product() <= MAX_PIXELS,
        "at a scale of {scale} it has more pixels than the limit of 134 million"
    );
    if map_units.x > FIELD.max.x {
        report.warn(format!(
            "it is {} units wide, so only its middle 480 are kept; a smaller --scale keeps more",
            map_units.x
        ));
    }

    let mut canvas = Canvas {
        picture: RgbaImage::new(canvas_size.x as u32, canvas_size.y as u32),
        cells: Rows { columns: COLUMNS, items: vec![Cell::Open; (COLUMNS * cell_rows as u32) as usize] },
        cell_pixels: CELL / scale,
    };
    // The map is centred to the nearest whole cell, and stands on the bottom edge.
    let left = ((FIELD.max.x - map_units.x) / 2.0 / CELL).round() * CELL / scale;
    paint_layers(&map, vec2(left.round(), canvas_size.y - map_pixels.y), &mut canvas, options, report);
    let (tiles, sheet) = cut_into_tiles(&canvas.picture, tile_pixels as u32)?;
    let terrain =
        Terrain { scale, tile: tile_cells, brick: UVec2::ONE, tiles, cells: canvas.cells, ..Terrain::default() };
    Ok((terrain, sheet))
}

/// Chooses the side of the terrain's tiles, which must be a whole number both of cells and of pixels. The side of the
/// map's own tiles is tried first.
fn tile_side_in_cells(map: &Map, scale: f32) -> Result<u32> {
    let is_whole = |number: f32| (number - number.round()).abs() < 1e-3 && number > 0.5;
    let mut candidates: Vec<_> = (4..=COLUMNS).collect();
    let own = map.tile_width as f32 * scale / CELL;
    if is_whole(own) && own <= COLUMNS as f32 {
        candidates.insert(0, own.round() as u32);
    }
    let side = candidates.into_iter().find(|&cells| is_whole(cells as f32 * CELL / scale));
    side.with_context(|| format!("at a scale of {scale}, no multiple of 8 units is a whole number of pixels"))
}

/// Cuts a picture into square tiles, and returns their numbers with a sheet that holds each different tile once.
/// A blank tile is number 0, and is not on the sheet.
fn cut_into_tiles(picture: &RgbaImage, side: u32) -> Result<(Rows<u16>, RgbaImage)> {
    let count = picture_size(picture) / side;
    let mut tiles = Rows { columns: count.x, items: Vec::new() };
    let mut numbers = HashMap::new();
    for at in cells_between(IVec2::ZERO, count.as_ivec2() - 1) {
        let corner = at.as_uvec2() * side;
        let tile = cropped(picture, [corner.x, corner.y, side, side]);
        let is_blank = tile.pixels().all(|pixel| pixel[3] == 0);
        let next_number = numbers.len() + 1;
        let number = if is_blank { 0 } else { *numbers.entry(tile).or_insert(next_number) };
        tiles.items.push(u16::try_from(number).context("it has more different tiles than the limit of 65,535")?);
    }
    let columns = (numbers.len() as f32).sqrt().ceil().max(1.0) as u32;
    let rows = (numbers.len() as u32).div_ceil(columns).max(1);
    ensure!(columns * side <= MAX_SHEET_SIDE, "its tiles do not fit the limit of 8,192 x 8,192 for a sheet");
    let mut sheet = RgbaImage::new(columns * side, rows * side);
    for (tile, number) in numbers {
        let index = number as u32 - 1;
        imageops::replace(&mut sheet, &tile, (index % columns * side).into(), (index / columns * side).into());
    }
    Ok((tiles, sheet))
}
