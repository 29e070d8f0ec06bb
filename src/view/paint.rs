//! Colours: the interface's palette, and how a picture is tinted, faded and flashed.

use glam::Vec4;

use crate::content::{Blend, BulletKind};

pub mod palette {
    use super::Paint;

    pub const WHITE: Paint = Paint::rgb(0xffffff);
    pub const INK: Paint = Paint::rgb(0x060a16);
    pub const LABEL: Paint = Paint::rgb(0x7fb8e8);
    pub const DIM: Paint = Paint::rgb(0x8c9ab0);
    pub const CYAN: Paint = Paint::rgb(0x6fe8ff);
    pub const AMBER: Paint = Paint::rgb(0xffb63c);
    pub const STEEL: Paint = Paint::rgb(0xb4c2d6);
    pub const RED: Paint = Paint::rgb(0xff4a38);
    pub const PINK: Paint = Paint::rgb(0xff70c8);
    pub const GREEN: Paint = Paint::rgb(0x70f090);
}

/// How a picture is coloured.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    /// The colour that the picture is multiplied by, with premultiplied alpha.
    tint: Vec4,
    /// The colour that the picture is mixed toward. Its alpha says how far.
    flash: [u8; 4],
}

impl Paint {
    /// Makes a tint from a colour whose alpha is not premultiplied.
    pub fn new(color: Vec4) -> Self {
        Self { tint: color.with_w(1.0) * color.w, flash: [0; 4] }
    }

    pub const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self { tint: Vec4::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0, 1.0), flash: [0; 4] }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint * opacity.clamp(0.0, 1.0), ..self }
    }

    /// A lighter tint of the same hue, through which a picture's own colours still show.
    pub fn paled(self) -> Self {
        Self { tint: self.tint.lerp(Vec4::ONE, 0.6), ..self }
    }

    pub fn blended(self, blend: Blend) -> Self {
        if blend == Blend::Additive { Self { tint: self.tint.with_w(0.0), ..self } } else { self }
    }

    /// This paint, with the colour and the blend of a kind of bullet.
    pub fn for_bullet(self, kind: &BulletKind) -> Self {
        Self { tint: self.tint * Self::new(kind.color).tint, ..self }.blended(kind.blend)
    }

    /// Mixes the picture toward another colour by `amount`, from 0 to 1.
    pub fn flashed(self, color: Self, amount: f32) -> Self {
        Self { flash: to_bytes(color.tint.with_w(amount)), ..self }
    }

    /// Whether the paint shows a thing itself, and not its shadow or its flash.
    pub(super) fn is_plain(self) -> bool {
        self.flash[3] == 0
    }

    /// The tint and the flash, as the renderer takes them.
    #[inline]
    pub(super) fn bytes(self) -> [[u8; 4]; 2] {
        [to_bytes(self.tint), self.flash]
    }
}

fn to_bytes(color: Vec4) -> [u8; 4] {
    (color * 255.0 + 0.5).to_array().map(|channel| channel as u8)
}
