//! Text. A font is a sprite whose frames are the ASCII characters from the space on, each with a point `advance`.

use glam::Vec2;

use super::{Canvas, Paint, palette};
use crate::content::{Clip, Frame};
use crate::geom::Placement;

#[derive(Clone, Copy)]
pub struct Pen {
    large: bool,
    size: f32,
    /// The share of the text's width that lies left of its place.
    align: f32,
    /// Wider text shrinks to fit.
    room: f32,
    paint: Paint,
}

impl Pen {
    /// Capitals are 9 units high at size 1.
    pub const fn small(size: f32) -> Self {
        Self { large: false, size, align: 0.0, room: 440.0, paint: palette::WHITE }
    }

    /// Capitals only, 24 units high at size 1.
    pub const fn large(size: f32) -> Self {
        Self { large: true, ..Self::small(size) }
    }

    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub const fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    pub const fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }
}

impl Canvas<'_> {
    /// `at` is on the baseline. A character that the font lacks shows as `?`.
    pub fn text(&mut self, text: &str, at: Vec2, pen: Pen) {
        let font: Clip = if pen.large { self.art.skin.large_font } else { self.art.skin.font };
        let content = self.art.content();
        let frames = &content.animation(font).frames;
        let index_of = |c: char| (c as usize).checked_sub(32).filter(|&index| index < frames.len());
        let glyphs = text.chars().filter_map(|c| index_of(c).or(index_of(c.to_ascii_uppercase())).or(index_of('?')));
        let advance = |frame: &Frame| frame.point("advance").unwrap_or_default().x;
        let width: f32 = glyphs.clone().map(|index| advance(&frames[index])).sum();
        let scale = (content.sprites[font.sprite].scale * pen.size).min(pen.room / width);
        let mut at = at - Vec2::X * width * scale * pen.align;
        for index in glyphs {
            self.frame(font, index, Placement::new(at, scale), Vec2::X, pen.paint);
            at.x += advance(&frames[index]) * scale;
        }
    }
}

/// As in `1,284,350`.
pub fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
