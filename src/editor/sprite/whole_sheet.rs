//! The whole sheet: every frame of every animation with its boxes. Only the rows that show are laid out.

use std::ops::RangeInclusive;

use egui::{Align2, FontId, Sense, Ui};

use super::options::Tab;
use super::panels::SpritePanels;
use crate::editor::shared::theme::ACCENT;
use crate::editor::shared::widgets::set_accessible_label;
use crate::editor::shared::words::counted;

/// The limits of the side of a frame's thumbnail, in points.
const SIDES: RangeInclusive<u16> = 64..=400;
/// The width of the column of the animations' names, in points.
const NAMES: f32 = 96.0;

impl SpritePanels<'_> {
    pub(super) fn whole_sheet(&mut self, ui: &mut Ui, thumbnail_side: &mut u16) {
        let factor = if ui.ui_contains_pointer() { ui.input(|input| input.zoom_delta()) } else { 1.0 };
        *thumbnail_side = ((f32::from(*thumbnail_side) * factor).round() as u16).clamp(*SIDES.start(), *SIDES.end());
        let side = f32::from(*thumbnail_side);
        let cursor = &self.editor.document.cursor;
        let sprite = self.editor.document.sprite();
        let columns = (((ui.available_width() - NAMES - 16.0) / side) as usize).max(1);
        let mut rows = Vec::new();
        for (id, _, animation) in sprite.animations.iter() {
            let count = animation.frames.len();
            rows.extend((0..count).step_by(columns).map(|first| (id, first..(first + columns).min(count))));
        }
        let frames = || sprite.animations.items().iter().flat_map(|animation| &animation.frames);
        let bare = frames().filter(|frame| frame.boxes_in_force(cursor.character_boxes(sprite)).is_empty()).count();
        ui.horizontal_wrapped(|ui| {
            let zoom = ui.add(egui::Slider::new(thumbnail_side, SIDES).show_value(false));
            set_accessible_label(&zoom.on_hover_text("The size of the thumbnails   Ctrl+wheel"), "Thumbnail size");
            ui.label(format!("{}.", counted(frames().count(), "frame")));
            if bare > 0 {
                ui.colored_label(ACCENT, format!("{bare} with no boxes."));
            }
            ui.weak("Double-click one to edit it.");
        });
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, side, rows.len(), |ui, shown| {
            for (id, indices) in rows[shown].iter().cloned() {
                let (row, _) = ui.allocate_exact_size(egui::vec2(ui.available_width(), side), Sense::hover());
                let name =
                    self.editor.document.sprite().animations.names().get(id.index()).cloned().unwrap_or_default();
                if indices.start == 0 {
                    let painter = ui.painter_at(row.with_max_x(row.left() + NAMES));
                    painter.text(
                        row.left_center(),
                        Align2::LEFT_CENTER,
                        &name,
                        FontId::proportional(13.0),
                        ui.visuals().text_color(),
                    );
                }
                for (column, index) in indices.enumerate() {
                    let cell = egui::Rect::from_min_size(
                        row.min + egui::vec2(NAMES + side * column as f32, 0.0),
                        egui::Vec2::splat(side),
                    );
                    let response = self.frame_cell(ui, cell, id, index, Sense::click());
                    set_accessible_label(&response, format!("{name} {index}"));
                    if response.double_clicked() {
                        self.options.tab = Tab::Canvas;
                    }
                }
            }
        });
    }
}
