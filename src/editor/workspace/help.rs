//! The list of shortcuts that F1 shows.

use egui::Ui;

use crate::editor::shared::commands::{GESTURES, MENUS, keys_text};
use crate::editor::shared::theme::ACCENT;
use crate::editor::shared::widgets::heading;

pub fn show_shortcuts(ui: &mut Ui) {
    let list = |ui: &mut Ui, title: &str, rows: Vec<(&str, String)>| {
        heading(ui, title);
        egui::Grid::new(title).spacing([14.0, 2.0]).show(ui, |ui| {
            for (name, keys) in rows.into_iter().filter(|(_, keys)| !keys.is_empty()) {
                ui.label(name);
                ui.colored_label(ACCENT, keys);
                ui.end_row();
            }
        });
    };
    ui.heading("Shortcuts");
    ui.horizontal_top(|ui| {
        for (index, column) in [&MENUS[..1], &MENUS[1..3], &MENUS[3..5], &MENUS[5..]].into_iter().enumerate() {
            ui.vertical(|ui| {
                for &(title, entries) in column {
                    let offered = entries.iter().filter(|(command, ..)| command.is_offered(true));
                    list(ui, title, offered.map(|&(_, name, keys)| (name, keys_text(keys))).collect());
                }
                if index == 3 {
                    list(ui, "More", GESTURES.map(|(name, keys)| (name, keys.to_owned())).into());
                }
            });
            ui.add_space(16.0);
        }
    });
}
