//! Flattens the layers of an Aseprite frame into one picture, and finds the boxes that are painted on layers.

use anyhow::{Context, Result};
use aseprite::{AsepriteFile, BlendMode, Cel, CelKind, ColorMode, Layer, LayerKind, TilesetData};
use glam::{IVec2, UVec2};
use hitframe_core::sprite::Data;
use image::RgbaImage;

use super::palette::Colors;
use super::user_data::{Owner, UserData};
use crate::import::blend::Blend;
use crate::import::naming_rules::is_box_layer_name;
use crate::import::options::{Options, Role};
use crate::import::pixels::{Flips, cropped, draw_over, flipped};
use crate::import::properties::add_data;
use crate::import::report::Report;
use crate::import::shape::{Shape, painted_shapes};

/// This flag in the file's header says that layers have a valid opacity.
const LAYER_OPACITY_FLAG: u32 = 1;
/// This flag says that each group is drawn by itself first, and then as one layer with its opacity and blend mode.
const COMPOSED_GROUPS_FLAG: u32 = 2;

/// The layers of a file, on one of its frames.
pub struct Layers<'a> {
    pub file: &'a AsepriteFile,
    pub frame: usize,
    pub palette: &'a Colors,
    pub user_data: &'a UserData,
    pub options: &'a Options,
}

/// A cel that holds tiles rather than pixels.
struct TilemapCel<'a> {
    /// Each tile is an index and three flips, packed into one number.
    tiles: &'a [u32],
    columns: u32,
    /// Where the first tile's top left lies on the canvas.
    at: IVec2,
    index_mask: u32,
    /// The masks of the horizontal, the vertical and the diagonal flip.
    flip_masks: [u32; 3],
}

impl Layers<'_> {
    /// Draws the frame on a canvas, and returns that with the boxes that are painted on the frame.
    pub fn flatten(&self, report: &mut Report) -> Result<(RgbaImage, Vec<Shape>)> {
        let mut shapes = Vec::new();
        let canvas = self.draw_group(None, &mut shapes, report)?;
        Ok((canvas, shapes))
    }

    /// The user data of the frame's cels that are not boxes. That of a higher layer wins.
    pub fn frame_data(&self, report: &mut Report) -> Data {
        let mut data = Data::default();
        for (index, layer) in self.file.layers().iter().enumerate() {
            if self.holds_boxes(layer) && layer.kind != LayerKind::Group {
                continue;
            }
            add_data(&mut data, &self.cel_data(index), report);
            if !self.user_data.of(Owner::Layer(index)).is_empty() {
                report.warn(format!("the user data of the layer `{}` is not used, as no box is on it", layer.name));
            }
        }
        data
    }

    fn cel_data(&self, layer: usize) -> Data {
        self.user_data.of(Owner::Cel { layer, frame: self.frame })
    }

    /// Draws the layers of a group, or of the whole file, on a canvas of their own.
    fn draw_group(&self, group: Option<usize>, shapes: &mut Vec<Shape>, report: &mut Report) -> Result<RgbaImage> {
        let mut canvas = self.blank_canvas();
        for (index, cel) in self.drawing_order(group) {
            let layer = &self.file.layers()[index];
            let opacity = self.opacity(layer);
            let Some(cel) = cel else {
                let picture = self.draw_group(Some(index), shapes, report)?;
                draw_over(&mut canvas, &picture, IVec2::ZERO, opacity, self.blend(layer));
                continue;
            };
            if self.holds_boxes(layer) {
                let (picture, at) = self.cel_picture(layer, &cel.kind, report)?;
                let mut data = self.user_data.of(Owner::Layer(index));
                add_data(&mut data, &self.cel_data(index), report);
                shapes.extend(painted_shapes(&layer.name, picture, at).into_iter().map(|shape| shape.with_data(&data)));
            } else if self.with_groups(layer).all(|layer| layer.visible && !layer.reference_layer) {
                let (picture, at) = self.cel_picture(layer, &cel.kind, report)?;
                draw_over(&mut canvas, &picture, at, opacity * f32::from(cel.opacity) / 255.0, self.blend(layer));
            } else {
                let kind = if layer.reference_layer { "reference" } else { "hidden" };
                report.warn(format!("the {kind} layer `{}` is left out", layer.name));
            }
        }
        Ok(canvas)
    }

    /// The index and the cel of each layer to draw for a group, from the bottom. A group within it has no cel.
    fn drawing_order(&self, group: Option<usize>) -> Vec<(usize, Option<&Cel>)> {
        let are_groups_composed = self.file.flags() & COMPOSED_GROUPS_FLAG != 0;
        let mut found = Vec::new();
        for (index, layer) in self.file.layers().iter().enumerate() {
            if are_groups_composed && layer.parent != group {
                continue;
            }
            if are_groups_composed && layer.kind == LayerKind::Group {
                found.push(((index as i64, 0), index, None));
            } else if let Some(layer_ref) = self.file.layer_ref(index)
                && let Some(own_cel) = self.file.cel(layer_ref, self.frame)
                && let Some(shown_cel) = self.file.resolve_cel(layer_ref, self.frame)
            {
                // A cel's z-index moves it past that many layers, and breaks ties. A linked cel has its own.
                let order = (index as i64 + i64::from(own_cel.z_index), own_cel.z_index);
                found.push((order, index, Some(shown_cel)));
            }
        }
        found.sort_by_key(|&(order, ..)| order);
        found.into_iter().map(|(_, index, cel)| (index, cel)).collect()
    }

    fn blank_canvas(&self) -> RgbaImage {
        RgbaImage::new(self.file.width().into(), self.file.height().into())
    }

    /// The layer, and then each group that it is in, from the inside out.
    fn with_groups<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = &'a Layer> {
        let layers = self.file.layers();
        // In a damaged file, the groups could form a circle.
        std::iter::successors(Some(layer), |layer| layers.get(layer.parent?)).take(layers.len())
    }

    /// Whether a layer holds boxes and no art. The options decide that, or else the name of the layer or of a group.
    fn holds_boxes(&self, layer: &Layer) -> bool {
        match self.with_groups(layer).find_map(|layer| self.options.role_of(&layer.name)) {
            Some(role) => role != Role::Art,
            None => self.with_groups(layer).any(|layer| is_box_layer_name(&layer.name)),
        }
    }

    /// A layer's opacity, from 0 to 1.
    fn opacity(&self, layer: &Layer) -> f32 {
        let is_valid = layer.kind == LayerKind::Group || self.file.flags() & LAYER_OPACITY_FLAG != 0;
        if is_valid { f32::from(layer.opacity) / 255.0 } else { 1.0 }
    }

    fn blend(&self, layer: &Layer) -> Blend {
        use BlendMode::{Color, Hue, Luminosity, Saturation};
        match layer.blend_mode {
            Hue | Saturation | Color | Luminosity if self.file.color_mode() == ColorMode::Grayscale => Blend::Normal,
            mode => Blend::ALL[mode as usize].1,
        }
    }

    /// A cel's picture, and where its top left lies on the canvas.
    fn cel_picture(&self, layer: &Layer, kind: &CelKind, report: &mut Report) -> Result<(RgbaImage, IVec2)> {
        match *kind {
            CelKind::Raw { ref pixels, x, y } | CelKind::Compressed { ref pixels, x, y, .. } => {
                let size = UVec2::new(pixels.width.into(), pixels.height.into());
                Ok((self.decode_pixels(layer, &pixels.data, size)?, IVec2::new(x.into(), y.into())))
            }
            CelKind::Tilemap {
                width,
                ref tiles,
                x,
                y,
                tile_id_bitmask,
                x_flip_bitmask,
                y_flip_bitmask,
                d_flip_bitmask,
                ..
            } => {
                let cel = TilemapCel {
                    tiles,
                    columns: width.max(1).into(),
                    at: IVec2::new(x.into(), y.into()),
                    index_mask: tile_id_bitmask,
                    flip_masks: [x_flip_bitmask, y_flip_bitmask, d_flip_bitmask],
                };
                Ok((self.draw_tilemap(layer, &cel, report)?, IVec2::ZERO))
            }
            _ => Ok((RgbaImage::new(0, 0), IVec2::ZERO)),
        }
    }

    /// Draws a cel's tiles on a canvas of their own.
    fn draw_tilemap(&self, layer: &Layer, cel: &TilemapCel, report: &mut Report) -> Result<RgbaImage> {
        let mut canvas = self.blank_canvas();
        let tileset =
            self.file.tilesets().iter().find(|set| layer.kind == LayerKind::Tilemap { tileset_index: set.id });
        let Some((tileset, TilesetData::Embedded { pixels, .. })) = tileset.map(|set| (set, &set.data)) else {
            report.warn(format!("the tiles of `{}` are in another file, and are left out", layer.name));
            return Ok(canvas);
        };
        // A tileset's picture is one column of tiles.
        let size = UVec2::new(tileset.tile_width.into(), tileset.tile_height.into());
        let column = self.decode_pixels(layer, pixels, size.with_y(size.y.saturating_mul(tileset.tile_count)))?;
        for (position, &tile) in (0..).zip(cel.tiles) {
            let index = tile & cel.index_mask;
            if index >= tileset.tile_count {
                continue;
            }
            let [horizontal, vertical, diagonal] = cel.flip_masks.map(|mask| tile & mask != 0);
            let picture = cropped(&column, [0, index.saturating_mul(size.y), size.x, size.y]);
            let picture = flipped(picture, Flips { horizontal, vertical, diagonal });
            let offset = UVec2::new(position % cel.columns, position / cel.columns).saturating_mul(size);
            draw_over(&mut canvas, &picture, cel.at.saturating_add(offset.as_ivec2()), 1.0, Blend::Normal);
        }
        Ok(canvas)
    }

    /// Converts pixels from the file's colour mode to RGBA.
    fn decode_pixels(&self, layer: &Layer, data: &[u8], size: UVec2) -> Result<RgbaImage> {
        let file = self.file;
        let color = |pixel: &[u8]| match (file.color_mode(), pixel) {
            (ColorMode::Rgba, &[red, green, blue, alpha]) => [red, green, blue, alpha],
            (ColorMode::Grayscale, &[grey, alpha]) => [grey, grey, grey, alpha],
            // On the background layer, the transparent index is a colour like any other.
            (_, &[index]) if index != file.transparent_index() || layer.background => self.palette[usize::from(index)],
            _ => [0; 4],
        };
        let pixels = data.chunks_exact(file.color_mode().bytes_per_pixel()).flat_map(color).collect();
        RgbaImage::from_raw(size.x, size.y, pixels).context("a cel has fewer pixels than its size says")
    }
}
