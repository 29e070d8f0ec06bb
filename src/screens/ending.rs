//! The ending, which follows the last stage.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::credits::draw_credits;
use super::footer::{CONFIRM, draw_footer, tap_anywhere};
use super::formation::draw_formation;
use super::menu::{capitalised, is_dismissed};
use super::run::NewHighScore;
use super::secret_terms::SecretTerms;
use super::{Destination, Screen, ScreenContext, Transition};
use crate::content::FIELD;
use crate::sim::World;
use crate::view::{Art, Canvas, TextStyle, ending_music, palette, with_commas};

/// Each line of the story shows for this many ticks.
const STORY_TICKS: f32 = 270.0;
/// The credits roll this many units a tick.
const ROLL_SPEED: f32 = 0.9;
/// They stop after this many units, with the thanks that follow them at that y.
const ROLL_LENGTH: f32 = 1180.0;
const THANKS_Y: f32 = 440.0;
/// The credits come up from behind this strip, which keeps the hint in it readable.
const FOOTER_STRIP: Rect = Rect::from_xywh([0.0, 618.0, FIELD.max.x, FIELD.max.y - 618.0]);

/// The flight home over the title's scenery: the game's story, its credits, and the final score.
pub struct Ending {
    world: World,
    /// The score that the player will be asked to name afterwards.
    high_score: Option<NewHighScore>,
    ticks: u32,
}

impl Ending {
    pub fn new(world: World, high_score: Option<NewHighScore>) -> Self {
        Self { world, high_score, ticks: 0 }
    }
}

/// The lines of the ending. A game that has missed the secret stage ends on its hint.
fn story_after(world: &World) -> Vec<&String> {
    let content = world.content();
    match world.secret_in_play() {
        Some(secret) if !secret.ending.is_empty() => secret.ending.iter().collect(),
        _ => {
            let hint = world.schedule().secret_ahead(content).and_then(|secret| secret.hint.as_ref());
            content.rules.ending.iter().chain(hint).collect()
        }
    }
}

/// Draws the thanks, and below them what the game achieved.
fn draw_thanks(canvas: &mut Canvas, world: &World, at: Vec2) {
    let secret = if world.secret_in_play().is_some() { " and the secret stage" } else { "" };
    let feat = if world.tally().continues == 0 { " with no continue" } else { "" };
    let cleared = format!("{}{secret} cleared{feat}", capitalised(world.difficulty().name()));
    canvas.text("Thank you for playing", at, TextStyle::large(0.9).centred());
    canvas.text(&cleared, at + Vec2::Y * 36.0, TextStyle::small(1.3).centred().paint(palette::CYAN));
    canvas.text(
        &with_commas(world.points()),
        at + Vec2::Y * 80.0,
        TextStyle::large(1.0).centred().paint(palette::AMBER),
    );
    if let Some(terms) = SecretTerms::missed_by(world) {
        terms.draw(canvas, Rect::from_xywh([90.0, at.y + 96.0, 300.0, terms.height()]), 1.0);
    }
}

impl Screen for Ending {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        self.ticks += 1;
        if self.ticks > 60 && is_dismissed(context) {
            return match self.high_score.take() {
                Some(high_score) => Transition::Replace(Destination::NameEntry { high_score, retry: None }),
                None => Transition::Back,
            };
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let ticks = self.ticks as f32 - lag;
        let story = story_after(&self.world);
        context.hud(&self.world).draw_around(canvas, &self.world);
        draw_formation(canvas, &self.world, ticks, 0.0);
        canvas.stretched(
            canvas.art.interface.fade,
            Rect { min: vec2(0.0, 640.0), max: vec2(480.0, 340.0) },
            palette::INK.faded(0.95),
        );
        let lines_told = ticks / STORY_TICKS;
        if let Some(line) = story.get(lines_told as usize) {
            let opacity = (lines_told.fract().min(1.0 - lines_told.fract()) * 8.0).min(1.0);
            let style = TextStyle::small(1.45).centred().max_width(400.0).paint(palette::WHITE.faded(opacity));
            let (lines, style) = canvas.wrap_within(line, style, 5);
            canvas.lines(&lines, vec2(240.0, 500.0), 24.0, style);
        } else {
            let rolled = ((ticks - story.len() as f32 * STORY_TICKS) * ROLL_SPEED).min(ROLL_LENGTH);
            canvas.fill(FIELD, palette::INK.faded((rolled / 200.0).min(0.55)));
            draw_credits(canvas, FIELD.max.y - rolled);
            draw_thanks(canvas, &self.world, vec2(240.0, THANKS_Y + ROLL_LENGTH - rolled));
            canvas.fill(FOOTER_STRIP, palette::INK.faded((rolled / 8.0).min(1.0)));
        }
        canvas.fill(FIELD, palette::INK.faded(1.0 - ticks / 90.0));
        tap_anywhere(canvas, CONFIRM);
        draw_footer(canvas, context, &[&[(CONFIRM, "go on")]]);
    }

    fn hot_reload(&mut self, art: &Art) {
        self.world.hot_reload(art.assets.content.clone());
    }

    fn music(&self) -> Option<&str> {
        Some(ending_music(&self.world))
    }

    fn caption(&self) -> &str {
        "The end"
    }
}
