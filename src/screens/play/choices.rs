//! The menu of a game that is paused, cleared or over.

use glam::vec2;
use hitframe_core::geom::Rect;

use super::Play;
use crate::input::Action;
use crate::screens::ending::Ending;
use crate::screens::menu::{Menu, MenuAction, ROW_HEIGHT, Row, cycle, draw_dialog};
use crate::screens::name_entry::NameEntry;
use crate::screens::options::Options;
use crate::screens::practice::{SPEEDS, speed_row};
use crate::screens::what_hit_me::WhatHitMe;
use crate::screens::{Screen, ScreenContext, Transition, results};
use crate::sim::Outcome;
use crate::view::{Art, Canvas};

/// The results take no key for this long, or a player who is still shooting would skip them.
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
    End,
}

impl Play {
    pub(super) fn choices(&self) -> Vec<Choice> {
        let (world, is_practice) =
            (&self.run.world, self.launch.practice.is_some() || self.launch.setup.attack.is_some());
        let (is_paused, is_lost) = (world.outcome().is_none(), world.outcome() == Some(Outcome::GameOver));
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
            Choice::Continue => return Row::new("Continue").note("The score starts again."),
            Choice::WhatHitMe => "What hit me",
            Choice::Speed => return speed_row(self.speed()),
            Choice::Retry => "Retry",
            Choice::Options => "Options",
            Choice::End if self.run.has_won() && self.launch.practice.is_none() => "Fly home",
            Choice::End => "End game",
        })
    }

    pub(super) fn choose(&mut self, art: &Art, context: &mut ScreenContext, choice: Choice) -> Transition {
        match choice {
            Choice::Resume => self.menu = None,
            Choice::NextStage | Choice::Continue => {
                self.run.go_on();
                (self.menu, self.death) = (None, None);
                self.view.clear_particles();
                if choice == Choice::NextStage {
                    self.at_stage_start = *self.run.world.tally();
                }
            }
            Choice::WhatHitMe => {
                self.interrupt();
                return self
                    .death
                    .as_ref()
                    .map_or(Transition::Stay, |death| Transition::open(WhatHitMe::new(art, death)));
            }
            Choice::Speed => {}
            Choice::Retry => {
                self.run.finish(context);
                return Self::start(art, context, self.launch).map_or(Transition::Back, Transition::replace);
            }
            Choice::Options => return Transition::open(Options::default()),
            Choice::End => {
                let name_entry = self.run.finish(context).map(|(entry, place)| NameEntry::new(entry, place));
                if self.run.has_won() && self.launch.practice.is_none() {
                    return Transition::replace(Ending::new(self.run.world.clone(), name_entry));
                }
                return name_entry.map_or(Transition::Back, Transition::replace);
            }
        }
        Transition::Stay
    }

    pub(super) fn tick_menu(&mut self, context: &mut ScreenContext) -> Option<Choice> {
        let (choices, is_paused) = (self.choices(), self.run.world.outcome().is_none());
        let (menu, ticks) = self.menu.as_mut()?;
        (*ticks, self.bomb_is_barred) = (*ticks + 1, true);
        if !is_paused && *ticks < RESULTS_DELAY {
            return None;
        }
        let pick = if is_paused && context.input.was_pressed(Action::Pause) {
            MenuAction::Back
        } else if is_paused && context.boxes {
            // The menu is hidden.
            return None;
        } else {
            menu.tick(context, choices.len())?
        };
        match (pick, choices[menu.selected.min(choices.len() - 1)]) {
            (MenuAction::Back, _) if is_paused => return Some(Choice::Resume),
            (MenuAction::Back, _) => menu.selected = choices.len() - 1,
            (MenuAction::Adjusted(by), Choice::Speed) => {
                let now = SPEEDS.iter().position(|&speed| Some(speed) == self.launch.practice).unwrap_or(0);
                self.launch.practice = Some(SPEEDS[cycle(now, -by, SPEEDS.len())]);
            }
            (MenuAction::Chosen, choice) => return Some(choice),
            (MenuAction::Adjusted(_), _) => {}
        }
        None
    }

    pub(super) fn draw_menu(&self, canvas: &mut Canvas, menu: &Menu, ticks: u32) {
        let rows: Vec<_> = self.choices().into_iter().map(|choice| self.row(choice)).collect();
        let lines = results::lines(&self.run.world, self.at_stage_start);
        let height = ROW_HEIGHT * rows.len() as f32;
        let size = vec2(if lines.is_empty() { 290.0 } else { 380.0 }, 116.0 + results::height(&lines) + height);
        let area = draw_dialog(canvas, self.caption(), size);
        results::draw(canvas, area, &lines, ticks);
        if self.run.world.outcome().is_none() || ticks >= RESULTS_DELAY {
            let top = area.min.y + results::height(&lines) + 4.0;
            menu.draw(canvas, Rect::from_xywh([140.0, top, 200.0, height]), &rows);
        }
    }
}
