//! How the panels of an open stage fit together, and its toolbar.

use egui::{CentralPanel, Panel, RichText, Ui};
use lucide_icons::Icon;

use super::editor::{StageEditor, TOP_OF_FIELD, Tool};
use crate::editor::shared::commands::Command;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::enemy_list::part_names;
use crate::editor::shared::panes::{Pane, Panes, is_narrow};
use crate::editor::shared::theme::GOOD;
use crate::editor::shared::widgets::icon_button;
use crate::formats::written::StageFile;

impl StageEditor {
    pub fn show(&mut self, ui: &mut Ui, context: &mut GameContext, mut panes: Panes) {
        if let Some(content) = self.playhead.preview.begin_frame(context) {
            self.playhead.start_run(&content, &self.document.name(), None);
        }
        self.playhead.update(ui, context);
        let mut stage = self.document.contents().clone();
        self.check_selection();

        let shows_work = Pane::Work.shows(ui.ctx(), panes.chosen);
        if shows_work {
            let panel = Panel::bottom("waves").resizable(true).default_size(190.0).size_range(120.0..=480.0);
            panel.show(ui, |ui| self.timeline_panel(ui, &mut stage, context));
        }
        panes.show_inspector(ui, 460.0, |ui| self.inspector(ui, &mut stage, context));
        if shows_work {
            if !is_narrow(ui.ctx()) {
                let panel = Panel::left("enemies").default_size(160.0).size_range(120.0..=280.0);
                panel.show(ui, |ui| self.list_enemies(ui, &mut stage, context));
            }
            Panel::top("stage tools").show(ui, |ui| ui.horizontal_wrapped(|ui| self.toolbar(ui, context)));
            CentralPanel::default().frame(egui::Frame::NONE).show(ui, |ui| self.map(ui, &mut stage, context));
        }
        self.update_document(stage);
    }

    /// The stage's own enemies come first, and those that are parts of others last.
    fn list_enemies(&mut self, ui: &mut Ui, stage: &mut StageFile, context: &mut GameContext) {
        let parts = context.content().map(part_names).unwrap_or_default();
        let is_here = |name: &str| stage.waves.iter().any(|wave| wave.enemy.value == name);
        let rank = |name: &str| Some(if is_here(name) { 0 } else { 1 + u8::from(parts.contains(name)) });
        if let Some(name) = self.enemy_list.show(ui, context, rank) {
            self.add_wave(stage, context.content(), &name, TOP_OF_FIELD, self.playhead.moment.clock);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, context: &mut GameContext) {
        let draw = ui.add_enabled_ui(self.only_selected().is_some(), |ui| {
            icon_button(ui, Icon::Spline, "Draw a path", Some(self.tool != Tool::Select))
        });
        if draw.inner.on_hover_text(Command::DrawPath.hint()).clicked() {
            context.commands.push(Command::DrawPath);
        }
        ui.separator();
        let options = &mut self.playhead.preview.options;
        ui.toggle_value(&mut options.scenery, "Scenery");
        ui.toggle_value(&mut options.terrain, "Terrain");
        ui.toggle_value(&mut self.shows_paths, "Paths");
        ui.toggle_value(&mut options.boxes, "Boxes");
        ui.separator();
        let play = ui.button(RichText::new("Play from here").color(GOOD));
        if play.on_hover_text(Command::PlayFromHere.hint()).clicked() {
            context.commands.push(Command::PlayFromHere);
        }
    }
}
