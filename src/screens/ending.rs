//! The ending.

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::credits::draw_credits;
use super::menu::{Menu, MenuAction, draw_hint};
use super::name_entry::NameEntry;
use super::title::draw_formation;
use super::{Screen, ScreenContext, Transition};
use crate::content::FIELD;
use crate::sim::World;
use crate::view::{Art, Canvas, TextStyle, palette, with_commas};

/// Ticks for each line of the ending's story.
const STORY_TICKS: f32 = 270.0;
/// Units a tick at which the credits roll.
const ROLL: f32 = 0.9;

/// The flight home over the title's scenery: the game's story, its credits, and the final score.
pub struct Ending {
    world: World,
    name_entry: Option<NameEntry>,
    ticks: u32,
}

impl Ending {
    pub fn new(world: World, name_entry: Option<NameEntry>) -> Self {
        Self { world, name_entry, ticks: 0 }
    }
}

impl Screen for Ending {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        self.ticks += 1;
        if self.ticks > 60 && matches!(Menu::default().tick(context, 1), Some(MenuAction::Chosen | MenuAction::Back)) {
            return self.name_entry.take().map_or(Transition::Back, Transition::replace);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let (ticks, story) = (self.ticks as f32 - lag, &self.world.content().rules.ending);
        context.hud(self.world.difficulty()).draw_around(canvas, &self.world);
        draw_formation(canvas, &self.world, ticks);
        canvas.stretched(
            canvas.art.interface.fade,
            Rect { min: vec2(0.0, 640.0), max: vec2(480.0, 340.0) },
            palette::INK.faded(0.95),
        );
        let told = ticks / STORY_TICKS;
        if let Some(line) = story.get(told as usize) {
            let shown = (told.fract().min(1.0 - told.fract()) * 8.0).min(1.0);
            let style = TextStyle::small(1.45).centred().max_width(400.0).paint(palette::WHITE.faded(shown));
            canvas.lines(&canvas.wrap(line, style), vec2(240.0, 500.0), 24.0, style);
        } else {
            let rolled = ((ticks - story.len() as f32 * STORY_TICKS) * ROLL).min(1180.0);
            canvas.fill(FIELD, palette::INK.faded((rolled / 200.0).min(0.55)));
            draw_credits(canvas, 640.0 - rolled);
            let (at, world) = (vec2(240.0, 1620.0 - rolled), &self.world);
            let feat = if world.tally().continues == 0 { "with no continue" } else { "" };
            canvas.text("Thank you for playing", at, TextStyle::large(0.9).centred());
            let cleared = format!("{} cleared {feat}", super::menu::capitalised(world.difficulty().name()));
            canvas.text(cleared.trim(), at + Vec2::Y * 36.0, TextStyle::small(1.3).centred().paint(palette::CYAN));
            canvas.text(
                &with_commas(world.player().score().points()),
                at + Vec2::Y * 80.0,
                TextStyle::large(1.0).centred().paint(palette::AMBER),
            );
        }
        canvas.fill(FIELD, palette::INK.faded(1.0 - ticks / 90.0));
        draw_hint(canvas, &format!("{}: go on", context.input.hints()[1]));
    }

    fn hot_reload(&mut self, art: &Art) {
        self.world.hot_reload(art.assets.content.clone());
    }

    fn music(&self) -> Option<&'static str> {
        Some("ending")
    }

    fn caption(&self) -> &str {
        "The end"
    }
}
