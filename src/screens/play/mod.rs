//! A game in play.

mod choices;

use choices::Choice;
use glam::vec2;

use crate::autopilot::Autopilot;
use crate::input::Action;
use crate::screens::menu::Menu;
use crate::screens::run::Run;
use crate::screens::what_hit_me::Death;
use crate::screens::{Launch, Scene, Screen, ScreenContext, Transition, report_stopped_patterns};
use crate::sim::{Controls, Event, Outcome, RewindBuffer, SetupError, Tally, World};
use crate::view::{Art, Canvas, GameView, TextStyle, music_of, palette};

/// Ticks for which a death's review is offered on the field.
const OFFER_TICKS: u32 = 300;

pub struct Play {
    pub run: Run,
    launch: Launch,
    view: GameView,
    autopilot: Option<Autopilot>,
    /// While there is one the world stands still: paused, or at its outcome. With the ticks that it has been up.
    menu: Option<(Menu, u32)>,
    /// In slow motion: the share of a tick that is due, and the buttons tapped since the last.
    tick_due: f32,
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
            view: GameView::default(),
            autopilot: launch.autopilot.then(Autopilot::default),
            menu: None,
            tick_due: 0.0,
            tapped: Controls::default(),
            at_stage_start: Tally::default(),
            death: None,
            bomb_is_barred: true,
        })
    }

    /// From a menu, which says why if it cannot.
    pub(super) fn start(art: &Art, context: &mut ScreenContext, mut launch: Launch) -> Option<Self> {
        if !launch.keeps_seed {
            launch.setup.seed = context.ticks.into();
        }
        Self::new(art, launch).map_err(|why| context.notify(why)).ok()
    }

    /// Goes on from where the editor left the game, to which `history` leads.
    pub fn resume_from(&mut self, world: &World, history: RewindBuffer) {
        let ended = self.run.world.outcome();
        if world.ticks() != self.run.world.ticks() {
            self.run.mark_unranked();
            self.view.clear_particles();
        }
        (self.run.world, self.run.history) = (world.clone(), history);
        self.menu.take_if(|_| ended.is_none() || world.outcome() != ended);
    }

    fn speed(&self) -> f32 {
        self.launch.practice.unwrap_or(1.0)
    }

    fn controls(&mut self, context: &ScreenContext) -> Controls {
        let is_down = |action| context.input.is_down(action);
        self.bomb_is_barred &= is_down(Action::Bomb);
        Controls {
            steer: context.input.steer(),
            shoot: is_down(Action::Shoot) != context.settings().auto_fire,
            focus: is_down(Action::Focus),
            blade: is_down(Action::Blade) || self.tapped.blade,
            bomb: is_down(Action::Bomb) && !self.bomb_is_barred || self.tapped.bomb,
        }
    }

    fn step(&mut self, art: &Art, context: &mut ScreenContext) {
        (self.tapped, self.tick_due) = (self.controls(context), self.tick_due + self.speed());
        if self.tick_due < 1.0 {
            return;
        }
        self.tick_due -= 1.0;
        let pressed = std::mem::take(&mut self.tapped);
        let controls = self.autopilot.as_mut().map_or(pressed, |autopilot| autopilot.controls(&self.run.world));
        self.run.step(controls, context, self.autopilot.is_none() && self.speed() == 1.0);
        let world = &self.run.world;
        self.view.observe(art, world);
        context.cues.append(&mut self.view.cues);
        report_stopped_patterns(&art.assets, world);
        if world.events().iter().any(|event| matches!(event, Event::ShipLost { .. })) {
            self.death = Some(Death::new(&self.run.history, world));
        }
        if let Some(outcome) = world.outcome() {
            context.play_sound(if outcome == Outcome::Cleared { "stage-clear" } else { "game-over" });
            self.interrupt();
        }
    }
}

impl Screen for Play {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        // A menu's own keys keep their meaning there, whatever else they are bound to.
        let is_for_menu =
            self.menu.is_some() && context.input.presses().iter().any(|press| press.source.fixed_nav().is_some());
        let was_pressed = |action| !is_for_menu && context.input.was_pressed(action);
        // In a game that is_ranked, a stray key must not throw the run away.
        let may_retry =
            self.launch.practice.is_some() || self.menu.is_some() && self.choices().contains(&Choice::Retry);
        let choice = if was_pressed(Action::WhatHitMe) && self.death.is_some() {
            Some(Choice::WhatHitMe)
        } else if was_pressed(Action::Retry) && may_retry {
            Some(Choice::Retry)
        } else if self.menu.is_some() {
            self.tick_menu(context)
        } else if was_pressed(Action::Pause) {
            context.play_sound("pause");
            self.interrupt();
            None
        } else {
            self.step(art, context);
            None
        };
        choice.map_or(Transition::Stay, |choice| self.choose(art, context, choice))
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        self.draw_behind(canvas, context, lag);
        let style = TextStyle::small(1.1).centred();
        match &self.menu {
            // With the overlay on, a pause is for looking at the boxes, so nothing covers them.
            Some(_) if context.boxes && self.run.world.outcome().is_none() => {
                canvas.text("Paused. F1 for the menu", vec2(240.0, 596.0), style);
            }
            Some((menu, ticks)) => self.draw_menu(canvas, menu, *ticks),
            None if self.death.as_ref().is_some_and(|death| self.run.world.ticks() < death.tick + OFFER_TICKS) => {
                let offer = format!("{}: what hit me?", context.input.hint(Action::WhatHitMe));
                canvas.text(&offer, vec2(240.0, 596.0), style);
            }
            None => {}
        }
    }

    fn draw_behind(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        // In slow motion, the way from the tick before to the newest is spread over several frames.
        let lag = if self.speed() < 1.0 { 1.0 - self.tick_due - (1.0 - lag) * self.speed() } else { lag };
        let world = &self.run.world;
        self.view.draw(canvas, world, context.hud(world.difficulty()), if self.menu.is_some() { 0.0 } else { lag });
        if self.launch.practice.is_some() || self.run.is_altered() {
            canvas.text("PRACTICE", vec2(240.0, 614.0), TextStyle::small(1.1).centred().paint(palette::AMBER));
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

    fn hot_reload(&mut self, art: &Art) {
        self.view.clear_particles();
        if self.run.world.hot_reload(std::sync::Arc::clone(&art.assets.content)) {
            // What went before no longer leads here.
            self.run.history = RewindBuffer::default();
            self.run.mark_unranked();
        }
    }

    fn shut_down(&mut self, context: &mut ScreenContext) {
        self.run.finish(context);
    }

    fn play(&mut self) -> Option<&mut Play> {
        Some(self)
    }
}
