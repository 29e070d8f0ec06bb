//! The cases of `hits.json`, and the answers that `hitframe-core` alone gives for them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use hitframe_core::files::load_sprite;
use hitframe_core::geom::{Placement, RoundedRect, rotation_of};
use hitframe_core::glam::Vec2;
use hitframe_core::sprite::Sprite;
use serde::{Deserialize, Serialize};

pub const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../example");
pub const TICKS: usize = 64;

/// For a pair of kinds, such as `attack on hurt`, a mark for each tick: `#` is a hit, `-` is a miss whose upright
/// bounds overlap, and `.` is any other miss.
pub type Touches = BTreeMap<String, String>;

#[derive(Deserialize, Serialize)]
pub struct Case {
    pub name: String,
    pub knight: Actor,
    pub dummy: Actor,
    pub touches: Touches,
}

/// Y is down, and angles are degrees clockwise. `step` and `spin` are added in each tick.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    pub animation: String,
    at: [f32; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<[f32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    angle: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spin: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scale: Option<[f32; 2]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flip_x: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flip_y: bool,
    #[serde(rename = "override", skip_serializing_if = "Option::is_none")]
    pub override_name: Option<String>,
}

impl Actor {
    pub fn at(&self, tick: usize) -> Vec2 {
        Vec2::from(self.at) + Vec2::from(self.step.unwrap_or_default()) * tick as f32
    }

    pub fn angle(&self, tick: usize) -> f32 {
        self.angle.unwrap_or_default() + self.spin.unwrap_or_default() * tick as f32
    }

    pub fn scale(&self) -> Vec2 {
        self.scale.map_or(Vec2::ONE, Vec2::from)
    }

    fn boxes<'a>(&self, sprite: &'a Sprite, tick: usize) -> Vec<(&'a str, RoundedRect)> {
        let picture = Placement::new(self.at(tick), 1.0)
            .with_scale(self.scale() * sprite.scale)
            .flipped(self.flip_x, self.flip_y)
            .with_rotation(rotation_of(self.angle(tick)));
        let chosen = self.override_name.as_ref().map(|name| sprite.overrides.find(name).unwrap());
        let frame = sprite.animations.named(&self.animation).unwrap().frame_at(tick as u32);
        let boxes = frame.boxes_in_force(sprite.character_boxes(chosen));
        boxes.iter().map(|hitbox| (hitbox.kind_name(), hitbox.placed(sprite.box_placement(picture)))).collect()
    }
}

pub fn cases() -> Vec<Case> {
    serde_json::from_str(&fs::read_to_string(Path::new(EXAMPLE).join("hits.json")).unwrap()).unwrap()
}

/// Sets the mark of a tick, unless that tick has a hit already.
pub fn mark(touches: &mut Touches, kind: &str, other_kind: &str, tick: usize, sign: &str) {
    let line = touches.entry(format!("{kind} on {other_kind}")).or_insert_with(|| ".".repeat(TICKS));
    if &line[tick..=tick] != "#" {
        line.replace_range(tick..=tick, sign);
    }
}

fn touches(case: &Case, knight: &Sprite, dummy: &Sprite) -> Touches {
    let mut touches = Touches::new();
    for tick in 0..TICKS {
        for (kind, shape) in case.knight.boxes(knight, tick) {
            for (other_kind, other) in case.dummy.boxes(dummy, tick) {
                if shape.overlaps(other) {
                    mark(&mut touches, kind, other_kind, tick, "#");
                } else if shape.bounds().overlaps(other.bounds()) {
                    mark(&mut touches, kind, other_kind, tick, "-");
                }
            }
        }
    }
    touches
}

/// With `UPDATE_HITS` set, this writes the answers into the file.
#[test]
fn the_file_has_the_librarys_answers() {
    let [knight, dummy] =
        ["knight.toml", "dummy.toml"].map(|name| load_sprite(&Path::new(EXAMPLE).join(name)).unwrap());
    if std::env::var_os("UPDATE_HITS").is_some() {
        let answered = cases().into_iter().map(|case| Case { touches: touches(&case, &knight, &dummy), ..case });
        let text = serde_json::to_string_pretty(&answered.collect::<Vec<_>>()).unwrap();
        fs::write(Path::new(EXAMPLE).join("hits.json"), text + "\n").unwrap();
    }
    for case in cases() {
        assert_eq!(case.touches, touches(&case, &knight, &dummy), "{}", case.name);
    }
}

#[test]
fn some_cases_would_be_hits_for_upright_bounds() {
    let only_misses = |line: &String| line.contains('-') && !line.contains('#');
    for pair in ["attack on hurt", "grab on hurt", "hurt on hurt"] {
        assert!(cases().iter().any(|case| case.touches.get(pair).is_some_and(only_misses)), "{pair}");
    }
}
