//! Reads an `.ase` or `.aseprite` file.

use std::path::Path;

use anyhow::Result;
use aseprite::LoopDirection;
use glam::Vec2;
use hitframe_core::sprite::Data;

use super::chunks::parse_file;
use super::layers::Layers;
use super::slices::{Slice, SliceKey, apply_slices};
use super::tags::{Tag, animations_from_tags};
use super::user_data::Owner;
use crate::formats::read_bytes;
use crate::import::artwork::Artwork;
use crate::import::options::Options;
use crate::import::report::Report;

pub fn read_aseprite(path: &Path, options: &Options, report: &mut Report) -> Result<Artwork> {
    let (file, palettes, user_data) = parse_file(&read_bytes(path)?, report)?;
    // A ratio with a 0 in it means square pixels.
    let (pixel_width, pixel_height) = file.pixel_ratio();
    if pixel_width != pixel_height && pixel_width > 0 && pixel_height > 0 {
        report.warn("its pixels are not square, and are drawn as if they were");
    }
    let mut artwork = Artwork::default();
    artwork.data = user_data.of(Owner::Sprite);
    for (frame, palette) in palettes.iter().enumerate() {
        let layers = Layers { file: &file, frame, palette, user_data: &user_data, options };
        let (canvas, shapes) = layers.flatten(report)?;
        artwork.add_canvas(&canvas)?;
        artwork.frames[frame].data = layers.frame_data(report);
        for shape in shapes {
            artwork.add_shape(frame, shape)?;
        }
    }
    let slices: Vec<_> = file
        .slices()
        .iter()
        .enumerate()
        .map(|(index, slice)| convert_slice(slice, user_data.of(Owner::Slice(index))))
        .collect();
    apply_slices(&slices, &mut artwork, options, report)?;
    let durations: Vec<_> = file.frames().iter().map(|frame| Some(frame.duration_ms.into())).collect();
    let tags = file.tags().iter().enumerate().map(|(index, tag)| convert_tag(tag, user_data.of(Owner::Tag(index))));
    artwork.animations = animations_from_tags(tags.collect(), &durations, report)?;
    Ok(artwork)
}

fn convert_slice(slice: &aseprite::Slice, data: Data) -> Slice {
    let convert_key = |key: &aseprite::SliceKey| SliceKey {
        frame: key.frame.into(),
        bounds: [key.x as f32, key.y as f32, key.width as f32, key.height as f32],
        pivot: key.pivot.map(|(x, y)| Vec2::new(x as f32, y as f32)),
    };
    Slice { name: slice.name.as_str().into(), keys: slice.keys.iter().map(convert_key).collect(), data }
}

fn convert_tag(tag: &aseprite::Tag, data: Data) -> Tag {
    Tag {
        name: tag.name.clone(),
        first: tag.from_frame,
        last: tag.to_frame,
        reverse: matches!(tag.direction, LoopDirection::Reverse | LoopDirection::PingPongReverse),
        ping_pong: matches!(tag.direction, LoopDirection::PingPong | LoopDirection::PingPongReverse),
        repeat: tag.repeat.into(),
        data,
    }
}
