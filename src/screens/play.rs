//! A game in play, with its pause menu and its results.

use glam::{Vec2, vec2};

use super::Launch;
use super::menu::Menu;
use crate::autopilot::Autopilot;
use crate::geom::{FIELD, Rect};
use crate::input::{Action, Input};
use crate::sim::{Controls, Event, Outcome, Tape, World};
use crate::view::{Art, Canvas, Paint, Pen, Show, palette, with_commas};

/// The results take no key for this long, or a player who is still shooting would skip them.
const RESULTS_DELAY: u32 = 60;

#[derive(Clone, Copy)]
pub enum Exit {
    Restart,
    Title,
}

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    NextStage,
    Leave(Exit),
}

pub struct Play {
    pub world: World,
    pub show: Show,
    pub tape: Tape,
    /// It has been edited or rewound, so its score does not count.
    pub practice: bool,
    autopilot: Option<Autopilot>,
    /// While there is one the world stands still: paused, or at its outcome.
    menu: Option<Menu<Choice>>,
    menu_ticks: u32,
}

impl Play {
    pub fn new(launch: &Launch) -> Self {
        let autopilot = launch.autopilot.then(Autopilot::default);
        Self {
            world: launch.world.clone(),
            show: Show::default(),
            tape: Tape::default(),
            practice: false,
            autopilot,
            menu: None,
            menu_ticks: 0,
        }
    }

    pub fn pause(&mut self) {
        self.open_menu(Some(Choice::Resume));
    }

    pub fn adopt(&mut self, art: &Art) {
        self.show.clear_particles();
        if self.world.content != art.assets.content {
            self.world.adopt(std::sync::Arc::clone(&art.assets.content));
            // What went before no longer leads here.
            (self.tape, self.practice) = (Tape::default(), true);
        }
    }

    /// Goes on from where the editor left the game, to which `tape` leads.
    pub fn resume_from(&mut self, world: &World, tape: Tape) {
        let ended = self.world.outcome;
        if world.ticks != self.world.ticks {
            self.practice = true;
            self.show.clear_particles();
        }
        (self.world, self.tape) = (world.clone(), tape);
        self.menu.take_if(|_| ended.is_none() || world.outcome != ended);
    }

    fn open_menu(&mut self, go_on: Option<Choice>) {
        if self.menu.is_none() {
            let choices = go_on.into_iter().chain([Exit::Restart, Exit::Title].map(Choice::Leave));
            (self.menu, self.menu_ticks) = (Some(Menu::new(choices.collect())), 0);
        }
    }

    pub fn tick(&mut self, art: &Art, input: &Input) -> Option<Exit> {
        let pressed = |action| input.pressed().contains(&action);
        let Some(menu) = &mut self.menu else {
            if pressed(Action::Pause) {
                self.pause()
            } else {
                self.step(art, input)
            }
            return None;
        };
        self.menu_ticks += 1;
        let choice = match self.world.outcome {
            Some(_) if self.menu_ticks < RESULTS_DELAY => None,
            _ if pressed(Action::Restart) => Some(Choice::Leave(Exit::Restart)),
            Some(_) if pressed(Action::Pause) => Some(Choice::Leave(Exit::Title)),
            None if pressed(Action::Pause) => Some(Choice::Resume),
            _ => menu.tick(input),
        };
        match choice? {
            Choice::Leave(exit) => return Some(exit),
            Choice::NextStage => {
                self.world.next_stage();
                self.tape = Tape::default();
            }
            Choice::Resume => {}
        }
        self.menu = None;
        None
    }

    fn step(&mut self, art: &Art, input: &Input) {
        let controls = match &mut self.autopilot {
            Some(autopilot) => autopilot.controls(&self.world),
            None => Controls {
                steer: input.steer(),
                shoot: input.is_down(Action::Shoot),
                focus: input.is_down(Action::Focus),
                blade: input.is_down(Action::Blade),
                bomb: input.is_down(Action::Bomb),
            },
        };
        self.tape.record(&self.world, controls);
        self.world.step(controls);
        self.show.observe(art, &self.world);
        report_stopped_patterns(art.assets.folder.as_path(), &self.world);
        if let Some(outcome) = self.world.outcome {
            let more_stages = self.world.schedule.number + 1 < self.world.content.rules.stages.len();
            self.open_menu((outcome == Outcome::Cleared && more_stages).then_some(Choice::NextStage));
        }
    }

    pub fn caption(&self) -> &str {
        match (self.world.outcome, &self.menu) {
            (Some(Outcome::Cleared), _) => "Stage clear",
            (Some(Outcome::GameOver), _) => "Game over",
            (None, Some(_)) => "Paused",
            (None, None) => &self.world.content.stages[self.world.schedule.stage].name,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, best: u64, lag: f32) {
        self.show.draw(canvas, &self.world, best, if self.menu.is_some() { 0.0 } else { lag });
        if self.practice {
            canvas.text("PRACTICE", vec2(240.0, 614.0), Pen::small(1.1).centred().paint(palette::AMBER));
        }
        let Some(menu) = &self.menu else { return };
        let first_choice = match self.world.outcome {
            // With the overlay on, a pause is for looking at the boxes, so nothing covers them.
            None if self.show.boxes => {
                return canvas.text("Paused. F1 for the menu", vec2(240.0, 600.0), Pen::small(1.2).centred());
            }
            None => self.draw_plaque(canvas, vec2(280.0, 190.0), palette::WHITE).center().y + 4.0,
            Some(outcome) => self.draw_results(canvas, outcome),
        };
        if self.world.outcome.is_none() || self.menu_ticks >= RESULTS_DELAY {
            menu.draw(canvas, vec2(186.0, first_choice), self.menu_ticks, |choice| {
                String::from(match choice {
                    Choice::Resume => "Resume",
                    Choice::NextStage => "Next stage",
                    Choice::Leave(Exit::Restart) => "Restart",
                    Choice::Leave(Exit::Title) => "Title",
                })
            });
        }
    }

    fn draw_plaque(&self, canvas: &mut Canvas, size: Vec2, headline: Paint) -> Rect {
        let plaque = Rect::around(FIELD.center(), size);
        canvas.fill(FIELD, palette::INK.faded(0.5 * (self.menu_ticks as f32 / 10.0).min(1.0)));
        canvas.stretched(canvas.art.skin.plaque, plaque, palette::WHITE);
        canvas.text(
            self.caption(),
            vec2(plaque.center().x, plaque.min.y + 56.0),
            Pen::large(1.1).centred().paint(headline),
        );
        plaque
    }

    /// Returns the baseline on which the menu starts.
    fn draw_results(&self, canvas: &mut Canvas, outcome: Outcome) -> f32 {
        let (tally, cleared) = (&self.world.tally, outcome == Outcome::Cleared);
        let [lives, bombs] = self.world.clear_bonus();
        let mut rows = vec![
            ("Enemies down", tally.kills.into()),
            ("Best chain", tally.best_chain.into()),
            ("Grazes", tally.grazes.into()),
        ];
        if cleared {
            rows.extend([("Bonus for lives", lives), ("Bonus for bombs", bombs)]);
        }
        let size = vec2(380.0, 240.0 + 20.0 * rows.len() as f32);
        let plaque = self.draw_plaque(canvas, size, if cleared { palette::CYAN } else { palette::RED });
        let mut at = plaque.min + vec2(50.0, 90.0);
        // The rows come one by one.
        for (index, (label, value)) in (1..).zip(rows) {
            let shown = (self.menu_ticks as f32 - index as f32 * 7.0) / 7.0;
            canvas.text(label, at, Pen::small(1.15).paint(palette::LABEL.faded(shown)));
            canvas.text(
                &with_commas(value),
                at + Vec2::X * 280.0,
                Pen::small(1.15).right().paint(palette::WHITE.faded(shown)),
            );
            at.y += 20.0;
        }
        canvas.fill(Rect::from_xywh([at.x, at.y - 9.0, 280.0, 1.0]), palette::LABEL.faded(0.4));
        canvas.text("SCORE", at + Vec2::Y * 18.0, Pen::small(1.3).paint(palette::AMBER));
        canvas.text(&with_commas(self.world.score.points), at + vec2(280.0, 20.0), Pen::large(0.8).right());
        at.y + 62.0
    }
}

/// Warns of each pattern that ran away in the last tick.
pub fn report_stopped_patterns(assets: &std::path::Path, world: &World) {
    for event in &world.events {
        if let Event::PatternStopped { pattern, why } = *event {
            let file = assets.join(format!("patterns/{}.xml", world.content.patterns.name(pattern)));
            eprintln!("warning: {}: {why}", file.display());
        }
    }
}
