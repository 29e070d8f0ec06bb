//! The inspector's controls for auto-fit.

use egui::Ui;
use hitframe_core::sprite::BoxKind;

use super::box_fields::kind_choice;
use super::cursor::Level;
use super::fit::{Coverage, coverage};
use super::panels::SpritePanels;
use crate::editor::shared::commands::Command;
use crate::editor::shared::sheet::Sheet;
use crate::editor::shared::widgets::number_field;

impl SpritePanels<'_> {
    pub(super) fn auto_fit(&mut self, ui: &mut Ui) {
        let Some(sheet) = self.sheet.clone() else { return };
        let fit = &mut self.options.fit;
        ui.horizontal(|ui| {
            kind_choice(ui, "Kind to fit", &mut fit.kind);
            number_field(ui, "At most", &mut fit.max_boxes, 1..=32);
            let mut percent = (fit.trim * 100.0).round() as u32;
            number_field(ui, "Trim %", &mut percent, 0..=90)
                .on_hover_text("Gives up a box's edges while less than this much of them is opaque");
            fit.trim = percent as f32 / 100.0;
        });
        let fit = *fit;
        ui.horizontal(|ui| {
            self.button(ui, Command::Fit, "Fit this frame");
            for (text, all) in [("animation", false), ("all frames", true)] {
                let button = ui.add_enabled(self.editor.document.cursor.level == Level::Frame, egui::Button::new(text));
                if button.clicked() {
                    self.editor.document.edit().fit_frames(fit, &sheet.image, all);
                }
            }
        });
        self.coverage(ui, &sheet, fit.kind);
    }

    /// Says how well the list's boxes of one kind cover the picture.
    fn coverage(&self, ui: &mut Ui, sheet: &Sheet, kind: BoxKind) {
        let cursor = &self.editor.document.cursor;
        let frame = cursor.frame(self.editor.document.sprite());
        let boxes = cursor.boxes(self.editor.document.sprite());
        // Measuring is slow, so it is done again only when its inputs have changed, and not during a drag.
        let inputs = (sheet.texture.id(), kind, frame.source, frame.pivot, boxes.to_vec());
        let is_dragging = ui.input(|input| input.pointer.any_down());
        let measured = match ui.data(|data| data.get_temp::<(_, Coverage)>(ui.scope_id())) {
            Some((old_inputs, measured)) if inputs.eq(&old_inputs) || is_dragging => measured,
            _ => {
                let measured = coverage(&sheet.image, frame, boxes, kind);
                ui.data_mut(|data| data.insert_temp(ui.scope_id(), (inputs, measured)));
                measured
            }
        };
        let text = format!(
            "{} boxes: {:.0}% missed, {:.0}% spare",
            kind.name(),
            measured.missed * 100.0,
            measured.spare * 100.0
        );
        ui.label(text).on_hover_text("Missed: opaque pixels in no such box. Spare: boxed pixels that are clear");
    }
}
