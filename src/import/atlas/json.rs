//! Reads the JSON that Aseprite and TexturePacker write beside a sheet.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, ensure};
use glam::{IVec2, UVec2, Vec2};

use super::contents::Atlas;
use super::exported::read_exported_sprites;
use super::frame_names::{group_frames, split_name};
use super::region::{Region, Stored};
use super::sheet::load_sheet;
use crate::import::document::Node;
use crate::import::report::Report;
use crate::platform::is_file;

const MAX_TRIANGLES: usize = 1000;

pub fn read_json_atlas(root: Arc<Node>, report: &mut Report) -> Result<Atlas> {
    let files = with_related_packs(root, report)?;
    let mut atlas = Atlas::default();
    for file in &files {
        if let Some(meta) = file.get("meta") {
            meta.ignore(&["app", "version", "smartupdate", "format"]);
        }
        if let Some(frames) = file.get("frames") {
            read_page(file.get("meta").unwrap_or(file), frames, &mut atlas, report)?;
        }
        // An export for Phaser has its pages in one file.
        for page in file.items("textures") {
            page.ignore(&["format"]);
            read_page(page, page.child("frames")?, &mut atlas, report)?;
        }
    }
    ensure!(!atlas.regions.is_empty(), "it has no `frames`, so it is no sheet from Aseprite or TexturePacker");
    let meta = files[0].get("meta").unwrap_or(&files[0]);
    let has_items = |list| !meta.items(list).is_empty();
    if atlas.regions.iter().any(|region| region.milliseconds.is_some()) || has_items("frameTags") || has_items("slices")
    {
        atlas.sprites = read_exported_sprites(meta, &atlas.regions, report)?;
    } else {
        atlas.animations = untimed_animations(&files, &atlas.regions)?;
    }
    Ok(atlas)
}

/// A file, and then all the others of its multipack, whichever of them names which.
fn with_related_packs(root: Arc<Node>, report: &mut Report) -> Result<Vec<Arc<Node>>> {
    let mut files = vec![root];
    let mut next = 0;
    while let Some(file) = files.get(next).cloned() {
        next += 1;
        for related in file.get("meta").map_or_else(Vec::new, |meta| meta.items("related_multi_packs")) {
            if !is_file(&related.path()) {
                report.warn(format!("`{}` of its multipack is not there, so its frames are missing", related.value));
                continue;
            }
            let related = report.load_document(&related.path())?;
            if !files.iter().any(|known| Arc::ptr_eq(known, &related)) {
                files.push(related);
            }
        }
    }
    Ok(files)
}

/// Reads one sheet. `page` names its picture, and `frames` is an array, or a hash by name.
fn read_page(page: &Node, frames: &Node, atlas: &mut Atlas, report: &mut Report) -> Result<()> {
    let scale = page.or("scale", 1.0)?;
    if scale != 1.0 {
        report.warn(format!("it was exported at a scale of {scale}, which is not undone; give --scale"));
    }
    for frame in frames.own_items() {
        atlas.add_region(read_region(frame, atlas.sheets.len())?)?;
    }
    let size = page.get("size").map_or(Ok(Vec2::ZERO), |size| size.pair("w", "h"))?;
    atlas.sheets.push(load_sheet(page.file(), page.text("image"), size, report)?);
    Ok(())
}

fn read_region(frame: &Node, sheet: usize) -> Result<Region> {
    // The size is that of the upright picture, even if it is stored with a quarter turn.
    let area = frame.child("frame")?;
    let corner = area.pair("x", "y")?;
    let size = area.pair("w", "h")?;
    ensure!(corner.min(size).min_element() >= 0.0, area.problem("a frame's place and size cannot be below 0"));
    let is_turned = frame.or("rotated", false)?;
    let stored = Stored {
        sheet,
        corner: corner.as_uvec2(),
        size: if is_turned { UVec2::new(size.y as u32, size.x as u32) } else { size.as_uvec2() },
        turns: is_turned.into(),
        triangles: read_triangles(frame)?,
    };
    // `spriteSourceSize` tells whether the frame is trimmed, and how.
    frame.ignore(&["trimmed"]);
    let offset = match frame.get("spriteSourceSize") {
        // Inner padding is part of `frame`, and not of `spriteSourceSize`.
        Some(kept) => kept.pair("x", "y")? - (size - kept.pair("w", "h")?).max(Vec2::ZERO) / 2.0,
        None => Vec2::ZERO,
    };
    let canvas = frame.get("sourceSize").map_or(Ok(size), |canvas| canvas.pair("w", "h"))?;
    // The pivot is given in fractions of the canvas, and some exports call it an anchor.
    let pivot = frame.get("pivot").or_else(|| frame.get("anchor")).map(|pivot| pivot.pair("x", "y")).transpose()?;
    let filename = frame.text("filename");
    Ok(Region {
        name: if frame.name.is_empty() { filename } else { &frame.name }.to_owned(),
        stored,
        offset: offset.as_ivec2(),
        canvas,
        pivot: pivot.map(|pivot| pivot * canvas),
        milliseconds: frame.optional::<f32>("duration")?.map(|duration| duration.round() as u32),
    })
}

/// The triangles on the sheet of a frame that is trimmed to a polygon.
fn read_triangles(frame: &Node) -> Result<Vec<[IVec2; 3]>> {
    if frame.peek("verticesUV").is_none() {
        return Ok(Vec::new());
    }
    // These are the same corners on the canvas.
    frame.ignore(&["vertices"]);
    let mut corners = Vec::new();
    for corner in frame.items("verticesUV") {
        corners.push(Vec2::from(corner.parse_array()?).round().as_ivec2());
    }
    let mut triangles = Vec::new();
    for triangle in frame.items("triangles") {
        let indices: [u32; 3] = triangle.parse_array()?;
        let is_valid = indices.iter().all(|&index| (index as usize) < corners.len());
        ensure!(is_valid, triangle.problem("a triangle has a corner that `verticesUV` lacks"));
        ensure!(
            triangles.len() < MAX_TRIANGLES,
            triangle.problem("a frame has more triangles than the limit of 1,000")
        );
        triangles.push(indices.map(|index| corners[index as usize]));
    }
    Ok(triangles)
}

/// Makes the animations that an export for Pixi lists, and then groups the other frames by their names.
fn untimed_animations(files: &[Arc<Node>], regions: &[Region]) -> Result<Vec<(String, Vec<usize>)>> {
    let names = regions.iter().map(|region| region.name.as_str());
    let index_of_name: BTreeMap<_, _> = names.zip(0..regions.len()).rev().collect();
    let mut is_listed = vec![false; regions.len()];
    let mut animations = Vec::new();
    for animation in files.iter().flat_map(|file| file.items("animations")) {
        let mut frames = Vec::new();
        for wanted in animation.own_items() {
            let unknown = || wanted.problem(format!("`{}` has the unknown frame `{}`", animation.name, wanted.value));
            let frame = *index_of_name.get(wanted.value.as_str()).ok_or_else(unknown)?;
            is_listed[frame] = true;
            frames.push(frame);
        }
        ensure!(animation.value.is_empty(), animation.problem("an animation needs a list of the names of frames"));
        // Each file of a multipack may list the same animations.
        let animation = (animation.name.clone(), frames);
        if !animations.contains(&animation) {
            animations.push(animation);
        }
    }
    let places = regions.iter().map(|region| split_name(&region.name)).enumerate();
    animations.extend(group_frames(places.filter(|&(index, _)| !is_listed[index])));
    Ok(animations)
}
