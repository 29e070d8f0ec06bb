//! Flattens the layers of an Aseprite frame into one picture, and finds the boxes that are painted on layers.

use anyhow::{Context, Result};
use aseprite::{AsepriteFile, BlendMode, CelKind, ColorMode, Layer, LayerKind, TilesetData};
use glam::{IVec2, UVec2};
use image::RgbaImage;

use super::blend_modes::blend_formula;
use crate::import::artwork::Shape;
use crate::import::naming_rules::is_box_layer_name;
use crate::import::options::{Options, Role};
use crate::import::pixels::{Flips, NORMAL_BLEND, cropped, draw_over, flipped, patch_bounds};
use crate::import::report::Report;

/// This flag in the file's header says that layers have a valid opacity.
const LAYER_OPACITY_FLAG: u32 = 1;
/// This flag says the same of groups.
const GROUP_OPACITY_FLAG: u32 = 2;
const MAX_PATCHES_IN_A_CEL: usize = 1000;

pub struct Layers<'a> {
    pub file: &'a AsepriteFile,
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
    /// Draws a frame on a canvas, and returns that with the boxes that are painted on the frame.
    pub fn flatten(&self, frame: usize, report: &mut Report) -> Result<(RgbaImage, Vec<Shape>)> {
        let mut cels = Vec::new();
        for (index, layer) in self.file.layers().iter().enumerate() {
            if let Some(layer_ref) = self.file.layer_ref(index)
                && let Some(own_cel) = self.file.cel(layer_ref, frame)
                && let Some(shown_cel) = self.file.resolve_cel(layer_ref, frame)
            {
                // A cel's z-index moves it past that many layers, and breaks ties. A linked cel has its own.
                let order = (index as i64 + i64::from(own_cel.z_index), own_cel.z_index);
                cels.push((order, layer, shown_cel));
            }
        }
        cels.sort_by_key(|&(order, ..)| order);

        let mut canvas = self.blank_canvas();
        let mut shapes = Vec::new();
        for (_, layer, cel) in cels {
            if self.holds_boxes(layer) {
                let (picture, at) = self.cel_picture(layer, &cel.kind, report)?;
                for area in patch_bounds(picture).into_iter().take(MAX_PATCHES_IN_A_CEL) {
                    shapes.push(Shape { name: layer.name.clone(), area: area.translated(at.as_vec2()) });
                }
            } else if self.with_groups(layer).all(|layer| layer.visible && !layer.reference_layer) {
                let (picture, at) = self.cel_picture(layer, &cel.kind, report)?;
                let blend = blend_formula(layer.blend_mode).unwrap_or_else(|| {
                    report.warn(format!("`{}` is blended as Normal, not as {:?}", layer.name, layer.blend_mode));
                    NORMAL_BLEND
                });
                let opacity = self.opacity(layer, report) * f32::from(cel.opacity) / 255.0;
                draw_over(&mut canvas, &picture, at, opacity, blend);
            } else {
                report.warn(format!("the hidden layer `{}` is left out", layer.name));
            }
        }
        Ok((canvas, shapes))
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

    /// A layer's opacity from 0 to 1, with that of its groups multiplied in.
    fn opacity(&self, layer: &Layer, report: &mut Report) -> f32 {
        let has_opacity = |layer: &&Layer| {
            let flag = if layer.kind == LayerKind::Group { GROUP_OPACITY_FLAG } else { LAYER_OPACITY_FLAG };
            self.file.flags() & flag != 0
        };
        for group in self.with_groups(layer).skip(1).filter(has_opacity) {
            if group.opacity != 255 || group.blend_mode != BlendMode::Normal {
                report.warn(format!("the layers of the group `{}` are blended one by one, not as a whole", group.name));
            }
        }
        self.with_groups(layer).filter(has_opacity).map(|layer| f32::from(layer.opacity) / 255.0).product()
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
            let picture = cropped(&column, [0, index * size.y, size.x, size.y]);
            let picture = flipped(picture, Flips { horizontal, vertical, diagonal });
            let offset = UVec2::new(position % cel.columns, position / cel.columns) * size;
            draw_over(&mut canvas, &picture, cel.at.saturating_add(offset.as_ivec2()), 1.0, NORMAL_BLEND);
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
            (_, &[index]) if index != file.transparent_index() || layer.background => {
                file.palette().get(usize::from(index)).map_or([0; 4], |color| [color.r, color.g, color.b, color.a])
            }
            _ => [0; 4],
        };
        let pixels = data.chunks_exact(file.color_mode().bytes_per_pixel()).flat_map(color).collect();
        RgbaImage::from_raw(size.x, size.y, pixels).context("a cel has fewer pixels than its size says")
    }
}
