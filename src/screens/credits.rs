//! The credits, which are a screen of their own and also roll in the ending.

use glam::{Vec2, vec2};

use super::footer::{BACK, draw_footer};
use super::menu::{draw_bare_page, is_dismissed};
use super::{Screen, ScreenContext, Transition};
use crate::view::{Art, Canvas, TextStyle, palette};

const CREDITS: [(&str, &str); 5] = [
    ("Design, code, art and music", "The Hitframe developers"),
    ("Bullet patterns are written in", "BulletML, by Kenta Cho"),
    ("Built with", "Rust, wgpu, winit, egui, kira and gilrs"),
    ("Licence", "MIT or Apache-2.0"),
    ("Version", env!("CARGO_PKG_VERSION")),
];

pub fn draw_credits(canvas: &mut Canvas, top: f32) {
    canvas.transformed(
        canvas.art.interface.logo,
        0,
        vec2(240.0, top + 50.0),
        Vec2::splat(0.7),
        Vec2::X,
        palette::WHITE,
    );
    for (index, (role, name)) in CREDITS.into_iter().enumerate() {
        let at = vec2(240.0, top + 150.0 + 64.0 * index as f32);
        canvas.text(role, at, TextStyle::small(1.05).centred().paint(palette::LABEL));
        canvas.text(name, at + Vec2::Y * 22.0, TextStyle::small(1.4).centred().max_width(380.0));
    }
}

pub struct Credits;

impl Screen for Credits {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        if is_dismissed(context) { Transition::Back } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_bare_page(canvas, "Credits");
        draw_footer(canvas, context, &[&[(BACK, "back")]]);
        draw_credits(canvas, area.min.y + 14.0);
    }

    fn caption(&self) -> &str {
        "Credits"
    }
}
