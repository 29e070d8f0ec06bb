//! The card that gives the premise before the first stage.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::footer::{CONFIRM, draw_footer, tap_anywhere};
use super::menu::is_dismissed;
use super::{Launch, Screen, ScreenContext, Transition};
use crate::content::FIELD;
use crate::view::{Art, Canvas, TextStyle, palette};

/// Each line comes this many ticks after the one before, and the game starts two such waits after the last.
const LINE_TICKS: u32 = 110;
const ROW_HEIGHT: f32 = 24.0;

pub struct Opening {
    game: Launch,
    ticks: u32,
}

impl Opening {
    pub fn new(game: Launch) -> Self {
        Self { game, ticks: 0 }
    }
}

impl Screen for Opening {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        self.ticks += 1;
        let is_over = self.ticks > LINE_TICKS * (art.content().rules.opening.len() as u32 + 1);
        if is_over || is_dismissed(context) { Transition::Start(self.game) } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        canvas.fill(FIELD, palette::INK.faded(0.8));
        let style = TextStyle::small(1.45).centred().max_width(400.0);
        let lines: Vec<_> = canvas.art.content().rules.opening.iter().map(|line| canvas.wrap(line, style)).collect();
        let height = |rows: &Vec<String>| ROW_HEIGHT * (rows.len() + 1) as f32;
        let mut at = vec2(FIELD.center().x, 330.0 - lines.iter().map(height).sum::<f32>() / 2.0);
        let draw_rule = |canvas: &mut Canvas, at: Vec2| canvas.fill(Rect::around(at, vec2(120.0, 2.0)), palette::AMBER);
        draw_rule(canvas, at - Vec2::Y * 44.0);
        for (index, rows) in (0..).zip(&lines) {
            let opacity = (self.ticks as f32 - lag - (index * LINE_TICKS) as f32) / 24.0;
            canvas.lines(rows, at, ROW_HEIGHT, style.paint(palette::WHITE.faded(opacity)));
            at.y += height(rows);
        }
        draw_rule(canvas, at - Vec2::Y * 14.0);
        tap_anywhere(canvas, CONFIRM);
        draw_footer(canvas, context, &[&[(CONFIRM, "go on")]]);
    }

    fn caption(&self) -> &str {
        "Briefing"
    }
}
