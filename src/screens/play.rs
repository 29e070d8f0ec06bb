//! The screen of a game in play. It turns the input into controls, steps the run, and pauses it.

use std::sync::Arc;

use glam::vec2;

use super::death::Death;
use super::footer::draw_footer;
use super::join_dialog::{Answer, JoinDialog};
use super::pause_menu::{Choice, PauseMenu};
use super::run::Run;
use super::team_controls::TeamControls;
use super::touch_buttons::draw_touch_buttons;
use super::{Destination, Launch, Scene, Screen, ScreenContext, Transition, report_pattern_faults};
use crate::autopilot::{Autopilot, Crew, Style};
use crate::input::{Action, Device, Input, Meaning, Seat, Seats};
use crate::replay::Replay;
use crate::sim::{Event, Outcome, RewindBuffer, SetupError, Tally, TickControls, World};
use crate::view::{Art, Canvas, GameView, TextStyle, palette};

/// The field offers "what hit me" for this many ticks after a death.
const OFFER_TICKS: u32 = 300;

pub struct Play {
    pub run: Run,
    view: GameView,
    autopilot: Option<Crew>,
    /// The world stands still while this menu is open: in a pause, or at the stage's end.
    menu: Option<PauseMenu>,
    /// The world also stands still while a second player chooses a ship.
    join_dialog: Option<JoinDialog>,
    /// The share of the next tick that has passed, in slow motion.
    tick_due: f32,
    controls: TeamControls,
    /// The tally as the stage began, from which its results are counted.
    at_stage_start: Tally,
    /// The latest death in this stage and credit.
    death: Option<Death>,
}

impl Play {
    pub fn new(art: &Art, launch: Launch) -> Result<Self, SetupError> {
        let mut controls = TeamControls::default();
        if let Some(ship) = launch.second_ship {
            controls.join(ship);
        }
        Ok(Self {
            run: Run::new(&art.assets, launch)?,
            view: GameView::default(),
            autopilot: launch.autopilot.then(|| Crew::new(Autopilot::new, Style::default(), 0, launch.second_ship)),
            menu: None,
            join_dialog: None,
            tick_due: 0.0,
            controls,
            at_stage_start: Tally::default(),
            death: None,
        })
    }

    /// Plays a recording again from its start, unseen, so that the game and its recording go on from its end.
    pub fn after(
        art: &Art,
        context: &mut ScreenContext,
        replay: &Replay,
        practice: Option<f32>,
    ) -> Result<Self, SetupError> {
        let mut play = Self::new(art, Launch { setup: replay.label.setup, practice, ..Launch::default() })?;
        for recorded in &replay.ticks {
            if play.run.world.outcome() == Some(Outcome::Cleared) {
                play.at_stage_start = *play.run.world.tally();
            }
            play.run.step(recorded.controls, context, false);
        }
        play.interrupt();
        Ok(play)
    }

    /// Goes on from the world that the editor left. `history` holds the seconds that lead to it.
    pub fn resume_from(&mut self, world: &World, history: RewindBuffer) {
        let ended = self.run.world.outcome();
        if world.ticks() != self.run.world.ticks() {
            self.run.mark_unranked();
        }
        self.view.clear_particles();
        self.run.world = world.clone();
        self.run.history = history;
        if ended.is_none() || world.outcome() != ended {
            self.menu = None;
        }
        self.join_dialog = None;
        self.controls.follow(world);
    }

    fn speed(&self) -> f32 {
        self.run.launch.practice.unwrap_or(1.0)
    }

    fn step(&mut self, art: &Art, context: &mut ScreenContext) {
        if context.input.seats.is_none() {
            context.input.note_flight();
        }
        self.controls.read(context, &self.run.world);
        self.tick_due += self.speed();
        if self.tick_due < 1.0 {
            return;
        }
        self.tick_due -= 1.0;
        let pressed = self.controls.take(&self.run.world);
        let controls = match &mut self.autopilot {
            Some(autopilot) => autopilot.controls(&self.run.world),
            None => pressed,
        };
        self.play_tick(art, context, controls);
    }

    fn play_tick(&mut self, art: &Art, context: &mut ScreenContext, controls: TickControls) {
        self.run.step(controls, context, self.autopilot.is_none() && self.speed() == 1.0);
        let world = &self.run.world;
        self.view.observe(art, world);
        context.cues.append(&mut self.view.cues);
        report_pattern_faults(&art.assets, world);
        for &event in world.events() {
            if let Event::ShipLost { player, .. } = event {
                self.death = Some(Death::new(&self.run.history, world, player));
            }
        }
        if let Some(outcome) = world.outcome()
            && !self.rushes_on()
        {
            context.play_sound(if outcome == Outcome::Cleared { "stage-clear" } else { "game-over" });
            self.interrupt();
        }
    }

    /// Whether a boss has just been cleared, and the next comes with no menu between.
    fn rushes_on(&self) -> bool {
        self.run.world.outcome() == Some(Outcome::Cleared) && self.run.world.rushes_on()
    }

    fn choices(&self) -> Vec<Choice> {
        Choice::offered(&self.run, &self.controls, self.death.is_some())
    }

    fn tick_menu(&mut self, context: &mut ScreenContext) -> Option<Choice> {
        self.controls.wait_for_menu(self.run.world.outcome().is_none());
        let choices = self.choices();
        self.menu.as_mut()?.tick(context, &mut self.run, &choices)
    }

    fn tick_join_dialog(&mut self, context: &mut ScreenContext) {
        self.controls.wait_for_menu(true);
        let Some(answer) = self.join_dialog.as_mut().and_then(|dialog| dialog.tick(context, &self.run.world)) else {
            return;
        };
        self.join_dialog = None;
        if let Answer::Join { ship } = answer {
            self.controls.join(ship);
            self.menu = None;
        }
    }

    /// Two players keep their devices until the game ends or one leaves. Those who have not chosen any share the keyboard.
    fn update_seats(&self, input: &mut Input) {
        if !self.controls.is_for_two(&self.run.world) {
            input.seats = None;
        } else if input.seats.get_or_insert_default().of(0) == Seat::Touch {
            // The screen's buttons stay, whatever the second player presses.
            input.device = Device::Touch;
        }
    }

    /// Who would have which device, if a second player has just asked to join and may.
    fn join_request(&self, input: &Input) -> Option<Seats> {
        if !self.controls.can_join(&self.run.world) || self.autopilot.is_some() || input.seats.is_some() {
            return None;
        }
        // In a menu, Start may be a lone player's, who has just come back to the window or plugged a pad in again.
        input
            .join_request()
            .filter(|seats| self.menu.is_none() || seats.of(1) == Seat::Keys || seats.of(0) != Seat::Keys)
    }

    fn choose(&mut self, art: &Art, context: &mut ScreenContext, choice: Choice) -> Transition {
        match choice {
            Choice::Resume => self.menu = None,
            Choice::NextStage | Choice::Continue => {
                self.menu = None;
                self.death = None;
                self.view.clear_particles();
                if choice == Choice::NextStage {
                    self.at_stage_start = *self.run.world.tally();
                }
                if let Some(controls) = self.controls.to_go_on(&self.run.world) {
                    self.play_tick(art, context, controls);
                }
            }
            Choice::WhatHitMe => {
                self.interrupt();
                if let Some(death) = &self.death {
                    return Transition::Open(Destination::WhatHitMe(Box::new(death.clone())));
                }
            }
            Choice::Speed => {}
            Choice::Join => self.join_dialog = Some(JoinDialog::new(&self.run.world)),
            Choice::Leave => self.controls.leave(),
            Choice::Retry => return self.retry(context),
            Choice::Options => return Transition::Open(Destination::Options),
            Choice::End => return self.end_game(context),
        }
        Transition::Stay
    }

    /// With the overlay on, a pause is for looking at the boxes, so no menu covers them.
    fn is_paused_for_boxes(&self, context: &ScreenContext) -> bool {
        self.menu.is_some() && context.boxes && self.run.world.outcome().is_none()
    }

    fn draw_hints(&self, canvas: &mut Canvas, context: &ScreenContext) {
        let style = TextStyle::small(1.1).centred();
        let has_just_died = self.death.as_ref().is_some_and(|death| self.run.world.ticks() < death.tick + OFFER_TICKS);
        // Two players' stock and offers take more room along the bottom.
        let baseline = if self.run.world.players().len() > 1 { 583.0 } else { 604.0 };
        // The ship starts in the middle, so the hints keep to the side.
        let beside_ship = vec2(100.0, baseline);
        if self.is_paused_for_boxes(context) {
            let is_touch = context.input.device == Device::Touch;
            canvas.text(if is_touch { "Paused" } else { "Paused. F1 for the menu" }, beside_ship, style);
        } else if has_just_died && self.menu.is_none() {
            canvas.text(&format!("{}: what hit me?", context.input.hint(Action::WhatHitMe)), beside_ship, style);
        }
        if self.menu.is_none() {
            self.controls.draw_offers(canvas, context, &self.run.world);
        }
        if self.run.launch.practice.is_some() || self.run.is_altered() {
            canvas.text("PRACTICE", vec2(410.0, baseline), style.paint(palette::AMBER));
        }
    }

    /// A high score is kept under the last name used, so that a retry is quick. If there is none, it asks for one.
    fn retry(&mut self, context: &mut ScreenContext) -> Transition {
        let mut launch = self.run.launch_again();
        if self.controls.has_second_left() {
            launch.second_ship = None;
        }
        match self.run.finish(context) {
            Some(high_score) if high_score.entry.name.is_empty() => {
                Transition::Replace(Destination::NameEntry { high_score, retry: Some(launch) })
            }
            _ => Transition::Start(launch),
        }
    }

    fn end_game(&mut self, context: &mut ScreenContext) -> Transition {
        context.input.seats = None;
        let high_score = self.run.finish(context);
        if self.run.earns_ending() {
            return Transition::Replace(Destination::Ending { world: Box::new(self.run.world.clone()), high_score });
        }
        match high_score {
            Some(high_score) => Transition::Replace(Destination::NameEntry { high_score, retry: None }),
            None => Transition::Back,
        }
    }
}

impl Screen for Play {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        if self.join_dialog.is_some() {
            self.tick_join_dialog(context);
            return Transition::Stay;
        }
        self.update_seats(&mut context.input);
        if let Some(seats) = self.join_request(&context.input) {
            context.input.seats = Some(seats);
            context.play_sound("menu-confirm");
            return self.choose(art, context, Choice::Join);
        }
        // A menu's own keys keep their meaning there, whatever else they are bound to.
        let is_for_menu =
            self.menu.is_some() && context.input.presses().iter().any(|press| press.source.fixed_nav().is_some());
        let was_pressed = |action| !is_for_menu && context.input.was_pressed(action);
        // In a ranked game, a stray key must not throw the run away, unless a time limit keeps it short.
        let may_retry = self.run.launch.practice.is_some()
            || self.run.world.ticks_left().is_some() && !self.run.awaits_outcome()
            || self.menu.is_some() && self.choices().contains(&Choice::Retry);
        let choice = if was_pressed(Action::WhatHitMe) && self.death.is_some() {
            Some(Choice::WhatHitMe)
        } else if was_pressed(Action::Retry) && may_retry {
            Some(Choice::Retry)
        } else if self.menu.is_some() {
            self.tick_menu(context)
        } else if self.rushes_on() {
            Some(Choice::NextStage)
        } else if context.input.asks_to_pause() {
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
        if let Some(dialog) = &self.join_dialog {
            dialog.draw(canvas, context, &self.run.world);
            return;
        }
        match &self.menu {
            None => draw_touch_buttons(canvas, context, &self.run.world, "Drag anywhere to fly."),
            Some(menu) if !self.is_paused_for_boxes(context) => {
                menu.draw(canvas, context, self.caption(), &self.run, &self.choices(), self.at_stage_start);
            }
            Some(_) if context.input.device == Device::Touch => {
                let hints = [(Meaning::Action(Action::Pause), "resume"), (Meaning::Action(Action::Boxes), "menu")];
                draw_footer(canvas, context, &[&hints]);
            }
            Some(_) => {}
        }
    }

    fn draw_behind(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        // In slow motion, the way from the tick before to the newest is spread over several frames.
        let lag = if self.speed() < 1.0 { 1.0 - self.tick_due - (1.0 - lag) * self.speed() } else { lag };
        let lag = if self.menu.is_some() || self.join_dialog.is_some() { 0.0 } else { lag };
        let world = &self.run.world;
        let mut hud = context.hud(world);
        hud.records.lead = self.run.lead();
        self.view.draw_over(canvas, world, hud, lag, &|canvas| self.draw_hints(canvas, context));
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene::of(&self.run.world))
    }

    fn caption(&self) -> &str {
        let world = &self.run.world;
        match (world.outcome(), &self.menu) {
            (Some(Outcome::Cleared), _) if self.run.launch.setup.attack.is_some() => "Attack over",
            (Some(Outcome::Cleared), _) if world.schedule().is_time_up() => "Time up",
            (Some(Outcome::Cleared), _) if world.mode().is_some() && world.has_won() => "All clear",
            (Some(Outcome::Cleared), _) => "Stage clear",
            (Some(Outcome::GameOver), _) => "Game over",
            _ if self.join_dialog.is_some() => "Player 2",
            (None, Some(_)) => "Paused",
            (None, None) => &world.content().stages[world.schedule().stage()].name,
        }
    }

    fn interrupt(&mut self) {
        self.menu.get_or_insert_default();
    }

    fn hot_reload(&mut self, art: &Art) {
        self.view.clear_particles();
        if self.run.world.hot_reload(Arc::clone(&art.assets.content)) {
            // Under the new rules, the recorded controls no longer lead to this world.
            self.run.history = RewindBuffer::default();
            self.run.mark_unranked();
        }
    }

    fn shut_down(&mut self, context: &mut ScreenContext) {
        context.input.seats = None;
        self.run.finish(context);
    }
}
