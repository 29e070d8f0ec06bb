//! The screen of the high-score tables, from which their replays can be started.

use std::collections::BTreeSet;

use glam::vec2;

use super::dialog::{draw_page, top_of};
use super::footer::CONFIRM;
use super::menu::{Menu, MenuAction, Row, baseline_of_row, capitalised, cycle, row_height};
use super::{Destination, Screen, ScreenContext, Transition};
use crate::content::{Content, Difficulty, Rules};
use crate::input::Device;
use crate::saves::{Entry, MAX_PLACES, Scores, TableId};
use crate::view::{Art, Canvas, TextStyle, format_time, palette, with_commas};

/// A row above the scores, which chooses among the tables.
#[derive(Clone, Copy, PartialEq)]
enum Filter {
    Mode,
    Difficulty,
    Ship,
}

pub struct HighScores {
    table: TableId,
    /// The filters in which there is a choice. The scores follow them in the menu.
    filters: Vec<Filter>,
    menu: Menu,
}

impl HighScores {
    /// `selected` is the index of a score in the table.
    pub fn new(table: TableId, selected: usize, content: &Content, scores: &Scores) -> Self {
        let mut filters = vec![Filter::Mode, Filter::Difficulty, Filter::Ship];
        filters.retain(|filter| match filter {
            Filter::Mode => modes_beside(&table, &content.rules, scores).len() > 1,
            Filter::Difficulty => true,
            Filter::Ship => content.rules.ships.len() > 1,
        });
        let mut screen = Self { table, menu: Menu::default(), filters };
        screen.select_score(selected, scores);
        screen
    }

    /// In an empty table the cursor goes to the difficulty, which left and right change from a score too.
    fn select_score(&mut self, index: usize, scores: &Scores) {
        self.menu.selected = match scores.table(&self.table).nth(index) {
            Some(_) => self.filters.len() + index,
            None => self.filters.iter().position(|&filter| filter == Filter::Difficulty).unwrap_or(0),
        };
    }

    fn adjust(&mut self, filter: Filter, by: i8, content: &Content, scores: &Scores) {
        let table = &self.table;
        let choices = match filter {
            Filter::Mode => modes_beside(table, &content.rules, scores),
            Filter::Difficulty => {
                Difficulty::NAMES.map(|(_, difficulty)| TableId { difficulty, ..table.clone() }).into()
            }
            Filter::Ship => {
                let ships = content.rules.ships.iter().map(|&ship| Some(content.ships[ship].name.clone()));
                [None].into_iter().chain(ships).map(|ship| TableId { ship, ..table.clone() }).collect()
            }
        };
        let current = choices.iter().position(|choice| choice == table).unwrap_or(0);
        self.table = choices[cycle(current, by, choices.len())].clone();
    }

    fn row_of(&self, filter: Filter, rules: &Rules) -> Row {
        match filter {
            Filter::Mode => Row::choice("Mode", mode_title(&self.table, rules)),
            Filter::Difficulty => Row::choice("Difficulty", capitalised(self.table.difficulty.name())),
            Filter::Ship => Row::choice("Ship", self.table.ship.as_deref().unwrap_or("All")),
        }
    }

    fn selected_entry<'a>(&'a self, scores: &'a Scores) -> Option<&'a Entry> {
        scores.table(&self.table).nth(self.menu.selected.checked_sub(self.filters.len())?)
    }
}

/// The tables of the same difficulty and ship: those of the main game and its modes, and then all others with scores.
fn modes_beside(table: &TableId, rules: &Rules, scores: &Scores) -> Vec<TableId> {
    let modes = [None].into_iter().chain(rules.modes.names().iter().cloned().map(Some));
    let mut kinds: Vec<_> = modes.map(|mode| (rules.scoring.table.clone(), None, mode)).collect();
    let saved = scores.all().iter().map(|entry| (entry.table.clone(), entry.players, entry.mode.clone()));
    let others: BTreeSet<_> = saved.filter(|kind| !kinds.contains(kind)).collect();
    kinds.extend(others);
    kinds.into_iter().map(|(name, players, mode)| TableId { name, players, mode, ..table.clone() }).collect()
}

fn mode_title(table: &TableId, rules: &Rules) -> String {
    let mode = match &table.mode {
        Some(key) => rules.modes.named(key).map_or(key, |mode| &mode.name),
        None => "Main game",
    };
    let players = table.players.map(|players| format!(", {players} players")).unwrap_or_default();
    match &table.name {
        name if *name == rules.scoring.table => format!("{mode}{players}"),
        Some(name) => format!("{mode}{players}, {name}"),
        None => format!("{mode}{players}, old rules"),
    }
}

/// How far a game came.
fn reach_of(entry: &Entry, rules: &Rules) -> String {
    let mode = entry.mode.as_ref().and_then(|key| rules.modes.named(key));
    match mode {
        Some(mode) if mode.time_limit.is_some() => if entry.cleared { "Time up" } else { "Lost" }.to_owned(),
        Some(mode) if mode.bosses_only && !entry.cleared => format!("Boss {}", entry.stage),
        None if entry.mode.is_none() && rules.secret.is_some() && entry.stage > rules.stages.len() => {
            if entry.cleared { "ALL+" } else { "Secret" }.to_owned()
        }
        _ if entry.cleared => "ALL".to_owned(),
        _ => format!("Stage {}", entry.stage),
    }
}

/// What ranks a game: its score, or its time. A game against the clock that was not cleared has no time.
fn result_of(entry: &Entry) -> String {
    match entry.ticks {
        Some(_) => entry.clear_time().map_or_else(|| "-".to_owned(), format_time),
        None => with_commas(entry.score),
    }
}

fn details_of(entry: &Entry) -> String {
    // A saved time is shortened to the minute, as in `2026-01-31 09:05`.
    let time: String = entry.time.replace('T', " ").chars().take(16).collect();
    match (&entry.mode, entry.ticks) {
        (None, _) => format!("{time} UTC      Continues: {}", entry.continues),
        (Some(_), Some(_)) => format!("{time} UTC      Score: {}", with_commas(entry.score)),
        (Some(_), None) => format!("{time} UTC"),
    }
}

fn draw_line(canvas: &mut Canvas, texts: [&str; 5], left: f32, y: f32, style: TextStyle) {
    let right = style.right_aligned();
    let columns =
        [(18.0, right, 30.0), (30.0, style, 90.0), (232.0, right, 106.0), (248.0, style, 70.0), (388.0, right, 64.0)];
    for (text, (x, style, width)) in texts.into_iter().zip(columns) {
        canvas.text(text, vec2(left + x, y), style.max_width(width));
    }
}

impl Screen for HighScores {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let count = self.filters.len() + context.saves.scores.get().table(&self.table).count();
        let action = self.menu.tick(context, count);
        let scores = context.saves.scores.get();
        match (action, self.filters.get(self.menu.selected).copied()) {
            (Some(MenuAction::Adjusted(by)), Some(filter)) => self.adjust(filter, by, art.content(), scores),
            (Some(MenuAction::Adjusted(by)), None) => {
                self.adjust(Filter::Difficulty, by, art.content(), scores);
                self.select_score(0, scores);
            }
            (Some(MenuAction::Chosen), Some(filter)) => self.adjust(filter, 1, art.content(), scores),
            (Some(MenuAction::Chosen), None) => {
                let replay = self.selected_entry(scores).and_then(|entry| entry.replay.as_ref());
                match context.saves.replays.list().into_iter().find(|(name, _)| replay == Some(name)) {
                    Some((_, path)) => return Transition::Open(Destination::ReplayViewer(path)),
                    None => context.notify("That game's replay is no longer there."),
                }
            }
            (Some(MenuAction::Back), _) => return Transition::Back,
            (None, _) => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_page(canvas, context, "High scores");
        let rules = &canvas.art.content().rules;
        let scores = context.saves.scores.get();
        let table: Vec<_> = scores.table(&self.table).collect();
        let first_score = self.filters.len();
        let mut rows: Vec<_> = self.filters.iter().map(|&filter| self.row_of(filter, rules)).collect();
        rows.resize_with(first_score + table.len(), Row::default);
        let list = top_of(area, (first_score + MAX_PLACES) as f32 * row_height(context) + 1.0);
        let mut lines = self.menu.draw(canvas, context, list, &rows);
        lines
            .extend((rows.len()..first_score + MAX_PLACES).map(|index| (index, baseline_of_row(context, list, index))));
        for (index, y) in lines {
            let Some(place) = index.checked_sub(first_score) else { continue };
            if place == 0 {
                let top = y - 6.0 - row_height(context) / 2.0;
                canvas.rule(area.min.with_y(top), area.size().x, palette::LABEL.faded(0.4));
            }
            let number = (place + 1).to_string();
            let style = TextStyle::small(1.2);
            let Some(entry) = table.get(place) else {
                draw_line(canvas, [&number, "-", "-", "", ""], area.min.x, y, style.paint(palette::DIM.faded(0.5)));
                continue;
            };
            let paint = if index == self.menu.selected { palette::AMBER } else { palette::WHITE };
            let name = if entry.name.is_empty() { "no name" } else { &entry.name };
            let texts = [&number, name, &result_of(entry), &entry.ship, &reach_of(entry, rules)];
            draw_line(canvas, texts, area.min.x, y, style.paint(paint));
        }
        if let Some(entry) = self.selected_entry(scores) {
            let hint = match context.input.device {
                Device::Touch => "Tap a score to watch its replay.".to_owned(),
                Device::Keys | Device::Pad => format!("{} plays its replay.", context.input.key_for(CONFIRM)),
            };
            let style = TextStyle::small(1.05).centred().paint(palette::LABEL);
            canvas.lines(&[details_of(entry), hint], vec2(240.0, area.max.y - 28.0), 20.0, style);
        }
    }

    fn caption(&self) -> &str {
        "High scores"
    }
}
