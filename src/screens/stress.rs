//! The stress test: any number of live bullets against a swarm, with the graph of time by phase.

use std::sync::Arc;

use glam::vec2;
use hitframe_core::geom::Rect;

use super::menu::draw_hint;
use super::{Scene, Screen, Shared, Turn};
use crate::formats::Assets;
use crate::input::Nav;
use crate::sim::{Controls, MAX_BULLETS, SetupError, World, stress};
use crate::view::{Art, Canvas, GameView, Pen, palette, with_commas};

const STEPS: [usize; 8] = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, MAX_BULLETS];

pub struct Stress {
    world: World,
    show: GameView,
    bullets: usize,
}

impl Stress {
    pub const USUAL: usize = 10_000;

    pub fn new(assets: &Assets, bullets: usize) -> Result<Self, SetupError> {
        Ok(Self { world: stress::start(Arc::clone(&assets.content), bullets)?, show: GameView::default(), bullets })
    }
}

impl Screen for Stress {
    fn tick(&mut self, art: &Art, shared: &mut Shared) -> Turn {
        let next = |nav| match nav {
            Nav::Step(way) if way.x > way.y => STEPS.into_iter().find(|&step| step > self.bullets),
            Nav::Step(_) => STEPS.into_iter().rfind(|&step| step < self.bullets),
            _ => None,
        };
        if let Some(Ok(other)) = shared.input.navs().find_map(next).map(|bullets| Self::new(&art.assets, bullets)) {
            *self = other;
        }
        stress::top_up(&mut self.world, self.bullets);
        shared.timings.step(&mut self.world, Controls::default());
        if shared.input.navs().any(|nav| nav == Nav::Back) { Turn::Back } else { Turn::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, lag: f32) {
        self.show.draw_bare(canvas, &self.world, lag);
        shared.hud(self.world.difficulty()).draw_around(canvas, &self.world);
        let (world, pen) = (&self.world, Pen::large(0.6).centred().within(460.0));
        let live = with_commas((world.player().shots().len() + world.bullets().len()) as u64);
        canvas.fill(Rect::from_xywh([0.0, 588.0, 480.0, 52.0]), palette::INK.faded(0.85));
        canvas.text(
            &format!("{live} bullets    {} enemies", with_commas(world.enemies().iter().count() as u64)),
            vec2(240.0, 612.0),
            pen,
        );
        draw_hint(canvas, &format!("Up, down: more or fewer      {}: back", shared.input.hints()[2]));
        shared.timings.draw_graph(canvas);
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene { stage: self.world.stage_name(), music: None })
    }

    fn caption(&self) -> &str {
        "Stress test"
    }
}
