//! The reader of sprite files.

use std::fs::File;
use std::path::Path;

use glam::UVec2;

use super::document::{Fields, MAX_COORDINATE, Value, parse_toml};
use super::{Problem, Problems, read_text};
use crate::sprite::{Animation, BoxKind, Frame, Hitbox, MAX_BOXES, MAX_FRAME_TICKS, MAX_FRAMES, Play, Sprite, Table};

/// The most degrees that a box can be turned, either way.
const MAX_ANGLE: f32 = 3600.0;

/// Reads a sprite file from the disk, and the size of its image, which is a PNG, GIF or JPEG.
pub fn load_sprite(path: &Path) -> Result<Sprite, Problems> {
    let file = File::open(path).map_err(|error| Problem::with_file(path, error))?;
    parse_sprite(path, &read_text(path, file)?)
}

/// Reads `text` as though it were the file at `path`. The size of its image is read from the disk.
pub fn parse_sprite(path: &Path, text: &str) -> Result<Sprite, Problems> {
    parse_sprite_with(path, text, |image| {
        let size = imagesize::size(image).map_err(|error| Problem::with_file(image, error))?;
        Ok(Some(UVec2::new(size.width as u32, size.height as u32)))
    })
}

/// Reads `text` without touching the disk, for an engine that loads its own files.
///
/// `measure` is given the image's path, and returns its size. If it returns `None`, the frames are not checked against
/// the image, and [`Sprite::image_size`] is zero.
///
/// ```
/// let text = "format = 1\nimage = 'bat.png'\n[[animations.fly.frames]]\nsource = [0, 0, 16, 16]\nticks = 4";
/// let bat = hitframe_core::files::parse_sprite_with("bat.toml".as_ref(), text, |_| Ok(None))?;
/// assert_eq!(bat.animations.names(), ["fly"]);
/// # Ok::<(), hitframe_core::files::Problems>(())
/// ```
pub fn parse_sprite_with(
    path: &Path,
    text: &str,
    measure: impl FnOnce(&Path) -> Result<Option<UVec2>, Problem>,
) -> Result<Sprite, Problems> {
    // Old replays and mods rely on every default here, so none may change.
    parse_toml(path, text, |file| {
        let (image, size) = file.need("image").image(measure);
        Sprite {
            image,
            image_size: size.unwrap_or_default(),
            scale: file.get("scale").map_or(1.0, |scale| scale.positive()),
            boxes_turn: file.flag("boxes_turn"),
            boxes: file.get("boxes").map_or_else(Vec::new, boxes),
            overrides: file.each_named("overrides").map(|(name, list)| (name, boxes(list))).collect(),
            animations: animations(file, size),
        }
    })
}

fn animations(file: &Fields, image: Option<UVec2>) -> Table<Animation> {
    let mut frames_so_far = 0;
    let mut animations = Table::default();
    for (name, value) in file.each_named("animations") {
        let fields = value.fields();
        let mut frames = Vec::new();
        for value in fields.each("frames") {
            frames_so_far += 1;
            match frames_so_far {
                ..=MAX_FRAMES => frames.push(frame(&value.fields(), image)),
                past if past == MAX_FRAMES + 1 => value.refuse("more frames than the limit of 4,096 in a sprite"),
                _ => break,
            }
        }
        if frames.is_empty() && frames_so_far <= MAX_FRAMES {
            fields.refuse(format!("animation `{name}` has no frames"));
        }
        animations.add(name, Animation { play: fields.choice_or_default("play", Play::NAMES), frames });
    }
    if animations.items().is_empty() {
        file.refuse("the sprite has no animations");
    }
    animations
}

fn frame(fields: &Fields, image: Option<UVec2>) -> Frame {
    let source = fields.need("source").image_area(image);
    Frame {
        source,
        pivot: fields.get("pivot").map_or(Frame::new(source, 1).pivot, |pivot| pivot.point()),
        ticks: fields.need("ticks").whole(1..=MAX_FRAME_TICKS),
        boxes: fields.get("boxes").map_or_else(Vec::new, boxes),
        points: fields.each_named("points").map(|(name, point)| (name, point.point())).collect(),
    }
}

fn boxes(list: Value) -> Vec<Hitbox> {
    let mut items = list.items();
    let boxes = items.by_ref().take(MAX_BOXES).map(|item| hitbox(&item.fields())).collect();
    if let Some(extra) = items.next() {
        extra.refuse(format!("more boxes than the limit of {MAX_BOXES} in a list"));
    }
    boxes
}

fn hitbox(fields: &Fields) -> Hitbox {
    let rect = fields.need("rect").tuple("[x, y, width, height]");
    let kind = fields.need("kind").choice(BoxKind::NAMES);
    let form = |key, range| {
        let Some(value) = fields.get(key) else { return 0.0 };
        let number = value.number(range);
        if kind == BoxKind::Solid && number != 0.0 {
            value.refuse(format!(
                "a `solid` box cannot have `{key}`: it stays upright and square, for things to slide along"
            ));
        }
        number
    };
    let window = fields.flag("window");
    if window && !kind.can_be_window() {
        fields.refuse(format!("a `{}` box cannot be a `window`: only a `hurt` or an `attack` box can", kind.name()));
    }
    let rect = rect.map_or([1.0; 4], |[x, y, width, height]| {
        [x.coordinate(), y.coordinate(), width.positive(), height.positive()]
    });
    Hitbox::new(kind, rect)
        .with_window(window)
        .with_angle(form("angle", -MAX_ANGLE..=MAX_ANGLE))
        .with_round(form("round", 0.0..=MAX_COORDINATE))
        .with_name(fields.get("name").map(|name| name.string()))
        .with_damage(fields.number_or("damage", 1.0, 0.0..=MAX_COORDINATE))
}
