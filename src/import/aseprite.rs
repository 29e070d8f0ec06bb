//! Aseprite's own files.

use std::path::Path;

use ::aseprite::{AsepriteFile, BlendMode, CelKind, ColorMode, Layer, LayerKind, LoopDirection, TilesetData};
use anyhow::{Context, Result, ensure};
use glam::{IVec2, UVec2, Vec2};
use hitframe_core::sprite::MAX_FRAMES;
use image::{RgbaImage, imageops};

use super::artwork::{Artwork, Mark, Pose};
use super::compose::{Blend, NORMAL, flipped, lay, patches};
use super::kinds::names_a_box_layer;
use super::pack::{LONGEST_SIDE, trimmed};
use super::timeline::{Key, Slice, Tag};
use super::{Options, Report, Role, guarded};
use crate::formats::read_bytes;

const CUT_SHORT: &str = "it is damaged or cut short";
const LAYER_OPACITY_COUNTS: u32 = 1;
const GROUP_OPACITY_COUNTS: u32 = 2;

fn number<const BYTES: usize>(bytes: &[u8], at: usize) -> Result<usize> {
    let digits: &[u8; BYTES] = bytes.get(at..).and_then(<[u8]>::first_chunk).context(CUT_SHORT)?;
    Ok(digits.iter().rev().fold(0, |number, &digit| number << 8 | usize::from(digit)))
}

/// The file with only the chunks that are needed, their counts checked: the parser allocates by them unasked.
fn essentials(bytes: &[u8]) -> Result<Vec<u8>> {
    ensure!(number::<2>(bytes, 4).ok() == Some(0xa5e0), "not an Aseprite file");
    let (frames, size) = (number::<2>(bytes, 6)?, [number::<2>(bytes, 8)?, number::<2>(bytes, 10)?]);
    ensure!(frames <= MAX_FRAMES, "its {frames} frames are past the limit of 4,096 in a sprite");
    ensure!(
        size.iter().all(|side| (1..=LONGEST_SIDE as usize).contains(side)),
        "a canvas of {size:?} is outside the limit of 8,192 x 8,192"
    );
    let (mut kept, mut rest) =
        bytes.split_at_checked(128).map(|(header, rest)| (header.to_vec(), rest)).context(CUT_SHORT)?;
    for _ in 0..frames {
        let (frame, after) = rest.split_at_checked(number::<4>(rest, 0)?).context(CUT_SHORT)?;
        let count = Some(number::<4>(frame, 12)?).filter(|&count| count > 0).unwrap_or(number::<2>(frame, 6)?);
        let (mut chunks, mut left) = (Vec::new(), &frame[16..]);
        for _ in 0..count {
            let (chunk, after) = left.split_at_checked(number::<4>(left, 0)?).context(CUT_SHORT)?;
            let entries = match number::<2>(chunk, 4)? {
                0x2019 => Some(number::<4>(chunk, 6)?.max(number::<4>(chunk, 14)?)),
                0x2023 => Some(number::<4>(chunk, 14)?),
                0x0004 | 0x0011 | 0x2004 | 0x2005 | 0x2018 | 0x2022 => Some(0),
                _ => None,
            };
            ensure!(entries.unwrap_or(0) <= 1 << 20, "a palette or a tileset has more than a million entries");
            chunks.extend(entries.map(|_| chunk));
            left = after;
        }
        // A duration of 0 means the header's.
        let (body, duration) =
            (chunks.concat(), if number::<2>(frame, 8)? == 0 { &bytes[18..20] } else { &frame[8..10] });
        let (length, count) = ((body.len() as u32 + 16).to_le_bytes(), (chunks.len() as u32).to_le_bytes());
        kept.extend([&length, &frame[4..6], &count[..2], duration, &[0; 2], &count, &body].concat());
        rest = after;
    }
    Ok(kept)
}

fn blend(mode: BlendMode) -> Option<Blend> {
    fn hard_light(below: f32, over: f32) -> f32 {
        if over < 0.5 { 2.0 * below * over } else { 1.0 - 2.0 * (1.0 - below) * (1.0 - over) }
    }
    Some(match mode {
        BlendMode::Normal => NORMAL,
        BlendMode::Multiply => |below, over| below * over,
        BlendMode::Screen => |below, over| below + over - below * over,
        BlendMode::Overlay => |below, over| hard_light(over, below),
        BlendMode::HardLight => hard_light,
        BlendMode::Darken => f32::min,
        BlendMode::Lighten => f32::max,
        BlendMode::Difference => |below, over| (below - over).abs(),
        BlendMode::Exclusion => |below, over| below + over - 2.0 * below * over,
        BlendMode::Addition => |below, over| (below + over).min(1.0),
        BlendMode::Subtract => |below, over| (below - over).max(0.0),
        _ => return None,
    })
}

struct Document<'a> {
    file: AsepriteFile,
    options: &'a Options,
}

impl Document<'_> {
    /// The layer and its groups.
    fn lineage<'a>(&'a self, layer: &'a Layer) -> impl Iterator<Item = &'a Layer> {
        let layers = self.file.layers();
        std::iter::successors(Some(layer), |layer| layers.get(layer.parent?)).take(layers.len())
    }

    /// Whether it holds boxes and no art: by the options, its own name or a group's.
    fn holds_boxes(&self, layer: &Layer) -> bool {
        let by_name = |layer: &Layer| names_a_box_layer(&layer.name);
        let chosen = self.lineage(layer).find_map(|layer| self.options.role_of(&layer.name));
        chosen.map_or_else(|| self.lineage(layer).any(by_name), |role| role != Role::Art)
    }

    fn pixels(&self, layer: &Layer, data: &[u8], size: UVec2) -> Result<RgbaImage> {
        let file = &self.file;
        let color = |pixel: &[u8]| match (file.color_mode(), pixel) {
            (ColorMode::Rgba, &[red, green, blue, alpha]) => [red, green, blue, alpha],
            (ColorMode::Grayscale, &[grey, alpha]) => [grey, grey, grey, alpha],
            (_, &[index]) if index != file.transparent_index() || layer.background => {
                file.palette().get(usize::from(index)).map_or([0; 4], |color| [color.r, color.g, color.b, color.a])
            }
            _ => [0; 4],
        };
        let pixels = data.chunks_exact(file.color_mode().bytes_per_pixel()).flat_map(color).collect();
        RgbaImage::from_raw(size.x, size.y, pixels).context("a cel has fewer pixels than its size says")
    }

    /// A layer's cel on a canvas of its own.
    fn cel(&self, layer: &Layer, kind: &CelKind, report: &mut Report) -> Result<(RgbaImage, IVec2)> {
        match *kind {
            CelKind::Raw { ref pixels, x, y } | CelKind::Compressed { ref pixels, x, y, .. } => {
                let size = UVec2::new(pixels.width.into(), pixels.height.into());
                Ok((self.pixels(layer, &pixels.data, size)?, IVec2::new(x.into(), y.into())))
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
                let mut canvas = RgbaImage::new(self.file.width().into(), self.file.height().into());
                let tileset =
                    self.file.tilesets().iter().find(|set| layer.kind == LayerKind::Tilemap { tileset_index: set.id });
                let Some((set, TilesetData::Embedded { pixels, .. })) = tileset.map(|set| (set, &set.data)) else {
                    report.warn(format!("the tiles of `{}` are in another file, and are left out", layer.name));
                    return Ok((canvas, IVec2::ZERO));
                };
                let side = UVec2::new(set.tile_width.into(), set.tile_height.into());
                let strip = self.pixels(layer, pixels, side.with_y(side.y.saturating_mul(set.tile_count)))?;
                for (index, &tile) in (0..).zip(tiles).filter(|&(_, tile)| tile & tile_id_bitmask < set.tile_count) {
                    let picture =
                        imageops::crop_imm(&strip, 0, (tile & tile_id_bitmask) * side.y, side.x, side.y).to_image();
                    let flips = [x_flip_bitmask, y_flip_bitmask, d_flip_bitmask].map(|mask| tile & mask != 0);
                    let place = UVec2::new(index % u32::from(width.max(1)), index / u32::from(width.max(1))) * side;
                    lay(
                        &mut canvas,
                        &flipped(picture, flips),
                        IVec2::new(x.into(), y.into()).saturating_add(place.as_ivec2()),
                        1.0,
                        NORMAL,
                    );
                }
                Ok((canvas, IVec2::ZERO))
            }
            _ => Ok((RgbaImage::new(0, 0), IVec2::ZERO)),
        }
    }

    fn opacity(&self, layer: &Layer, report: &mut Report) -> f32 {
        let counts = |layer: &&Layer| {
            self.file.flags() & if layer.kind == LayerKind::Group { GROUP_OPACITY_COUNTS } else { LAYER_OPACITY_COUNTS }
                != 0
        };
        let is_plain = |group: &Layer| group.opacity == 255 && group.blend_mode == BlendMode::Normal;
        for group in self.lineage(layer).skip(1).filter(counts).filter(|group| !is_plain(group)) {
            report.warn(format!("the layers of the group `{}` are blended one by one, not as a whole", group.name));
        }
        self.lineage(layer).filter(counts).map(|layer| f32::from(layer.opacity) / 255.0).product()
    }

    /// The picture, and the boxes that are painted on it.
    fn frame(&self, frame: usize, report: &mut Report) -> Result<(RgbaImage, Vec<Mark>)> {
        let file = &self.file;
        let cel_of = |(index, layer): (usize, _)| {
            let z = file.cel(file.layer_ref(index)?, frame)?.z_index;
            Some(((index as i64 + i64::from(z), z), layer, file.resolve_cel(file.layer_ref(index)?, frame)?))
        };
        let mut cels: Vec<_> = file.layers().iter().enumerate().filter_map(cel_of).collect();
        cels.sort_by_key(|cel| cel.0);
        let (mut canvas, mut marks) = (RgbaImage::new(file.width().into(), file.height().into()), Vec::new());
        for (_, layer, cel) in cels {
            if self.holds_boxes(layer) {
                let (picture, at) = self.cel(layer, &cel.kind, report)?;
                let areas = patches(picture).into_iter().take(1000);
                marks.extend(areas.map(|area| Mark { name: layer.name.clone(), area: area.translated(at.as_vec2()) }));
            } else if self.lineage(layer).all(|layer| layer.visible && !layer.reference_layer) {
                let (picture, at) = self.cel(layer, &cel.kind, report)?;
                let blend = blend(layer.blend_mode).unwrap_or_else(|| {
                    report.warn(format!("`{}` is blended as Normal, not as {:?}", layer.name, layer.blend_mode));
                    NORMAL
                });
                lay(&mut canvas, &picture, at, self.opacity(layer, report) * f32::from(cel.opacity) / 255.0, blend);
            } else {
                report.warn(format!("the hidden layer `{}` is left out", layer.name));
            }
        }
        Ok((canvas, marks))
    }
}

pub fn read(path: &Path, options: &Options, report: &mut Report) -> Result<Artwork> {
    let bytes = essentials(&read_bytes(path)?)?;
    let document = Document { file: guarded(|| AsepriteFile::from_reader(&bytes[..]))?.context(CUT_SHORT)?, options };
    let (file, mut artwork) = (&document.file, Artwork::default());
    if file.pixel_ratio().0 != file.pixel_ratio().1 && file.pixel_ratio().0 * file.pixel_ratio().1.min(1) > 0 {
        report.warn("its pixels are not square, and are drawn as if they were");
    }
    for frame in 0..file.frames().len() {
        let (canvas, marks) = document.frame(frame, report)?;
        let (pivot, (picture, offset)) = (UVec2::from(canvas.dimensions()).as_vec2() / 2.0, trimmed(&canvas));
        let picture = artwork.add_picture(picture)?;
        artwork.poses.push(Pose { picture, offset, pivot, marks });
    }
    let key = |key: &::aseprite::SliceKey| Key {
        frame: key.frame.into(),
        bounds: [key.x as f32, key.y as f32, key.width as f32, key.height as f32],
        pivot: key.pivot.map(|(x, y)| Vec2::new(x as f32, y as f32)),
    };
    let slices = file
        .slices()
        .iter()
        .map(|slice| Slice { name: slice.name.clone(), keys: slice.keys.iter().map(key).collect() });
    artwork.apply_slices(&slices.collect::<Vec<_>>(), report);
    let tag = |tag: &::aseprite::Tag| Tag {
        name: tag.name.clone(),
        first: tag.from_frame,
        last: tag.to_frame,
        reverse: matches!(tag.direction, LoopDirection::Reverse | LoopDirection::PingPongReverse),
        ping_pong: matches!(tag.direction, LoopDirection::PingPong | LoopDirection::PingPongReverse),
        repeat: tag.repeat.into(),
    };
    let lengths: Vec<_> = file.frames().iter().map(|frame| frame.duration_ms.into()).collect();
    artwork.apply_tags(file.tags().iter().map(tag).collect(), &lengths, report)?;
    Ok(artwork)
}
