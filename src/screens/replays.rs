//! The list of recorded games.

use std::path::PathBuf;

use super::menu::{Menu, Pick, Row, Value, capitalised, draw_page, top_of};
use super::{Screen, Shared, Turn, Viewer};
use crate::content::TICKS_PER_SECOND;
use crate::replay::Label;
use crate::sim::StartAt;
use crate::view::{Art, Canvas, Pen, palette, with_commas};

pub struct Replays {
    paths: Vec<PathBuf>,
    rows: Vec<Row>,
    menu: Menu,
}

/// As in `3:07`.
pub fn minutes(ticks: usize) -> String {
    let seconds = ticks / TICKS_PER_SECOND as usize;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn describe(label: &Label) -> String {
    let (first, last, setup) = (label.setup.stage.saturating_add(1), label.stage, label.setup);
    let part = match (setup.attack, setup.at) {
        (Some(_), _) => format!("an attack of stage {first}"),
        (_, StartAt::Beginning) if first == last => format!("stage {first}"),
        (_, StartAt::Beginning) => format!("stages {first} to {last}"),
        _ => format!("from within stage {first}"),
    };
    let end = if label.cleared { ", cleared" } else { "" };
    format!("{}, {}, {part}{end}. {}", label.ship, capitalised(setup.difficulty.name()), minutes(label.ticks as usize))
}

impl Replays {
    pub fn new(shared: &Shared) -> Self {
        let row = |(name, path): &(String, PathBuf)| {
            let (value, note) = match Label::load(path) {
                Ok(label) => (with_commas(label.score), describe(&label)),
                Err(problem) => ("unreadable".to_owned(), problem.cause),
            };
            Row { label: name.replace('_', "  "), value: Value::Text(value), note }
        };
        let files = shared.saves.replays.list();
        Self {
            rows: files.iter().map(row).collect(),
            paths: files.into_iter().map(|file| file.1).collect(),
            menu: Menu::default(),
        }
    }
}

impl Screen for Replays {
    fn tick(&mut self, _: &Art, shared: &mut Shared) -> Turn {
        match (self.menu.tick(shared, self.rows.len()), self.paths.get(self.menu.selected)) {
            (Some(Pick::Chosen), Some(path)) => Viewer::open(path, shared),
            (Some(Pick::Chosen | Pick::Back), _) => Turn::Back,
            _ => Turn::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, _: f32) {
        let room = draw_page(canvas, shared, "Replays");
        self.menu.draw(canvas, top_of(room, room.size().y - 50.0), &self.rows);
        if self.rows.is_empty() {
            canvas.text(
                "Every game that you play is kept here.",
                room.center(),
                Pen::small(1.2).centred().paint(palette::LABEL),
            );
        }
    }

    fn caption(&self) -> &str {
        "Replays"
    }
}
