//! How the panels of an open sprite fit together.

use egui::{Align2, CentralPanel, Panel, Ui};

use super::editor::SpriteEditor;
use super::options::{SpriteOptions, Tab};
use super::panels::SpritePanels;
use crate::content::TICKS_PER_SECOND;
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::draw_label;
use crate::editor::shared::panes::{Pane, Panes, remember_size};
use crate::editor::shared::sheet::Sheets;
use crate::editor::shared::theme::ERROR;
use crate::formats::Assets;

/// The timeline is at least this many points high, and leaves the canvas at least that many.
const MIN_TIMELINE_HEIGHT: f32 = 140.0;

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
        if options.tab != Tab::FiringRange && self.range.is_some() {
            self.range = None;
            self.stop_playing();
        }
        // The range moves the animation on by itself, in step with its shots.
        if self.play_ticks.is_some() && self.range.is_none() {
            self.play_for(ui.input(|input| input.stable_dt).min(0.1) * TICKS_PER_SECOND as f32 * options.speed);
            ui.ctx().request_repaint();
        }
        let sheet = sheets.get(ui.ctx(), &self.document.image_path());
        let second_image = options.second_sprite.as_ref().map(|other| other.path.with_file_name(&other.sprite.image));
        let second_sheet = second_image.and_then(|path| sheets.get(ui.ctx(), &path).ok());
        self.deselect_filtered(&options.filter);
        let mut panels =
            SpritePanels { editor: self, options, commands, sheet: sheet.as_ref().ok().cloned(), second_sheet };
        panels.update_reach();
        panes.show_inspector(ui, 520.0, |ui| panels.inspector(ui, assets));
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
                Tab::FiringRange => panels.range(ui, assets, sheets),
            }
            if let Some(limit) = panels.editor.document.refusal() {
                draw_label(
                    ui.painter(),
                    ui.max_rect().center(),
                    Align2::CENTER_CENTER,
                    format!("Nothing was changed: {limit}."),
                    ERROR,
                );
            }
        });
    }
}
