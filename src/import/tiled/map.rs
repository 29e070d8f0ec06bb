//! Reads a Tiled map as terrain. Its layers are painted into one picture, which is then cut into tiles again.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};
use glam::{I64Vec2, IVec2, UVec2, Vec2, Vec4, vec2};
use hitframe_core::collide::{CELL, cells_between};
use hitframe_core::geom::Rect;
use image::{RgbaImage, imageops};

use super::canvas::Canvas;
use super::layers::{Content, Layer, read_layers};
use super::map_tilesets::MapTilesets;
use super::painter::{MapGrid, Painter};
use super::pictures::{PictureCache, read_color};
use super::tile_data::Chunk;
use crate::content::{COLUMNS, Cell, FIELD, MAX_ROWS, Rows, Terrain};
use crate::import::blend::Blend;
use crate::import::document::Node;
use crate::import::options::{Options, Role};
use crate::import::packing::MAX_SHEET_SIDE;
use crate::import::pixels::{cropped, picture_size};
use crate::import::report::Report;

/// `--kind` knows the map's background by the name of its key.
const BACKGROUND: &str = "backgroundcolor";
const RENDER_ORDERS: [(&str, I64Vec2); 4] = [
    ("right-down", I64Vec2::new(1, 1)),
    ("right-up", I64Vec2::new(1, -1)),
    ("left-down", I64Vec2::new(-1, 1)),
    ("left-up", I64Vec2::new(-1, -1)),
];
/// The limit on the pixels of the picture that the layers are painted into.
const MAX_CANVAS_PIXELS: f32 = 2.0 * 8192.0 * 8192.0;

/// Reads a map, and returns the terrain with its sheet of tiles.
pub fn read_map(map: &Node, options: &Options, report: &mut Report) -> Result<(Terrain, RgbaImage)> {
    // These serve only Tiled itself, other orientations, or parallax.
    map.ignore(&[
        "type",
        "version",
        "tiledversion",
        "editorsettings",
        "compressionlevel",
        "nextlayerid",
        "nextobjectid",
    ]);
    map.ignore(&["hexsidelength", "staggeraxis", "staggerindex", "parallaxoriginx", "parallaxoriginy"]);
    let orientation = map.child("orientation")?;
    ensure!(
        orientation.value.eq_ignore_ascii_case("orthogonal"),
        orientation.problem(format!("terrain needs an orthogonal map, and this is {:.40}", orientation.value))
    );
    let mut tilesets = MapTilesets::read(map, options, report)?;
    let layers = read_layers(map, &mut tilesets, options, report)?;
    let pitch = UVec2::new(map.needed("tilewidth")?, map.needed("tileheight")?).as_vec2();
    let extent = extent_in_tiles(map, &layers)?;
    let scale = options.scale.unwrap_or(1.0);
    let map_pixels = extent.size() * pitch;
    let map_units = map_pixels * scale;
    let tile_cells = tile_side_in_cells(pitch.x, scale)?;
    let tile_pixels = (tile_cells as f32 * CELL / scale).round();
    let tile_rows = (map_units.y / CELL / tile_cells as f32).ceil();
    let cell_rows = tile_rows * tile_cells as f32;
    ensure!((1.0..=MAX_ROWS as f32).contains(&cell_rows), "it needs from 1 to 20,000 rows of cells");
    let canvas_size = vec2(COLUMNS.div_ceil(tile_cells) as f32, tile_rows) * tile_pixels;
    ensure!(
        canvas_size.element_product() <= MAX_CANVAS_PIXELS,
        "at a scale of {scale} it has more pixels than the limit of 134 million"
    );
    if map_units.x > FIELD.max.x {
        report.warn(format!(
            "it is {} units wide, so only its middle 480 are kept; a smaller --scale keeps more",
            map_units.x
        ));
    }

    // The map is centred to the nearest whole cell, and stands on the bottom edge.
    let left = ((FIELD.max.x - map_units.x) / 2.0 / CELL).round() * CELL / scale;
    let top_left = vec2(left.round(), canvas_size.y - map_pixels.y);
    let grid = MapGrid {
        origin: top_left - extent.min * pitch,
        pitch,
        area: Rect { min: top_left, max: top_left + map_pixels },
        order: map.choice("renderorder", &RENDER_ORDERS)?,
    };
    let cells = Rows { columns: COLUMNS, items: vec![Cell::Open; (COLUMNS * cell_rows as u32) as usize] };
    let mut canvas = Canvas::new(RgbaImage::new(canvas_size.x as u32, canvas_size.y as u32), cells, CELL / scale);
    if let Some(color) = read_color(map, BACKGROUND)? {
        let is_skipped = options.role_of(BACKGROUND) == Some(Role::Skip);
        report.choose(BACKGROUND, if is_skipped { Role::Skip } else { Role::Art });
        if !is_skipped {
            canvas.draw(grid.area, Vec4::ONE, Blend::Normal, |_| Some(color))?;
        }
    }
    let pictures = PictureCache::default();
    let mut painter = Painter { canvas: &mut canvas, grid: &grid, tilesets: &tilesets, pictures, options, report };
    for layer in &layers {
        painter.paint_layer(layer)?;
    }
    for (name, _) in &options.kinds {
        if !report.has_chosen_for(name) {
            report.warn(format!("nothing that is imported is named `{name}`"));
        }
    }
    if !canvas.cells.items.contains(&Cell::Wall) {
        report.warn("it has no walls; --kind NAME=solid makes them of a layer, a class or a property");
    }
    let (tiles, sheet) = cut_into_tiles(&canvas.picture, tile_pixels as u32)?;
    let terrain =
        Terrain { scale, tile: tile_cells, brick: UVec2::ONE, tiles, cells: canvas.cells, ..Terrain::default() };
    Ok((terrain, sheet))
}

/// The part of the grid that becomes terrain. On an infinite map, that is as far as there are tiles.
fn extent_in_tiles(map: &Node, layers: &[Layer]) -> Result<Rect> {
    let stated = Rect { min: Vec2::ZERO, max: UVec2::new(map.needed("width")?, map.needed("height")?).as_vec2() };
    if !map.or("infinite", false)? {
        return Ok(stated);
    }
    let mut extent = Rect::NOTHING;
    for layer in layers.iter().filter(|layer| layer.style.is_visible || layer.style.role.makes_walls()) {
        let Content::Tiles(chunks) = &layer.content else { continue };
        for (at, _) in chunks.iter().flat_map(Chunk::tiles) {
            extent = extent.union(Rect { min: at.as_vec2(), max: at.as_vec2() + 1.0 });
        }
    }
    Ok(if extent == Rect::NOTHING { stated } else { extent })
}

/// Chooses the side of the terrain's tiles, which must be a whole number both of cells and of pixels. The side of the
/// map's own tiles is tried first, and then each from 4 cells up.
fn tile_side_in_cells(map_tile_pixels: f32, scale: f32) -> Result<u32> {
    let is_whole = |number: f32| (number - number.round()).abs() < 1e-3 && number > 0.5;
    let mut candidates: Vec<_> = (4..=COLUMNS).collect();
    let own = map_tile_pixels * scale / CELL;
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
