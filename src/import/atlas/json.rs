//! Reads the JSON that Aseprite and TexturePacker write beside a sheet.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use glam::Vec2;
use hitframe_core::files::Problem;
use hitframe_core::sprite::MAX_FRAMES;
use image::{RgbaImage, imageops};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::frame_names::{animations_from_names, untimed_animation};
use super::json_schema::{Area, File, Frame, FrameTag, JsonKey, JsonSlice, Meta, Page, number};
use super::sheet::load_sheet;
use crate::formats::read_text;
use crate::import::artwork::{Artwork, DEFAULT_MILLISECONDS, SourceAnimation, SourceFrame};
use crate::import::aseprite::{Slice, SliceKey, Tag, animations_from_tags, apply_slices};
use crate::import::naming_rules::is_box_layer_name;
use crate::import::pixels::cropped;
use crate::import::report::Report;

pub fn read_json_atlas(path: &Path, report: &mut Report) -> Result<Artwork> {
    let text = read_text(path)?;
    let file: File = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| Problem::on_line(path, error.line(), error))?;
    let meta = file.meta;
    let mut pages = file.textures;
    if let Some(frames) = file.frames {
        pages.insert(0, Page { image: meta.image.clone(), frames });
    }
    let mut artwork = Artwork::default();
    let mut names = Vec::new();
    let mut frames = Vec::new();
    for page in pages {
        let sheet = load_sheet(path, &page.image.unwrap_or_default(), report)?;
        for (name, frame) in parse_frames(page.frames)? {
            add_frame(&mut artwork, &frame, &sheet).with_context(|| format!("the frame `{name}`"))?;
            names.push(name);
            frames.push(frame);
        }
    }
    ensure!(!frames.is_empty(), "it has no `frames`, so it is no sheet from Aseprite or TexturePacker");
    if let Some(scale) = number(&meta.scale)
        && scale != 1.0
    {
        report.warn(format!("it was exported at a scale of {scale}, which is not undone; give --scale"));
    }
    if frames.iter().all(|frame| frame.duration.is_none()) && meta.frame_tags.is_empty() {
        report.warn("it has no timing, so every frame lasts 6 ticks");
        artwork.animations = untimed_animations(&names, &file.animations)?;
    } else {
        apply_tags_and_slices(&mut artwork, &frames, meta, report)?;
    }
    Ok(artwork)
}

/// Parses a page's frames with their names, in the order of the file.
fn parse_frames(listed: Value) -> Result<Vec<(String, Frame)>> {
    let entries: Vec<_> = match listed {
        Value::Object(hash) => hash.into_iter().map(|(key, frame)| (Some(key), frame)).collect(),
        Value::Array(array) => array.into_iter().map(|frame| (None, frame)).collect(),
        _ => bail!("`frames` is neither a hash nor an array"),
    };
    ensure!(entries.len() <= MAX_FRAMES, "its {} frames are past the limit of 4,096 in a sprite", entries.len());
    let mut frames = Vec::new();
    for (index, (key, frame)) in entries.into_iter().enumerate() {
        let frame = Frame::deserialize(frame).with_context(|| format!("frame {index}"))?;
        let name = key.unwrap_or_else(|| frame.filename.as_str().unwrap_or_default().to_owned());
        frames.push((name, frame));
    }
    Ok(frames)
}

/// Adds a frame to the artwork, with its trimming and padding undone.
fn add_frame(artwork: &mut Artwork, frame: &Frame, sheet: &RgbaImage) -> Result<()> {
    let picture = artwork.add_picture(upright_picture(frame, sheet)?)?;
    let trimmed = frame.sprite_source_size.unwrap_or(Area { x: 0.0, y: 0.0, ..frame.frame });
    // Inner padding is part of `frame`, and not of `spriteSourceSize`.
    let padding = (frame.frame.size() - trimmed.size()).max(Vec2::ZERO) / 2.0;
    let offset = (trimmed.corner() - padding).as_ivec2();
    let pivot = frame.canvas_size() * frame.pivot.or(frame.anchor).map_or(Vec2::splat(0.5), Area::corner);
    artwork.frames.push(SourceFrame { picture, offset, pivot, shapes: Vec::new() });
    Ok(())
}

/// Cuts a frame out of the sheet, and undoes its rotation. A frame with no size gives one clear pixel.
fn upright_picture(frame: &Frame, sheet: &RgbaImage) -> Result<RgbaImage> {
    let Area { x, y, w, h } = frame.frame;
    let (width, height) = if frame.rotated { (h, w) } else { (w, h) };
    let fits =
        x.min(y).min(w).min(h) >= 0.0 && x + width <= sheet.width() as f32 && y + height <= sheet.height() as f32;
    ensure!(fits, "it reaches outside the picture, which is {} x {}", sheet.width(), sheet.height());
    let stored = cropped(sheet, [x, y, width, height].map(|number| number as u32));
    if stored.is_empty() {
        return Ok(RgbaImage::new(1, 1));
    }
    Ok(if frame.rotated { imageops::rotate270(&stored) } else { stored })
}

/// Makes the animations that the file lists, and then groups the other frames by their names.
fn untimed_animations(names: &[String], listed: &Map<String, Value>) -> Result<Vec<SourceAnimation>> {
    let mut animations = Vec::new();
    let mut unlisted: Vec<_> = (0..names.len()).collect();
    for (animation, frame_names) in listed {
        let mut frames = Vec::new();
        for wanted in frame_names.as_array().into_iter().flatten() {
            let frame = names.iter().position(|name| wanted == name);
            frames.push(frame.with_context(|| format!("`{animation}` has the unknown frame {wanted}"))?);
        }
        unlisted.retain(|frame| !frames.contains(frame));
        animations.push(untimed_animation(animation, &frames));
    }
    animations.extend(animations_from_names(names, unlisted));
    Ok(animations)
}

/// Gives the artwork the boxes and the animations of an export from Aseprite.
fn apply_tags_and_slices(artwork: &mut Artwork, frames: &[Frame], meta: Meta, report: &mut Report) -> Result<()> {
    let is_one_sprite = frames.iter().all(|frame| frame.canvas_size() == frames[0].canvas_size());
    let refers_to_frames = !meta.frame_tags.is_empty() || !meta.slices.is_empty();
    ensure!(
        (is_one_sprite || !refers_to_frames) && meta.frame_tags.iter().all(|tag| tag.to < frames.len()),
        "its tags do not count its frames: export one whole sprite, with its empty frames and without splitting layers"
    );
    let layer_names = meta.layers.iter().filter_map(|layer| layer.get("name")?.as_str());
    for name in layer_names.filter(|name| is_box_layer_name(name)) {
        report
            .warn(format!("JSON does not say what is on the layer `{name}`; import the .aseprite file for its boxes"));
    }
    let slices: Vec<_> = meta.slices.into_iter().map(convert_slice).collect();
    apply_slices(&slices, &mut artwork.frames, report);
    let milliseconds = |frame: &Frame| frame.duration.map_or(DEFAULT_MILLISECONDS, |duration| duration as u32);
    let durations: Vec<_> = frames.iter().map(milliseconds).collect();
    let tags = meta.frame_tags.into_iter().map(convert_tag).collect();
    artwork.animations = animations_from_tags(tags, &durations, report)?;
    Ok(())
}

fn convert_slice(slice: JsonSlice) -> Slice {
    let convert_key = |key: JsonKey| SliceKey {
        frame: key.frame,
        bounds: [key.bounds.x, key.bounds.y, key.bounds.w, key.bounds.h],
        pivot: key.pivot.map(Area::corner),
    };
    Slice { name: slice.name, keys: slice.keys.into_iter().map(convert_key).collect() }
}

fn convert_tag(tag: FrameTag) -> Tag {
    Tag {
        name: tag.name,
        first: tag.from,
        last: tag.to,
        reverse: tag.direction.contains("reverse"),
        ping_pong: tag.direction.contains("pingpong"),
        repeat: number(&tag.repeat).unwrap_or(0.0) as usize,
    }
}
