//! The attract mode: the autopilot shows each stage in turn.

use std::sync::Arc;

use glam::vec2;

use super::footer::{CONFIRM, tap_anywhere};
use super::logo::draw_logo;
use super::{Scene, Screen, ScreenContext, Transition};
use crate::autopilot::Autopilot;
use crate::formats::sources_for_stage;
use crate::input::Device;
use crate::platform::is_fetched;
use crate::sim::{Setup, StartAt, World};
use crate::view::{Art, Canvas, GameView, TextStyle, palette};

const MAX_TICKS: u32 = 30 * 60;

pub struct Demo {
    world: World,
    view: GameView,
    autopilot: Autopilot,
}

impl Demo {
    /// Starts the demonstration with that number. Each number gives another ship, and another of the stages whose
    /// pictures have been fetched.
    pub fn new(art: &Art, number: usize) -> Option<Self> {
        let rules = &art.content().rules;
        let is_at_hand = |&stage: &usize| {
            let name = art.content().stages.name(rules.stages[stage]);
            sources_for_stage(&art.assets, name).keys().all(|sheet| is_fetched(sheet))
        };
        let stages: Vec<_> = (0..rules.stages.len()).filter(is_at_hand).collect();
        let stage = stages[number.checked_rem(stages.len())?];
        let ship = number % rules.ships.len();
        let world = |at| World::new(Arc::clone(&art.assets.content), Setup { stage, ship, at, ..Setup::default() });
        let world = world(StartAt::Seconds(20.0)).or_else(|_| world(StartAt::Beginning)).ok()?;
        Some(Self { world, view: GameView::default(), autopilot: Autopilot::default() })
    }
}

impl Screen for Demo {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        self.world.step(self.autopilot.controls(&self.world));
        self.view.observe(art, &self.world);
        let is_over = self.world.ticks() >= MAX_TICKS || self.world.outcome().is_some();
        if is_over || !context.input.presses().is_empty() { Transition::Back } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        self.view.draw_over(canvas, &self.world, context.hud(&self.world), lag, &|canvas| {
            draw_logo(canvas, vec2(240.0, 556.0), 0.4, palette::WHITE.faded(0.9));
            let blinking = palette::AMBER.faded(0.65 + 0.35 * (context.ticks as f32 * 0.1).sin());
            let call = if context.input.device == Device::Touch { "Tap to play" } else { "Press any key" };
            canvas.text(call, vec2(240.0, 606.0), TextStyle::large(0.6).centred().paint(blinking));
        });
        tap_anywhere(canvas, CONFIRM);
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene { music: Some("title"), ..Scene::of(&self.world) })
    }

    fn hot_reload(&mut self, _: &Art) {
        self.view.clear_particles();
    }

    fn caption(&self) -> &str {
        "Demonstration"
    }
}
