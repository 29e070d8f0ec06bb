//! The keys of two players who share a keyboard.

use std::collections::BTreeMap;

use winit::keyboard::KeyCode;

use super::bindings::{Action, Source};
use super::pad::variant_named;

/// Each action, with its name in the settings and its default key for each player.
const DEFAULTS: [(Action, &str, [KeyCode; 2]); 8] = [
    (Action::Up, "up", [KeyCode::KeyW, KeyCode::ArrowUp]),
    (Action::Down, "down", [KeyCode::KeyS, KeyCode::ArrowDown]),
    (Action::Left, "left", [KeyCode::KeyA, KeyCode::ArrowLeft]),
    (Action::Right, "right", [KeyCode::KeyD, KeyCode::ArrowRight]),
    (Action::Shoot, "shoot", [KeyCode::KeyF, KeyCode::KeyK]),
    (Action::Focus, "focus", [KeyCode::ShiftLeft, KeyCode::ShiftRight]),
    (Action::Blade, "blade", [KeyCode::KeyG, KeyCode::KeyL]),
    (Action::Bomb, "bomb", [KeyCode::KeyT, KeyCode::KeyO]),
];

/// Each player's key for each action, in the order of [`DEFAULTS`]. No key is there twice.
#[derive(Clone, Debug, PartialEq)]
pub struct SharedKeys([[KeyCode; 2]; DEFAULTS.len()]);

impl Default for SharedKeys {
    fn default() -> Self {
        Self(DEFAULTS.map(|(.., keys)| keys))
    }
}

impl SharedKeys {
    /// Each action, with its name and each player's key.
    pub fn rows(&self) -> impl Iterator<Item = (Action, &'static str, [KeyCode; 2])> {
        DEFAULTS.iter().zip(self.0).map(|(&(action, name, _), keys)| (action, name, keys))
    }

    pub(super) fn action(&self, player: usize, source: Source) -> Option<Action> {
        self.rows().find(|(.., keys)| Source::Key(keys[player]) == source).map(|(action, ..)| action)
    }

    pub(super) fn source(&self, player: usize, action: Action) -> Option<Source> {
        self.rows().find(|row| row.0 == action).map(|(.., keys)| Source::Key(keys[player]))
    }

    /// Binds a key, and returns false if it is reserved or is no key. Whatever had the key gets this action's old one.
    pub fn bind(&mut self, row: usize, player: usize, source: Source) -> bool {
        let Source::Key(key) = source else { return false };
        if !source.fits(0) {
            return false;
        }
        let old = self.0[row][player];
        if let Some(other) = self.0.as_flattened_mut().iter_mut().find(|other| **other == key) {
            *other = old;
        }
        self.0[row][player] = key;
        true
    }

    /// The keys that differ from the defaults, as the settings store them.
    pub fn to_names(&self) -> BTreeMap<String, [String; 2]> {
        let changed = self.rows().zip(DEFAULTS).filter(|(row, default)| row != default);
        changed.map(|((_, name, keys), _)| (name.to_owned(), keys.map(|key| format!("{key:?}")))).collect()
    }

    /// Reads the settings' keys. It also returns the names that it does not know, which change nothing.
    pub fn from_names(names: &BTreeMap<String, [String; 2]>) -> (Self, Vec<String>) {
        let mut keys = Self::default();
        let mut unknown = Vec::new();
        for (action, key_names) in names {
            let Some(row) = DEFAULTS.iter().position(|default| default.1 == action) else {
                unknown.push(action.clone());
                continue;
            };
            for (player, name) in key_names.iter().enumerate() {
                if !variant_named(name).is_some_and(|key| keys.bind(row, player, Source::Key(key))) {
                    unknown.push(name.clone());
                }
            }
        }
        (keys, unknown)
    }
}
