//! One box, and what it does.

use std::sync::Arc;

use glam::Vec2;

use super::Data;
use crate::geom::{Placement, Rect, RoundedRect, rotation_of};

/// What a box does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoxKind {
    /// Takes damage.
    #[default]
    Hurt,
    /// Stops a shot and takes no damage.
    Guard,
    /// Damages the other side's `Hurt` boxes.
    Attack,
    /// Blocks movement. It is always upright, with square corners, since things slide along the axes.
    Solid,
    /// Only notices what touches it, such as a bullet that grazes.
    Sensor,
    /// A kind that a [project](crate::files::Project) declares. [`Hitbox::kind_name`] says which. It stops no shots.
    Custom,
}

impl BoxKind {
    /// Each built-in kind with its name in sprite files, in the order of the variants.
    pub const NAMES: &[(&str, Self)] = &[
        ("hurt", Self::Hurt),
        ("guard", Self::Guard),
        ("attack", Self::Attack),
        ("solid", Self::Solid),
        ("sensor", Self::Sensor),
    ];

    /// The name that sprite files use for a built-in kind, and `custom` for any other.
    pub fn name(self) -> &'static str {
        Self::NAMES.get(self as usize).map_or("custom", |&(name, _)| name)
    }

    /// The built-in kind of that name, in any letter case, or else `Custom`.
    pub fn named(name: &str) -> Self {
        Self::NAMES.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map_or(Self::Custom, |&(_, kind)| kind)
    }

    /// Whether a box of this kind can be marked as a [window](Hitbox::window).
    pub fn can_be_window(self) -> bool {
        matches!(self, Self::Hurt | Self::Attack)
    }
}

/// One box of a frame or of a character.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hitbox {
    /// What the box does.
    pub kind: BoxKind,
    /// The box's `[x, y, width, height]`, measured from the pivot. That is its outer size, before any turn.
    pub rect: [f32; 4],
    /// The degrees by which the box is turned clockwise, about the centre of `rect`.
    pub angle: f32,
    /// The radius of its corners. More than half of the shorter side means half, which makes a circle or a capsule.
    pub round: f32,
    /// A name for a game to know the box by.
    pub name: Option<String>,
    /// The factor on the damage that a `Hurt` box takes.
    pub damage: f32,
    /// Whether the box marks a moment that rewards timing: for a strike on a `Hurt` box, or a parry of an `Attack` box.
    pub window: bool,
    /// A game's own values.
    pub data: Data,
    custom_kind: Option<Arc<str>>,
    known_turn: KnownTurn,
}

/// The rotation of the angle that a box was made with. Working that out takes as long as the rest of placing the box.
#[derive(Clone, Copy, Debug)]
struct KnownTurn {
    angle: f32,
    rotation: Vec2,
}

impl KnownTurn {
    fn new(angle: f32) -> Self {
        Self { angle, rotation: rotation_of(angle) }
    }

    /// The same as [`rotation_of`].
    #[inline(always)]
    fn rotation_of(self, angle: f32) -> Vec2 {
        if angle == self.angle { self.rotation } else { rotation_of(angle) }
    }
}

/// A known turn changes no result, so it makes no two boxes differ.
impl PartialEq for KnownTurn {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Hitbox {
    /// An upright box with square corners and no name, which takes ordinary damage.
    pub fn new(kind: BoxKind, rect: [f32; 4]) -> Self {
        Self {
            kind,
            rect,
            angle: 0.0,
            round: 0.0,
            name: None,
            damage: 1.0,
            window: false,
            data: Data::default(),
            custom_kind: None,
            known_turn: KnownTurn::new(0.0),
        }
    }

    /// The same box, with another `rect`.
    pub fn with_rect(self, rect: [f32; 4]) -> Self {
        Self { rect, ..self }
    }

    /// The same box, with another `angle`.
    pub fn with_angle(self, angle: f32) -> Self {
        Self { angle, known_turn: KnownTurn::new(angle), ..self }
    }

    /// The same box, with another radius for its corners.
    pub fn with_round(self, round: f32) -> Self {
        Self { round, ..self }
    }

    /// The same box, with another `name`.
    pub fn with_name(self, name: Option<String>) -> Self {
        Self { name, ..self }
    }

    /// The same box, with another factor on its damage.
    pub fn with_damage(self, damage: f32) -> Self {
        Self { damage, ..self }
    }

    /// The same box, marked as a window or not.
    pub fn with_window(self, window: bool) -> Self {
        Self { window, ..self }
    }

    /// The same box, with other data.
    pub fn with_data(self, data: Data) -> Self {
        Self { data, ..self }
    }

    /// The same box, of the kind with that name, whether built in or a project's own.
    pub fn with_kind_name(self, name: &str) -> Self {
        let kind = BoxKind::named(name);
        Self { kind, custom_kind: (kind == BoxKind::Custom).then(|| name.into()), ..self }
    }

    /// The name of the box's kind, such as `hurt`, or `grab` in a project that declares that.
    pub fn kind_name(&self) -> &str {
        match &self.custom_kind {
            Some(name) if self.kind == BoxKind::Custom => name,
            _ => self.kind.name(),
        }
    }

    /// The box's shape, measured from the pivot.
    #[inline(always)]
    pub fn shape(&self) -> RoundedRect {
        let rect = Rect::from_xywh(self.rect);
        if (self.angle == 0.0) & (self.round == 0.0) || self.kind == BoxKind::Solid {
            return rect.into();
        }
        RoundedRect::new(rect, self.known_turn.rotation_of(self.angle), self.round)
    }

    /// Where the box lies in the world. A `Solid` box ignores the placement's turn.
    ///
    /// A sprite's boxes may stay upright while its picture turns, so take the placement from
    /// [`Sprite::box_placement`](super::Sprite::box_placement).
    #[inline(always)]
    pub fn placed(&self, placement: Placement) -> RoundedRect {
        let is_plain = (self.angle == 0.0) & (self.round == 0.0) & (placement.rotation == Vec2::X);
        if is_plain || self.kind == BoxKind::Solid {
            return placement.upright_rect(Rect::from_xywh(self.rect)).into();
        }
        placement.rounded_rect(self.shape())
    }

    /// Whether a shot stops at this box. Only `Hurt` and `Guard` boxes stop shots.
    #[inline]
    pub fn stops_shots(&self) -> bool {
        matches!(self.kind, BoxKind::Hurt | BoxKind::Guard)
    }

    /// The HP that a weapon takes through this box.
    #[inline]
    pub fn damage_from(&self, weapon: f32) -> f32 {
        if self.kind == BoxKind::Hurt { weapon * self.damage } else { 0.0 }
    }

    /// Whether this is a `Hurt` box that takes more than ordinary damage.
    #[inline]
    pub fn is_weak_point(&self) -> bool {
        self.kind == BoxKind::Hurt && self.damage > 1.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_box_whose_angle_is_assigned_is_the_box_that_is_made_with_that_angle() {
        let made = Hitbox::new(BoxKind::Hurt, [0.0, 0.0, 8.0, 2.0]).with_angle(30.0);
        let mut assigned = made.clone().with_angle(70.0);
        assigned.angle = 30.0;
        assert_eq!((&assigned, assigned.shape().rotation()), (&made, rotation_of(30.0)));
    }
}
