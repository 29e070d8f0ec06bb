//! The formulas of Aseprite's blend modes.

use aseprite::BlendMode;

use crate::import::pixels::{Blend, NORMAL_BLEND};

/// The formula of a mode, or `None` if the importer does not have it.
pub fn blend_formula(mode: BlendMode) -> Option<Blend> {
    Some(match mode {
        BlendMode::Normal => NORMAL_BLEND,
        BlendMode::Multiply => |below, over| below * over,
        BlendMode::Screen => |below, over| below + over - below * over,
        BlendMode::Overlay => |below, over| hard_light(over, below),
        BlendMode::HardLight => hard_light,
        BlendMode::Darken => f32::min,
        BlendMode::Lighten => f32::max,
        BlendMode::Difference => |below, over| (below - over).abs(),
        BlendMode::Exclusion => |below, over| below + over - 2.0 * below * over,
        BlendMode::Addition => |below, over| (below + over).min(1.0),
        BlendMode::Subtract => |below, over| (below - over).max(0.0),
        _ => return None,
    })
}

fn hard_light(below: f32, over: f32) -> f32 {
    if over < 0.5 { 2.0 * below * over } else { 1.0 - 2.0 * (1.0 - below) * (1.0 - over) }
}
