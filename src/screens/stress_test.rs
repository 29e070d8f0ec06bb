//! The stress test: any number of live bullets against a swarm, with the graph of time by phase.

use std::sync::Arc;

use glam::vec2;
use hitframe_core::geom::Rect;

use super::footer::{BACK, DOWN, UP, draw_footer};
use super::{Scene, Screen, ScreenContext, Transition};
use crate::formats::Assets;
use crate::input::Nav;
use crate::sim::{MAX_BULLETS, SetupError, TickControls, World, stress};
use crate::view::{Art, Canvas, GameView, TextStyle, palette, with_commas};

const BULLET_COUNTS: [usize; 8] = [1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, MAX_BULLETS];

pub struct StressTest {
    world: World,
    view: GameView,
    bullets: usize,
}

impl StressTest {
    pub const DEFAULT_BULLETS: usize = 10_000;

    pub fn new(assets: &Assets, bullets: usize) -> Result<Self, SetupError> {
        Ok(Self { world: stress::start(Arc::clone(&assets.content), bullets)?, view: GameView::default(), bullets })
    }
}

impl Screen for StressTest {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let next = |nav| match nav {
            Nav::Step(direction) if direction.x > direction.y => {
                BULLET_COUNTS.into_iter().find(|&step| step > self.bullets)
            }
            Nav::Step(_) => BULLET_COUNTS.into_iter().rfind(|&step| step < self.bullets),
            _ => None,
        };
        if let Some(bullets) = context.input.navs().find_map(next)
            && let Ok(other) = Self::new(&art.assets, bullets)
        {
            *self = other;
        }
        stress::top_up(&mut self.world, self.bullets);
        context.timings.step(&mut self.world, TickControls::default());
        if context.input.navs().any(|nav| nav == Nav::Back) { Transition::Back } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        self.view.draw_without_hud(canvas, &self.world, lag);
        context.hud(&self.world).draw_around(canvas, &self.world);
        let world = &self.world;
        let style = TextStyle::large(0.6).centred().max_width(460.0);
        let live = with_commas((world.player().shots().len() + world.bullets().len()) as u64);
        canvas.fill(Rect::from_xywh([0.0, 588.0, 480.0, 52.0]), palette::INK.faded(0.85));
        canvas.text(
            &format!("{live} bullets    {} enemies", with_commas(world.enemies().iter().count() as u64)),
            vec2(240.0, 608.0),
            style,
        );
        draw_footer(canvas, context, &[&[(DOWN, "fewer"), (UP, "more"), (BACK, "back")]]);
        context.timings.draw_graph(canvas);
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene { music: None, ..Scene::of(&self.world) })
    }

    fn caption(&self) -> &str {
        "Stress test"
    }
}
