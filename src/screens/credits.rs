//! The credits.

use glam::{Vec2, vec2};

use super::menu::{Menu, Pick, draw_page};
use super::{Screen, Shared, Turn};
use crate::view::{Art, Canvas, Pen, palette};

const CREDITS: [(&str, &str); 5] = [
    ("Design, code, art and music", "The Hitframe developers"),
    ("Bullet patterns are written in", "BulletML, by Kenta Cho"),
    ("Built with", "Rust, wgpu, winit, egui, kira and gilrs"),
    ("Licence", "MIT or Apache-2.0"),
    ("Version", env!("CARGO_PKG_VERSION")),
];

pub fn draw_credits(canvas: &mut Canvas, top: f32) {
    canvas.turned(canvas.art.skin.logo, 0, vec2(240.0, top + 50.0), Vec2::splat(0.7), Vec2::X, palette::WHITE);
    for (index, (role, name)) in CREDITS.into_iter().enumerate() {
        let at = vec2(240.0, top + 150.0 + 64.0 * index as f32);
        canvas.text(role, at, Pen::small(1.05).centred().paint(palette::LABEL));
        canvas.text(name, at + Vec2::Y * 22.0, Pen::small(1.4).centred().within(380.0));
    }
}

pub struct Credits;

impl Screen for Credits {
    fn tick(&mut self, _: &Art, shared: &mut Shared) -> Turn {
        if matches!(Menu::default().tick(shared, 1), Some(Pick::Chosen | Pick::Back)) { Turn::Back } else { Turn::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, _: f32) {
        let room = draw_page(canvas, shared, "Credits");
        draw_credits(canvas, room.min.y + 14.0);
    }

    fn caption(&self) -> &str {
        "Credits"
    }
}
