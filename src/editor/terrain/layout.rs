//! How the panels of open terrain fit together.

use egui::{CentralPanel, Ui};

use super::editor::TerrainEditor;
use crate::editor::shared::commands::Command;
use crate::editor::shared::panes::{Pane, Panes};
use crate::editor::shared::sheet::Sheets;

const MAX_INSPECTOR_WIDTH: f32 = 620.0;

impl TerrainEditor {
    pub fn show(&mut self, ui: &mut Ui, sheets: &mut Sheets, commands: &mut Vec<Command>, mut panes: Panes) {
        let sheet = sheets.get(ui.ctx(), &self.document.image_path());
        panes.show_inspector(ui, MAX_INSPECTOR_WIDTH, |ui| self.tools(ui, sheet.as_deref().ok(), commands));
        if !Pane::Work.shows(ui.ctx(), panes.chosen) {
            return;
        }
        CentralPanel::default().show(ui, |ui| {
            if let Err(missing) = &sheet {
                missing.show(ui);
            }
            self.map(ui, sheet.as_deref().ok());
        });
    }
}
