//! The reader of sprite files.

use std::fs::File;
use std::path::Path;

use glam::UVec2;

use super::document::{Fields, MAX_COORDINATE, Value, parse_toml};
use super::{PROJECT_FILE, Problem, Problems, Project, read_text, unknown_name};
use crate::sprite::{
    Animation, BoxKind, Data, Frame, Hitbox, MAX_BOXES, MAX_DATA_KEYS, MAX_FRAME_TICKS, MAX_FRAMES, Play, Sprite, Table,
};

/// The most degrees that a box can be turned, either way.
const MAX_ANGLE: f32 = 3600.0;

/// Which kinds of box a sprite file may use.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Kinds<'a> {
    /// The built-in ones, and those that this project declares.
    Declared(&'a Project),
    /// Any at all, for a text that was checked before it left its project.
    Any,
}

/// Reads a sprite file from the disk, and the size of its image, which is a PNG, GIF or JPEG.
///
/// The sprite may use the kinds of its [project](Project::for_sprite), and its boxes get that project's defaults.
pub fn load_sprite(path: &Path) -> Result<Sprite, Problems> {
    let file = File::open(path).map_err(|error| Problem::with_file(path, error))?;
    parse_sprite(path, &read_text(path, file)?)
}

/// Reads `text` as though it were the file at `path`. Its project and the size of its image are read from the disk.
pub fn parse_sprite(path: &Path, text: &str) -> Result<Sprite, Problems> {
    let project = Project::for_sprite(path)?;
    let mut sprite = parse_sprite_in(Kinds::Declared(&project), path, text, |image| {
        let size = imagesize::size(image).map_err(|error| Problem::with_file(image, error))?;
        Ok(Some(UVec2::new(size.width as u32, size.height as u32)))
    })?;
    project.fill_defaults(&mut sprite);
    Ok(sprite)
}

/// Reads `text` without touching the disk, for an engine that loads its own files. Only built-in kinds are known.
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
    parse_sprite_in(Kinds::Declared(&Project::default()), path, text, measure)
}

/// Reads as [`parse_sprite_with`] does, and knows more kinds. Data is as the file has it, until
/// [`Project::fill_defaults`] is called.
pub fn parse_sprite_in(
    kinds: Kinds,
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
            boxes: file.get("boxes").map_or_else(Vec::new, |list| boxes(list, kinds)),
            overrides: file.each_named("overrides").map(|(name, list)| (name, boxes(list, kinds))).collect(),
            animations: animations(file, size, kinds),
            data: data(file, None),
        }
    })
}

fn animations(file: &Fields, image: Option<UVec2>, kinds: Kinds) -> Table<Animation> {
    // The count goes on past the limit, so that only the first frame too many is reported.
    let mut frames_so_far = 0;
    let mut animations = Table::default();
    for (name, value) in file.each_named("animations") {
        let fields = value.fields();
        let mut frames = Vec::new();
        for value in fields.each("frames") {
            frames_so_far += 1;
            match frames_so_far {
                ..=MAX_FRAMES => frames.push(frame(&value.fields(), image, kinds)),
                past if past == MAX_FRAMES + 1 => value.refuse("more frames than the limit of 4,096 in a sprite"),
                _ => break,
            }
        }
        if frames.is_empty() && frames_so_far <= MAX_FRAMES {
            fields.refuse(format!("animation `{name}` has no frames"));
        }
        let play = fields.choice_or_default("play", Play::NAMES);
        animations.add(name, Animation { play, frames, data: data(&fields, None) });
    }
    if animations.items().is_empty() {
        file.refuse("the sprite has no animations");
    }
    animations
}

fn frame(fields: &Fields, image: Option<UVec2>, kinds: Kinds) -> Frame {
    let source = fields.need("source").image_area(image);
    Frame {
        source,
        pivot: fields.get("pivot").map_or(Frame::new(source, 1).pivot, |pivot| pivot.point()),
        ticks: fields.need("ticks").whole(1..=MAX_FRAME_TICKS),
        boxes: fields.get("boxes").map_or_else(Vec::new, |list| boxes(list, kinds)),
        points: fields.each_named("points").map(|(name, point)| (name, point.point())).collect(),
        data: data(fields, None),
    }
}

fn boxes(list: Value, kinds: Kinds) -> Vec<Hitbox> {
    let mut items = list.items();
    let boxes = items.by_ref().take(MAX_BOXES).map(|item| hitbox(&item.fields(), kinds)).collect();
    if let Some(extra) = items.next() {
        extra.refuse(format!("more boxes than the limit of {MAX_BOXES} in a list"));
    }
    boxes
}

fn hitbox(fields: &Fields, kinds: Kinds) -> Hitbox {
    let rect = fields.need("rect").tuple("[x, y, width, height]");
    let kind_name = kind_name(&fields.need("kind"), kinds);
    let kind = BoxKind::named(kind_name);
    let declared = match kinds {
        Kinds::Declared(project) => project.kinds.named(kind_name).map(|kind| &kind.fields),
        Kinds::Any => None,
    };
    let zero_if_solid = |key, range| {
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
        fields.refuse(format!("a `{kind_name}` box cannot be a `window`: only a `hurt` or an `attack` box can"));
    }
    let rect = rect.map_or([1.0; 4], |[x, y, width, height]| {
        [x.coordinate(), y.coordinate(), width.positive(), height.positive()]
    });
    Hitbox::new(kind, rect)
        .with_kind_name(kind_name)
        .with_data(data(fields, declared))
        .with_window(window)
        .with_angle(zero_if_solid("angle", -MAX_ANGLE..=MAX_ANGLE))
        .with_round(zero_if_solid("round", 0.0..=MAX_COORDINATE))
        .with_name(fields.get("name").map(|name| name.string()))
        .with_damage(fields.number_or("damage", 1.0, 0.0..=MAX_COORDINATE))
}

/// A built-in kind may be typed in any letter case. A project's own is typed as it is declared.
fn kind_name<'a>(value: &Value<'a>, kinds: Kinds) -> &'a str {
    let placeholder = BoxKind::default().name();
    let Some(given) = value.text() else { return placeholder };
    match (BoxKind::named(given), kinds) {
        (BoxKind::Custom, Kinds::Declared(project)) if project.kinds.find(given).is_none() => {
            let unknown = || unknown_name("kind", given, project.kind_names());
            value.refuse_with(|| format!("{}, and a new kind is declared in {PROJECT_FILE}", unknown()));
            placeholder
        }
        (BoxKind::Custom, _) => given,
        (built_in, _) => built_in.name(),
    }
}

/// Reads the key `data`. A value for one of the `declared` fields must have that field's type.
fn data(fields: &Fields, declared: Option<&Data>) -> Data {
    let mut entries = fields.each_named("data");
    let mut data = Data::default();
    for (key, value) in entries.by_ref().take(MAX_DATA_KEYS) {
        let Some(datum) = value.datum() else { continue };
        if let Some(wanted) = declared.and_then(|declared| declared.get(key)).map(|default| default.type_name())
            && wanted != datum.type_name()
        {
            value.refuse(format!("{PROJECT_FILE} gives `{key}` the type `{wanted}`, not `{}`", datum.type_name()));
        }
        data.set(key, datum);
    }
    if let Some((_, extra)) = entries.next() {
        extra.refuse(format!("more keys than the limit of {MAX_DATA_KEYS} in `data`"));
    }
    data
}
