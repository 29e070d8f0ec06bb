//! The band of text across the field: the stage's name, a boss's warning, or the end of its attack.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::{Canvas, Paint, TextStyle, palette, with_commas};
use crate::content::FIELD;
use crate::sim::{Event, World};

const BANNER_TICKS: u32 = 115;
/// A banner comes and goes over this many ticks.
const FADE_TICKS: f32 = 14.0;
const MIDDLE: Vec2 = vec2(240.0, 330.0);

struct Banner {
    headline: String,
    detail: String,
    paint: Paint,
    is_warning: bool,
    age: u32,
}

#[derive(Default)]
pub struct Banners {
    banner: Option<Banner>,
    /// The number of the stage that was last announced.
    stage: Option<usize>,
    /// Whether a boss was on the field in the tick before.
    had_boss: bool,
}

impl Banners {
    pub fn tick(&mut self, world: &World) {
        if let Some(banner) = &mut self.banner {
            banner.age += 1;
        }
        self.banner.take_if(|banner| banner.age >= BANNER_TICKS);

        let content = world.content();
        let number = world.schedule().number();
        if self.stage != Some(number) {
            self.stage = Some(number);
            let name = content.stages[world.schedule().stage()].name.clone();
            self.announce(stage_title(world), name, palette::WHITE);
        }
        let boss = world.enemies().boss(content);
        if !self.had_boss
            && let Some((_, boss, _)) = boss
        {
            let banner = self.announce("Warning".into(), format!("{} approaches", boss.name), palette::RED);
            banner.is_warning = true;
        }
        self.had_boss = boss.is_some();
        for event in world.events() {
            match *event {
                Event::AttackBeaten { no_miss, time } => {
                    let headline = if no_miss > 0 { "No miss" } else { "Break" };
                    self.announce(headline.into(), format!("Bonus {}", with_commas(no_miss + time)), palette::CYAN);
                }
                Event::AttackTimedOut => {
                    self.announce("Time up".into(), "No bonus".into(), palette::STEEL);
                }
                Event::TimeUp => {
                    self.announce("Time up".into(), String::new(), palette::AMBER);
                }
                _ => {}
            }
        }
    }

    pub fn clear(&mut self) {
        self.banner = None;
    }

    fn announce(&mut self, headline: String, detail: String, paint: Paint) -> &mut Banner {
        self.banner.insert(Banner { headline, detail, paint, is_warning: false, age: 0 })
    }

    pub fn draw_band(&self, canvas: &mut Canvas) {
        if let Some(banner) = &self.banner {
            banner.draw_band(canvas);
        }
    }

    pub fn draw_words(&self, canvas: &mut Canvas) {
        if let Some(banner) = &self.banner {
            banner.draw_words(canvas);
        }
    }
}

/// Words such as `Stage 2`, `Boss 3/12` or `Lesson`. A mode of one stage gives its own name.
pub(super) fn stage_title(world: &World) -> String {
    let number = world.schedule().number() + 1;
    match world.mode() {
        Some(mode) if mode.bosses_only => format!("Boss {number}/{}", world.round_count()),
        Some(mode) if mode.stages.len() == 1 => mode.name.clone(),
        None if world.content().rules.lesson == Some(world.schedule().stage()) => "Lesson".to_owned(),
        None if world.secret_in_play().is_some() => "Secret".to_owned(),
        _ => format!("Stage {number}"),
    }
}

impl Banner {
    /// How far it has come in, and how much of it has yet to go, each from 0 to 1.
    fn presence(&self) -> [f32; 2] {
        [self.age, BANNER_TICKS - self.age].map(|ticks| (ticks as f32 / FADE_TICKS).min(1.0))
    }

    fn opacity(&self) -> f32 {
        let [arrived, staying] = self.presence();
        arrived.min(staying)
    }

    fn draw_band(&self, canvas: &mut Canvas) {
        let interface = &canvas.art.interface;
        let paint = palette::WHITE.faded(self.opacity());
        canvas.stretched(interface.band, Rect::around(MIDDLE, vec2(FIELD.max.x, 72.0 * self.opacity())), paint);
        if self.is_warning {
            let height = canvas.extent(interface.hazard).size().y;
            for side in [-1.0, 1.0] {
                let stripe = Rect::around(MIDDLE + Vec2::Y * side * 44.0, vec2(FIELD.max.x, height * 0.99));
                let anchor = stripe.min.with_x(self.age as f32 * side * 1.5);
                canvas.tiled(interface.hazard, 0, anchor, stripe, paint);
            }
        }
    }

    fn draw_words(&self, canvas: &mut Canvas) {
        let [arrived, staying] = self.presence();
        let slide = Vec2::X * ((1.0 - arrived).powi(2) - (1.0 - staying).powi(2)) * 120.0;
        let pulse = if self.is_warning { 0.8 + 0.2 * (self.age as f32 * 0.25).sin() } else { 1.0 };
        let headline = TextStyle::large(1.15).centred().paint(self.paint.faded(self.opacity() * pulse));
        let detail = TextStyle::small(1.25).centred().paint(palette::WHITE.faded(self.opacity()));
        canvas.text(&self.headline, MIDDLE + Vec2::Y * 3.0 - slide, headline);
        canvas.text(&self.detail, MIDDLE + Vec2::Y * 24.0 + slide, detail);
    }
}
