//! Reads the atlas of libGDX and Spine, with the keys from before libGDX 1.9.13 or with those since.

use anyhow::{Result, bail, ensure};
use glam::{UVec2, Vec2, vec2};
use image::RgbaImage;

use super::contents::Atlas;
use super::frame_names::{group_frames, split_name};
use super::region::{Region, Stored};
use super::sheet::load_sheet;
use crate::import::document::{Node, Value};
use crate::import::report::Report;

pub fn read_libgdx_atlas(root: &Node, report: &mut Report) -> Result<Atlas> {
    let mut atlas = Atlas::default();
    let mut places = Vec::new();
    for page in root.all(&["page"]) {
        // These say how a GPU is to hold and sample the sheet.
        page.ignore(&["format", "filter", "repeat"]);
        let size = Vec2::from(numbers(page, "size")?.unwrap_or_default());
        let mut sheet = load_sheet(root.file(), &page.value, size, report)?;
        if page.or("pma", false)? {
            undo_premultiplied_alpha(&mut sheet);
        }
        for region in page.all(&["region"]) {
            atlas.add_region(read_region(region, atlas.sheets.len())?)?;
            // A region that is in no animation has the index -1.
            places.push(match u64::try_from(region.or("index", -1_i64)?) {
                Ok(index) => (region.value.as_str(), Some(index)),
                Err(_) => split_name(&region.value),
            });
        }
        atlas.sheets.push(sheet);
    }
    ensure!(!atlas.regions.is_empty(), "it has no regions, so it is no libGDX atlas");
    atlas.animations = group_frames(places.into_iter().enumerate());
    Ok(atlas)
}

fn read_region(region: &Node, sheet: usize) -> Result<Region> {
    // The size is that of the upright picture, however it is stored.
    let [x, y, width, height]: [u32; 4] = match numbers(region, "bounds")? {
        Some(bounds) => bounds,
        None if region.peek("xy").is_none() => bail!(region.problem(format!("`{:.40}` has no `bounds`", region.value))),
        None => {
            let [x, y] = region.child("xy")?.parse_array()?;
            let [width, height] = region.child("size")?.parse_array()?;
            [x, y, width, height]
        }
    };
    let size = vec2(width as f32, height as f32);
    let (from_bottom_left, mut canvas) = match numbers(region, "offsets")? {
        Some([left, bottom, width, height]) => (vec2(left, bottom), vec2(width, height)),
        None => {
            (numbers(region, "offset")?.unwrap_or_default().into(), numbers(region, "orig")?.unwrap_or_default().into())
        }
    };
    if canvas == Vec2::ZERO {
        canvas = size;
    }
    // The file's degrees go anticlockwise.
    let turns = match region.text("rotate").to_ascii_lowercase().as_str() {
        "" | "false" | "0" => 0,
        "true" | "90" => 3,
        "180" => 2,
        "270" => 1,
        other => bail!(region.problem(format!("`rotate` has `{other:.40}`, and needs true, false, 90, 180 or 270"))),
    };
    let stored_size = if turns % 2 == 1 { UVec2::new(height, width) } else { UVec2::new(width, height) };
    Ok(Region {
        name: region.value.clone(),
        stored: Stored { sheet, corner: UVec2::new(x, y), size: stored_size, turns, triangles: Vec::new() },
        offset: vec2(from_bottom_left.x, canvas.y - size.y - from_bottom_left.y).round().as_ivec2(),
        canvas,
        ..Region::default()
    })
}

fn numbers<T: Value, const N: usize>(node: &Node, key: &str) -> Result<Option<[T; N]>> {
    Ok(node.get(key).map(Node::parse_array).transpose()?)
}

fn undo_premultiplied_alpha(sheet: &mut RgbaImage) {
    for pixel in sheet.pixels_mut().filter(|pixel| pixel[3] > 0) {
        let alpha = u32::from(pixel[3]);
        for channel in &mut pixel.0[..3] {
            *channel = ((u32::from(*channel) * 255 + alpha / 2) / alpha).min(255) as u8;
        }
    }
}
