//! The keys that the importer reads from the JSON of Aseprite and TexturePacker.

use glam::Vec2;
use serde::Deserialize;
use serde_json::{Map, Value};

#[derive(Deserialize)]
pub struct File {
    /// The frames are an array of [`Frame`], or a hash of them by name.
    pub frames: Option<Value>,
    /// An export for Phaser has these pages in place of `frames`.
    #[serde(default)]
    pub textures: Vec<Page>,
    /// An export for Pixi lists the names of each animation's frames.
    #[serde(default)]
    pub animations: Map<String, Value>,
    #[serde(default)]
    pub meta: Meta,
}

/// One sheet, and the frames that lie on it.
#[derive(Deserialize)]
pub struct Page {
    pub image: Option<String>,
    pub frames: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Meta {
    pub image: Option<String>,
    pub scale: Value,
    pub frame_tags: Vec<FrameTag>,
    pub slices: Vec<JsonSlice>,
    pub layers: Vec<Map<String, Value>>,
}

#[derive(Deserialize)]
pub struct FrameTag {
    pub name: String,
    pub from: usize,
    pub to: usize,
    #[serde(default)]
    pub direction: String,
    #[serde(default)]
    pub repeat: Value,
}

#[derive(Deserialize)]
pub struct JsonSlice {
    pub name: String,
    #[serde(default)]
    pub keys: Vec<JsonKey>,
}

#[derive(Deserialize)]
pub struct JsonKey {
    pub frame: i64,
    pub bounds: Area,
    pub pivot: Option<Area>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    #[serde(default)]
    pub filename: Value,
    /// Where the frame lies on the sheet. The size is that of the upright frame, even if it is stored rotated.
    pub frame: Area,
    /// Whether the frame is stored with a quarter turn clockwise.
    #[serde(default)]
    pub rotated: bool,
    /// The part of the canvas that was left after trimming.
    pub sprite_source_size: Option<Area>,
    /// The size of the untrimmed canvas.
    pub source_size: Option<Area>,
    /// The duration is in milliseconds.
    pub duration: Option<f64>,
    /// The pivot is given in fractions of the untrimmed canvas.
    pub pivot: Option<Area>,
    /// Some exports call the pivot an anchor.
    pub anchor: Option<Area>,
}

impl Frame {
    pub fn canvas_size(&self) -> Vec2 {
        self.source_size.unwrap_or(self.frame).size()
    }
}

/// A rectangle. It also stands for a size or a point, whose other two keys are missing.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Area {
    pub fn corner(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    pub fn size(self) -> Vec2 {
        Vec2::new(self.w, self.h)
    }
}

/// Reads a number, which some exports write as a string.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.parse().ok())
}
