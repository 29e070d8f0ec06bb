//! Reads an `.ase` or `.aseprite` file.

use std::path::Path;

use anyhow::Result;
use aseprite::LoopDirection;
use glam::Vec2;

use super::chunks::parse_file;
use super::layers::Layers;
use super::slices::{Slice, SliceKey, apply_slices};
use super::tags::{Tag, animations_from_tags};
use crate::formats::read_bytes;
use crate::import::artwork::Artwork;
use crate::import::options::Options;
use crate::import::report::Report;

pub fn read_aseprite(path: &Path, options: &Options, report: &mut Report) -> Result<Artwork> {
    let (file, palettes) = parse_file(&read_bytes(path)?, report)?;
    // A ratio with a 0 in it means square pixels.
    let (pixel_width, pixel_height) = file.pixel_ratio();
    if pixel_width != pixel_height && pixel_width > 0 && pixel_height > 0 {
        report.warn("its pixels are not square, and are drawn as if they were");
    }
    let mut artwork = Artwork::default();
    for (frame, palette) in palettes.iter().enumerate() {
        let (canvas, shapes) = Layers { file: &file, frame, palette, options }.flatten(report)?;
        artwork.add_canvas(&canvas)?;
        for shape in shapes {
            artwork.add_shape(frame, shape)?;
        }
    }
    let slices: Vec<_> = file.slices().iter().map(convert_slice).collect();
    apply_slices(&slices, &mut artwork, options, report)?;
    let durations: Vec<_> = file.frames().iter().map(|frame| Some(frame.duration_ms.into())).collect();
    artwork.animations = animations_from_tags(file.tags().iter().map(convert_tag).collect(), &durations, report)?;
    Ok(artwork)
}

fn convert_slice(slice: &aseprite::Slice) -> Slice {
    let convert_key = |key: &aseprite::SliceKey| SliceKey {
        frame: key.frame.into(),
        bounds: [key.x as f32, key.y as f32, key.width as f32, key.height as f32],
        pivot: key.pivot.map(|(x, y)| Vec2::new(x as f32, y as f32)),
    };
    Slice { name: slice.name.as_str().into(), keys: slice.keys.iter().map(convert_key).collect() }
}

fn convert_tag(tag: &aseprite::Tag) -> Tag {
    Tag {
        name: tag.name.clone(),
        first: tag.from_frame,
        last: tag.to_frame,
        reverse: matches!(tag.direction, LoopDirection::Reverse | LoopDirection::PingPongReverse),
        ping_pong: matches!(tag.direction, LoopDirection::PingPong | LoopDirection::PingPongReverse),
        repeat: tag.repeat.into(),
    }
}
