//! Draws text. Letters come from the font that the game names, and otherwise from a sprite whose frames are the
//! characters from the space on, each with a point `advance`.

use glam::Vec2;
use hitframe_core::geom::Placement;
use unicode_linebreak::linebreaks;
use unicode_normalization::UnicodeNormalization;

use super::lettering::{Face, Letter};
use super::{Canvas, Paint, palette};
use crate::content::Clip;

/// Only this many characters of a text are wrapped.
const MAX_WRAPPED: usize = 2000;
/// A word that is too wide for a line shrinks to fit. If it is this many times too wide, it is cut into lines instead.
const MAX_SQUEEZE: f32 = 1.5;
/// The sizes that a text is tried in until it fits its lines, as shares of its own.
const SHRINKING: [f32; 6] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5];

#[derive(Clone, Copy)]
pub struct TextStyle {
    face: Face,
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
        Self { face: Face::Small, size, align: 0.0, max_width: 440.0, paint: palette::WHITE }
    }

    /// The large font, which has only capitals. They are 24 units high at size 1.
    pub const fn large(size: f32) -> Self {
        Self { face: Face::Large, ..Self::small(size) }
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

enum Picture {
    /// A frame of a sprite font.
    Frame(Clip, usize),
    Letter(Letter),
}

struct Glyph {
    picture: Picture,
    /// The factor on the picture's size, and the way to the next glyph in units, in a text of size 1.
    scale: f32,
    advance: f32,
}

impl Canvas<'_> {
    fn glyph_in(&self, face: Face, character: char) -> Option<Glyph> {
        if let Some(letter) = self.art.lettering.letter(face, character) {
            return Some(Glyph { picture: Picture::Letter(letter), scale: 1.0, advance: letter.advance });
        }
        let font = if face == Face::Large { self.art.interface.large_font } else { self.art.interface.font };
        let content = self.art.content();
        let frames = &content.animation(font).frames;
        let index_of = |character: char| (character as usize).checked_sub(32).filter(|&index| index < frames.len());
        let index = index_of(character).or(index_of(character.to_ascii_uppercase()))?;
        let scale = content.sprites[font.sprite].scale;
        let advance = frames[index].point("advance").unwrap_or_default().x * scale;
        Some(Glyph { picture: Picture::Frame(font, index), scale, advance })
    }

    /// The small face stands in for the large one. A letter that both lack shows without its accent, or else as `?`.
    fn glyph(&self, face: Face, character: char) -> Option<Glyph> {
        let enlarged = |character| {
            let glyph = self.glyph_in(Face::Small, character)?;
            let by = face.capital_height() / Face::Small.capital_height();
            Some(Glyph { scale: glyph.scale * by, advance: glyph.advance * by, ..glyph })
        };
        let in_any_face = |character| self.glyph_in(face, character).or_else(|| enlarged(character));
        in_any_face(character).or_else(|| in_any_face(character.nfkd().next()?)).or_else(|| in_any_face('?'))
    }

    fn lay_out(&self, text: &str, face: Face) -> Vec<Glyph> {
        face.spell(text).into_iter().filter_map(|character| self.glyph(face, character)).collect()
    }

    /// The width of one line before it shrinks to fit.
    fn full_width(&self, text: &str, style: TextStyle) -> f32 {
        self.lay_out(text, style.face).iter().map(|glyph| glyph.advance).sum::<f32>() * style.size
    }

    /// The width of one line as it is drawn.
    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        self.full_width(text, style).min(style.max_width)
    }

    /// Draws one line. `at` is on its baseline.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let glyphs = self.lay_out(text, style.face);
        let width: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
        let size = style.size.min(style.max_width / width);
        let mut at = at - Vec2::X * width * size * style.align;
        for Glyph { picture, scale, advance } in glyphs {
            let placement = Placement::new(at, scale * size);
            match picture {
                Picture::Frame(font, index) => self.frame(font, index, placement, style.paint),
                Picture::Letter(letter) => {
                    self.piece(letter.region, letter.pixels, placement.rect(letter.area), style.paint)
                }
            }
            at.x += advance * size;
        }
    }

    /// Breaks a text into lines that fit the style's width, where Unicode's rules allow: after spaces and hyphens, and
    /// between the letters of a script such as Japanese.
    pub fn wrap(&self, text: &str, style: TextStyle) -> Vec<String> {
        let text: String = text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().take(MAX_WRAPPED).collect();
        let mut lines: Vec<String> = Vec::new();
        let mut width = 0.0;
        let mut start = 0;
        for (end, _) in linebreaks(&text) {
            let word = &text[start..end];
            start = end;
            let is_cut = self.full_width(word, style) > style.max_width * MAX_SQUEEZE;
            for piece in word.split_inclusive(|_| is_cut) {
                let fits = width + self.full_width(piece.trim_end(), style) <= style.max_width;
                match lines.last_mut() {
                    Some(line) if fits => line.push_str(piece),
                    _ => {
                        lines.push(piece.to_owned());
                        width = 0.0;
                    }
                }
                width += self.full_width(piece, style);
            }
        }
        lines.iter().map(|line| line.trim_end().to_owned()).collect()
    }

    /// Wraps a text, and makes it as much smaller as it must be to fit `max_lines`. At half its size, it loses its end.
    pub fn wrap_within(&self, text: &str, style: TextStyle, max_lines: usize) -> (Vec<String>, TextStyle) {
        let mut wrapped = (Vec::new(), style);
        for share in SHRINKING {
            let style = TextStyle { size: style.size * share, ..style };
            wrapped = (self.wrap(text, style), style);
            if wrapped.0.len() <= max_lines {
                break;
            }
        }
        wrapped.0.truncate(max_lines);
        wrapped
    }

    /// Draws lines that are `gap` apart. `first` is on the first one's baseline.
    pub fn lines(&mut self, lines: &[String], first: Vec2, gap: f32, style: TextStyle) {
        for (index, line) in lines.iter().enumerate() {
            self.text(line, first + Vec2::Y * gap * index as f32, style);
        }
    }
}
