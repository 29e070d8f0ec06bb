//! A game in play.

mod choices;

use choices::Choice;
use glam::vec2;

use crate::autopilot::Autopilot;
use crate::input::Action;
use crate::screens::menu::Menu;
use crate::screens::review::Death;
use crate::screens::run::Run;
use crate::screens::{Launch, Scene, Screen, Shared, Turn, report_stopped_patterns};
use crate::sim::{Controls, Event, Outcome, RewindBuffer, SetupError, Tally, World};
use crate::view::{Art, Canvas, GameView, Pen, music_of, palette};

/// Ticks for which a death's review is offered on the field.
const OFFER_TICKS: u32 = 300;

pub struct Play {
    pub run: Run,
    launch: Launch,
    show: GameView,
    autopilot: Option<Autopilot>,
    /// While there is one the world stands still: paused, or at its outcome. With the ticks that it has been up.
    menu: Option<(Menu, u32)>,
    /// In slow motion: the share of a tick that is due, and the buttons tapped since the last.
    owed: f32,
    tapped: Controls,
    at_stage_start: Tally,
    death: Option<Death>,
    /// The button that closed a menu does not bomb.
    bomb_is_barred: bool,
}

impl Play {
    pub fn new(art: &Art, launch: Launch) -> Result<Self, SetupError> {
        Ok(Self {
            run: Run::new(&art.assets, launch)?,
            launch,
            show: GameView::default(),
            autopilot: launch.autopilot.then(Autopilot::default),
            menu: None,
            owed: 0.0,
            tapped: Controls::default(),
            at_stage_start: Tally::default(),
            death: None,
            bomb_is_barred: true,
        })
    }

    /// From a menu, which says why if it cannot.
    pub(super) fn start(art: &Art, shared: &mut Shared, mut launch: Launch) -> Option<Self> {
        if !launch.keeps_seed {
            launch.setup.seed = shared.ticks.into();
        }
        Self::new(art, launch).map_err(|why| shared.notify(why)).ok()
    }

    /// Goes on from where the editor left the game, to which `tape` leads.
    pub fn resume_from(&mut self, world: &World, tape: RewindBuffer) {
        let ended = self.run.world.outcome();
        if world.ticks() != self.run.world.ticks() {
            self.run.spoil();
            self.show.clear_particles();
        }
        (self.run.world, self.run.tape) = (world.clone(), tape);
        self.menu.take_if(|_| ended.is_none() || world.outcome() != ended);
    }

    fn speed(&self) -> f32 {
        self.launch.practice.unwrap_or(1.0)
    }

    fn controls(&mut self, shared: &Shared) -> Controls {
        let is_down = |action| shared.input.is_down(action);
        self.bomb_is_barred &= is_down(Action::Bomb);
        Controls {
            steer: shared.input.steer(),
            shoot: is_down(Action::Shoot) != shared.settings().auto_fire,
            focus: is_down(Action::Focus),
            blade: is_down(Action::Blade) || self.tapped.blade,
            bomb: is_down(Action::Bomb) && !self.bomb_is_barred || self.tapped.bomb,
        }
    }

    fn step(&mut self, art: &Art, shared: &mut Shared) {
        (self.tapped, self.owed) = (self.controls(shared), self.owed + self.speed());
        if self.owed < 1.0 {
            return;
        }
        self.owed -= 1.0;
        let pressed = std::mem::take(&mut self.tapped);
        let controls = self.autopilot.as_mut().map_or(pressed, |autopilot| autopilot.controls(&self.run.world));
        self.run.step(controls, shared, self.autopilot.is_none() && self.speed() == 1.0);
        let world = &self.run.world;
        self.show.observe(art, world);
        shared.cues.append(&mut self.show.cues);
        report_stopped_patterns(&art.assets, world);
        if world.events().iter().any(|event| matches!(event, Event::ShipLost { .. })) {
            self.death = Some(Death::new(&self.run.tape, world));
        }
        if let Some(outcome) = world.outcome() {
            shared.sound(if outcome == Outcome::Cleared { "stage-clear" } else { "game-over" });
            self.interrupt();
        }
    }
}

impl Screen for Play {
    fn tick(&mut self, art: &Art, shared: &mut Shared) -> Turn {
        // A menu's own keys keep their meaning there, whatever else they are bound to.
        let is_for_menu =
            self.menu.is_some() && shared.input.presses().iter().any(|press| press.source.fixed_nav().is_some());
        let was_pressed = |action| !is_for_menu && shared.input.was_pressed(action);
        // In a game that counts, a stray key must not throw the run away.
        let may_retry =
            self.launch.practice.is_some() || self.menu.is_some() && self.choices().contains(&Choice::Retry);
        let choice = if was_pressed(Action::WhatHitMe) && self.death.is_some() {
            Some(Choice::WhatHitMe)
        } else if was_pressed(Action::Retry) && may_retry {
            Some(Choice::Retry)
        } else if self.menu.is_some() {
            self.tick_menu(shared)
        } else if was_pressed(Action::Pause) {
            shared.sound("pause");
            self.interrupt();
            None
        } else {
            self.step(art, shared);
            None
        };
        choice.map_or(Turn::Stay, |choice| self.choose(art, shared, choice))
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, lag: f32) {
        self.draw_behind(canvas, shared, lag);
        let pen = Pen::small(1.1).centred();
        match &self.menu {
            // With the overlay on, a pause is for looking at the boxes, so nothing covers them.
            Some(_) if shared.boxes && self.run.world.outcome().is_none() => {
                canvas.text("Paused. F1 for the menu", vec2(240.0, 596.0), pen);
            }
            Some((menu, ticks)) => self.draw_menu(canvas, menu, *ticks),
            None if self.death.as_ref().is_some_and(|death| self.run.world.ticks() < death.tick + OFFER_TICKS) => {
                let offer = format!("{}: what hit me?", shared.input.hint(Action::WhatHitMe));
                canvas.text(&offer, vec2(240.0, 596.0), pen);
            }
            None => {}
        }
    }

    fn draw_behind(&self, canvas: &mut Canvas, shared: &Shared, lag: f32) {
        // In slow motion, the way from the tick before to the newest is spread over several frames.
        let lag = if self.speed() < 1.0 { 1.0 - self.owed - (1.0 - lag) * self.speed() } else { lag };
        let world = &self.run.world;
        self.show.draw(canvas, world, shared.hud(world.difficulty()), if self.menu.is_some() { 0.0 } else { lag });
        if self.launch.practice.is_some() || self.run.is_spoilt() {
            canvas.text("PRACTICE", vec2(240.0, 614.0), Pen::small(1.1).centred().paint(palette::AMBER));
        }
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene { stage: self.run.world.stage_name(), music: music_of(&self.run.world) })
    }

    fn caption(&self) -> &str {
        let world = &self.run.world;
        match (world.outcome(), &self.menu) {
            (Some(Outcome::Cleared), _) if self.launch.setup.attack.is_some() => "Attack over",
            (Some(Outcome::Cleared), _) => "Stage clear",
            (Some(Outcome::GameOver), _) => "Game over",
            (None, Some(_)) => "Paused",
            (None, None) => &world.content().stages[world.schedule().stage()].name,
        }
    }

    fn interrupt(&mut self) {
        self.menu.get_or_insert_default();
    }

    fn adopt(&mut self, art: &Art) {
        self.show.clear_particles();
        if self.run.world.hot_reload(std::sync::Arc::clone(&art.assets.content)) {
            // What went before no longer leads here.
            self.run.tape = RewindBuffer::default();
            self.run.spoil();
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.run.finish(shared);
    }

    fn play(&mut self) -> Option<&mut Play> {
        Some(self)
    }
}
