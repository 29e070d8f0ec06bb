//! How the panels of an open sprite fit together.

use egui::{Align2, CentralPanel, Panel, Ui};

use super::editor::SpriteEditor;
use super::options::{SpriteOptions, Tab};
use super::panels::SpritePanels;
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::draw_label;
use crate::editor::shared::panes::{Pane, Panes, remember_size};
use crate::editor::shared::sheet::Sheets;
use crate::editor::shared::theme::ERROR;
use crate::formats::Assets;

/// The timeline is at least this many points high, and leaves the canvas at least that many.
const MIN_TIMELINE_HEIGHT: f32 = 140.0;
const MAX_INSPECTOR_WIDTH: f32 = 520.0;

impl SpriteEditor {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        options: &mut SpriteOptions,
        sheets: &mut Sheets,
        commands: &mut Vec<Command>,
        assets: Option<&Assets>,
        mut panes: Panes,
    ) {
        if options.tab != Tab::FiringRange && self.firing_range.is_some() {
            self.firing_range = None;
            self.stop_playing();
        }
        let sheet = sheets.get(ui.ctx(), &self.document.image_path());
        let second_image = options.second_sprite.as_ref().map(|other| other.path.with_file_name(&other.sprite.image));
        let second_sheet = second_image.and_then(|path| sheets.get(ui.ctx(), &path).ok());
        self.deselect_filtered(&options.filter);
        let mut panels =
            SpritePanels { editor: self, options, commands, sheet: sheet.as_ref().ok().cloned(), second_sheet };
        // The firing range moves the animation on by itself, in step with its shots.
        if panels.editor.play_ticks.is_some() && panels.editor.firing_range.is_none() {
            panels.editor.play_for(panels.ticks_passed(ui));
            ui.ctx().request_repaint();
        }
        panels.update_reach();
        panes.show_inspector(ui, MAX_INSPECTOR_WIDTH, |ui| panels.inspector(ui, assets));
        if !Pane::Work.shows(ui.ctx(), panes.chosen) {
            return;
        }
        let heights = MIN_TIMELINE_HEIGHT..=(ui.available_height() - MIN_TIMELINE_HEIGHT).max(MIN_TIMELINE_HEIGHT);
        let timeline = Panel::bottom("timeline").resizable(true).default_size(panes.layout.timeline_height.into());
        let shown = timeline.size_range(heights).show(ui, |ui| panels.timeline(ui));
        remember_size(ui, &mut panes.layout.timeline_height, shown.response.rect.height());
        CentralPanel::default().frame(egui::Frame::central_panel(ui.style()).inner_margin(6)).show(ui, |ui| {
            if let Err(missing) = sheet {
                missing.show(ui);
            }
            match panels.options.tab {
                Tab::Canvas => panels.canvas(ui),
                Tab::Sheet => panels.whole_sheet(ui, &mut panes.layout.thumbnail_side),
                Tab::FiringRange => panels.firing_range(ui, assets, sheets),
            }
            if let Some(limit) = panels.editor.document.refusal() {
                let at = ui.max_rect().center_bottom() - egui::vec2(0.0, 28.0);
                draw_label(ui.painter(), at, Align2::CENTER_BOTTOM, format!("Nothing was changed: {limit}."), ERROR);
            }
        });
    }
}
