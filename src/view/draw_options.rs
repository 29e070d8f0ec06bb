//! The player's choices of how things are drawn.

use glam::{Mat3, vec3};
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::Paint;

/// `dimming`, `shake` and `flash` are strengths from 0 to 1.
#[derive(Clone, Copy)]
pub struct DrawOptions {
    /// Whether the F1 overlay is on.
    pub boxes: bool,
    pub dimming: f32,
    pub shake: f32,
    pub flash: f32,
    /// Whether the colour-blind palette is on.
    pub safe_colors: bool,
    /// Whether the ship's hurt box shows even when it is not focused.
    pub hurt_box: bool,
    /// The editor can hide these two layers of the ground.
    pub scenery: bool,
    pub terrain: bool,
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self {
            boxes: false,
            dimming: 0.0,
            shake: 1.0,
            flash: 1.0,
            safe_colors: false,
            hurt_box: false,
            scenery: true,
            terrain: true,
        }
    }
}

/// What the colour of a box tells. Amber, white, steel and red mean the same as in the game's pictures.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoxColor {
    Hurt,
    WeakPoint,
    Window,
    Guard,
    Attack,
    Solid,
    Sensor,
}

impl BoxColor {
    /// Each colour with its word in a legend, in the order of the variants.
    pub const NAMES: [(&str, Self); 7] = [
        ("hurt", Self::Hurt),
        ("weak point", Self::WeakPoint),
        ("window", Self::Window),
        ("guard", Self::Guard),
        ("attack", Self::Attack),
        ("solid", Self::Solid),
        ("sensor", Self::Sensor),
    ];

    /// An `attack` box stays red when it is a window, since it still kills.
    pub fn of(hitbox: &Hitbox) -> Self {
        match hitbox.kind {
            BoxKind::Hurt if hitbox.window => Self::Window,
            _ if hitbox.is_weak_point() => Self::WeakPoint,
            kind => kind.into(),
        }
    }

    /// The usual colour, as `0xrrggbb`.
    pub fn rgb(self) -> u32 {
        [0x2f8cff, 0xffa726, 0xffffff, 0xa4b4c8, 0xff2424, 0xb070ff, 0x30f060][self as usize]
    }
}

impl From<BoxKind> for BoxColor {
    fn from(kind: BoxKind) -> Self {
        match kind {
            BoxKind::Hurt => Self::Hurt,
            BoxKind::Guard => Self::Guard,
            BoxKind::Attack => Self::Attack,
            BoxKind::Solid => Self::Solid,
            _ => Self::Sensor,
        }
    }
}

impl DrawOptions {
    /// The paint for a box. The colour-blind palette's colours differ in lightness as well as in hue.
    pub fn color_of(self, color: impl Into<BoxColor>) -> Paint {
        let color = color.into();
        let safe = [0x2060ff, 0xf0f000, 0xffffff, 0xa0a0a0, 0xc04000, 0x585858, 0x60e0e0];
        Paint::rgb(if self.safe_colors { safe[color as usize] } else { color.rgb() })
    }

    /// The matrix that is applied to every colour. The colour-blind one adds red's excess over green to blue, and takes
    /// it from the lightness, where those who confuse the two can see it. Greys stay as they are.
    pub fn color_matrix(self) -> Mat3 {
        let safe = Mat3::from_cols(vec3(1.0, -0.1, 0.45), vec3(0.0, 1.1, -0.45), vec3(0.0, 0.0, 1.0));
        if self.safe_colors { safe } else { Mat3::IDENTITY }
    }
}
