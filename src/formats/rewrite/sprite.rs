//! Writes an edited sprite back into its file's text, leaving all that did not change as it was typed.

use std::path::Path;

use hitframe_core::files::Problems;
use hitframe_core::sprite::{Data, Frame, Hitbox, Play, Sprite};

use super::text::{new_text, not_read_back, rewrite_text};
use super::tree::{Entry, ListStyle, Tree, entry, named};
use crate::formats::sprite::read_back_sprite;

/// Edits `text`, which reads as `old`, so that it reads as `new`. The result is read back, and refused if it does not.
pub fn rewrite_sprite(path: &Path, text: &str, old: &Sprite, new: &Sprite) -> Result<String, Problems> {
    if old == new {
        return Ok(text.to_owned());
    }
    let rewritten = rewrite_text(path, text, &with_plain_image_path(text, old), &sprite(old), &sprite(new))?;
    if read_back_sprite(path, &rewritten)?.with_image_size(new.image_size) != *new {
        return Err(not_read_back(path));
    }
    Ok(rewritten)
}

/// The text of a new sprite file.
pub fn sprite_text(new: &Sprite) -> String {
    new_text(&sprite(new))
}

/// A list of boxes, written as in a sprite file.
#[cfg(feature = "editor")]
pub fn boxes_text(list: &[Hitbox]) -> String {
    format!("boxes = {}\n", boxes(list).to_item())
}

/// Rewrites an image path such as `"art\ship.png"`, which is not strictly TOML. The number of lines stays the same, so
/// rewriting restores the line as it was typed.
fn with_plain_image_path(text: &str, sprite: &Sprite) -> String {
    let (root, errors) = toml::de::DeTable::parse_recoverable(text);
    let mut text = text.to_owned();
    if !errors.is_empty()
        && let Some(image) = root.get_ref().get("image")
    {
        text.replace_range(image.span(), &toml_edit::Value::from(&sprite.image).to_string());
    }
    text
}

fn data(data: &Data) -> Entry {
    let entries = data.iter().map(|(key, datum)| entry(key, Tree::Datum(datum.clone()), false)).collect();
    entry("data", Tree::Names { entries, section: false }, data.is_empty())
}

fn sprite(sprite: &Sprite) -> Tree {
    let animations = named(&sprite.animations, true, |animation| Tree::Fields {
        entries: vec![
            entry("play", Tree::Text(animation.play.name().to_owned()), animation.play == Play::Loop),
            data(&animation.data),
            entry(
                "frames",
                Tree::List { items: animation.frames.iter().map(frame).collect(), style: ListStyle::Sections },
                false,
            ),
        ],
        section: true,
    });
    let entries = vec![
        entry("format", Tree::Number(1.0), false),
        entry("image", Tree::Text(sprite.image.clone()), false),
        entry("scale", Tree::Number(sprite.scale), sprite.scale == 1.0),
        entry("boxes_turn", Tree::Flag(sprite.boxes_turn), !sprite.boxes_turn),
        data(&sprite.data),
        entry("boxes", boxes(&sprite.boxes), sprite.boxes.is_empty()),
        entry("overrides", named(&sprite.overrides, true, |list| boxes(list)), sprite.overrides.items().is_empty()),
        entry("animations", animations, false),
    ];
    Tree::Fields { entries, section: true }
}

fn frame(frame: &Frame) -> Tree {
    let points = named(&frame.points, false, |point| Tree::Tuple(point.to_array().into()));
    let entries = vec![
        entry("source", Tree::Tuple(frame.source.map(|number| number as f32).into()), false),
        entry("pivot", Tree::Tuple(frame.pivot.to_array().into()), frame.pivot == frame.picture().size().round() / 2.0),
        entry("ticks", Tree::Number(frame.ticks as f32), false),
        entry("boxes", boxes(&frame.boxes), frame.boxes.is_empty()),
        entry("points", points, frame.points.items().is_empty()),
        data(&frame.data),
    ];
    Tree::Fields { entries, section: true }
}

fn boxes(list: &[Hitbox]) -> Tree {
    let hitbox = |hitbox: &Hitbox| {
        let mut entries = vec![
            entry("kind", Tree::Text(hitbox.kind_name().to_owned()), false),
            entry("rect", Tree::Tuple(hitbox.rect.into()), false),
            entry("round", Tree::Number(hitbox.round), hitbox.round == 0.0),
            entry("angle", Tree::Number(hitbox.angle), hitbox.angle == 0.0),
        ];
        entries.extend(hitbox.name.clone().map(|name| entry("name", Tree::Text(name), false)));
        entries.push(entry("damage", Tree::Number(hitbox.damage), hitbox.damage == 1.0));
        entries.push(entry("window", Tree::Flag(hitbox.window), !hitbox.window));
        entries.push(data(&hitbox.data));
        Tree::Fields { entries, section: false }
    };
    Tree::List { items: list.iter().map(hitbox).collect(), style: ListStyle::Lines }
}
