//! Writes a sprite as JSON, for other engines.

use hitframe_core::sprite::{Data, Datum, Frame, Hitbox, Sprite, Table};
use serde_json::{Map, Value, json};

/// The JSON has the sprite file's own shape, with the defaults filled in. Each frame's `boxes` are those in force, and
/// its `own_boxes` are those that the character's replace. `own_boxes`, `boxes_turn`, `angle`, `round`, `window` and
/// `data` are written only where they are set. `schemas/export.schema.json` describes it.
pub fn sprite_to_json(sprite: &Sprite) -> Value {
    let animations = object(&sprite.animations, |animation| {
        let frames: Vec<_> = animation.frames.iter().map(|each| frame(each, sprite)).collect();
        with_data(json!({ "play": animation.play.name(), "frames": frames }), &animation.data)
    });
    let mut json = json!({
        "format": 1,
        "image": sprite.image,
        "scale": number(sprite.scale),
        "boxes": boxes(&sprite.boxes),
        "overrides": object(&sprite.overrides, |list| boxes(list)),
        "animations": animations,
    });
    if sprite.boxes_turn {
        json["boxes_turn"] = json!(true);
    }
    with_data(json, &sprite.data)
}

fn frame(frame: &Frame, sprite: &Sprite) -> Value {
    let mut json = json!({
        "source": frame.source,
        "pivot": frame.pivot.to_array().map(number),
        "ticks": frame.ticks,
        "points": object(&frame.points, |point| json!(point.to_array().map(number))),
        "boxes": boxes(frame.boxes_in_force(&sprite.boxes)),
    });
    if !sprite.boxes.is_empty() && !frame.boxes.is_empty() {
        json["own_boxes"] = boxes(&frame.boxes);
    }
    with_data(json, &frame.data)
}

fn with_data(mut json: Value, data: &Data) -> Value {
    if !data.is_empty() {
        json["data"] = data.iter().map(|(key, value)| (key.to_owned(), datum(value))).collect::<Map<_, _>>().into();
    }
    json
}

fn datum(value: &Datum) -> Value {
    match value {
        Datum::Number(number) if number.fract() == 0.0 => json!(*number as i64),
        Datum::Number(number) => json!(number),
        Datum::Text(text) => json!(text),
        Datum::Flag(flag) => json!(flag),
        Datum::List(items) => items.iter().map(datum).collect(),
    }
}

fn boxes(list: &[Hitbox]) -> Value {
    let hitbox = |hitbox: &Hitbox| {
        let mut entry = json!({ "kind": hitbox.kind_name(), "rect": hitbox.rect.map(number) });
        for (key, value) in [("angle", hitbox.angle), ("round", hitbox.round)] {
            if value != 0.0 {
                entry[key] = number(value);
            }
        }
        if let Some(name) = &hitbox.name {
            entry["name"] = json!(name);
        }
        entry["damage"] = number(hitbox.damage);
        if hitbox.window {
            entry["window"] = json!(true);
        }
        with_data(entry, &hitbox.data)
    };
    list.iter().map(hitbox).collect()
}

fn object<T>(table: &Table<T>, convert: impl Fn(&T) -> Value) -> Value {
    table.iter().map(|(_, name, item)| (name.to_owned(), convert(item))).collect::<Map<_, _>>().into()
}

/// Writes a number as it was typed, such as `3` or `0.1`. Widening it to `f64` would give `3.0` and
/// `0.10000000149011612`.
fn number(number: f32) -> Value {
    number.to_string().parse().unwrap_or_default()
}
