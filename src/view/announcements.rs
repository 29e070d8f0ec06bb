//! Words on the field: the stage's name, a boss's warning, bonuses, and points where they were earned.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::{Canvas, Paint, TextStyle, palette, with_commas};
use crate::content::FIELD;
use crate::sim::{Event, World};

const BANNER_TICKS: u32 = 115;
const POPUP_TICKS: u32 = 45;
/// A new popup replaces any that began nearer than this.
const POPUP_ROOM: Vec2 = vec2(50.0, 13.0);
/// Smaller kills show no number.
const NOTABLE_POINTS: u64 = 2000;

struct Banner {
    headline: String,
    detail: String,
    paint: Paint,
    is_warning: bool,
    age: u32,
}

struct Popup {
    text: String,
    at: Vec2,
    paint: Paint,
    age: u32,
}

#[derive(Default)]
pub struct Announcements {
    banner: Option<Banner>,
    popups: Vec<Popup>,
    /// What was announced last.
    stage: Option<usize>,
    boss_is_there: bool,
}

impl Announcements {
    pub fn tick(&mut self, world: &World) {
        self.banner =
            self.banner.take().map(|old| Banner { age: old.age + 1, ..old }).filter(|old| old.age < BANNER_TICKS);
        self.popups.iter_mut().for_each(|popup| popup.age += 1);
        self.popups.retain(|popup| popup.age < POPUP_TICKS);

        let (content, number) = (&*world.content(), world.schedule().number());
        if self.stage.replace(number) != Some(number) {
            self.announce(
                format!("Stage {}", number + 1),
                content.stages[world.schedule().stage()].name.clone(),
                palette::WHITE,
            );
        }
        let boss = world.enemies().boss(content).map(|(_, boss, _)| boss);
        if let (false, Some(boss)) = (std::mem::replace(&mut self.boss_is_there, boss.is_some()), boss) {
            self.announce("Warning".into(), format!("{} approaches", boss.name), palette::RED).is_warning = true;
        }
        world.events().iter().for_each(|&event| self.observe(event, world.player().at() - Vec2::Y * 34.0));
    }

    pub fn clear(&mut self) {
        (self.banner, self.popups) = Default::default();
    }

    fn observe(&mut self, event: Event, over_ship: Vec2) {
        let mut pop = |text: String, at: Vec2, paint| {
            self.popups.retain(|old| (old.at - at).abs().cmpge(POPUP_ROOM).any());
            self.popups.push(Popup { text, at, paint, age: 0 });
        };
        match event {
            Event::Killed { at, points } if points >= NOTABLE_POINTS => pop(with_commas(points), at, palette::WHITE),
            Event::PoweredUp => pop("POWER UP".into(), over_ship, palette::CYAN),
            Event::Extended => pop("EXTRA LIFE".into(), over_ship - Vec2::Y * 14.0, palette::GREEN),
            Event::AttackBeaten { no_miss, time } => {
                let headline = if no_miss > 0 { "No miss" } else { "Break" };
                self.announce(headline.into(), format!("Bonus {}", with_commas(no_miss + time)), palette::AMBER);
            }
            Event::AttackTimedOut => drop(self.announce("Time up".into(), "No bonus".into(), palette::STEEL)),
            _ => {}
        }
    }

    fn announce(&mut self, headline: String, detail: String, paint: Paint) -> &mut Banner {
        self.banner.insert(Banner { headline, detail, paint, is_warning: false, age: 0 })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for popup in &self.popups {
            let left = 1.0 - popup.age as f32 / POPUP_TICKS as f32;
            let at = popup.at.with_x(popup.at.x.clamp(45.0, FIELD.max.x - 45.0)) - Vec2::Y * 18.0 * (1.0 - left * left);
            canvas.text(&popup.text, at, TextStyle::small(1.0).centred().paint(popup.paint.faded(left * 3.0)));
        }
        if let Some(banner) = &self.banner {
            banner.draw(canvas);
        }
    }
}

impl Banner {
    fn draw(&self, canvas: &mut Canvas) {
        let interface = &canvas.art.interface;
        let [arrived, staying] = [self.age, BANNER_TICKS - self.age].map(|ticks| (ticks as f32 / 14.0).min(1.0));
        let (shown, middle) = (arrived.min(staying), FIELD.center().with_y(330.0));
        canvas.stretched(
            interface.band,
            Rect::around(middle, vec2(FIELD.max.x, 72.0 * shown)),
            palette::WHITE.faded(shown),
        );
        let mut headline = self.paint.faded(shown);
        if self.is_warning {
            headline = headline.faded(0.8 + 0.2 * (self.age as f32 * 0.25).sin());
            let height = canvas.extent(interface.hazard).size().y;
            for side in [-1.0, 1.0] {
                let stripe = Rect::around(middle + Vec2::Y * side * 44.0, vec2(FIELD.max.x, height * 0.99));
                let anchor = stripe.min.with_x(self.age as f32 * side * 1.5);
                canvas.tiled(interface.hazard, 0, anchor, stripe, palette::WHITE.faded(shown));
            }
        }
        let slide = Vec2::X * ((1.0 - arrived).powi(2) - (1.0 - staying).powi(2)) * 120.0;
        canvas.text(&self.headline, middle + Vec2::Y * 3.0 - slide, TextStyle::large(1.15).centred().paint(headline));
        canvas.text(
            &self.detail,
            middle + Vec2::Y * 24.0 + slide,
            TextStyle::small(1.25).centred().paint(palette::WHITE.faded(shown)),
        );
    }
}
