//! Draws the game's logo, or its title in large letters if it has none.

use glam::{Vec2, vec2};
use hitframe_core::geom::Placement;

use crate::view::{Canvas, Paint, TextStyle, palette};

/// A larger logo shrinks to this size, in units.
const MAX_LOGO_SIZE: Vec2 = vec2(440.0, 140.0);
/// At a scale of 1, the letters have this size and these limits, in units.
const LETTER_SIZE: f32 = 1.7;
const MAX_WIDTH: f32 = 420.0;
const LINE_HEIGHT: f32 = 48.0;
const MAX_LINES: usize = 2;

/// `at` is its middle.
pub fn draw_logo(canvas: &mut Canvas, at: Vec2, scale: f32, paint: Paint) {
    if let Some(logo) = canvas.art.interface.logo {
        let extent = canvas.extent(logo);
        let scale = scale * (MAX_LOGO_SIZE / extent.size()).min_element().min(1.0);
        canvas.frame(
            logo,
            0,
            Placement::new(at - extent.center() * scale, scale * canvas.art.content().sprites[logo.sprite].scale),
            paint,
        );
        return;
    }
    let title = canvas.art.content().rules.identity.shown_title();
    let style = TextStyle::large(LETTER_SIZE * scale).centred().max_width(MAX_WIDTH * scale);
    let (lines, style) = canvas.wrap_within(title, style, MAX_LINES);
    let height = LINE_HEIGHT * scale;
    let first = at + Vec2::Y * height * (0.85 - lines.len() as f32 / 2.0);
    canvas.lines(&lines, first + 3.0 * scale, height, style.paint(palette::INK.faded(0.7)));
    canvas.lines(&lines, first, height, style.paint(paint));
}
