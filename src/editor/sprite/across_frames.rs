//! The inspector's controls that put boxes on other frames: Apply and Tween.

use egui::{ComboBox, RichText, Ui};

use super::boxes::Scope;
use super::panels::SpritePanels;
use super::tween::Path;
use crate::editor::shared::commands::Command;
use crate::editor::shared::widgets::set_accessible_label;

impl SpritePanels<'_> {
    pub(super) fn across_frames(&mut self, ui: &mut Ui) {
        let cursor = &self.editor.document.cursor;
        let what = if cursor.selected.is_empty() { "this whole list" } else { "the selected boxes" };
        let (range, hint) = match cursor.range().into_inner() {
            (first, last) if first < last => {
                (format!("frames {first} to {last}"), "Tween fills in between the range's ends.")
            }
            _ => ("a range".to_owned(), "Shift+click a frame to select a range."),
        };
        ui.weak(format!("Put {what} on:"));
        ui.horizontal(|ui| {
            self.button(ui, Command::Apply(Scope::Range), &range);
            self.button(ui, Command::Apply(Scope::Animation), "the animation");
            self.button(ui, Command::Apply(Scope::Sprite), "all");
        });
        let row = ui.horizontal(|ui| self.tween_controls(ui));
        self.editor.canvas.previews_tween = row.inner || row.response.contains_pointer();
        ui.label(RichText::new(hint).weak().size(11.0));
    }

    /// Returns whether the list of paths is open.
    fn tween_controls(&mut self, ui: &mut Ui) -> bool {
        self.button(ui, Command::Tween, "Tween");
        let points = &self.editor.document.frame().points;
        let about_points = points.names().iter().cloned().map(Path::AboutPoint);
        let tween = &mut self.options.tween;
        let menu = ComboBox::from_id_salt("path").width(120.0).truncate().selected_text(path_name(&tween.path));
        let menu = menu.show_ui(ui, |ui| {
            for path in [Path::Straight, Path::AboutPivot].into_iter().chain(about_points) {
                let name = path_name(&path);
                ui.selectable_value(&mut tween.path, path, name);
            }
        });
        set_accessible_label(&menu.response, "Tween path");
        if tween.path != Path::Straight {
            ui.checkbox(&mut tween.long_way, "long way").on_hover_text("For a swing of more than half a circle");
        }
        menu.inner.is_some()
    }
}

fn path_name(path: &Path) -> String {
    match path {
        Path::Straight => "in a straight line".to_owned(),
        Path::AboutPivot => "about the pivot".to_owned(),
        Path::AboutPoint(name) => format!("about {name}"),
    }
}
