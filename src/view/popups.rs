//! Words and points that rise from where they were earned.

use glam::{Vec2, vec2};

use super::players::color_among;
use super::{Canvas, Paint, TextStyle, palette, with_commas};
use crate::content::FIELD;
use crate::sim::{Event, Miss, World};

const POPUP_TICKS: u32 = 45;
/// A new popup replaces any that began nearer than this.
const SPACING: Vec2 = vec2(60.0, 14.0);
/// A kill that is worth less than this, before the multiplier, shows no number.
const MIN_POINTS: u64 = 1000;

struct Popup {
    text: String,
    at: Vec2,
    style: TextStyle,
    paint: Paint,
    age: u32,
}

#[derive(Default)]
pub struct Popups(Vec<Popup>);

impl Popups {
    pub fn tick(&mut self, world: &World) {
        self.0.retain_mut(|popup| {
            popup.age += 1;
            popup.age < POPUP_TICKS
        });
        for popup in world.events().iter().filter_map(|&event| popup_of(event, world)) {
            self.0.retain(|old| (old.at - popup.at).abs().cmpge(SPACING).any());
            self.0.push(popup);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for popup in &self.0 {
            let life_left = 1.0 - popup.age as f32 / POPUP_TICKS as f32;
            let margin = canvas.text_width(&popup.text, popup.style).min(FIELD.size().x - 8.0) / 2.0 + 4.0;
            let at = popup.at.with_x(popup.at.x.clamp(margin, FIELD.max.x - margin))
                - Vec2::Y * 18.0 * (1.0 - life_left * life_left);
            canvas.text(&popup.text, at, popup.style.centred().paint(popup.paint.faded(life_left * 3.0)));
        }
    }
}

fn popup_of(event: Event, world: &World) -> Option<Popup> {
    let multiplier = world.players().iter().map(|player| u64::from(player.score().multiplier())).max().unwrap_or(1);
    let small = TextStyle::small(1.0);
    let (text, at, style, paint) = match event {
        Event::Killed { at, points } if points >= MIN_POINTS * multiplier.max(2) => {
            (with_commas(points), at, small, palette::WHITE)
        }
        Event::PoweredUp { at } => ("POWER UP".into(), at - Vec2::Y * 34.0, small, palette::CYAN),
        Event::Extended { at } => ("EXTRA LIFE".into(), at - Vec2::Y * 48.0, small, palette::GREEN),
        Event::Double { at } => ("DOUBLE!".into(), at + Vec2::Y * 88.0, TextStyle::large(1.35), palette::WHITE),
        Event::Hitframe { at, player, multiplier, .. } => {
            let paint = color_among(world, player).unwrap_or(palette::WHITE);
            (format!("HITFRAME x{multiplier}"), at + Vec2::Y * 82.0, TextStyle::large(0.62), paint)
        }
        Event::Parried { at, multiplier } => {
            (format!("PARRY x{multiplier}"), at - Vec2::Y * 30.0, TextStyle::large(0.55), palette::CYAN)
        }
        Event::Missed { at, miss } => {
            let text = match miss {
                Miss::Early(ticks) => format!("EARLY {ticks}"),
                Miss::Late(ticks) => format!("LATE {ticks}"),
                Miss::Wide => "OFF TARGET".to_owned(),
            };
            (text, at + Vec2::Y * 42.0, TextStyle::small(1.3), palette::STEEL)
        }
        Event::Drained { at } => ("STEEL -1".into(), at + Vec2::Y * 26.0, small, palette::STEEL),
        _ => return None,
    };
    Some(Popup { text, at, style, paint, age: 0 })
}
