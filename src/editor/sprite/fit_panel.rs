//! The inspector's controls for auto-fit, and the marks on the pixels that no box covers.

use std::sync::Arc;

use egui::{Color32, Context, Id, Painter, Stroke, Ui};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::boxes::Scope;
use super::cursor::Level;
use super::kinds_menu::kind_choice;
use super::panels::SpritePanels;
use crate::editor::shared::commands::Command;
use crate::editor::shared::shapes::draw_shape;
use crate::editor::shared::sheet::Sheet;
use crate::editor::shared::widgets::number_field;
use crate::fit::{Coverage, Silhouette};

const UNCOVERED: Color32 = Color32::from_rgba_premultiplied(190, 0, 150, 190);

/// How the boxes in effect cover the frame's picture.
struct Measurement {
    coverage: Coverage,
    uncovered: Vec<Rect>,
}

impl SpritePanels<'_> {
    pub(super) fn auto_fit(&mut self, ui: &mut Ui) {
        let Some(sheet) = self.sheet.clone() else { return };
        let options = &mut self.options.fit;
        ui.horizontal(|ui| {
            if let Some(kind) = kind_choice(ui, "Kind to fit", &self.options.project, &options.kind_name) {
                options.kind_name = kind.to_owned();
            }
            number_field(ui, "At most", &mut options.max_boxes, 1..=32);
            number_field(ui, "Within", &mut options.tolerance, 0.0..=32.0)
                .on_hover_text("How many pixels a box's outline may be from the picture's");
        });
        let options = options.clone();
        let can_fit =
            self.editor.allows(Command::Fit, self.options) && self.editor.document.cursor.level == Level::Frame;
        ui.horizontal(|ui| {
            self.button(ui, Command::Fit, "Fit this frame");
            for (text, scope) in [("animation", Scope::Animation), ("all frames", Scope::Sprite)] {
                let button = ui.add_enabled(can_fit, egui::Button::new(text));
                if button.clicked() {
                    self.editor.document.edit().fit_frames(&options, &sheet.image, scope);
                }
            }
        });
        let coverage = self.measure_fit(ui.ctx(), &sheet).coverage;
        let kinds = counted_kinds(&options.kind_name);
        let missed = coverage.missed() * 100.0;
        let spare = coverage.spare() * 100.0;
        ui.label(format!("{} boxes: {missed:.0}% missed, {spare:.0}% spare", kinds.join(" and ")))
            .on_hover_text("Missed: opaque pixels in no such box. Spare: boxed pixels that are clear");
        ui.checkbox(&mut self.options.show_uncovered, "Show the missed pixels");
    }

    pub(super) fn draw_uncovered(&self, painter: &Painter, sheet: &Sheet, view: Placement) {
        for &strip in &self.measure_fit(painter.ctx(), sheet).uncovered {
            draw_shape(painter, view.rounded_rect(strip.into()), UNCOVERED, Stroke::NONE);
        }
    }

    /// Measuring is slow, so it is done again only when its inputs have changed, and not during a drag.
    fn measure_fit(&self, context: &Context, sheet: &Sheet) -> Arc<Measurement> {
        let document = &self.editor.document;
        let frame = document.frame();
        let kinds = counted_kinds(&self.options.fit.kind_name);
        let counted = document.boxes().iter().filter(|hitbox| kinds.contains(&hitbox.kind_name()));
        let shapes: Vec<_> = counted.map(Hitbox::shape).collect();
        let tolerance = self.options.fit.tolerance;
        let inputs = (sheet.texture.id(), tolerance, frame.source, frame.pivot, shapes.clone());
        let is_dragging = context.input(|input| input.pointer.any_down());
        let id = Id::unique("fit measurement");
        if let Some((old_inputs, measurement)) = context.data(|data| data.get_temp::<(_, Arc<Measurement>)>(id))
            && (inputs.eq(&old_inputs) || is_dragging)
        {
            return measurement;
        }
        let silhouette = Silhouette::of_frame(&sheet.image, frame, tolerance);
        let measurement =
            Arc::new(Measurement { coverage: silhouette.coverage(&shapes), uncovered: silhouette.uncovered(&shapes) });
        context.data_mut(|data| data.insert_temp(id, (inputs, measurement.clone())));
        measurement
    }
}

/// Hurt and guard boxes both stop shots, so they cover a picture together.
fn counted_kinds(kind: &str) -> Vec<&str> {
    match BoxKind::named(kind) {
        BoxKind::Hurt | BoxKind::Guard => vec![BoxKind::Hurt.name(), BoxKind::Guard.name()],
        _ => vec![kind],
    }
}
