//! `sprites/NAME.toml`.

use std::path::Path;

use glam::{UVec2, vec2};

use super::Problems;
use super::document::{FARTHEST, Fields, Value, parse_toml};
use super::file::{image_size, read_text};
use crate::content::{Animation, BoxKind, Frame, Hitbox, MOST_BOXES, MOST_FRAMES, MOST_TICKS, Play, Sprite, Table};

/// Reads a sprite file, and the size of its image.
pub fn load_sprite(path: &Path) -> Result<Sprite, Problems> {
    parse_sprite(path, &read_text(path)?)
}

/// Reads `text` as though it were the file at `path`.
pub fn parse_sprite(path: &Path, text: &str) -> Result<Sprite, Problems> {
    parse_sprite_with(path, text, Images::Measured)
}

/// Whether a file's image is looked at. If not, it is taken to be of no size.
#[derive(Clone, Copy, PartialEq)]
pub enum Images {
    Measured,
    Ignored,
}

impl Images {
    /// The file's `image`, and its size if that is known.
    pub(super) fn read(self, path: &Path, file: &Fields) -> (String, Option<UVec2>) {
        let image = file.need("image");
        let relative = image.file_path();
        let size = relative.as_ref().filter(|_| self == Self::Measured).and_then(|relative| {
            image_size(&path.with_file_name(relative)).map_err(|problem| image.refuse(format!("image {problem}"))).ok()
        });
        (relative.unwrap_or_default(), size)
    }
}

pub fn parse_sprite_with(path: &Path, text: &str, images: Images) -> Result<Sprite, Problems> {
    parse_toml(path, text, |file| {
        let (image, size) = images.read(path, file);
        Sprite {
            image,
            image_size: size.unwrap_or_default(),
            scale: file.get("scale").map_or(1.0, |scale| scale.positive()),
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
                ..=MOST_FRAMES => frames.push(frame(&value.fields(), image)),
                past if past == MOST_FRAMES + 1 => value.refuse("more frames than the limit of 4,096 in a sprite"),
                _ => break,
            }
        }
        if frames.is_empty() && frames_so_far <= MOST_FRAMES {
            fields.refuse(format!("animation `{name}` has no frames"));
        }
        animations.add(name, Animation { play: fields.choice_or_default("play", &Play::NAMES), frames });
    }
    if animations.items().is_empty() {
        file.refuse("the sprite has no animations");
    }
    animations
}

fn frame(fields: &Fields, image: Option<UVec2>) -> Frame {
    let source = source(&fields.need("source"), image);
    Frame {
        source,
        pivot: fields.get("pivot").map_or(vec2(source[2] as f32, source[3] as f32) / 2.0, |pivot| pivot.point()),
        ticks: fields.need("ticks").whole(1..=MOST_TICKS),
        boxes: fields.get("boxes").map_or_else(Vec::new, boxes),
        points: fields.each_named("points").map(|(name, point)| (name, point.point())).collect(),
    }
}

pub(super) fn source(value: &Value, image: Option<UVec2>) -> [u32; 4] {
    let Some([x, y, width, height]) = value.tuple("[x, y, width, height]") else { return [0; 4] };
    let most = FARTHEST as u32;
    let source @ [x, y, width, height] =
        [x.whole(0..=most), y.whole(0..=most), width.whole(1..=most), height.whole(1..=most)];
    if let Some(image) = image.filter(|image| x + width > image.x || y + height > image.y) {
        value.refuse(format!("source {source:?} reaches outside the image, which is {} x {}", image.x, image.y));
    }
    source
}

fn boxes(list: Value) -> Vec<Hitbox> {
    let mut items = list.items();
    let boxes = items.by_ref().take(MOST_BOXES).map(|item| hitbox(&item.fields())).collect();
    if let Some(extra) = items.next() {
        extra.refuse(format!("more boxes than the limit of {MOST_BOXES} in a list"));
    }
    boxes
}

fn hitbox(fields: &Fields) -> Hitbox {
    let rect = fields.need("rect").tuple("[x, y, width, height]");
    Hitbox {
        kind: fields.need("kind").choice(&BoxKind::NAMES),
        rect: rect.map_or([1.0; 4], |[x, y, width, height]| {
            [x.coordinate(), y.coordinate(), width.positive(), height.positive()]
        }),
        name: fields.get("name").map(|name| name.string()),
        damage: fields.number_or("damage", 1.0, 0.0..=FARTHEST),
    }
}
