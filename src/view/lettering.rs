//! Turns the font that a game names into pictures for the atlas, for just the letters that the game can show.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use ab_glyph::{Font, FontVec, OutlinedGlyph, PxScale, ScaleFont};
use glam::{UVec2, Vec2, vec2};
use hitframe_core::files::Problem;
use hitframe_core::geom::Rect;
use image::{GrayImage, Luma, Rgba, RgbaImage};

use crate::formats::{Assets, glyph_of, letters_of};
use crate::platform::{FileStamp, file_stamp};
use crate::render::{Cutout, Region};

/// Letters are made this fine, as those of the sprite fonts are.
const PIXELS_PER_UNIT: f32 = 2.0;
/// The width of a letter's dark outline, in pixels, and its shade.
const RIM: u32 = 2;
const RIM_SHADE: f32 = 12.0;
/// The height of a capital as a share of the em, in a font that has no `H` to measure.
const USUAL_CAPITAL: f32 = 0.72;
/// A glyph that is larger than this many capitals is damaged, and is not drawn.
const MAX_GLYPH_SIDE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Face {
    Small,
    /// It has only capitals.
    Large,
}

impl Face {
    /// The height of a capital at size 1, in units.
    pub fn capital_height(self) -> f32 {
        match self {
            Self::Small => 9.0,
            Self::Large => 24.0,
        }
    }

    /// The letters that this face draws for a text.
    pub fn spell(self, text: &str) -> Vec<char> {
        match self {
            Self::Small => letters_of(text).collect(),
            Self::Large => letters_of(text).flat_map(char::to_uppercase).collect(),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub region: Region,
    /// The size of its picture, in pixels.
    pub pixels: Vec2,
    /// Where its picture lies from the pen, in units at size 1.
    pub area: Rect,
    pub advance: f32,
}

/// All that the pictures depend on.
#[derive(Default, PartialEq)]
struct Source {
    file: PathBuf,
    stamp: Option<FileStamp>,
    letters: BTreeSet<(Face, char)>,
}

impl Source {
    fn of(assets: &Assets) -> Self {
        let Some(file) = assets.font_file() else { return Self::default() };
        let content = &assets.content;
        let ascii: String = (' '..='~').collect();
        let texts = content.shown_texts();
        let texts = texts.iter().map(|shown| (shown.text, shown.is_heading));
        let mut letters = BTreeSet::new();
        for (text, is_heading) in texts.chain(content.shown_names().map(|name| (name, false))).chain([(&*ascii, true)])
        {
            letters.extend(letters_of(text).map(|letter| (Face::Small, letter)));
            if is_heading {
                // A heading may also be written in small capitals.
                for letter in Face::Large.spell(text) {
                    letters.extend([(Face::Large, letter), (Face::Small, letter)]);
                }
            }
        }
        Self { stamp: file_stamp(&file), file, letters }
    }
}

/// The letters of the game's own font. There are none if it names no font.
#[derive(Default)]
pub(super) struct Lettering {
    source: Source,
    letters: HashMap<(Face, char), Letter>,
    /// The order of the pictures that wait for their regions.
    unplaced: Vec<(Face, char)>,
}

impl Lettering {
    /// Adds a picture of each letter to `cutouts`. Once they are packed, [`Self::place`] must be called.
    pub fn new(assets: &Assets, cutouts: &mut Vec<Cutout>) -> Result<Self, Problem> {
        let mut lettering = Self { source: Source::of(assets), ..Self::default() };
        let Some(font) = assets.load_font()? else { return Ok(lettering) };
        let capital = capital_in_font_units(&font);
        for &(face, character) in &lettering.source.letters {
            let Some(glyph) = glyph_of(&font, character) else { continue };
            let height = face.capital_height() * PIXELS_PER_UNIT;
            let scale = PxScale::from(height / capital * font.height_unscaled());
            let advance = font.as_scaled(scale).h_advance(glyph) / PIXELS_PER_UNIT;
            let (picture, corner) = match font.outline_glyph(glyph.with_scale(scale)) {
                Some(outline) if fits(&outline, height * MAX_GLYPH_SIDE) => draw_with_rim(&outline),
                _ => (RgbaImage::new(1, 1), Vec2::ZERO),
            };
            let pixels = UVec2::from(picture.dimensions()).as_vec2();
            let area = Rect { min: corner / PIXELS_PER_UNIT, max: (corner + pixels) / PIXELS_PER_UNIT };
            cutouts.push(Cutout::new(&picture, [0, 0, picture.width(), picture.height()]));
            lettering.letters.insert((face, character), Letter { region: Region::default(), pixels, area, advance });
            lettering.unplaced.push((face, character));
        }
        Ok(lettering)
    }

    /// Takes the regions of the pictures that [`Self::new`] added, in their order.
    pub fn place(&mut self, regions: impl Iterator<Item = Region>) {
        for (key, region) in self.unplaced.drain(..).zip(regions) {
            self.letters.entry(key).and_modify(|letter| letter.region = region);
        }
    }

    /// Whether these assets would give the same letters.
    pub fn serves(&self, assets: &Assets) -> bool {
        self.source == Source::of(assets)
    }

    pub fn letter(&self, face: Face, character: char) -> Option<Letter> {
        self.letters.get(&(face, character)).copied()
    }
}

fn capital_in_font_units(font: &FontVec) -> f32 {
    let em = font.units_per_em().unwrap_or(font.height_unscaled());
    let outline = glyph_of(font, 'H').and_then(|glyph| font.outline(glyph));
    outline.map_or(USUAL_CAPITAL * em, |outline| outline.bounds.height().abs().clamp(0.4 * em, em))
}

fn fits(outline: &OutlinedGlyph, max_side: f32) -> bool {
    let bounds = outline.px_bounds();
    [bounds.width(), bounds.height()].iter().all(|side| (1.0..=max_side).contains(side))
}

/// A white letter with a dark outline, and the place of the picture's corner from the pen, in pixels.
fn draw_with_rim(outline: &OutlinedGlyph) -> (RgbaImage, Vec2) {
    let bounds = outline.px_bounds();
    let [width, height] = [bounds.width(), bounds.height()].map(|side| side as u32 + 2 * RIM);
    let mut ink = GrayImage::new(width, height);
    let mut rim = GrayImage::new(width, height);
    outline.draw(|x, y, coverage| {
        let coverage = (coverage * 255.0) as u8;
        if coverage == 0 {
            return;
        }
        ink.put_pixel(x + RIM, y + RIM, Luma([coverage]));
        for down in 0..=2 * RIM {
            for across in 0..=2 * RIM {
                let distance = (across.abs_diff(RIM) as f32).hypot(down.abs_diff(RIM) as f32);
                let spread = f32::from(coverage) * (RIM as f32 + 0.5 - distance).min(1.0);
                let Luma([shadow]) = rim.get_pixel_mut(x + across, y + down);
                *shadow = (*shadow).max(spread as u8);
            }
        }
    });
    let picture = RgbaImage::from_fn(width, height, |x, y| {
        let [ink, rim] = [&ink, &rim].map(|layer| f32::from(layer[(x, y)][0]) / 255.0);
        let opacity = ink + rim * (1.0 - ink);
        let shade = (RIM_SHADE + (255.0 - RIM_SHADE) * ink / opacity.max(f32::EPSILON)) as u8;
        Rgba([shade, shade, shade, (opacity * 255.0) as u8])
    });
    (picture, vec2(bounds.min.x, bounds.min.y) - RIM as f32)
}
