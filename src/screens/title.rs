//! The title screen, over the first stage's scenery.

use std::sync::Arc;

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::credits::Credits;
use super::demo::Demo;
use super::high_scores::HighScores;
use super::how_to_play::HowToPlay;
use super::menu::{Menu, MenuAction, ROW_HEIGHT, Row, draw_hint};
use super::options::Options;
use super::practice::Practice;
use super::replay_list::ReplayList;
use super::ship_select::ShipSelect;
use super::{Launch, Scene, Screen, ScreenContext, StressTest, Transition};
use crate::content::{Clip, FIELD};
use crate::sim::{Setup, World};
use crate::view::{Art, Backdrop, Canvas, TextStyle, palette};

/// The title flies on from this far past the stage's last wave, at this many units a tick.
const PAST_THE_END: f32 = 400.0;
const SCROLL: f32 = 1.6;
/// Ticks with no key, after which a demonstration plays.
const PATIENCE: u32 = 20 * 60;
const CHOICES: [&str; 9] =
    ["Start", "Practice", "High scores", "Replays", "Options", "How to play", "Stress test", "Credits", "Quit"];

pub struct Title {
    launch: Launch,
    menu: Menu,
    idle: u32,
    demos: usize,
}

impl Title {
    pub fn new(launch: Launch) -> Self {
        Self { launch, menu: Menu::default(), idle: 0, demos: 0 }
    }

    fn open(&self, art: &Art, context: &mut ScreenContext) -> Transition {
        match CHOICES[self.menu.selected] {
            "Start" => Transition::open(ShipSelect::new(self.launch)),
            "Practice" => Transition::open(Practice::new(self.launch)),
            "High scores" => Transition::open(HighScores::new(context.settings().difficulty, 0)),
            "Replays" => Transition::open(ReplayList::new(context)),
            "Options" => Transition::open(Options::default()),
            "How to play" => Transition::open(HowToPlay::default()),
            "Stress test" => StressTest::new(&art.assets, StressTest::DEFAULT_BULLETS)
                .map_err(|why| context.notify(why))
                .map_or(Transition::Stay, Transition::open),
            "Credits" => Transition::open(Credits),
            _ => Transition::Back,
        }
    }
}

/// The game that would start.
fn first_world(art: &Art, context: &ScreenContext) -> Option<World> {
    let (settings, content) = (context.settings(), &art.assets.content);
    let ship = settings.ship.min(content.rules.ships.len() - 1);
    World::new(Arc::clone(content), Setup { ship, difficulty: settings.difficulty, ..Setup::default() }).ok()
}

impl Screen for Title {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        self.idle = if context.input.presses().is_empty() { self.idle + 1 } else { 0 };
        if self.idle == PATIENCE {
            (self.idle, self.demos) = (0, self.demos + 1);
            return Demo::new(art, self.demos - 1).map_or(Transition::Stay, Transition::open);
        }
        match self.menu.tick(context, CHOICES.len()) {
            Some(MenuAction::Chosen) => return self.open(art, context),
            Some(MenuAction::Back) => self.menu.selected = CHOICES.len() - 1,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        self.draw_behind(canvas, context, lag);
        let (interface, ticks) = (&canvas.art.interface, context.ticks as f32 - lag);
        canvas.stretched(interface.fade, Rect::from_xywh([0.0, 0.0, 480.0, 300.0]), palette::INK.faded(0.75));
        for _ in 0..2 {
            canvas.stretched(
                interface.fade,
                Rect { min: vec2(0.0, 640.0), max: vec2(480.0, 280.0) },
                palette::INK.faded(0.9),
            );
        }
        first_world(canvas.art, context).inspect(|world| draw_formation(canvas, world, ticks));
        let arrived = 1.0 - (1.0 - (ticks / 30.0).min(1.0)).powi(3);
        let logo = palette::WHITE.faded(arrived).flashed(palette::WHITE, (1.0 - arrived) * canvas.options.flash);
        canvas.transformed(interface.logo, 0, vec2(240.0, 104.0), Vec2::splat(1.4 - 0.4 * arrived), Vec2::X, logo);
        canvas.text("Shells open to fire. Hit that frame.", vec2(240.0, 190.0), TextStyle::small(1.2).centred());
        self.menu.draw(canvas, Rect::from_xywh([140.0, 372.0, 200.0, ROW_HEIGHT * 9.0]), &CHOICES.map(Row::new));
        let [steer, confirm, _] = context.input.hints();
        draw_hint(canvas, &format!("{steer}: move      {confirm}: choose"));
    }

    fn draw_behind(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let Some(world) = first_world(canvas.art, context) else { return };
        let (stage, ticks) = (&world.content().stages[world.schedule().stage()], context.ticks as f32 - lag);
        let scrolled = stage.length() as f32 * stage.scroll + PAST_THE_END + ticks * SCROLL;
        let backdrop = Backdrop { scenery: &stage.scenery, scrolled, ticks };
        canvas.clip(FIELD);
        backdrop.draw(canvas, false);
        backdrop.draw(canvas, true);
        context.hud(world.difficulty()).draw_around(canvas, &world);
    }

    fn scene<'a>(&'a self, art: &'a Art) -> Option<Scene<'a>> {
        let content = art.content();
        Some(Scene { stage: content.stages.name(content.rules.stages[0]), music: Some("title") })
    }

    fn caption(&self) -> &str {
        ""
    }
}

/// The chosen ship between the two after it, weaving gently.
pub fn draw_formation(canvas: &mut Canvas, world: &World, ticks: f32) {
    let (ships, chosen) = (&world.content().rules.ships, world.player().ship());
    let chosen = ships.iter().position(|&ship| ship == chosen).unwrap_or(0);
    for (next, place, size, phase) in
        [(1, vec2(140.0, 308.0), 1.1, 1.0), (2, vec2(340.0, 308.0), 1.1, 2.2), (0, vec2(240.0, 272.0), 1.6, 0.0)]
    {
        let ship = &world.content().ships[ships[(chosen + next) % ships.len()]];
        let (sway, lean) = (ticks * 0.014 + phase).sin_cos();
        let bank = ((ship.banks.len() / 2) as f32 + lean * 0.8).round() as usize;
        let clip = Clip { sprite: ship.sprite, animation: ship.banks[bank.min(ship.banks.len() - 1)] };
        let at = place + vec2(sway * 20.0, (ticks * 0.023 + phase).sin() * 6.0);
        let shadow = at + vec2(20.0, 30.0) * size;
        canvas.transformed(clip, ticks as u32, shadow, Vec2::splat(size * 0.8), Vec2::X, palette::INK.faded(0.3));
        canvas.transformed(clip, ticks as u32, at, Vec2::splat(size), Vec2::X, palette::WHITE);
    }
}
