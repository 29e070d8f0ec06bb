//! What the user can choose about an import.

use std::str::FromStr;

use glam::{UVec2, Vec2};
use hitframe_core::sprite::BoxKind;
use serde::{Deserialize, Serialize};

/// The choices for one import. In an update, a choice that is not made stays as it was in the last import.
///
/// The names of these fields are keys in the record that is kept beside a sprite, so they must not change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The pivot, in pixels from the top left of the untrimmed canvas.
    pub pivot: Option<Vec2>,
    /// The size of a pixel, in field units.
    pub scale: Option<f32>,
    /// The size of one frame of a plain picture, in pixels.
    pub grid: Option<UVec2>,
    /// The roles of slices, layers and shapes, by name. If a name is listed twice, the first entry counts.
    pub kinds: Vec<(String, Role)>,
}

impl Options {
    /// The role that the user chose for a name, in any letter case.
    pub(super) fn role_of(&self, name: &str) -> Option<Role> {
        let name = name.to_lowercase();
        self.kinds.iter().find(|(given, _)| given.to_lowercase() == name).map(|&(_, role)| role)
    }

    /// Takes from `earlier` each choice that is not made here.
    pub(super) fn or(&self, earlier: &Self) -> Self {
        let earlier_kinds = earlier.kinds.iter().filter(|(name, _)| self.role_of(name).is_none());
        Self {
            pivot: self.pivot.or(earlier.pivot),
            scale: self.scale.or(earlier.scale),
            grid: self.grid.or(earlier.grid),
            kinds: self.kinds.iter().chain(earlier_kinds).cloned().collect(),
        }
    }
}

/// What an import may do to files that exist already.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Existing {
    /// The import refuses to write over them.
    Keep,
    /// The import takes the new pictures, and keeps the user's edits.
    Update,
    /// The import writes over them, and the edits are lost.
    Replace,
}

/// What a slice, a layer or a shape becomes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Role {
    Box(BoxKind),
    /// It becomes a named point at its middle.
    Point,
    /// It is left out.
    Skip,
    /// The layer is part of the picture, whatever its name.
    Art,
    /// On a map, the layer makes walls and is not drawn. In a sprite, it is a solid box.
    Marker,
}

impl Role {
    pub(super) fn makes_walls(self) -> bool {
        matches!(self, Self::Box(BoxKind::Solid) | Self::Marker)
    }

    /// Every role, with the name that `--kind` knows it by.
    pub fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let others = [("point", Self::Point), ("skip", Self::Skip), ("art", Self::Art), ("marker", Self::Marker)];
        BoxKind::NAMES.iter().map(|&(name, kind)| (name, Self::Box(kind))).chain(others)
    }
}

impl From<Role> for &'static str {
    fn from(role: Role) -> Self {
        Role::all().find(|&(_, known)| known == role).map_or("", |(name, _)| name)
    }
}

impl FromStr for Role {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::all().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        found
            .map(|(_, role)| role)
            .ok_or("the kind must be hurt, guard, attack, solid, sensor, point, skip, art or marker")
    }
}

impl TryFrom<String> for Role {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}
