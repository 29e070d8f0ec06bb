//! The screen of the high-score tables, from which their replays can be started.

use glam::vec2;
use hitframe_core::geom::Rect;

use super::footer::CONFIRM;
use super::menu::{Menu, MenuAction, baseline_of_row, capitalised, cycle, draw_page, draw_pager};
use super::{Destination, Screen, ScreenContext, Transition};
use crate::content::{Difficulty, Rules};
use crate::input::Device;
use crate::saves::{Scores, TableId};
use crate::view::{Art, Canvas, TextStyle, palette, with_commas};

pub struct HighScores {
    table: TableId,
    menu: Menu,
}

impl HighScores {
    pub fn new(table: TableId, selected: usize) -> Self {
        Self { table, menu: Menu::at(selected) }
    }
}

/// The game's own four tables, and then those of other rules that have scores.
fn all_tables(rules: &Rules, scores: &Scores) -> Vec<TableId> {
    let mut tables = Vec::from(Difficulty::NAMES.map(|(_, difficulty)| TableId::of(rules, difficulty)));
    let mut others: Vec<_> =
        scores.all().iter().map(|entry| entry.table_id()).filter(|id| !tables.contains(id)).collect();
    others.sort_by_key(|id| (id.name.clone(), id.difficulty as usize));
    others.dedup();
    tables.append(&mut others);
    tables
}

fn title_of(table: &TableId, rules: &Rules) -> String {
    let difficulty = capitalised(table.difficulty.name());
    match &table.name {
        name if *name == rules.scoring.table => difficulty,
        Some(name) => format!("{difficulty}, {name}"),
        None => format!("{difficulty}, old rules"),
    }
}

/// Shortens a saved time to the minute, as in `2026-01-31 09:05 UTC`.
fn format_time(time: &str) -> String {
    format!("{} UTC", time.replace('T', " ").chars().take(16).collect::<String>())
}

impl Screen for HighScores {
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition {
        let replays: Vec<_> = context.saves.scores.get().table(&self.table).map(|entry| entry.replay.clone()).collect();
        match self.menu.tick(context, replays.len()) {
            Some(MenuAction::Adjusted(by)) => {
                let tables = all_tables(&art.content().rules, context.saves.scores.get());
                let current = tables.iter().position(|table| *table == self.table).unwrap_or(0);
                *self = Self::new(tables[cycle(current, by, tables.len())].clone(), 0);
            }
            Some(MenuAction::Chosen) if !replays.is_empty() => {
                let mut files = context.saves.replays.list().into_iter();
                match files.find(|(name, _)| replays[self.menu.selected].as_ref() == Some(name)) {
                    Some((_, path)) => return Transition::Open(Destination::ReplayViewer(path)),
                    None => context.notify("That game's replay is no longer there."),
                }
            }
            Some(_) => return Transition::Back,
            None => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_page(canvas, context, "High scores");
        let name = title_of(&self.table, &canvas.art.content().rules);
        draw_pager(canvas, &name, area.min.y + 26.0, TextStyle::large(0.65).paint(palette::AMBER));
        let table: Vec<_> = context.saves.scores.get().table(&self.table).collect();
        let draw_line = |canvas: &mut Canvas, texts: [&str; 5], y: f32, style: TextStyle| {
            let right = style.right_aligned();
            let columns = [
                (18.0, right, 106.0),
                (30.0, style, 106.0),
                (250.0, right, 106.0),
                (268.0, style, 80.0),
                (388.0, right, 106.0),
            ];
            for (text, (x, style, width)) in texts.into_iter().zip(columns) {
                canvas.text(text, vec2(area.min.x + x, y), style.max_width(width));
            }
        };
        draw_line(
            canvas,
            ["", "NAME", "SCORE", "SHIP", "STAGE"],
            area.min.y + 64.0,
            TextStyle::small(0.9).paint(palette::LABEL),
        );
        let rows = Rect { min: area.min + vec2(0.0, 74.0), ..area };
        let mut lines = self.menu.lay_out(canvas, context, rows, table.len());
        lines.extend((table.len()..10).map(|index| (index, baseline_of_row(context, rows, index))));
        for (index, y) in lines {
            let place = (index + 1).to_string();
            let style = TextStyle::small(1.2);
            let Some(entry) = table.get(index) else {
                draw_line(canvas, [&place, "-", "-", "", ""], y, style.paint(palette::DIM.faded(0.5)));
                continue;
            };
            let stage = if entry.cleared { "ALL".to_owned() } else { entry.stage.to_string() };
            let paint = if index == self.menu.selected { palette::AMBER } else { palette::WHITE };
            draw_line(
                canvas,
                [&place, &entry.name, &with_commas(entry.score), &entry.ship, &stage],
                y,
                style.paint(paint),
            );
        }
        if let Some(entry) = table.get(self.menu.selected) {
            let details = [
                format!("{}      Continues: {}", format_time(&entry.time), entry.continues),
                match context.input.device {
                    Device::Touch => "Tap a score to watch its replay.".to_owned(),
                    Device::Keys | Device::Pad => format!("{} plays its replay.", context.input.key_for(CONFIRM)),
                },
            ];
            canvas.lines(
                &details,
                vec2(240.0, area.max.y - 46.0),
                22.0,
                TextStyle::small(1.05).centred().paint(palette::LABEL),
            );
        }
    }

    fn caption(&self) -> &str {
        "High scores"
    }
}
