//! Reads the tags, the slices and the layers of an export, and gives each to its sprite.

use anyhow::{Result, ensure};
use hitframe_core::sprite::MAX_FRAMES;

use super::grouping::group_into_sprites;
use super::numbering::number_frames;
use super::runs::find_runs;
use super::sprite::{ExportedLayer, ExportedSprite};
use crate::import::aseprite::{Slice, SliceKey, Tag};
use crate::import::atlas::region::Region;
use crate::import::blend::Blend;
use crate::import::document::Node;
use crate::import::naming_rules::is_box_layer_name;
use crate::import::properties::data_from_text;
use crate::import::report::Report;

pub fn read_exported_sprites(meta: &Node, regions: &[Region], report: &mut Report) -> Result<Vec<ExportedSprite>> {
    let tags = meta.items("frameTags").into_iter().map(|tag| read_tag(tag, report)).collect::<Result<Vec<_>>>()?;
    let mut slices = meta.items("slices").into_iter().map(read_slice).collect::<Result<Vec<_>>>()?;
    let layers: Vec<_> = meta.items("layers").into_iter().map(|layer| read_layer(layer, report)).collect();
    ensure!(tags.len().max(layers.len()) <= MAX_FRAMES, "it has more tags or layers than the limit of 4,096");

    let layer_names: Vec<_> = layers.iter().map(|layer| layer.name.as_str()).collect();
    let runs = find_runs(regions, &tags, &layer_names);
    for name in layer_names.into_iter().filter(|name| is_box_layer_name(name)) {
        if !runs.iter().any(|run| run.layer == Some(name)) {
            report
                .warn(format!("the layer `{name}` is part of the picture; for its boxes, export with --split-layers"));
        }
    }
    let groups = group_into_sprites(&runs, &tags, report)?;
    if groups.len() > 1 && !slices.is_empty() {
        report
            .warn("its slices do not say which of its sprites they are on, and are dropped; export each sprite alone");
        slices.clear();
    }
    let mut sprites = Vec::new();
    for group in groups {
        let mut sprite = number_frames(group, !slices.is_empty(), report)?;
        for layer in &mut sprite.layers {
            layer.blend =
                layers.iter().find(|listed| listed.name == layer.name).map_or(Blend::Normal, |listed| listed.blend);
        }
        sprite.slices = std::mem::take(&mut slices);
        sprites.push(sprite);
    }
    Ok(sprites)
}

fn read_tag(tag: &Node, report: &mut Report) -> Result<Tag> {
    tag.ignore(&["color"]);
    let name = tag.text("name").to_owned();
    let direction = tag.text("direction");
    if !["", "forward", "reverse", "pingpong", "pingpong_reverse"].contains(&direction) {
        report.warn(format!("the tag `{name}` has the unknown direction `{direction}`"));
    }
    Ok(Tag {
        name,
        first: tag.needed::<u32>("from")? as usize,
        last: tag.needed::<u32>("to")? as usize,
        reverse: direction.contains("reverse"),
        ping_pong: direction.contains("pingpong"),
        repeat: tag.or("repeat", 0_u32)? as usize,
        data: data_from_text(tag.text("data")),
    })
}

fn read_slice(slice: &Node) -> Result<Slice> {
    slice.ignore(&["color"]);
    let mut keys = Vec::new();
    for key in slice.items("keys") {
        let bounds = key.child("bounds")?;
        let corner = bounds.pair("x", "y")?;
        let size = bounds.pair("w", "h")?;
        let pivot = key.get("pivot").map(|pivot| pivot.pair("x", "y")).transpose()?;
        keys.push(SliceKey { frame: key.needed("frame")?, bounds: [corner.x, corner.y, size.x, size.y], pivot });
    }
    Ok(Slice { name: slice.text("name").into(), keys, data: data_from_text(slice.text("data")) })
}

fn read_layer(layer: &Node, report: &mut Report) -> ExportedLayer {
    // The opacity is part of the exported pixels.
    layer.ignore(&["opacity", "group", "color"]);
    let name = layer.text("name");
    let mode = layer.text("blendMode");
    let blend = Blend::named(mode).unwrap_or_else(|| {
        report.warn(format!("the layer `{name}` has the unknown blend mode `{mode}`"));
        Blend::Normal
    });
    ExportedLayer { name: name.to_owned(), blend, regions: Vec::new() }
}
