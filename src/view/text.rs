//! Draws text. A font is a sprite whose frames are the ASCII characters from the space on, each with a point `advance`.

use glam::Vec2;
use hitframe_core::geom::Placement;
use smallvec::SmallVec;

use super::{Canvas, Paint, palette};
use crate::content::Clip;

#[derive(Clone, Copy)]
pub struct TextStyle {
    large: bool,
    size: f32,
    /// The share of the text's width that lies left of its place.
    align: f32,
    /// Wider text shrinks to fit.
    max_width: f32,
    paint: Paint,
}

impl TextStyle {
    /// The small font, whose capitals are 9 units high at size 1.
    pub const fn small(size: f32) -> Self {
        Self { large: false, size, align: 0.0, max_width: 440.0, paint: palette::WHITE }
    }

    /// The large font, which has only capitals. They are 24 units high at size 1.
    pub const fn large(size: f32) -> Self {
        Self { large: true, ..Self::small(size) }
    }

    pub const fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub const fn right_aligned(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub const fn max_width(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    pub const fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }
}

impl Canvas<'_> {
    /// Returns the font, its scale, and each character's frame and advance. A character that the font lacks shows as
    /// `?`.
    fn lay_out(&self, text: &str, style: TextStyle) -> (Clip, f32, SmallVec<[(usize, f32); 64]>) {
        let font = if style.large { self.art.interface.large_font } else { self.art.interface.font };
        let content = self.art.content();
        let frames = &content.animation(font).frames;
        let index_of = |c: char| (c as usize).checked_sub(32).filter(|&index| index < frames.len());
        let glyphs =
            text.chars().filter_map(move |c| index_of(c).or(index_of(c.to_ascii_uppercase())).or(index_of('?')));
        let glyphs = glyphs.map(|index| (index, frames[index].point("advance").unwrap_or_default().x)).collect();
        (font, content.sprites[font.sprite].scale * style.size, glyphs)
    }

    /// The width of one line as it is drawn.
    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        let (_, scale, glyphs) = self.lay_out(text, style);
        (glyphs.iter().map(|(_, advance)| advance).sum::<f32>() * scale).min(style.max_width)
    }

    /// Draws one line. `at` is on its baseline.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let (font, scale, glyphs) = self.lay_out(text, style);
        let width: f32 = glyphs.iter().map(|(_, advance)| advance).sum();
        let scale = scale.min(style.max_width / width);
        let mut at = at - Vec2::X * width * scale * style.align;
        for (index, advance) in glyphs {
            self.frame(font, index, Placement::new(at, scale), style.paint);
            at.x += advance * scale;
        }
    }

    /// Breaks the first 200 words of a text into lines that fit the style's width.
    pub fn wrap(&self, text: &str, style: TextStyle) -> Vec<String> {
        let fits = |line: &str| {
            let (_, scale, glyphs) = self.lay_out(line, style);
            glyphs.iter().map(|(_, advance)| advance).sum::<f32>() * scale <= style.max_width
        };
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace().take(200) {
            match lines.last_mut() {
                Some(line) if fits(&format!("{line} {word}")) => line.extend([" ", word]),
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    /// Draws lines that are `gap` apart. `first` is on the first one's baseline.
    pub fn lines(&mut self, lines: &[String], first: Vec2, gap: f32, style: TextStyle) {
        for (index, line) in lines.iter().enumerate() {
            self.text(line, first + Vec2::Y * gap * index as f32, style);
        }
    }
}

/// Writes a number in groups of three digits, as in `1,284,350`.
pub fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
