//! The title screen.

use glam::{Vec2, vec2};

use super::menu::Menu;
use crate::content::{Clip, Difficulty};
use crate::geom::{FIELD, Rect};
use crate::input::{Action, Input};
use crate::sim::World;
use crate::view::{Backdrop, Canvas, Pen, draw_hud, palette};

/// The title flies on from this far past the stage's last wave, at this many units a tick.
const PAST_THE_END: f32 = 400.0;
const SCROLL: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Start,
    Difficulty,
    Quit,
}

pub struct Title {
    menu: Menu<Choice>,
    ticks: u32,
}

impl Default for Title {
    fn default() -> Self {
        Self { menu: Menu::new(vec![Choice::Start, Choice::Difficulty, Choice::Quit]), ticks: 0 }
    }
}

impl Title {
    pub fn tick(&mut self, input: &Input, difficulty: &mut Difficulty) -> Option<Choice> {
        self.ticks += 1;
        let choice = self.menu.tick(input);
        let count = |action| input.pressed().iter().filter(|&&pressed| pressed == action).count();
        let levels = Difficulty::NAMES.len();
        let steps =
            count(Action::Right) + count(Action::Left) * (levels - 1) + usize::from(choice == Some(Choice::Difficulty));
        *difficulty = Difficulty::NAMES[(*difficulty as usize + steps) % levels].1;
        choice
    }

    /// `world` is the game that would start.
    pub fn draw(&self, canvas: &mut Canvas, world: &World, best: u64, lag: f32) {
        let (skin, ticks) = (&canvas.art.skin, self.ticks as f32 - lag);
        let stage = &world.content.stages[world.schedule.stage];
        let scrolled = stage.length() as f32 * stage.scroll + PAST_THE_END + ticks * SCROLL;
        let backdrop = Backdrop { scenery: &stage.scenery, scrolled, ticks };
        canvas.clip(FIELD);
        backdrop.draw(canvas, false);
        backdrop.draw(canvas, true);
        canvas.stretched(skin.fade, Rect::from_xywh([0.0, 0.0, 480.0, 330.0]), palette::INK.faded(0.75));
        canvas.stretched(skin.fade, Rect { min: vec2(0.0, 640.0), max: vec2(480.0, 340.0) }, palette::INK.faded(0.95));
        draw_formation(canvas, world, ticks);

        let arrived = 1.0 - (1.0 - (ticks / 30.0).min(1.0)).powi(3);
        let logo = palette::WHITE.faded(arrived).flashed(palette::WHITE, 1.0 - arrived);
        canvas.turned(skin.logo, 0, vec2(240.0, 140.0), Vec2::splat(1.4 - 0.4 * arrived), Vec2::X, logo);
        canvas.text("Shells open to fire. Hit that frame.", vec2(240.0, 228.0), Pen::small(1.2).centred());
        self.menu.draw(canvas, vec2(186.0, 496.0), self.ticks, |choice| match choice {
            Choice::Start => "Start".to_owned(),
            Choice::Difficulty => format!("< {} >", world.difficulty.name()),
            Choice::Quit => "Quit".to_owned(),
        });
        let hint = Pen::small(1.0).centred().paint(palette::LABEL);
        canvas.text("Arrows move    Z shoots    Shift focuses    X bombs", vec2(240.0, 598.0), hint);
        canvas.text("Z or Enter to choose", vec2(240.0, 616.0), hint.paint(palette::DIM));
        draw_hud(canvas, world, best, false);
    }
}

/// The player's ship and two more, weaving gently.
fn draw_formation(canvas: &mut Canvas, world: &World, ticks: f32) {
    let ship = &world.content.ships[world.player.ship];
    for (place, size, phase) in
        [(vec2(150.0, 392.0), 1.0, 1.0), (vec2(330.0, 392.0), 1.0, 2.2), (vec2(240.0, 340.0), 1.6, 0.0)]
    {
        let (sway, lean) = (ticks * 0.014 + phase).sin_cos();
        let middle = (ship.banks.len() / 2) as f32;
        let clip = Clip {
            sprite: ship.sprite,
            animation: ship.banks[((middle + lean * 0.8).round() as usize).min(ship.banks.len() - 1)],
        };
        let at = place + vec2(sway * 20.0, (ticks * 0.023 + phase).sin() * 6.0);
        canvas.turned(
            clip,
            ticks as u32,
            at + vec2(20.0, 30.0) * size,
            Vec2::splat(size * 0.8),
            Vec2::X,
            palette::INK.faded(0.3),
        );
        canvas.turned(clip, ticks as u32, at, Vec2::splat(size), Vec2::X, palette::WHITE);
    }
}
