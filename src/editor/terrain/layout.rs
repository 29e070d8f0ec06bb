//! How the panels of open terrain fit together.

use egui::{CentralPanel, Panel, Ui};

use super::editor::TerrainEditor;
use crate::editor::shared::commands::Command;
use crate::editor::shared::sheet::Sheets;
use crate::editor::shared::theme::ERROR;

impl TerrainEditor {
    pub fn show(&mut self, ui: &mut Ui, sheets: &mut Sheets, commands: &mut Vec<Command>) {
        let sheet = sheets.get(ui.ctx(), &self.document.image_path()).ok();
        let tools = Panel::right("inspector").default_size(296.0).size_range(296.0..=620.0);
        tools.show(ui, |ui| self.tools(ui, sheet.as_deref(), commands));
        CentralPanel::default().show(ui, |ui| {
            if sheet.is_none() {
                ui.colored_label(ERROR, "Its picture cannot be read.");
            }
            self.map(ui, sheet.as_deref());
        });
    }
}
