//! Reads the font that a game names, and finds the letters of its texts that cannot be drawn.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use ab_glyph::{Font, FontVec, GlyphId, VariableFont};
use hitframe_core::files::Problem;
use unicode_normalization::UnicodeNormalization;

use super::assets::Assets;
use super::file::read_bytes;
use crate::content::Mistake;

/// A variable font is drawn at this weight, since its default may be too thin to read over the field.
const WEIGHT: f32 = 600.0;
/// A warning names at most this many letters.
const MAX_LISTED: usize = 20;
/// The scripts that run from right to left, or whose letters join or change places: Hebrew to Sinhala, Tibetan and
/// Myanmar, and Khmer.
const SHAPED_SCRIPTS: [RangeInclusive<char>; 3] =
    ['\u{590}'..='\u{dff}', '\u{f00}'..='\u{109f}', '\u{1780}'..='\u{17ff}'];

/// The characters that are drawn for a text. Accents are joined to their letters, any white space is a plain space, and
/// the marks that have no shape are left out.
pub fn letters_of(text: &str) -> impl Iterator<Item = char> {
    text.nfc().filter(|&letter| !is_invisible(letter)).map(|letter| if letter.is_whitespace() { ' ' } else { letter })
}

/// These are the soft hyphen, the marks of no width and of direction, the variation selectors and the byte order mark.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The font's glyph for a letter. A glyph that is only a picture, as in a font of coloured emoji, does not count.
pub fn glyph_of(font: &FontVec, letter: char) -> Option<GlyphId> {
    let glyph = font.glyph_id(letter);
    let can_be_drawn = glyph != GlyphId(0) && (letter == ' ' || font.outline(glyph).is_some());
    can_be_drawn.then_some(glyph)
}

impl Assets {
    /// The path of the game's own font, if it names one.
    pub fn font_file(&self) -> Option<PathBuf> {
        self.content.rules.identity.font.as_ref().map(|font| self.folder.join(font))
    }

    /// Reads the game's own font. Of a collection, it reads the first.
    pub fn load_font(&self) -> Result<Option<FontVec>, Problem> {
        let Some(file) = self.font_file() else { return Ok(None) };
        let mut font = FontVec::try_from_vec(read_bytes(&file)?)
            .map_err(|_| Problem::with_file(&file, "it cannot be read as a font; `font` needs a TTF or OTF file"))?;
        font.set_variation(b"wght", WEIGHT);
        Ok(Some(font))
    }

    /// One mistake for each text that would not be drawn as it is written. A font that cannot be read gives none, as
    /// that is an error of its own.
    pub(super) fn text_mistakes(&self) -> Vec<Mistake> {
        let Ok(font) = self.load_font() else { return Vec::new() };
        let glyphs = self.content.sprites.named("font").and_then(|sprite| sprite.animations.named("glyphs"));
        // The sprite has a frame for each character from the space on, which as a rule is all of printable ASCII.
        let first = usize::from(b' ');
        let in_sprite = first..first + glyphs.map_or((' '..='~').count(), |glyphs| glyphs.frames.len());
        let can_draw = |letter: char| {
            in_sprite.contains(&(letter.to_ascii_uppercase() as usize))
                || font.as_ref().is_some_and(|font| glyph_of(font, letter).is_some())
        };
        let mut mistakes = Vec::new();
        for shown in self.content.shown_texts() {
            let lacking = list(letters_of(shown.text).filter(|&letter| !can_draw(letter)));
            let is_shaped = |letter: &char| SHAPED_SCRIPTS.iter().any(|script| script.contains(letter));
            let shaped = list(letters_of(shown.text).filter(is_shaped));
            let cause = match (lacking, shaped, &self.content.rules.identity.font) {
                (Some(letters), _, Some(font)) => format!("the font {font} lacks {letters}"),
                (Some(letters), _, None) => {
                    format!("the game cannot draw {letters}; name a font that has them with `font` in game.toml")
                }
                (None, Some(letters), _) => {
                    format!("{letters} will be drawn one by one from left to right, which is wrong for their script")
                }
                (None, None, _) => continue,
            };
            mistakes.push(Mistake { subject: shown.subject, keys: shown.keys, cause });
        }
        mistakes
    }
}

/// Names each letter once, or gives `None` if there are none.
fn list(letters: impl Iterator<Item = char>) -> Option<String> {
    let mut names = Vec::new();
    for name in letters.map(|letter| format!("`{}`", letter.escape_debug())) {
        if !names.contains(&name) {
            if names.len() == MAX_LISTED {
                return Some(format!("{} and more", names.join(" ")));
            }
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| names.join(" "))
}
