//! The title screen, over the first stage's scenery.

use std::sync::Arc;

use glam::{Vec2, vec2};
use hitframe_core::geom::Rect;

use super::credits::Credits;
use super::demo::Demo;
use super::how_to_play::HowToPlay;
use super::menu::{LINE, Menu, Pick, Row, draw_hint};
use super::options::Options;
use super::practice::Practice;
use super::replays::Replays;
use super::scores::HighScores;
use super::start::Start;
use super::{Launch, Scene, Screen, Shared, Stress, Turn};
use crate::content::{Clip, FIELD};
use crate::sim::{Setup, World};
use crate::view::{Art, Backdrop, Canvas, Pen, palette};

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

    fn open(&self, art: &Art, shared: &mut Shared) -> Turn {
        match CHOICES[self.menu.selected] {
            "Start" => Turn::open(Start::new(self.launch)),
            "Practice" => Turn::open(Practice::new(self.launch)),
            "High scores" => Turn::open(HighScores::new(shared.settings().difficulty, 0)),
            "Replays" => Turn::open(Replays::new(shared)),
            "Options" => Turn::open(Options::default()),
            "How to play" => Turn::open(HowToPlay::default()),
            "Stress test" => {
                Stress::new(&art.assets, Stress::USUAL).map_err(|why| shared.notify(why)).map_or(Turn::Stay, Turn::open)
            }
            "Credits" => Turn::open(Credits),
            _ => Turn::Back,
        }
    }
}

/// The game that would start.
fn first_world(art: &Art, shared: &Shared) -> Option<World> {
    let (settings, content) = (shared.settings(), &art.assets.content);
    let ship = settings.ship.min(content.rules.ships.len() - 1);
    World::new(Arc::clone(content), Setup { ship, difficulty: settings.difficulty, ..Setup::default() }).ok()
}

impl Screen for Title {
    fn tick(&mut self, art: &Art, shared: &mut Shared) -> Turn {
        self.idle = if shared.input.presses().is_empty() { self.idle + 1 } else { 0 };
        if self.idle == PATIENCE {
            (self.idle, self.demos) = (0, self.demos + 1);
            return Demo::new(art, self.demos - 1).map_or(Turn::Stay, Turn::open);
        }
        match self.menu.tick(shared, CHOICES.len()) {
            Some(Pick::Chosen) => return self.open(art, shared),
            Some(Pick::Back) => self.menu.selected = CHOICES.len() - 1,
            _ => {}
        }
        Turn::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, lag: f32) {
        self.draw_behind(canvas, shared, lag);
        let (skin, ticks) = (&canvas.art.skin, shared.ticks as f32 - lag);
        canvas.stretched(skin.fade, Rect::from_xywh([0.0, 0.0, 480.0, 300.0]), palette::INK.faded(0.75));
        for _ in 0..2 {
            canvas.stretched(
                skin.fade,
                Rect { min: vec2(0.0, 640.0), max: vec2(480.0, 280.0) },
                palette::INK.faded(0.9),
            );
        }
        first_world(canvas.art, shared).inspect(|world| draw_formation(canvas, world, ticks));
        let arrived = 1.0 - (1.0 - (ticks / 30.0).min(1.0)).powi(3);
        let logo = palette::WHITE.faded(arrived).flashed(palette::WHITE, (1.0 - arrived) * canvas.style.flash);
        canvas.turned(skin.logo, 0, vec2(240.0, 104.0), Vec2::splat(1.4 - 0.4 * arrived), Vec2::X, logo);
        canvas.text("Shells open to fire. Hit that frame.", vec2(240.0, 190.0), Pen::small(1.2).centred());
        self.menu.draw(canvas, Rect::from_xywh([140.0, 372.0, 200.0, LINE * 9.0]), &CHOICES.map(Row::new));
        let [steer, confirm, _] = shared.input.hints();
        draw_hint(canvas, &format!("{steer}: move      {confirm}: choose"));
    }

    fn draw_behind(&self, canvas: &mut Canvas, shared: &Shared, lag: f32) {
        let Some(world) = first_world(canvas.art, shared) else { return };
        let (stage, ticks) = (&world.content().stages[world.schedule().stage()], shared.ticks as f32 - lag);
        let scrolled = stage.length() as f32 * stage.scroll + PAST_THE_END + ticks * SCROLL;
        let backdrop = Backdrop { scenery: &stage.scenery, scrolled, ticks };
        canvas.clip(FIELD);
        backdrop.draw(canvas, false);
        backdrop.draw(canvas, true);
        shared.hud(world.difficulty()).draw_around(canvas, &world);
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
        canvas.turned(clip, ticks as u32, shadow, Vec2::splat(size * 0.8), Vec2::X, palette::INK.faded(0.3));
        canvas.turned(clip, ticks as u32, at, Vec2::splat(size), Vec2::X, palette::WHITE);
    }
}
