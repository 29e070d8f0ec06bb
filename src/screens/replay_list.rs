//! The screen that lists the recorded games.

use std::path::PathBuf;

use super::dialog::{draw_bare_page, draw_menu_keys, top_of};
use super::footer::{BACK, draw_footer};
use super::menu::{Menu, MenuAction, Row, Value, capitalised};
use super::{Destination, Screen, ScreenContext, Transition};
use crate::input::{Action, Meaning};
use crate::platform::{ABILITIES, ask_for_file};
use crate::replay::{EXTENSION, Label};
use crate::sim::StartAt;
use crate::view::{Art, Canvas, TextStyle, format_duration, palette, with_commas};

/// Where the folder of replays is out of the player's reach, this asks for a file from elsewhere.
const OPEN_FILE: Action = Action::Blade;

pub struct ReplayList {
    paths: Vec<PathBuf>,
    rows: Vec<Row>,
    menu: Menu,
}

/// The score, after the mode if there is one.
fn summarise(label: &Label) -> String {
    match &label.mode {
        Some(mode) => format!("{mode:.10} {}", with_commas(label.score)),
        None => with_commas(label.score),
    }
}

fn describe(label: &Label) -> String {
    let first = label.setup.stage.saturating_add(1);
    let last = label.stage;
    let setup = label.setup;
    let part = match (setup.attack, setup.at) {
        (Some(_), _) => format!("an attack of stage {first}"),
        (_, StartAt::Beginning) if first == last => format!("stage {first}"),
        (_, StartAt::Beginning) => format!("stages {first} to {last}"),
        _ => format!("from within stage {first}"),
    };
    let ships = match &label.second_ship {
        Some(second) => format!("{} and {second}", label.ship),
        None => label.ship.clone(),
    };
    let part = match &label.mode {
        Some(mode) if setup.is_whole_game() => mode.clone(),
        Some(mode) => format!("part of {mode}"),
        None => part,
    };
    let end = if label.cleared { ", cleared" } else { "" };
    format!(
        "{}, {}, {part}{end}. {}",
        ships,
        capitalised(setup.difficulty.name()),
        format_duration(label.ticks as usize)
    )
}

impl ReplayList {
    pub fn new(context: &ScreenContext) -> Self {
        let row = |(name, path): &(String, PathBuf)| {
            let (value, note) = match Label::load(path) {
                Ok(label) => (summarise(&label), describe(&label)),
                Err(problem) => ("unreadable".to_owned(), problem.cause),
            };
            Row { label: name.replace('_', "  "), value: Value::Text(value), note }
        };
        let files = context.saves.replays.list();
        Self {
            rows: files.iter().map(row).collect(),
            paths: files.into_iter().map(|(_, path)| path).collect(),
            menu: Menu::default(),
        }
    }
}

impl Screen for ReplayList {
    fn tick(&mut self, _: &Art, context: &mut ScreenContext) -> Transition {
        if context.input.was_pressed(OPEN_FILE) {
            ask_for_file(EXTENSION);
        }
        match (self.menu.tick(context, self.rows.len()), self.paths.get(self.menu.selected)) {
            (Some(MenuAction::Chosen), Some(path)) => Transition::Open(Destination::ReplayViewer(path.clone())),
            (Some(MenuAction::Chosen | MenuAction::Back), _) => Transition::Back,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, _: f32) {
        let area = draw_bare_page(canvas, "Replays");
        if ABILITIES.exchanges_files {
            draw_footer(canvas, context, &[&[(Meaning::Action(OPEN_FILE), "open a file"), (BACK, "back")]]);
        } else {
            draw_menu_keys(canvas, context);
        }
        self.menu.draw(canvas, context, top_of(area, area.size().y - 50.0), &self.rows);
        if self.rows.is_empty() {
            canvas.text(
                "Every game that you play is kept here.",
                area.center(),
                TextStyle::small(1.2).centred().paint(palette::LABEL),
            );
        }
    }

    fn caption(&self) -> &str {
        "Replays"
    }
}
