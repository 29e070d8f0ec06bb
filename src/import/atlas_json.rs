//! The JSON that Aseprite and TexturePacker write beside a sheet, with its frames as a hash or as an array.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use glam::{IVec2, Vec2};
use hitframe_core::files::Problem;
use hitframe_core::sprite::{MAX_FRAMES, Play};
use image::{RgbaImage, imageops};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::Report;
use super::artwork::{Artwork, PLAIN_MILLISECONDS, Pose, Sequence};
use super::kinds::names_a_box_layer;
use super::timeline::{Key, Slice, Tag};
use crate::formats::read_text;

#[derive(Deserialize)]
struct File {
    frames: Option<Value>,
    /// Phaser's flavour has these in place of `frames`.
    #[serde(default)]
    textures: Vec<Page>,
    /// Pixi's flavour: the names of each one's frames.
    #[serde(default)]
    animations: Map<String, Value>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
struct Page {
    image: Option<String>,
    frames: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    scale: Value,
    frame_tags: Vec<FrameTag>,
    slices: Vec<JsonSlice>,
    layers: Vec<Map<String, Value>>,
}

#[derive(Deserialize)]
struct FrameTag {
    name: String,
    from: usize,
    to: usize,
    #[serde(default)]
    direction: String,
    #[serde(default)]
    repeat: Value,
}

#[derive(Deserialize)]
struct JsonSlice {
    name: String,
    #[serde(default)]
    keys: Vec<JsonKey>,
}

#[derive(Deserialize)]
struct JsonKey {
    frame: i64,
    bounds: Area,
    pivot: Option<Area>,
}

/// Also a size, or a point.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
struct Area {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

impl Area {
    fn corner(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    fn size(self) -> Vec2 {
        Vec2::new(self.w, self.h)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Frame {
    #[serde(default)]
    filename: Value,
    /// Its size is that of the frame as it is shown, even if it is stored turned.
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Area>,
    source_size: Option<Area>,
    duration: Option<f64>,
    /// Shares of the untrimmed size.
    pivot: Option<Area>,
    anchor: Option<Area>,
}

/// Some are written as strings.
fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}

/// With their names, in the order of the file.
fn frames(listed: Value) -> Result<Vec<(String, Frame)>> {
    let entries: Vec<_> = match listed {
        Value::Object(hash) => hash.into_iter().map(|(name, frame)| (Some(name), frame)).collect(),
        Value::Array(array) => array.into_iter().map(|frame| (None, frame)).collect(),
        _ => bail!("`frames` is neither a hash nor an array"),
    };
    ensure!(entries.len() <= MAX_FRAMES, "its {} frames are past the limit of 4,096 in a sprite", entries.len());
    let read = |(index, (name, frame)): (usize, (Option<String>, Value))| {
        let frame = Frame::deserialize(frame).with_context(|| format!("frame {index}"))?;
        Ok((name.unwrap_or_else(|| frame.filename.as_str().unwrap_or_default().to_owned()), frame))
    };
    entries.into_iter().enumerate().map(read).collect()
}

/// An export may name it by a path on the artist's machine, or by a name that it no longer has.
fn sheet(json: &Path, named: Option<&str>, report: &mut Report) -> Result<RgbaImage> {
    let named = named.unwrap_or_default().replace('\\', "/");
    let beside = json.with_file_name(named.rsplit('/').next().unwrap_or_default());
    let (found, namesake) =
        ([json.with_file_name(&named), beside].into_iter().find(|path| path.is_file()), json.with_extension("png"));
    if found.is_none() {
        ensure!(namesake.is_file(), "its picture `{named}` is not there");
        report.warn(format!("its picture `{named}` is not there, so {} is used", namesake.display()));
    }
    Ok(report.picture(&found.unwrap_or(namesake))?)
}

impl Frame {
    fn canvas(&self) -> Vec2 {
        self.source_size.unwrap_or(self.frame).size()
    }

    fn pose(&self, sheet: &RgbaImage, artwork: &mut Artwork) -> Result<Pose> {
        let (Area { x, y, w, h }, trim) =
            (self.frame, self.sprite_source_size.unwrap_or(Area { x: 0.0, y: 0.0, ..self.frame }));
        let (width, height) = if self.rotated { (h, w) } else { (w, h) };
        let fits =
            x.min(y).min(w).min(h) >= 0.0 && x + width <= sheet.width() as f32 && y + height <= sheet.height() as f32;
        ensure!(fits, "it reaches outside the picture, which is {} x {}", sheet.width(), sheet.height());
        let stored = imageops::crop_imm(sheet, x as u32, y as u32, width as u32, height as u32).to_image();
        let picture = match stored {
            _ if stored.is_empty() => RgbaImage::new(1, 1),
            _ if self.rotated => imageops::rotate270(&stored),
            _ => stored,
        };
        // Inner padding is inside `frame`, and not in `spriteSourceSize`.
        let offset: IVec2 = (trim.corner() - (self.frame.size() - trim.size()).max(Vec2::ZERO) / 2.0).as_ivec2();
        let pivot = self.canvas() * self.pivot.or(self.anchor).map_or(Vec2::splat(0.5), Area::corner);
        Ok(Pose { picture: artwork.add_picture(picture)?, offset, pivot, marks: Vec::new() })
    }
}

/// `walk_02.png` is frame 2 of `walk`.
fn split_name(name: &str) -> (&str, u64) {
    let stem = name
        .rsplit_once('.')
        .filter(|(_, extension)| extension.chars().all(char::is_alphabetic))
        .map_or(name, |parts| parts.0);
    let family = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    (family.trim_end_matches(['_', '-', ' ', '/', '.']), stem[family.len()..].parse().unwrap_or(0))
}

/// For a sheet with no timing: its own list of animations, and then the other frames by their names.
fn sequences(names: &[&str], listed: &Map<String, Value>) -> Result<Vec<Sequence>> {
    let sequence = |name: &str, frames: Vec<usize>| Sequence {
        name: if name.is_empty() { "default" } else { name }.to_owned(),
        play: Play::Loop,
        frames: frames.into_iter().map(|frame| (frame, PLAIN_MILLISECONDS)).collect(),
    };
    let (mut all, mut rest): (Vec<_>, Vec<_>) = (Vec::new(), (0..names.len()).collect());
    for (name, frames) in listed {
        let find = |frame: &Value| {
            names
                .iter()
                .position(|name| frame == name)
                .with_context(|| format!("`{name}` has the unknown frame {frame}"))
        };
        let frames: Vec<_> = frames.as_array().into_iter().flatten().map(find).collect::<Result<_>>()?;
        rest.retain(|frame| !frames.contains(frame));
        all.push(sequence(name, frames));
    }
    rest.sort_by_key(|&frame| split_name(names[frame]));
    let families = rest.chunk_by(|&a, &b| split_name(names[a]).0 == split_name(names[b]).0);
    all.extend(families.map(|frames| sequence(split_name(names[frames[0]]).0, frames.to_vec())));
    Ok(all)
}

pub fn read(path: &Path, report: &mut Report) -> Result<Artwork> {
    let file: File = serde_json::from_str(read_text(path)?.trim_start_matches('\u{feff}'))
        .map_err(|error| Problem::on_line(path, error.line(), error))?;
    let File { frames: listed, textures, animations, meta } = file;
    let (mut artwork, mut all) = (Artwork::default(), Vec::new());
    for page in listed.map(|frames| Page { image: meta.image.clone(), frames }).into_iter().chain(textures) {
        let sheet = sheet(path, page.image.as_deref(), report)?;
        for (name, frame) in frames(page.frames)? {
            let pose = frame.pose(&sheet, &mut artwork).with_context(|| format!("the frame `{name}`"))?;
            artwork.poses.push(pose);
            all.push((name, frame));
        }
    }
    ensure!(!all.is_empty(), "it has no `frames`, so it is no sheet from Aseprite or TexturePacker");
    if let Some(scale) = number(&meta.scale).filter(|&scale| scale != 1.0) {
        report.warn(format!("it was exported at a scale of {scale}, which is not undone; give --scale"));
    }
    if all.iter().all(|(_, frame)| frame.duration.is_none()) && meta.frame_tags.is_empty() {
        report.warn("it has no timing, so every frame lasts 6 ticks");
        artwork.sequences = sequences(&all.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>(), &animations)?;
        return Ok(artwork);
    }
    let is_one_sprite = all.iter().all(|(_, frame)| frame.canvas() == all[0].1.canvas())
        || meta.frame_tags.len() + meta.slices.len() == 0;
    ensure!(
        is_one_sprite && meta.frame_tags.iter().all(|tag| tag.to < all.len()),
        "its tags do not count its frames: export one whole sprite, with its empty frames and without splitting layers"
    );
    let names = meta.layers.iter().filter_map(|layer| layer.get("name")?.as_str());
    for name in names.filter(|name| names_a_box_layer(name)) {
        report
            .warn(format!("JSON does not say what is on the layer `{name}`; import the .aseprite file for its boxes"));
    }
    let key = |key: JsonKey| Key {
        frame: key.frame,
        bounds: [key.bounds.x, key.bounds.y, key.bounds.w, key.bounds.h],
        pivot: key.pivot.map(Area::corner),
    };
    let slices = meta
        .slices
        .into_iter()
        .map(|slice| Slice { name: slice.name, keys: slice.keys.into_iter().map(key).collect() });
    artwork.apply_slices(&slices.collect::<Vec<_>>(), report);
    let tag = |tag: FrameTag| Tag {
        first: tag.from,
        last: tag.to,
        reverse: tag.direction.contains("reverse"),
        ping_pong: tag.direction.contains("pingpong"),
        repeat: number(&tag.repeat).unwrap_or(0.0) as usize,
        name: tag.name,
    };
    let lengths: Vec<_> =
        all.iter().map(|(_, frame)| frame.duration.map_or(PLAIN_MILLISECONDS, |length| length as u32)).collect();
    artwork.apply_tags(meta.frame_tags.into_iter().map(tag).collect(), &lengths, report)?;
    Ok(artwork)
}
