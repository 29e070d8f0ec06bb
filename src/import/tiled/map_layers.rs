//! Paints a Tiled map's layers into one picture, and marks the cells that they make into walls.

use glam::{BVec2, IVec2, UVec2, Vec2, Vec2Swizzles, vec2};
use hitframe_core::collide::cells_between;
use hitframe_core::sprite::BoxKind;
use image::{RgbaImage, imageops};
use tiled::{Layer, LayerType, Map, Object, ObjectAlignment, ObjectShape, TileLayer, Tileset};

use super::pictures::PictureCache;
use super::shapes::{bounds, collision_objects, is_inside, outline, rectangle_corners};
use crate::content::{Cell, Rows};
use crate::import::naming_rules::kind_from_name;
use crate::import::options::{Options, Role};
use crate::import::pixels::{Flips, NORMAL_BLEND, draw_over, flipped, picture_size};
use crate::import::report::Report;

/// A tile object is stretched to at most this many pixels a side.
const MAX_STRETCHED_SIDE: f32 = 2048.0;

/// The terrain that is being painted. Every position in this file is in pixels of its picture.
pub struct Canvas {
    pub picture: RgbaImage,
    pub cells: Rows<Cell>,
    /// The side of a cell, in pixels.
    pub cell_pixels: f32,
}

impl Canvas {
    /// Makes a wall of each cell whose centre is inside a polygon.
    fn add_wall(&mut self, corners: &[Vec2]) {
        let area = bounds(corners);
        let last_cell = self.cells.size().as_ivec2() - 1;
        let cell_at = |point: Vec2| (point / self.cell_pixels).as_ivec2().clamp(IVec2::ZERO, last_cell);
        for cell in cells_between(cell_at(area.min), cell_at(area.max)) {
            if is_inside((cell.as_vec2() + 0.5) * self.cell_pixels, corners)
                && let Some(index) = self.cells.index(cell)
            {
                self.cells.items[index] = Cell::Wall;
            }
        }
    }
}

/// Paints all of a map's layers, with its top left at `origin`.
pub fn paint_layers(map: &Map, origin: Vec2, canvas: &mut Canvas, options: &Options, report: &mut Report) {
    let mut painter = Painter { canvas, pictures: PictureCache::default(), options, report };
    for layer in map.layers() {
        painter.paint_layer(layer, LayerStyle { origin, opacity: 1.0, is_solid: false });
    }
}

/// A layer's settings, combined with those of the groups that it is in.
#[derive(Clone, Copy)]
struct LayerStyle {
    origin: Vec2,
    /// The opacity of a hidden layer is 0.
    opacity: f32,
    /// Whether all that is on the layer is a wall.
    is_solid: bool,
}

/// One use of a tile, on a layer of tiles or as an object.
struct PlacedTile<'a> {
    tileset: &'a Tileset,
    id: u32,
    flips: Flips,
    bottom_left: Vec2,
    /// An object can stretch its tile to another size.
    size: Option<Vec2>,
}

struct Painter<'a> {
    canvas: &'a mut Canvas,
    pictures: PictureCache,
    options: &'a Options,
    report: &'a mut Report,
}

impl Painter<'_> {
    fn paint_layer(&mut self, layer: Layer, parent: LayerStyle) {
        let role = self.options.role_of(&layer.name).or(kind_from_name(&layer.name, false).map(Role::Box));
        let style = LayerStyle {
            origin: parent.origin + vec2(layer.offset_x, layer.offset_y),
            opacity: parent.opacity * layer.opacity.clamp(0.0, 1.0) * f32::from(layer.visible),
            is_solid: role.map_or(parent.is_solid, |role| role == Role::Box(BoxKind::Solid)),
        };
        let choice = match role {
            Some(Role::Skip) => "skip",
            _ if style.is_solid => "solid",
            _ => "art",
        };
        self.report.choices.push(format!("{}={choice}", layer.name));
        if layer.tint_color.is_some() || layer.parallax_x != 1.0 || layer.parallax_y != 1.0 {
            self.report.warn(format!("the tint and the parallax of `{}` are dropped", layer.name));
        }
        if role == Some(Role::Skip) {
            return;
        }
        match layer.layer_type() {
            LayerType::Group(group) => {
                for inner in group.layers() {
                    self.paint_layer(inner, style);
                }
            }
            LayerType::Tiles(tiles) => self.paint_tile_layer(&tiles, layer.map(), style),
            LayerType::Objects(objects) => {
                for object in objects.objects() {
                    self.paint_object(object, style);
                }
            }
            LayerType::Image(image_layer) => {
                if let Some(image) = &image_layer.image
                    && let Some(picture) = self.pictures.get(image, self.report)
                {
                    draw_over(&mut self.canvas.picture, picture, style.origin.as_ivec2(), style.opacity, NORMAL_BLEND);
                }
            }
        }
    }

    fn paint_tile_layer(&mut self, tiles: &TileLayer, map: &Map, style: LayerStyle) {
        let pitch = UVec2::new(map.tile_width, map.tile_height).as_vec2();
        let last = UVec2::new(tiles.width().unwrap_or(0), tiles.height().unwrap_or(0)).as_ivec2() - 1;
        for at in cells_between(IVec2::ZERO, last) {
            let Some(tile) = tiles.get_tile(at.x, at.y) else { continue };
            let placed = PlacedTile {
                tileset: tile.get_tileset(),
                id: tile.id(),
                flips: Flips { horizontal: tile.flip_h, vertical: tile.flip_v, diagonal: tile.flip_d },
                bottom_left: style.origin + (at + IVec2::Y).as_vec2() * pitch,
                size: None,
            };
            self.paint_tile(placed, style);
        }
    }

    fn paint_object(&mut self, object: Object, style: LayerStyle) {
        if let Some(tile) = object.get_tile()
            && let ObjectShape::Rect { width, height } = object.shape
        {
            let tileset = tile.get_tileset();
            let is_by_bottom_left =
                matches!(tileset.object_alignment, ObjectAlignment::Unspecified | ObjectAlignment::BottomLeft);
            if object.rotation != 0.0 || !is_by_bottom_left {
                self.report.warn("tile objects are placed upright, by their bottom left");
            }
            let placed = PlacedTile {
                tileset,
                id: tile.id(),
                flips: Flips { horizontal: tile.flip_h, vertical: tile.flip_v, diagonal: tile.flip_d },
                bottom_left: style.origin + vec2(object.x, object.y),
                size: if width > 0.0 && height > 0.0 { Some(vec2(width, height)) } else { None },
            };
            self.paint_tile(placed, LayerStyle { opacity: style.opacity * f32::from(object.visible), ..style });
        } else if style.is_solid {
            let corners: Vec<_> = outline(&object).into_iter().map(|corner| style.origin + corner).collect();
            self.canvas.add_wall(&corners);
        } else {
            self.report.warn("shapes on layers that are not solid are dropped");
        }
    }

    /// Draws a tile, and makes walls of its collision shapes. On a solid layer, the whole tile is a wall too.
    fn paint_tile(&mut self, tile: PlacedTile, style: LayerStyle) {
        let PlacedTile { tileset, id, flips, bottom_left, size } = tile;
        let first_frame = tileset.get_tile(id).and_then(|tile| Some(tile.animation.as_ref()?.first()?.tile_id));
        if first_frame.is_some() {
            self.report.warn("animated tiles show their first frame");
        }
        let mut picture = flipped(self.pictures.tile(tileset, first_frame.unwrap_or(id), self.report), flips);
        let natural_size = picture_size(&picture).as_vec2();
        let size = size.map_or(natural_size, |size| size.round().clamp(Vec2::ONE, Vec2::splat(MAX_STRETCHED_SIDE)));
        if size != natural_size {
            picture = imageops::resize(&picture, size.x as u32, size.y as u32, imageops::Nearest);
        }
        let top_left = bottom_left + IVec2::new(tileset.offset_x, tileset.offset_y).as_vec2() - Vec2::Y * size.y;
        draw_over(&mut self.canvas.picture, &picture, top_left.round().as_ivec2(), style.opacity, NORMAL_BLEND);

        // The shapes are flipped and stretched just as the picture was.
        let to_canvas = |point: Vec2| {
            let point = if flips.diagonal { point.yx() } else { point };
            let point = Vec2::select(BVec2::new(flips.horizontal, flips.vertical), natural_size - point, point);
            top_left + point * size / natural_size
        };
        for object in collision_objects(tileset, id) {
            let corners: Vec<_> = outline(&object).into_iter().map(to_canvas).collect();
            self.canvas.add_wall(&corners);
        }
        if style.is_solid {
            self.canvas.add_wall(&rectangle_corners(size).map(|corner| top_left + corner));
        }
    }
}
