//! How the panels of an open sprite fit together.

use egui::{CentralPanel, Panel, Ui};

use super::editor::SpriteEditor;
use super::options::{SpriteOptions, Tab};
use super::panels::SpritePanels;
use crate::content::TICKS_PER_SECOND;
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::panes::{Pane, show_inspector};
use crate::editor::shared::sheet::Sheets;
use crate::formats::Assets;

impl SpriteEditor {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        options: &mut SpriteOptions,
        sheets: &mut Sheets,
        commands: &mut Vec<Command>,
        assets: Option<&Assets>,
        pane: Pane,
    ) {
        if options.tab != Tab::Range && self.range.is_some() {
            self.range = None;
            self.stop_playing();
        }
        // The range moves the animation on by itself, in step with its shots.
        if self.play_ticks.is_some() && self.range.is_none() {
            self.play_for(ui.input(|input| input.stable_dt).min(0.1) * TICKS_PER_SECOND as f32 * options.speed);
            ui.ctx().request_repaint();
        }
        let sheet = sheets.get(ui.ctx(), &self.document.image_path());
        let mut panels = SpritePanels { editor: self, options, commands, sheet: sheet.as_ref().ok().cloned() };
        show_inspector(ui, pane, 420.0, |ui| panels.inspector(ui, assets));
        if !Pane::Work.shows(ui.ctx(), pane) {
            return;
        }
        Panel::bottom("timeline").resizable(false).show(ui, |ui| panels.timeline(ui));
        CentralPanel::default().frame(egui::Frame::central_panel(ui.style()).inner_margin(6)).show(ui, |ui| {
            if let Err(missing) = sheet {
                missing.show(ui);
            }
            match panels.options.tab {
                Tab::Canvas => panels.canvas(ui),
                Tab::Sheet => panels.whole_sheet(ui),
                Tab::Range => panels.range(ui, assets, sheets),
            }
        });
    }
}
