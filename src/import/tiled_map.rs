//! A Tiled map as terrain: its layers are painted into one picture, which is cut into tiles again.

use std::collections::HashMap;
use std::path::Path;

use ::tiled::{Layer, LayerType, Map, ObjectShape, Orientation, Tileset};
use anyhow::{Context, Result, ensure};
use glam::{IVec2, UVec2, Vec2, Vec2Swizzles, vec2};
use hitframe_core::collide::{CELL, cells_between};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;
use image::{RgbaImage, imageops};

use super::compose::{NORMAL, flipped, lay};
use super::kinds::kind_named;
use super::pack::LONGEST_SIDE;
use super::tiled::{Pictures, bounds, outline, shapes};
use super::{Options, Report, Role, tiled_xml};
use crate::content::{COLUMNS, Cell, FIELD, MAX_ROWS, Rows, Terrain};

/// The terrain so far. Places are pixels of `picture`.
struct Painter<'a> {
    picture: RgbaImage,
    cells: Rows<Cell>,
    /// Pixels to a cell's side.
    cell: f32,
    pictures: Pictures,
    options: &'a Options,
    report: &'a mut Report,
}

/// What a layer has from itself and its groups.
#[derive(Clone, Copy)]
struct Inherited {
    origin: Vec2,
    /// 0 if it is hidden.
    opacity: f32,
    is_solid: bool,
}

fn is_inside(point: Vec2, corners: &[Vec2]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crosses = |&(a, b): &(&Vec2, &Vec2)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    edges.filter(crosses).count() % 2 == 1
}

impl Painter<'_> {
    /// The cells whose centres it covers.
    fn wall(&mut self, corners: &[Vec2]) {
        let area = bounds(corners);
        let [first, last] = [area.min, area.max]
            .map(|corner| (corner / self.cell).as_ivec2().clamp(IVec2::ZERO, self.cells.size().as_ivec2() - 1));
        for cell in cells_between(first, last).filter(|cell| is_inside((cell.as_vec2() + 0.5) * self.cell, corners)) {
            self.cells.index(cell).inspect(|&index| self.cells.items[index] = Cell::Wall);
        }
    }

    /// With its bottom left at `foot`, and stretched if it has a `size`.
    fn tile(
        &mut self,
        (tileset, id, flips): (&Tileset, u32, [bool; 3]),
        foot: Vec2,
        size: Option<Vec2>,
        layer: Inherited,
    ) {
        let animation = tileset.get_tile(id).and_then(|tile| Some(tile.animation.as_ref()?.first()?.tile_id));
        animation.inspect(|_| self.report.warn("animated tiles show their first frame"));
        let mut picture = flipped(self.pictures.tile(tileset, animation.unwrap_or(id), self.report), flips);
        let own = UVec2::from(picture.dimensions()).as_vec2();
        let size = size.map_or(own, |size| size.round().clamp(Vec2::ONE, Vec2::splat(2048.0)));
        if size != own {
            picture = imageops::resize(&picture, size.x as u32, size.y as u32, imageops::Nearest);
        }
        let corner = foot + IVec2::new(tileset.offset_x, tileset.offset_y).as_vec2() - Vec2::Y * size.y;
        lay(&mut self.picture, &picture, corner.round().as_ivec2(), layer.opacity, NORMAL);
        let placed = |point: Vec2| {
            let point = if flips[2] { point.yx() } else { point };
            corner + Vec2::select([flips[0], flips[1]].into(), own - point, point) * size / own
        };
        let whole = [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)].map(|offset| corner + offset).to_vec();
        let shapes = shapes(tileset, id);
        let outlines = shapes.iter().map(|shape| outline(shape).into_iter().map(placed).collect());
        outlines.chain(layer.is_solid.then_some(whole)).for_each(|corners: Vec<_>| self.wall(&corners));
    }

    fn layer(&mut self, layer: Layer, above: Inherited) {
        let role = self.options.role_of(&layer.name).or(kind_named(&layer.name, false).map(Role::Box));
        let own = Inherited {
            origin: above.origin + vec2(layer.offset_x, layer.offset_y),
            opacity: above.opacity * layer.opacity.clamp(0.0, 1.0) * f32::from(layer.visible),
            is_solid: role == Some(Role::Box(BoxKind::Solid)) || above.is_solid && role.is_none(),
        };
        let fate = if role == Some(Role::Skip) {
            "skip"
        } else if own.is_solid {
            "solid"
        } else {
            "art"
        };
        self.report.choices.push(format!("{}={fate}", layer.name));
        if layer.tint_color.is_some() || (layer.parallax_x, layer.parallax_y) != (1.0, 1.0) {
            self.report.warn(format!("the tint and the parallax of `{}` are dropped", layer.name));
        }
        match layer.layer_type() {
            _ if role == Some(Role::Skip) => {}
            LayerType::Group(group) => group.layers().for_each(|inner| self.layer(inner, own)),
            LayerType::Tiles(tiles) => {
                let step = UVec2::new(layer.map().tile_width, layer.map().tile_height).as_vec2();
                let last = UVec2::new(tiles.width().unwrap_or(0), tiles.height().unwrap_or(0)).as_ivec2() - 1;
                for (at, tile) in
                    cells_between(IVec2::ZERO, last).filter_map(|at| Some((at, tiles.get_tile(at.x, at.y)?)))
                {
                    let foot = own.origin + (at + IVec2::Y).as_vec2() * step;
                    self.tile(
                        (tile.get_tileset(), tile.id(), [tile.flip_h, tile.flip_v, tile.flip_d]),
                        foot,
                        None,
                        own,
                    );
                }
            }
            LayerType::Objects(objects) => objects.objects().for_each(|object| self.object(object, own)),
            LayerType::Image(image) => {
                if let Some(picture) = image.image.as_ref().and_then(|image| self.pictures.get(image, self.report)) {
                    lay(&mut self.picture, picture, own.origin.as_ivec2(), own.opacity, NORMAL);
                }
            }
        }
    }

    fn object(&mut self, object: ::tiled::Object, layer: Inherited) {
        match (object.get_tile(), &object.shape) {
            (Some(tile), &ObjectShape::Rect { width, height }) => {
                if object.rotation != 0.0
                    || !matches!(
                        tile.get_tileset().object_alignment,
                        ::tiled::ObjectAlignment::Unspecified | ::tiled::ObjectAlignment::BottomLeft
                    )
                {
                    self.report.warn("tile objects are placed upright, by their bottom left");
                }
                let (size, opacity) = (
                    (width > 0.0 && height > 0.0).then(|| vec2(width, height)),
                    layer.opacity * f32::from(object.visible),
                );
                let tile = (tile.get_tileset(), tile.id(), [tile.flip_h, tile.flip_v, tile.flip_d]);
                self.tile(tile, layer.origin + vec2(object.x, object.y), size, Inherited { opacity, ..layer });
            }
            _ if layer.is_solid => {
                self.wall(&outline(&object).into_iter().map(|corner| layer.origin + corner).collect::<Vec<_>>())
            }
            _ => self.report.warn("shapes on layers that are not solid are dropped"),
        }
    }
}

/// In cells: that of the map's own tiles if that is whole, or else the least that is a whole number of pixels.
fn tile_side(map: &Map, scale: f32) -> Result<u32> {
    let is_whole = |number: f32| (number - number.round()).abs() < 1e-3 && number > 0.5;
    let own = Some(map.tile_width as f32 * scale / CELL).filter(|&cells| is_whole(cells) && cells <= COLUMNS as f32);
    let side = own
        .map(|cells| cells.round() as u32)
        .into_iter()
        .chain(4..=COLUMNS)
        .find(|&cells| is_whole(cells as f32 * CELL / scale));
    side.with_context(|| format!("at a scale of {scale}, no multiple of 8 units is a whole number of pixels"))
}

/// Equal tiles are kept once.
fn cut(picture: &RgbaImage, side: u32) -> Result<(Rows<u16>, RgbaImage)> {
    let count = UVec2::from(picture.dimensions()) / side;
    let (mut tiles, mut numbers) = (Rows { columns: count.x, items: Vec::new() }, HashMap::new());
    for at in cells_between(IVec2::ZERO, count.as_ivec2() - 1).map(|at| at.as_uvec2() * side) {
        let (tile, next) = (imageops::crop_imm(picture, at.x, at.y, side, side).to_image(), numbers.len() + 1);
        let number =
            if tile.pixels().all(|pixel| pixel[3] == 0) { 0 } else { *numbers.entry(tile.into_raw()).or_insert(next) };
        tiles.items.push(u16::try_from(number).context("it has more different tiles than the limit of 65,535")?);
    }
    let columns = (numbers.len() as f32).sqrt().ceil().max(1.0) as u32;
    ensure!(columns * side <= LONGEST_SIDE, "its tiles do not fit the limit of 8,192 x 8,192 for a sheet");
    let mut sheet = RgbaImage::new(columns * side, (numbers.len() as u32).div_ceil(columns).max(1) * side);
    for (pixels, index) in numbers.into_iter().map(|(pixels, number)| (pixels, number as u32 - 1)) {
        let tile = RgbaImage::from_raw(side, side, pixels).unwrap_or_default();
        imageops::replace(&mut sheet, &tile, (index % columns * side).into(), (index / columns * side).into());
    }
    Ok((tiles, sheet))
}

pub fn read(path: &Path, options: &Options, report: &mut Report) -> Result<(Terrain, RgbaImage)> {
    let (map, scale) = (tiled_xml::load(|loader| loader.load_tmx_map(path))?, options.scale.unwrap_or(1.0));
    ensure!(
        map.orientation == Orientation::Orthogonal,
        "terrain needs an orthogonal map, and this is {}",
        map.orientation
    );
    let area = Rect::from_xywh([
        0.0,
        0.0,
        map.width as f32 * map.tile_width as f32,
        map.height as f32 * map.tile_height as f32,
    ]);
    let (units, tile) = (area.size() * scale, tile_side(&map, scale)?);
    let (side, rows) = ((tile as f32 * CELL / scale).round(), (units.y / CELL / tile as f32).ceil());
    ensure!((1.0..=MAX_ROWS as f32).contains(&(rows * tile as f32)), "it needs from 1 to 20,000 rows of cells");
    let size = vec2(COLUMNS.div_ceil(tile) as f32, rows) * side;
    ensure!(
        size.element_product() <= 2.0 * 8192.0 * 8192.0,
        "at a scale of {scale} it has more pixels than the limit of 134 million"
    );
    if units.x > FIELD.max.x {
        report.warn(format!(
            "it is {} units wide, so only its middle 480 are kept; a smaller --scale keeps more",
            units.x
        ));
    }
    let left = ((FIELD.max.x - units.x) / 2.0 / CELL).round() * CELL / scale;
    let cells = Rows { columns: COLUMNS, items: vec![Cell::Open; (COLUMNS * rows as u32 * tile) as usize] };
    let picture = RgbaImage::new(size.x as u32, size.y as u32);
    let mut painter = Painter { picture, cells, cell: CELL / scale, pictures: Pictures::default(), options, report };
    let whole = Inherited { origin: vec2(left.round(), size.y - area.max.y), opacity: 1.0, is_solid: false };
    map.layers().for_each(|layer| painter.layer(layer, whole));
    let (tiles, sheet) = cut(&painter.picture, side as u32)?;
    Ok((Terrain { scale, tile, brick: UVec2::ONE, tiles, cells: painter.cells, ..Terrain::default() }, sheet))
}
