//! The player's choices of how things are drawn.

use glam::{Mat3, vec3};
use hitframe_core::sprite::BoxKind;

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
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self { boxes: false, dimming: 0.0, shake: 1.0, flash: 1.0, safe_colors: false, hurt_box: false }
    }
}

/// The usual colour of a kind of box, as `0xrrggbb`.
pub fn box_color(kind: BoxKind) -> u32 {
    [0x2f8cff, 0xffe030, 0xff2424, 0xb0b0b0, 0x30f060][kind as usize]
}

impl DrawOptions {
    /// The colour of a kind of box. The colour-blind palette's colours differ in lightness as well as in hue.
    pub fn color_of(self, kind: BoxKind) -> Paint {
        let safe = [0x2060ff, 0xf0f000, 0xc04000, 0x808080, 0xffffff];
        Paint::rgb(if self.safe_colors { safe[kind as usize] } else { box_color(kind) })
    }

    /// The matrix that is applied to every colour. The colour-blind one adds red's excess over green to blue, and takes
    /// it from the lightness, where those who confuse the two can see it. Greys stay as they are.
    pub fn color_matrix(self) -> Mat3 {
        let safe = Mat3::from_cols(vec3(1.0, -0.1, 0.45), vec3(0.0, 1.1, -0.45), vec3(0.0, 0.0, 1.0));
        if self.safe_colors { safe } else { Mat3::IDENTITY }
    }
}
