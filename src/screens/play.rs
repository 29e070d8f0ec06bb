//! A game in play, with its menus for a pause, a cleared stage and a continue.

use glam::vec2;

use super::about::Ending;
use super::menu::{LINE, Menu, Pick, Row, draw_sheet, round};
use super::name::NameEntry;
use super::options::Options;
use super::practice::{SPEEDS, speed_row};
use super::review::{Death, Review};
use super::run::Run;
use super::{Launch, Scene, Screen, Shared, Turn, report_stopped_patterns, results};
use crate::autopilot::Autopilot;
use crate::input::Action;
use crate::sim::{Controls, Event, Outcome, SetupError, Tally, Tape, World};
use crate::view::{Art, Canvas, Pen, Show, music_of, palette};

/// The results take no key for this long, or a player who is still shooting would skip them.
const RESULTS_DELAY: u32 = 60;
/// Ticks for which a death's review is offered on the field.
const OFFER_TICKS: u32 = 300;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Resume,
    NextStage,
    Continue,
    WhatHitMe,
    Speed,
    Retry,
    Options,
    End,
}

pub struct Play {
    pub run: Run,
    launch: Launch,
    show: Show,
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
            show: Show::default(),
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
    pub fn resume_from(&mut self, world: &World, tape: Tape) {
        let ended = self.run.world.outcome;
        if world.ticks != self.run.world.ticks {
            self.run.spoil();
            self.show.clear_particles();
        }
        (self.run.world, self.run.tape) = (world.clone(), tape);
        self.menu.take_if(|_| ended.is_none() || world.outcome != ended);
    }

    fn speed(&self) -> f32 {
        self.launch.practice.unwrap_or(1.0)
    }

    fn choices(&self) -> Vec<Choice> {
        let (world, is_practice) =
            (&self.run.world, self.launch.practice.is_some() || self.launch.setup.attack.is_some());
        let (is_paused, is_lost) = (world.outcome.is_none(), world.outcome == Some(Outcome::GameOver));
        let offered = [
            (Choice::Resume, is_paused),
            (Choice::NextStage, !is_paused && !is_lost && !is_practice && !self.run.has_won()),
            (Choice::Continue, is_lost && !is_practice),
            (Choice::Retry, is_paused || is_lost || is_practice),
            (Choice::WhatHitMe, self.death.is_some() && (is_paused || is_lost)),
            (Choice::Speed, self.launch.practice.is_some()),
            (Choice::Options, is_paused),
            (Choice::End, true),
        ];
        offered.into_iter().filter_map(|(choice, is_offered)| is_offered.then_some(choice)).collect()
    }

    fn row(&self, choice: Choice) -> Row {
        Row::new(match choice {
            Choice::Resume => "Resume",
            Choice::NextStage => "Next stage",
            Choice::Continue => return Row::new("Continue").note("The score starts again from 0."),
            Choice::WhatHitMe => "What hit me",
            Choice::Speed => return speed_row(self.speed()),
            Choice::Retry => "Retry",
            Choice::Options => "Options",
            Choice::End if self.run.has_won() && self.launch.practice.is_none() => "Fly home",
            Choice::End => "End game",
        })
    }

    fn choose(&mut self, art: &Art, shared: &mut Shared, choice: Choice) -> Turn {
        match choice {
            Choice::Resume => self.menu = None,
            Choice::NextStage | Choice::Continue => {
                self.run.go_on();
                (self.menu, self.death) = (None, None);
                self.show.clear_particles();
                if choice == Choice::NextStage {
                    self.at_stage_start = self.run.world.tally;
                }
            }
            Choice::WhatHitMe => {
                self.interrupt();
                return self.death.as_ref().map_or(Turn::Stay, |death| Turn::open(Review::new(art, death)));
            }
            Choice::Speed => {}
            Choice::Retry => {
                self.run.finish(shared);
                return Self::start(art, shared, self.launch).map_or(Turn::Back, Turn::replace);
            }
            Choice::Options => return Turn::open(Options::default()),
            Choice::End => {
                let name_entry = self.run.finish(shared).map(|(entry, place)| NameEntry::new(entry, place));
                if self.run.has_won() && self.launch.practice.is_none() {
                    return Turn::replace(Ending::new(self.run.world.clone(), name_entry));
                }
                return name_entry.map_or(Turn::Back, Turn::replace);
            }
        }
        Turn::Stay
    }

    fn tick_menu(&mut self, shared: &mut Shared) -> Option<Choice> {
        let (choices, is_paused) = (self.choices(), self.run.world.outcome.is_none());
        let (menu, ticks) = self.menu.as_mut()?;
        (*ticks, self.bomb_is_barred) = (*ticks + 1, true);
        if !is_paused && *ticks < RESULTS_DELAY {
            return None;
        }
        let pick = if is_paused && shared.input.was_pressed(Action::Pause) {
            Pick::Back
        } else {
            menu.tick(shared, choices.len())?
        };
        match (pick, choices[menu.selected.min(choices.len() - 1)]) {
            (Pick::Back, _) if is_paused => return Some(Choice::Resume),
            (Pick::Back, _) => menu.selected = choices.len() - 1,
            (Pick::Turned(by), Choice::Speed) => {
                let now = SPEEDS.iter().position(|&speed| Some(speed) == self.launch.practice).unwrap_or(0);
                self.launch.practice = Some(SPEEDS[round(now, -by, SPEEDS.len())]);
            }
            (Pick::Chosen, choice) => return Some(choice),
            (Pick::Turned(_), _) => {}
        }
        None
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
        report_stopped_patterns(&art.assets.folder, world);
        if world.events.iter().any(|event| matches!(event, Event::ShipLost { .. })) {
            self.death = Some(Death::new(&self.run.tape, world));
        }
        if let Some(outcome) = world.outcome {
            shared.sound(if outcome == Outcome::Cleared { "stage-clear" } else { "game-over" });
            self.interrupt();
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas, menu: &Menu, ticks: u32) {
        let rows: Vec<_> = self.choices().into_iter().map(|choice| self.row(choice)).collect();
        let lines = results::lines(&self.run.world, self.at_stage_start);
        let height = LINE * rows.len() as f32;
        let size = vec2(if lines.is_empty() { 290.0 } else { 380.0 }, 116.0 + results::height(&lines) + height);
        let room = draw_sheet(canvas, self.caption(), size);
        results::draw(canvas, room, &lines, ticks);
        if self.run.world.outcome.is_none() || ticks >= RESULTS_DELAY {
            let top = room.min.y + results::height(&lines) + 4.0;
            menu.draw(canvas, crate::geom::Rect::from_xywh([140.0, top, 200.0, height]), &rows);
        }
    }
}

impl Screen for Play {
    fn tick(&mut self, art: &Art, shared: &mut Shared) -> Turn {
        let was_pressed = |action| shared.input.was_pressed(action);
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
            Some(_) if shared.boxes && self.run.world.outcome.is_none() => {
                canvas.text("Paused. F1 for the menu", vec2(240.0, 596.0), pen);
            }
            Some((menu, ticks)) => self.draw_menu(canvas, menu, *ticks),
            None if self.death.as_ref().is_some_and(|death| self.run.world.ticks < death.tick + OFFER_TICKS) => {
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
        self.show.draw(canvas, world, shared.hud(world.difficulty), if self.menu.is_some() { 0.0 } else { lag });
        if self.launch.practice.is_some() || self.run.is_spoilt() {
            canvas.text("PRACTICE", vec2(240.0, 614.0), Pen::small(1.1).centred().paint(palette::AMBER));
        }
    }

    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        Some(Scene { stage: self.run.world.stage_name(), music: music_of(&self.run.world) })
    }

    fn caption(&self) -> &str {
        let world = &self.run.world;
        match (world.outcome, &self.menu) {
            (Some(Outcome::Cleared), _) if self.launch.setup.attack.is_some() => "Attack over",
            (Some(Outcome::Cleared), _) => "Stage clear",
            (Some(Outcome::GameOver), _) => "Game over",
            (None, Some(_)) => "Paused",
            (None, None) => &world.content.stages[world.schedule.stage].name,
        }
    }

    fn interrupt(&mut self) {
        self.menu.get_or_insert_default();
    }

    fn adopt(&mut self, art: &Art) {
        self.show.clear_particles();
        let (world, content) = (&mut self.run.world, std::sync::Arc::clone(&art.assets.content));
        if world.content == content {
            world.content = content;
        } else {
            world.adopt(content);
            // What went before no longer leads here.
            self.run.tape = Tape::default();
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
