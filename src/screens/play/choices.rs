//! The menu of a game that is paused, cleared or over.

use glam::vec2;
use hitframe_core::geom::Rect;

use super::Play;
use crate::input::Action;
use crate::screens::ending::Ending;
use crate::screens::menu::{LINE, Menu, Pick, Row, draw_sheet, round};
use crate::screens::name::NameEntry;
use crate::screens::options::Options;
use crate::screens::practice::{SPEEDS, speed_row};
use crate::screens::review::Review;
use crate::screens::{Screen, Shared, Turn, results};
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

    pub(super) fn choose(&mut self, art: &Art, shared: &mut Shared, choice: Choice) -> Turn {
        match choice {
            Choice::Resume => self.menu = None,
            Choice::NextStage | Choice::Continue => {
                self.run.go_on();
                (self.menu, self.death) = (None, None);
                self.show.clear_particles();
                if choice == Choice::NextStage {
                    self.at_stage_start = *self.run.world.tally();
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

    pub(super) fn tick_menu(&mut self, shared: &mut Shared) -> Option<Choice> {
        let (choices, is_paused) = (self.choices(), self.run.world.outcome().is_none());
        let (menu, ticks) = self.menu.as_mut()?;
        (*ticks, self.bomb_is_barred) = (*ticks + 1, true);
        if !is_paused && *ticks < RESULTS_DELAY {
            return None;
        }
        let pick = if is_paused && shared.input.was_pressed(Action::Pause) {
            Pick::Back
        } else if is_paused && shared.boxes {
            // The menu is hidden.
            return None;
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

    pub(super) fn draw_menu(&self, canvas: &mut Canvas, menu: &Menu, ticks: u32) {
        let rows: Vec<_> = self.choices().into_iter().map(|choice| self.row(choice)).collect();
        let lines = results::lines(&self.run.world, self.at_stage_start);
        let height = LINE * rows.len() as f32;
        let size = vec2(if lines.is_empty() { 290.0 } else { 380.0 }, 116.0 + results::height(&lines) + height);
        let room = draw_sheet(canvas, self.caption(), size);
        results::draw(canvas, room, &lines, ticks);
        if self.run.world.outcome().is_none() || ticks >= RESULTS_DELAY {
            let top = room.min.y + results::height(&lines) + 4.0;
            menu.draw(canvas, Rect::from_xywh([140.0, top, 200.0, height]), &rows);
        }
    }
}
