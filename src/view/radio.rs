//! The line that has last come over the radio. Play does not stop for it.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::hud_parts::Console;
use super::race::Clock;
use super::{Canvas, Hud, TextStyle, palette};
use crate::content::FIELD;
use crate::input::{Action, Input};
use crate::sim::{Event, World};

/// A line shows for this many ticks, or in the lesson for as long as an enemy holds the stage.
const SHOWN_TICKS: u32 = 330;
const FADE_TICKS: f32 = 12.0;
/// The top of the line's band. It lies between where the enemies are and where the ship is.
const TOP: f32 = 388.0;
const LINE_HEIGHT: f32 = 17.0;
const MAX_LINES: usize = 4;
/// The opacity of the band on the ground, and of the veil that dims the enemies and shots which cross it.
const BAND_OPACITY: f32 = 0.55;
const VEIL_OPACITY: f32 = 0.45;
const CONSOLE_LINE_HEIGHT: f32 = 14.0;

#[derive(Default)]
pub struct Radio {
    line: String,
    age: u32,
    ticks_left: u32,
}

impl Radio {
    pub fn tick(&mut self, world: &World) {
        let content = world.content();
        self.age = self.age.saturating_add(1);
        let is_held =
            world.enemies().iter().any(|(_, actor)| actor.is_alive() && actor.current_state(content).holds_stage);
        if !(is_held && content.rules.lesson == Some(world.schedule().stage())) {
            self.ticks_left = self.ticks_left.saturating_sub(1);
        }
        for event in world.events() {
            if let Event::Radio { enemy, state } = *event
                && let Some(line) = &content.enemies[enemy].states[state].radio
            {
                let is_repeated = self.is_shown() && self.line == *line;
                *self =
                    Self { line: line.clone(), age: if is_repeated { self.age } else { 0 }, ticks_left: SHOWN_TICKS };
            }
        }
    }

    fn is_shown(&self) -> bool {
        self.ticks_left > 0
    }

    fn opacity(&self) -> f32 {
        (self.age.min(self.ticks_left) as f32 / FADE_TICKS).min(1.0)
    }

    /// The band on the field, with its lines and their style.
    fn lay_out(&self, canvas: &Canvas, hud: Hud) -> (Rect, Vec<String>, TextStyle) {
        let style = TextStyle::small(1.25).max_width(400.0).paint(palette::WHITE.faded(self.opacity()));
        let (lines, style) = canvas.wrap_within(&with_keys(&self.line, hud.input, hud.auto_fire), style, MAX_LINES);
        let band = Rect::from_xywh([20.0, TOP, FIELD.size().x - 40.0, 28.0 + LINE_HEIGHT * lines.len() as f32]);
        (band, lines, style)
    }

    pub fn draw_band(&self, canvas: &mut Canvas, hud: Hud) {
        if self.is_shown() {
            let (band, ..) = self.lay_out(canvas, hud);
            canvas.fill(band, palette::INK.faded(BAND_OPACITY * self.opacity()));
        }
    }

    pub fn draw_words(&self, canvas: &mut Canvas, hud: Hud) {
        if !self.is_shown() {
            return;
        }
        let (band, lines, style) = self.lay_out(canvas, hud);
        let cyan = palette::CYAN.faded(self.opacity());
        canvas.fill(band, palette::INK.faded(VEIL_OPACITY * self.opacity()));
        canvas.fill(Rect { max: band.max.with_x(band.min.x + 3.0), ..band }, cyan);
        let left = band.min + Vec2::X * 16.0;
        canvas.text("RADIO", left + vec2(0.0, 15.0), TextStyle::small(0.85).paint(cyan));
        canvas.lines(&lines, left + vec2(0.0, 16.0 + LINE_HEIGHT), LINE_HEIGHT, style);
    }

    /// Repeats the line where no bullet crosses it: over the ship's blueprint, unless a mode's clock has that slot.
    /// It leaves the canvas clipped to the field.
    pub fn draw_on_console(&self, canvas: &mut Canvas, world: &World, hud: Hud) {
        if !self.is_shown() || !canvas.has_consoles() || Clock::of(world).is_some() {
            return;
        }
        canvas.clip(canvas.bounds);
        Console::left(canvas).slot(canvas, "blueprint", "", |canvas, area| {
            let screen = Rect { min: area.min - vec2(2.0, 15.0), max: area.max + 2.0 };
            canvas.fill(screen, palette::INK.faded(self.opacity()));
            let left = area.min + Vec2::X * 3.0;
            canvas.text(
                "RADIO",
                left - Vec2::Y * 2.0,
                TextStyle::small(0.9).paint(palette::CYAN.faded(self.opacity())),
            );
            let style =
                TextStyle::small(1.05).max_width(area.size().x - 6.0).paint(palette::WHITE.faded(self.opacity()));
            let max_lines = (area.size().y / CONSOLE_LINE_HEIGHT) as usize;
            let (lines, style) = canvas.wrap_within(&with_keys(&self.line, hud.input, hud.auto_fire), style, max_lines);
            canvas.lines(&lines, left + Vec2::Y * CONSOLE_LINE_HEIGHT, CONSOLE_LINE_HEIGHT, style);
        });
        canvas.clip(FIELD);
    }
}

/// Replaces words such as `{blade}` with what the player has to do. Auto-fire swaps holding and letting go.
pub fn with_keys(line: &str, input: &Input, auto_fire: bool) -> String {
    let shoot = input.hint(Action::Shoot);
    let [hold, press, let_go] = ["hold", "press", "let go of"].map(|verb| format!("{verb} {shoot}"));
    let (fire, charge, strike) = if auto_fire { (&let_go, &hold, &let_go) } else { (&hold, &let_go, &press) };
    let mut line = line.replace("{fire}", fire).replace("{charge}", charge).replace("{strike}", strike);
    for (word, action) in [("{focus}", Action::Focus), ("{blade}", Action::Blade), ("{bomb}", Action::Bomb)] {
        line = line.replace(word, &input.hint(action));
    }
    line
}
