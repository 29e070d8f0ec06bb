//! Paints a map's layers onto a canvas, and marks the cells that they make into walls.

use anyhow::Result;
use glam::{Affine2, BVec2, I64Vec2, Mat2, UVec2, Vec2, Vec2Swizzles};
use hitframe_core::geom::Rect;

use super::canvas::Canvas;
use super::layers::{Content, Layer, MapObject, Style};
use super::map_tilesets::{MapTilesets, TileUse};
use super::object::{Object, Outline};
use super::pictures::{Image, PictureCache};
use super::tile_data::Chunk;
use crate::import::options::{Options, Role};
use crate::import::pixels::{Flips, picture_size};
use crate::import::polygon::{bounds_of, rectangle_corners};
use crate::import::report::Report;

/// Where a map's grid lies on the canvas, in pixels.
pub struct MapGrid {
    /// The place of the tile (0, 0), which on an infinite map need not be the top left one.
    pub origin: Vec2,
    /// The size of one square of the grid.
    pub pitch: Vec2,
    /// The part of the canvas that the map covers.
    pub area: Rect,
    /// Tiles are drawn in this direction along each axis, 1 or -1.
    pub order: I64Vec2,
}

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub grid: &'a MapGrid,
    pub tilesets: &'a MapTilesets,
    pub pictures: PictureCache,
    pub options: &'a Options,
    pub report: &'a mut Report,
}

/// Where a tile goes.
struct TilePlace {
    /// This takes the tile's anchor, and its axes, to the canvas.
    placement: Affine2,
    /// The anchor is given in fractions of the tile's size.
    anchor: Vec2,
    /// With no size, the tile has its own.
    size: Option<Vec2>,
}

impl Style {
    fn is_drawn(self) -> bool {
        self.is_visible && self.role != Role::Marker
    }
}

impl Painter<'_> {
    pub fn paint_layer(&mut self, layer: &Layer) -> Result<()> {
        let Layer { name, style, content } = layer;
        let has_wall_objects = match content {
            Content::Objects(objects) => objects.iter().any(|object| object.style.role.makes_walls()),
            Content::Tiles(_) | Content::Image { .. } => false,
        };
        if !style.is_visible && !style.role.makes_walls() && !has_wall_objects {
            self.report
                .warn(format!("the hidden layer `{name}` is left out; --kind '{name}=marker' makes walls of it"));
            return Ok(());
        }
        let origin = self.grid.origin + style.offset;
        match content {
            Content::Tiles(chunks) => {
                let may_be_marker = style.role.makes_walls() && name.to_lowercase().contains("collision");
                if may_be_marker && style.is_drawn() && self.options.role_of(name).is_none() {
                    self.report.warn(format!("`{name}` is drawn too; --kind '{name}=marker' keeps only its walls"));
                }
                self.paint_tiles(chunks, origin, *style)
            }
            Content::Objects(objects) => objects.iter().try_for_each(|object| self.paint_object(object, origin, name)),
            Content::Image { image, repeats } => {
                if style.role.makes_walls() {
                    self.report.warn(format!("`{name}` is an image, and makes no walls"));
                }
                if style.is_drawn() { self.paint_image(image, *repeats, origin.round(), *style) } else { Ok(()) }
            }
        }
    }

    fn paint_image(&mut self, image: &Image, repeats: BVec2, at: Vec2, style: Style) -> Result<()> {
        let Some(picture) = self.pictures.get(image, self.report) else { return Ok(()) };
        let size = picture_size(picture).as_vec2();
        let map = self.grid.area;
        let area = Rect { min: Vec2::select(repeats, map.min, at), max: Vec2::select(repeats, map.max, at + size) };
        self.canvas.draw(area, style.tint, style.blend, |place| {
            let pixel = (place - at).rem_euclid(size).as_uvec2();
            picture.get_pixel_checked(pixel.x, pixel.y).copied()
        })
    }

    fn paint_tiles(&mut self, chunks: &[Chunk], origin: Vec2, style: Style) -> Result<()> {
        let mut tiles: Vec<_> = chunks.iter().flat_map(Chunk::tiles).collect();
        // The order shows where tiles are larger than the grid.
        tiles.sort_by_key(|(at, _)| (at.y * self.grid.order.y, at.x * self.grid.order.x));
        for (at, global_id) in tiles {
            let Some(tile) = self.tilesets.find(global_id, self.report) else { continue };
            let bottom_left = origin + (at + I64Vec2::Y).as_vec2() * self.grid.pitch;
            let size = if self.tilesets.sets[tile.tileset].fills_grid { Some(self.grid.pitch) } else { None };
            let placement = Affine2::from_translation(bottom_left);
            self.paint_tile(tile, TilePlace { placement, anchor: Vec2::Y, size }, style)?;
        }
        Ok(())
    }

    fn paint_object(&mut self, MapObject { object, tile, style }: &MapObject, origin: Vec2, layer: &str) -> Result<()> {
        let to_canvas = Affine2::from_translation(origin);
        if style.role == Role::Skip {
            return Ok(());
        }
        if !style.is_visible && !style.role.makes_walls() {
            self.report.warn(format!("the hidden objects of `{layer}` are left out"));
            return Ok(());
        }
        let bounds = if let Some(tile) = *tile {
            let anchor = self.tilesets.sets[tile.tileset].alignment;
            let size = if object.size.min_element() > 0.0 { Some(object.size) } else { None };
            self.paint_tile(tile, TilePlace { placement: to_canvas * object.placement(), anchor, size }, *style)?
        } else if style.role.makes_walls() {
            self.add_wall(object, to_canvas)?;
            bounds_of(&object.corners()).translated(origin)
        } else {
            self.report
                .warn(format!("the shapes on `{layer}` are dropped; --kind '{layer}=solid' makes walls of them"));
            return Ok(());
        };
        if bounds.min.y < -1.0 || bounds.max.y > self.grid.area.max.y + 1.0 {
            self.report.warn(format!("what the objects of `{layer}` have above or below the map is cut off"));
        }
        Ok(())
    }

    /// Draws a tile and makes its walls. Returns its bounds on the canvas.
    fn paint_tile(&mut self, tile: TileUse, place: TilePlace, style: Style) -> Result<Rect> {
        let set = &self.tilesets.sets[tile.tileset];
        let first_frame = set.tileset.tiles.get(&tile.id).and_then(|tile| tile.frames.first());
        if first_frame.is_some() {
            self.report.warn("animated tiles show their first frame");
        }
        let shown = first_frame.map_or(tile.id, |frame| frame.tile);
        let picture = set.tileset.find_picture(shown, &mut self.pictures, self.report);
        let own_size = picture.map_or(set.tileset.tile_size, |(_, [.., width, height])| UVec2::new(width, height));
        let own_size = own_size.max(UVec2::ONE).as_vec2();
        let to_canvas = tile_to_canvas(own_size, tile.flips, &place, set.offset, set.keeps_aspect);
        let corners = rectangle_corners(own_size).map(|corner| to_canvas.transform_point2(corner));

        let mark = set.walls.get(&tile.id).copied();
        if let Some((sheet, [left, top, ..])) = picture
            && style.is_drawn()
            && mark != Some(Role::Marker)
        {
            let to_tile = to_canvas.inverse();
            self.canvas.draw(bounds_of(&corners), style.tint, style.blend, |place| {
                let at = to_tile.transform_point2(place);
                let is_inside = at.cmpge(Vec2::ZERO).all() && at.cmplt(own_size).all();
                is_inside.then(|| sheet[(left + at.x as u32, top + at.y as u32)])
            })?;
        }

        // A tile's shapes say more about it than its mark does.
        let shapes = set.tileset.objects(tile.id);
        let has_outline = shapes.iter().any(|shape| !matches!(shape.outline, Outline::Point | Outline::Text));
        if style.role.makes_walls() || (mark.is_some() && !has_outline) {
            self.canvas.add_wall(&corners)?;
        }
        for shape in shapes {
            let chosen = self.options.role_of(&shape.name);
            if let Some(role) = chosen {
                self.report.choose(&shape.name, role);
            }
            if chosen.is_none_or(Role::makes_walls) {
                self.add_wall(shape, to_canvas)?;
            }
        }
        Ok(bounds_of(&corners))
    }

    fn add_wall(&mut self, object: &Object, to_canvas: Affine2) -> Result<()> {
        let corners: Vec<_> = object.corners().into_iter().map(|corner| to_canvas.transform_point2(corner)).collect();
        if matches!(object.outline, Outline::Polyline(_)) {
            return self.canvas.add_thin_wall(&corners);
        }
        if bounds_of(&corners).size().min_element() <= 0.0 {
            self.report.warn("points, texts and shapes with no area make no walls, and are dropped");
            return Ok(());
        }
        self.canvas.add_wall(&corners)
    }
}

/// Takes a point of a tile's picture to the canvas. The tile's `offset` is stretched with it.
fn tile_to_canvas(own_size: Vec2, flips: Flips, place: &TilePlace, offset: Vec2, keeps_aspect: bool) -> Affine2 {
    let swap = if flips.diagonal { Mat2::from_cols(Vec2::Y, Vec2::X) } else { Mat2::IDENTITY };
    let flipped_size = if flips.diagonal { own_size.yx() } else { own_size };
    let size = place.size.unwrap_or(flipped_size);
    let stretch = size / flipped_size;
    let stretch = if keeps_aspect { Vec2::splat(stretch.min_element()) } else { stretch };
    let mirror = Vec2::select(BVec2::new(flips.horizontal, flips.vertical), Vec2::NEG_ONE, Vec2::ONE);
    let centre = (0.5 - place.anchor) * size + offset * stretch;
    let about_centre = Affine2::from_mat2_translation(Mat2::from_diagonal(stretch * mirror) * swap, centre);
    let mut to_canvas = place.placement * about_centre * Affine2::from_translation(-own_size / 2.0);
    // On whole pixels, a flipped tile leaves no seam beside one that is not.
    to_canvas.translation = to_canvas.translation.round();
    to_canvas
}
