//! Reads the XML atlas of Starling and Sparrow, which Adobe Animate and TexturePacker write too.

use anyhow::Result;
use glam::{UVec2, Vec2};

use super::contents::Atlas;
use super::frame_names::{Place, SEPARATORS, group_frames, split_name};
use super::region::{Region, Stored};
use super::sheet::load_sheet;
use crate::import::document::Node;
use crate::import::report::Report;

/// Adobe Animate ends a frame's name with a number of this many digits.
const FRAME_DIGITS: usize = 4;

pub fn read_starling_atlas(root: &Node, report: &mut Report) -> Result<Atlas> {
    let sheet = load_sheet(root.file(), root.text("imagePath"), root.pair("width", "height")?, report)?;
    let mut atlas = Atlas { sheets: vec![sheet], ..Atlas::default() };
    for element in root.all(&["SubTexture"]) {
        atlas.add_region(read_region(element)?)?;
    }
    atlas.animations = group_frames(atlas.regions.iter().map(|region| place_of(&region.name)).enumerate());
    // Adobe Animate gives a pivot only to the first frame of an animation.
    for (_, frames) in &atlas.animations {
        let mut pivot = None;
        for &frame in frames {
            pivot = atlas.regions[frame].pivot.or(pivot);
            atlas.regions[frame].pivot = pivot;
        }
    }
    Ok(atlas)
}

fn read_region(element: &Node) -> Result<Region> {
    let stored = Stored {
        corner: UVec2::new(element.or("x", 0)?, element.or("y", 0)?),
        size: UVec2::new(element.needed("width")?, element.needed("height")?),
        turns: element.or("rotated", false)?.into(),
        ..Stored::default()
    };
    let frame_size = element.pair("frameWidth", "frameHeight")?;
    let is_trimmed = frame_size.min_element() > 0.0;
    // The frame is the untrimmed canvas, measured from the trimmed picture.
    let offset = if is_trimmed { -element.pair("frameX", "frameY")? } else { Vec2::ZERO };
    let has_pivot = element.peek("pivotX").or(element.peek("pivotY")).is_some();
    Ok(Region {
        name: element.text("name").to_owned(),
        offset: offset.round().as_ivec2(),
        canvas: if is_trimmed { frame_size } else { stored.upright_size().as_vec2() },
        pivot: if has_pivot { Some(element.pair("pivotX", "pivotY")?) } else { None },
        milliseconds: None,
        stored,
    })
}

/// A name that ends in a digit runs into its frame's number, so `attack20003` is frame 3 of `attack2`.
fn place_of(name: &str) -> Place<'_> {
    let digits = &name[name.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    if digits.len() <= FRAME_DIGITS || digits.starts_with('0') {
        return split_name(name);
    }
    let (prefix, number) = name.split_at(name.len() - FRAME_DIGITS);
    (prefix.trim_end_matches(SEPARATORS), number.parse().ok())
}
