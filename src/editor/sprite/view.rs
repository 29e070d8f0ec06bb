//! How a sprite lies on the screen.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Placement, RoundedRect};
use hitframe_core::sprite::{BoxKind, Hitbox, Sprite};

/// Carries sheet pixels from the pivot to points on the screen. As in the game, some boxes may stay upright while the
/// picture turns.
#[derive(Clone, Copy)]
pub struct SpriteView {
    pub picture: Placement,
    boxes: Placement,
}

impl SpriteView {
    pub fn new(sprite: &Sprite, picture: Placement) -> Self {
        Self { picture, boxes: sprite.box_placement(picture) }
    }

    /// The points on the screen to a pixel of the sheet.
    pub fn zoom(self) -> f32 {
        self.picture.scale.x.abs()
    }

    /// The placement of the boxes of one kind.
    pub fn of(self, kind: BoxKind) -> Placement {
        if kind == BoxKind::Solid { self.picture.upright() } else { self.boxes }
    }

    pub fn shape(self, hitbox: &Hitbox) -> RoundedRect {
        hitbox.placed(self.boxes)
    }

    /// The step along one of the sheet's axes that looks most like `step` on the screen, and is as long.
    pub fn step_like(self, kind: BoxKind, step: Vec2) -> Vec2 {
        let placement = self.of(kind);
        let local = unturned(placement.rotation, step) * placement.scale.signum();
        let axis = if local.x.abs() >= local.y.abs() { Vec2::X } else { Vec2::Y };
        axis * local.signum() * step.length()
    }
}

/// Undoes the turn whose cosine and sine are `rotation`.
pub fn unturned(rotation: Vec2, vector: Vec2) -> Vec2 {
    vec2(rotation.x, -rotation.y).rotate(vector)
}

/// Carries a point on the screen back to sheet pixels from the pivot.
pub fn to_sheet(placement: Placement, screen: Vec2) -> Vec2 {
    unturned(placement.rotation, screen - placement.at) / placement.scale
}
