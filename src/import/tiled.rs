//! Tiled's tilesets: their tiles' pictures and shapes, and their animations as a sprite.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use ::tiled::{ObjectData, ObjectShape, Tileset};
use anyhow::{Result, ensure};
use glam::{IVec2, UVec2, Vec2, vec2};
use hitframe_core::geom::{Rect, heading};
use hitframe_core::sprite::{MAX_FRAMES, Play};
use image::{RgbaImage, imageops};

use super::artwork::{Artwork, Mark, PLAIN_MILLISECONDS, Pose, Sequence};
use super::pack::LONGEST_SIDE;
use super::{Report, tiled_xml};

/// The pictures that have been read; `None` for one that could not be.
#[derive(Default)]
pub struct Pictures(HashMap<PathBuf, Option<RgbaImage>>);

impl Pictures {
    pub fn get(&mut self, image: &::tiled::Image, report: &mut Report) -> Option<&RgbaImage> {
        let read = || {
            let path = PathBuf::from(image.source.to_string_lossy().replace('\\', "/"));
            let mut picture =
                report.picture(&path).map_err(|problem| report.warn(format!("{problem}; its tiles are blank"))).ok()?;
            let key = image.transparent_colour.map(|color| [color.red, color.green, color.blue]);
            picture
                .pixels_mut()
                .filter(|pixel| key.is_some_and(|key| pixel.0.starts_with(&key)))
                .for_each(|pixel| pixel.0 = [0; 4]);
            Some(picture)
        };
        self.0.entry(image.source.clone()).or_insert_with(read).as_ref()
    }

    /// Blank if it has none.
    pub fn tile(&mut self, tileset: &Tileset, id: u32, report: &mut Report) -> RgbaImage {
        let (size, tile) = (UVec2::new(tileset.tile_width, tileset.tile_height), tileset.get_tile(id));
        let blank = RgbaImage::new(size.x.clamp(1, LONGEST_SIDE), size.y.clamp(1, LONGEST_SIDE));
        let own = tile.as_ref().and_then(|tile| Some((tile.image.as_ref()?, tile.image_rect)));
        let Some(sheet) = own.map(|own| own.0).or(tileset.image.as_ref()).and_then(|image| self.get(image, report))
        else {
            return blank;
        };
        let [x, y, width, height] = match own {
            Some((_, Some(part))) if part.width > 0 && part.height > 0 => {
                [part.x, part.y, part.width, part.height].map(|number| number.max(0) as u32)
            }
            Some(_) => [0, 0, sheet.width(), sheet.height()],
            None => {
                // The margin counts once.
                let pitch = size.saturating_add(UVec2::splat(tileset.spacing)).max(UVec2::ONE);
                let columns =
                    (sheet.width().saturating_add(tileset.spacing).saturating_sub(tileset.margin) / pitch.x).max(1);
                let corner = UVec2::new(id % columns, id / columns)
                    .saturating_mul(pitch)
                    .saturating_add(UVec2::splat(tileset.margin));
                [corner.x, corner.y, size.x, size.y]
            }
        };
        let picture = imageops::crop_imm(sheet, x, y, width, height).to_image();
        if picture.is_empty() {
            report.warn(format!("some tiles of `{}` lie outside its picture, and are blank", tileset.name));
        }
        if picture.is_empty() { blank } else { picture }
    }
}

/// Its corners, turned and placed. A point has one, and a shape with no area none.
pub fn outline(object: &ObjectData) -> Vec<Vec2> {
    let corners = match object.shape {
        ObjectShape::Point(..) => vec![Vec2::ZERO],
        ObjectShape::Rect { width, height } | ObjectShape::Capsule { width, height } => {
            vec![Vec2::ZERO, vec2(width, 0.0), vec2(width, height), vec2(0.0, height)]
        }
        ObjectShape::Ellipse { width, height } => {
            (0..24).map(|step| (heading(step as f32 * 15.0) + 1.0) * vec2(width, height) / 2.0).collect()
        }
        ObjectShape::Polygon { ref points } | ObjectShape::Polyline { ref points } => {
            points.iter().map(|&point| point.into()).collect()
        }
        ObjectShape::Text { .. } => Vec::new(),
    };
    let turn = if object.rotation == 0.0 { Vec2::X } else { heading(object.rotation + 90.0) };
    let corners: Vec<_> = corners.into_iter().map(|corner| vec2(object.x, object.y) + turn.rotate(corner)).collect();
    let is_point = matches!(object.shape, ObjectShape::Point(..));
    if is_point || bounds(&corners).size().min_element() > 0.0 { corners } else { Vec::new() }
}

pub fn bounds(corners: &[Vec2]) -> Rect {
    corners.iter().fold(Rect::NOTHING, |all, &corner| all.union(Rect { min: corner, max: corner }))
}

pub fn shapes(tileset: &Tileset, id: u32) -> Vec<ObjectData> {
    tileset.get_tile(id).and_then(|tile| Some(tile.collision.as_ref()?.object_data().to_vec())).unwrap_or_default()
}

fn mark(object: &ObjectData, report: &mut Report) -> Option<Mark> {
    let corners = outline(object);
    let is_exact =
        matches!(object.shape, ObjectShape::Rect { .. } | ObjectShape::Point(..)) && object.rotation % 90.0 == 0.0;
    match (corners.is_empty(), is_exact) {
        (true, _) => report.warn("shapes with no area are dropped"),
        (_, false) => report.warn("ellipses, polygons and turned shapes become their bounding boxes"),
        _ => {}
    }
    let name = if object.name.is_empty() { &object.user_type } else { &object.name };
    (!corners.is_empty()).then(|| Mark { name: name.clone(), area: bounds(&corners) })
}

pub fn read_tileset(path: &Path, report: &mut Report) -> Result<Artwork> {
    let tileset = tiled_xml::load(|loader| loader.load_tsx_tileset(path))?;
    let (mut artwork, mut pictures, mut cut) = (Artwork::default(), Pictures::default(), HashMap::new());
    for (id, tile) in tileset.tiles().collect::<BTreeMap<_, _>>() {
        let mut frames: Vec<_> = tile.animation.iter().flatten().map(|frame| (frame.tile_id, frame.duration)).collect();
        if frames.is_empty() && !shapes(&tileset, id).is_empty() {
            frames.push((id, PLAIN_MILLISECONDS));
        }
        // Tiled stops on a frame that lasts 0.
        let play = if frames.last().is_some_and(|frame| frame.1 == 0) { Play::Once } else { Play::Loop };
        if frames.iter().rev().skip(1).any(|frame| frame.1 == 0) {
            report.warn(format!(
                "tile {id} has a frame of no length before its last, which lasts a tick and does not stop it"
            ));
        }
        for (shown, _) in &mut frames {
            ensure!(artwork.poses.len() < MAX_FRAMES, "its frames are past the limit of 4,096 in a sprite");
            let picture = match cut.get(shown) {
                Some(&picture) => picture,
                None => *cut.entry(*shown).or_insert(artwork.add_picture(pictures.tile(&tileset, *shown, report))?),
            };
            let objects =
                Some(shapes(&tileset, *shown)).filter(|own| !own.is_empty()).unwrap_or_else(|| shapes(&tileset, id));
            let marks = objects.iter().filter_map(|object| mark(object, report)).collect();
            let pivot = UVec2::from(artwork.pictures[picture].dimensions()).as_vec2() / 2.0;
            *shown = artwork.poses.len() as u32;
            artwork.poses.push(Pose { picture, offset: IVec2::ZERO, pivot, marks });
        }
        let frames = frames.into_iter().map(|(pose, length)| (pose as usize, length)).collect();
        artwork.sequences.push(Sequence { name: format!("tile-{id}"), play, frames });
    }
    ensure!(!artwork.poses.is_empty(), "no tile has an animation or collision shapes; import its picture with --grid");
    Ok(artwork)
}
