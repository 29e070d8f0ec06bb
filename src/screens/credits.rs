//! The credits, which are a screen of their own and also roll in the ending.

use glam::{Vec2, vec2};

use super::dialog::draw_bare_page;
use super::footer::{BACK, draw_footer};
use super::logo::draw_logo;
use super::menu::is_dismissed;
use super::{Screen, ScreenContext, Transition};
use crate::content::Identity;
use crate::view::{Art, Canvas, TextStyle, palette};

const CREDITS: [(&str, &str); 5] = [
    ("Design, code, art and music", "The Hitframe developers"),
    ("Bullet patterns are written in", "BulletML, by Kenta Cho"),
    ("Built with", "Rust, wgpu, winit, egui, kira and gilrs"),
    ("Licence", "MIT or Apache-2.0"),
    ("Version", env!("CARGO_PKG_VERSION")),
];

/// Each credit has this many units, unless they would not all fit within that many.
const ROW_HEIGHT: f32 = 64.0;
const MAX_HEIGHT: f32 = 340.0;

/// Each role with its name. A game that has its own title or credits shows only those, and what it is made with.
fn credits(identity: &Identity) -> Vec<(&str, &str)> {
    if identity.title.is_none() && identity.credits.is_empty() {
        return CREDITS.into();
    }
    let own = identity.credits.iter().map(|credit| (credit.role.as_str(), credit.name.as_str()));
    own.chain([("Made with", "Hitframe")]).collect()
}

pub fn draw_credits(canvas: &mut Canvas, top: f32) {
    draw_logo(canvas, vec2(240.0, top + 50.0), 0.7, palette::WHITE);
    let credits = credits(&canvas.art.content().rules.identity);
    let row_height = ROW_HEIGHT.min(MAX_HEIGHT / credits.len() as f32);
    for (index, (role, name)) in credits.into_iter().enumerate() {
        let at = vec2(240.0, top + 150.0 + row_height * index as f32);
        canvas.text(role, at, TextStyle::small(1.05).centred().max_width(380.0).paint(palette::LABEL));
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
