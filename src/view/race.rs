//! What a player races against: a mode's clock, and the pace of the best game so far.

use glam::{Vec2, vec2};

use super::hud_parts::{Console, LABEL};
use super::{Canvas, Paint, TextStyle, format_time, palette, with_commas};
use crate::content::{FIELD, Ranking, TICKS_PER_SECOND};
use crate::input::{Action, Input};
use crate::sim::World;

/// The last seconds of a time limit are counted down on the field.
const COUNTDOWN_SECONDS: u32 = 10;
/// The field fades out over this many ticks before the next boss's scenery replaces it.
const FADE_TICKS: f32 = 24.0;

/// How far a game is ahead of the best one, at the last checkpoint that both passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    Points(i64),
    Ticks(i64),
}

impl Lead {
    /// A time is given as a stopwatch would give it, so being ahead is negative.
    fn text(self) -> String {
        match self {
            Self::Points(points) => {
                format!("{}{}", if points < 0 { '-' } else { '+' }, with_commas(points.unsigned_abs()))
            }
            Self::Ticks(ticks) => format!("{:+.1} s", -ticks as f32 / TICKS_PER_SECOND as f32),
        }
    }

    fn paint(self) -> Paint {
        let (Self::Points(lead) | Self::Ticks(lead)) = self;
        if lead >= 0 { palette::CYAN } else { palette::DIM }
    }
}

/// What the best game in the table achieved, and how this one compares.
#[derive(Clone, Copy, Default)]
pub struct Records {
    pub score: u64,
    /// The fastest clear, in a mode that is ranked by time.
    pub time: Option<u32>,
    pub lead: Option<Lead>,
}

impl Records {
    fn best(self, world: &World) -> String {
        match world.mode().map(|mode| mode.ranking) {
            Some(Ranking::Time) => self.time.map_or_else(|| "-".to_owned(), format_time),
            _ => with_commas(self.score.max(world.points())),
        }
    }

    /// Draws the best score or time in its slot, with the pace beside the label.
    pub(super) fn draw_slot(self, canvas: &mut Canvas, console: &Console, world: &World) {
        console.slot(canvas, "best", "BEST", |canvas, area| {
            let style = TextStyle::large(0.62).paint(palette::STEEL).right_aligned().max_width(area.size().x);
            canvas.text(&self.best(world), area.max - Vec2::X * 2.0, style);
            if let Some(lead) = self.lead {
                canvas.text(
                    &lead.text(),
                    vec2(area.max.x - 2.0, area.min.y - 6.0),
                    LABEL.right_aligned().paint(lead.paint()),
                );
            }
        });
    }

    /// Draws a mode's clock or else the best score, in the middle of the field's top. The pace takes the label's place.
    pub(super) fn draw_compact(self, canvas: &mut Canvas, world: &World) {
        let clock = Clock::of(world);
        match clock {
            Some(clock) => clock.draw(canvas, vec2(240.0, 31.0), 0.65),
            None => canvas.text(&self.best(world), vec2(240.0, 28.0), TextStyle::small(1.1).centred().max_width(92.0)),
        }
        let at = vec2(240.0, 13.0);
        match self.lead {
            Some(lead) => canvas.text(&lead.text(), at, LABEL.centred().paint(lead.paint())),
            None => canvas.text(if clock.is_some() { "TIME" } else { "BEST" }, at, LABEL.centred()),
        }
    }
}

/// The time of a mode that is played against it.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    ticks: u32,
    /// The time limit, if the clock counts down from one.
    limit: Option<u32>,
}

impl Clock {
    pub fn of(world: &World) -> Option<Self> {
        let mode = world.mode()?;
        let is_timed = mode.time_limit.is_some() || mode.ranking == Ranking::Time;
        is_timed.then(|| Self { ticks: world.ticks_left().unwrap_or(world.timed_ticks()), limit: mode.time_limit })
    }

    fn label(self) -> &'static str {
        if self.limit.is_some() { "TIME LEFT" } else { "TIME" }
    }

    /// The whole seconds that are left, during the countdown.
    fn countdown(self) -> Option<u32> {
        let seconds = self.ticks.div_ceil(TICKS_PER_SECOND);
        (self.limit.is_some() && (1..=COUNTDOWN_SECONDS).contains(&seconds)).then_some(seconds)
    }

    /// Whether a second of the countdown starts in this tick.
    pub fn strikes(self) -> bool {
        self.countdown().is_some() && self.ticks.is_multiple_of(TICKS_PER_SECOND)
    }

    /// Draws the time around a baseline's middle. Each digit has a cell of its own, so that none moves as they run.
    fn draw(self, canvas: &mut Canvas, middle: Vec2, size: f32) {
        let paint = if self.countdown().is_some() { palette::AMBER } else { palette::WHITE };
        let style = TextStyle::large(size).centred().paint(paint);
        let digit = canvas.text_width("0", style);
        let width_of = |character: char| if character.is_ascii_digit() { digit } else { digit * 0.45 };
        let text = format_time(self.ticks);
        // Hundredths would only flicker.
        let text = &text[..text.len() - 1];
        let mut x = middle.x - text.chars().map(width_of).sum::<f32>() / 2.0;
        for character in text.chars() {
            canvas.text(&character.to_string(), vec2(x + width_of(character) / 2.0, middle.y), style);
            x += width_of(character);
        }
    }

    /// Draws the time in the slot of the ship's blueprint.
    pub fn draw_slot(self, canvas: &mut Canvas, console: &Console, input: &Input) {
        console.slot(canvas, "blueprint", "", |canvas, area| {
            canvas.text(self.label(), vec2(area.center().x, area.min.y + 12.0), LABEL.centred());
            self.draw(canvas, area.center() + Vec2::Y * 4.0, 1.15);
            let key = input.hint(Action::Retry);
            if self.limit.is_some() && key != "-" {
                let style = TextStyle::small(0.95).centred().max_width(area.size().x).paint(palette::LABEL);
                canvas.text(&format!("{key}: retry"), vec2(area.center().x, area.max.y - 8.0), style);
            }
        });
    }

    /// Draws the countdown. It belongs on the ground, under all that can kill.
    pub fn draw_countdown(self, canvas: &mut Canvas) {
        let Some(seconds) = self.countdown() else { return };
        let left = (self.ticks - (seconds - 1) * TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32;
        let style = TextStyle::large(3.0).centred().paint(palette::WHITE.faded(0.15 + 0.45 * left));
        canvas.text(&seconds.to_string(), FIELD.center() + Vec2::Y * 60.0, style);
    }
}

/// Darkens the field at the end of a boss's outro, if another boss follows at once.
pub(super) fn draw_fade_to_next_boss(canvas: &mut Canvas, world: &World) {
    let outro = world.schedule().outro();
    if outro > 0 && world.rushes_on() {
        let ticks_left = world.content().rules.outro_ticks.saturating_sub(outro);
        canvas.fill(FIELD, palette::INK.faded((1.0 - ticks_left as f32 / FADE_TICKS).max(0.0)));
    }
}
