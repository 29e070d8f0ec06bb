//! The blend modes of Aseprite and Tiled. Most are those of the W3C's "Compositing and Blending".

use glam::{Vec3, Vec4, Vec4Swizzles};
use image::Rgba;

/// How a colour is mixed with the one that it is drawn over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
}

impl Blend {
    /// Each mode with its name in Aseprite's JSON, in the order of its number in Aseprite's own files.
    pub const ALL: [(&str, Self); 19] = [
        ("normal", Self::Normal),
        ("multiply", Self::Multiply),
        ("screen", Self::Screen),
        ("overlay", Self::Overlay),
        ("darken", Self::Darken),
        ("lighten", Self::Lighten),
        ("color_dodge", Self::ColorDodge),
        ("color_burn", Self::ColorBurn),
        ("hard_light", Self::HardLight),
        ("soft_light", Self::SoftLight),
        ("difference", Self::Difference),
        ("exclusion", Self::Exclusion),
        ("hsl_hue", Self::Hue),
        ("hsl_saturation", Self::Saturation),
        ("hsl_color", Self::Color),
        ("hsl_luminosity", Self::Luminosity),
        ("addition", Self::Addition),
        ("subtract", Self::Subtract),
        ("divide", Self::Divide),
    ];

    /// The mode that Aseprite's JSON or Tiled calls by this name. No name means `Normal`.
    pub fn named(name: &str) -> Option<Self> {
        match name.replace('-', "_").as_str() {
            "" => Some(Self::Normal),
            "add" => Some(Self::Addition),
            name => Self::ALL.iter().find(|(known, _)| *known == name).map(|&(_, mode)| mode),
        }
    }

    /// Draws a colour over a pixel. The colour's channels are from 0 to 1, and its alpha is not premultiplied.
    pub fn draw(self, pixel: &mut Rgba<u8>, over: Vec4) {
        if over.w <= 0.0 {
            return;
        }
        let below = color_of(*pixel);
        // The mode counts only as far as there is something below to blend with.
        let mixed = over.xyz().lerp(self.mix(below.xyz(), over.xyz()), below.w);
        let coverage = over.w + below.w * (1.0 - over.w);
        let result = below.xyz().lerp(mixed, over.w / coverage).extend(coverage);
        *pixel = Rgba((result * 255.0).round().to_array().map(|channel| channel as u8));
    }

    fn mix(self, below: Vec3, over: Vec3) -> Vec3 {
        let by_channel = |mix: fn(f32, f32) -> f32| Vec3::from([0, 1, 2].map(|at| mix(below[at], over[at])));
        match self {
            Self::Normal => over,
            Self::Multiply => below * over,
            Self::Screen => below + over - below * over,
            Self::Overlay => by_channel(|below, over| hard_light(over, below)),
            Self::Darken => below.min(over),
            Self::Lighten => below.max(over),
            Self::ColorDodge => by_channel(|below, over| divide(below, 1.0 - over)),
            Self::ColorBurn => by_channel(|below, over| 1.0 - divide(1.0 - below, over)),
            Self::HardLight => by_channel(hard_light),
            Self::SoftLight => by_channel(soft_light),
            Self::Difference => (below - over).abs(),
            Self::Exclusion => below + over - 2.0 * below * over,
            Self::Hue => with_luminosity(with_saturation(over, saturation(below)), luminosity(below)),
            Self::Saturation => with_luminosity(with_saturation(below, saturation(over)), luminosity(below)),
            Self::Color => with_luminosity(over, luminosity(below)),
            Self::Luminosity => with_luminosity(below, luminosity(over)),
            Self::Addition => (below + over).min(Vec3::ONE),
            Self::Subtract => (below - over).max(Vec3::ZERO),
            Self::Divide => by_channel(divide),
        }
    }
}

/// A pixel's channels, from 0 to 1.
pub fn color_of(pixel: Rgba<u8>) -> Vec4 {
    Vec4::from(pixel.0.map(f32::from)) / 255.0
}

/// A quotient of at most 1, where 0 divided by anything is 0.
fn divide(dividend: f32, divisor: f32) -> f32 {
    if dividend == 0.0 { 0.0 } else { (dividend / divisor).min(1.0) }
}

fn hard_light(below: f32, over: f32) -> f32 {
    if over < 0.5 { 2.0 * below * over } else { 1.0 - 2.0 * (1.0 - below) * (1.0 - over) }
}

fn soft_light(below: f32, over: f32) -> f32 {
    let strength = 2.0 * over - 1.0;
    if strength <= 0.0 {
        return below + strength * below * (1.0 - below);
    }
    let lightest = if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
    below + strength * (lightest - below)
}

fn luminosity(color: Vec3) -> f32 {
    color.dot(Vec3::new(0.3, 0.59, 0.11))
}

fn saturation(color: Vec3) -> f32 {
    color.max_element() - color.min_element()
}

fn with_saturation(color: Vec3, wanted: f32) -> Vec3 {
    let own = saturation(color);
    if own > 0.0 { (color - color.min_element()) * wanted / own } else { Vec3::ZERO }
}

/// Gives a colour another luminosity, and moves it toward grey as far as it must to stay between black and white.
fn with_luminosity(color: Vec3, wanted: f32) -> Vec3 {
    let from_grey = color - luminosity(color);
    let room_below = wanted / from_grey.min_element().abs().max(f32::EPSILON);
    let room_above = (1.0 - wanted) / from_grey.max_element().abs().max(f32::EPSILON);
    wanted + from_grey * room_below.min(room_above).min(1.0)
}
