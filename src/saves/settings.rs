//! The player's options, and the choices that the menus remember.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Saved;
use crate::content::Difficulty;

/// The position of a slider, from 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl Level {
    /// The level as a fraction from 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.0) / 10.0
    }

    pub fn stepped(self, by: i8) -> Self {
        Self(self.0.saturating_add_signed(by).min(10))
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(level: u8) -> Result<Self, Self::Error> {
        if level <= 10 { Ok(Self(level)) } else { Err("a level is from 0 to 10") }
    }
}

/// Which way the picture is turned, for a monitor on its side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rotation {
    #[default]
    None,
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub music: Level,
    pub effects: Level,
    pub fullscreen: bool,
    pub vsync: bool,
    pub low_latency: bool,
    pub rotation: Rotation,
    pub dimming: Level,
    pub shake: Level,
    pub flash: Level,
    pub safe_colors: bool,
    pub auto_fire: bool,
    pub hurt_box: bool,
    pub dead_zone: Level,
    /// Whether a touch screen's buttons are under the right thumb, and not the left.
    pub buttons_on_right: bool,
    /// The name that was last entered for a high score.
    pub name: String,
    /// The ship that was last chosen, as its place in the menu.
    pub ship: usize,
    pub difficulty: Difficulty,
    /// Whether the player has finished or skipped the lesson.
    pub has_had_lesson: bool,
    /// Two keys and a gamepad button for each action that the player has rebound.
    pub bindings: BTreeMap<String, [Option<String>; 3]>,
    /// Each player's key on a shared keyboard, for each action that has been rebound there.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub shared_keys: BTreeMap<String, [String; 2]>,
    /// The character that each key was seen to type, where that differs from the name of its position.
    pub key_labels: BTreeMap<String, char>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: Level(8),
            effects: Level(8),
            fullscreen: false,
            vsync: true,
            low_latency: false,
            rotation: Rotation::None,
            dimming: Level(0),
            shake: Level(10),
            flash: Level(10),
            safe_colors: false,
            auto_fire: false,
            hurt_box: false,
            dead_zone: Level(5),
            buttons_on_right: false,
            name: String::new(),
            ship: 0,
            difficulty: Difficulty::Normal,
            has_had_lesson: false,
            bindings: BTreeMap::new(),
            shared_keys: BTreeMap::new(),
            key_labels: BTreeMap::new(),
        }
    }
}

impl Saved for Settings {
    const HAS_CHECKSUM: bool = false;
}
