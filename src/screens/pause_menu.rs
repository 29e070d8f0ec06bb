//! The menu of a game that is paused, cleared or over.

use glam::vec2;
use hitframe_core::geom::Rect;

use super::ScreenContext;
use super::dialog::draw_dialog;
use super::menu::{Menu, MenuAction, Row, cycle, row_height};
use super::practice::{SPEEDS, speed_row};
use super::results::Results;
use super::run::Run;
use super::team_controls::TeamControls;
use crate::input::Action;
use crate::sim::{Outcome, Tally};
use crate::view::Canvas;

/// The results take no key for this many ticks, or a player who is still shooting would skip them.
const RESULTS_DELAY: u32 = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    NextStage,
    Continue,
    WhatHitMe,
    Speed,
    Retry,
    Options,
    Join,
    Leave,
    End,
}

impl Choice {
    /// The choices that the menu offers, from the top. `has_death` says that there is a death to look at.
    pub fn offered(run: &Run, team: &TeamControls, has_death: bool) -> Vec<Self> {
        let is_practice = run.launch.practice.is_some() || run.launch.setup.attack.is_some();
        let is_paused = run.world.outcome().is_none();
        let is_lost = run.world.outcome() == Some(Outcome::GameOver);
        let choices = [
            (Self::Resume, is_paused),
            (Self::NextStage, !is_paused && !is_lost && !is_practice && !run.has_won()),
            (Self::Continue, is_lost && !is_practice && run.world.allows_continues()),
            (Self::Retry, is_paused || is_lost || is_practice || run.world.mode().is_some() && run.has_won()),
            (Self::WhatHitMe, has_death && (is_paused || is_lost)),
            (Self::Speed, run.launch.practice.is_some()),
            (Self::Options, is_paused),
            (Self::Join, team.can_join(&run.world) && !run.launch.autopilot),
            (Self::Leave, team.can_leave(&run.world) && !run.launch.autopilot),
            (Self::End, true),
        ];
        choices.into_iter().filter(|&(_, is_offered)| is_offered).map(|(choice, _)| choice).collect()
    }

    fn row(self, run: &Run) -> Row {
        match self {
            Self::Resume => Row::new("Resume"),
            Self::NextStage => Row::new("Next stage"),
            Self::Continue => Row::new("Continue").note("The score starts again."),
            Self::WhatHitMe => Row::new("What hit me"),
            Self::Speed => speed_row(run.launch.practice.unwrap_or(1.0)),
            Self::Retry => Row::new("Retry"),
            Self::Options => Row::new("Options"),
            Self::Join => Row::new("Add player 2"),
            Self::Leave => Row::new("Player 2 leaves"),
            Self::End if run.has_won() && run.world.mode().is_some() => Row::new("Finish"),
            Self::End if run.earns_ending() => {
                Row::new(if run.world.content().rules.identity.title.is_none() { "Fly home" } else { "Finish" })
            }
            Self::End => Row::new("End game"),
        }
    }
}

#[derive(Default)]
pub struct PauseMenu {
    menu: Menu,
    /// The ticks for which the menu has been open.
    ticks: u32,
}

impl PauseMenu {
    /// Returns what the player chose in this tick. The speed of practice is changed here, in `run`.
    pub fn tick(&mut self, context: &mut ScreenContext, run: &mut Run, choices: &[Choice]) -> Option<Choice> {
        self.ticks += 1;
        let is_paused = run.world.outcome().is_none();
        if !is_paused && self.ticks < RESULTS_DELAY {
            return None;
        }
        let action = if is_paused && context.input.was_pressed(Action::Pause) {
            MenuAction::Back
        } else if is_paused && context.boxes {
            // The menu is hidden while the boxes show.
            return None;
        } else {
            self.menu.tick(context, choices.len())?
        };
        match (action, choices[self.menu.selected.min(choices.len() - 1)]) {
            (MenuAction::Back, _) if is_paused => return Some(Choice::Resume),
            (MenuAction::Back, _) => self.menu.selected = choices.len() - 1,
            (MenuAction::Adjusted(by), Choice::Speed) => {
                let current = SPEEDS.iter().position(|&speed| Some(speed) == run.launch.practice).unwrap_or(0);
                run.launch.practice = Some(SPEEDS[cycle(current, -by, SPEEDS.len())]);
            }
            (MenuAction::Chosen, Choice::Leave) => {
                // The row goes, and a second press must not fall on the one that ends the game.
                self.menu.selected = 0;
                return Some(Choice::Leave);
            }
            (MenuAction::Chosen, choice) => return Some(choice),
            (MenuAction::Adjusted(_), _) => {}
        }
        None
    }

    /// Draws the choices, below the stage's results if it has ended.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &ScreenContext,
        title: &str,
        run: &Run,
        choices: &[Choice],
        at_stage_start: Tally,
    ) {
        let rows: Vec<_> = choices.iter().map(|choice| choice.row(run)).collect();
        let results = Results::of(run, at_stage_start);
        let results_height = results.as_ref().map_or(0.0, Results::height);
        let height = row_height(context) * rows.len() as f32;
        let size = vec2(if results.is_some() { 380.0 } else { 290.0 }, 116.0 + results_height + height);
        let area = draw_dialog(canvas, title, size);
        if let Some(results) = &results {
            results.draw(canvas, area, self.ticks);
        }
        if run.world.outcome().is_none() || self.ticks >= RESULTS_DELAY {
            let top = area.min.y + results_height + 4.0;
            self.menu.draw(canvas, context, Rect::from_xywh([140.0, top, 200.0, height]), &rows);
        }
    }
}
