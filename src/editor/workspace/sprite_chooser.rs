//! The dialog that chooses a second sprite to stand on the canvas.

use std::path::Path;

use egui::Ui;

use super::dialog::Dialog;
use super::editor::Editor;
use super::open_file::FileEditor;
use super::prompt::{Prompt, is_entered};
use crate::editor::shared::widgets::set_accessible_label;
use crate::editor::sprite::options::Tab;
use crate::editor::sprite::second_sprite::SecondSprite;

impl Editor {
    /// Returns whether the dialog has been answered.
    pub(super) fn choose_second_sprite(&mut self, ui: &mut Ui, prompt: Prompt, search: &mut String) -> bool {
        ui.heading("Stand a second sprite on the canvas");
        ui.label("The timeline then marks the frames on which an attack reaches it.");
        let field = ui.add(egui::TextEdit::singleline(search).hint_text("Search").desired_width(f32::INFINITY));
        if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
            field.request_focus();
        }
        let found = self.browser.list().sprites_matching(search);
        let mut chosen = if is_entered(&field) { found.first().map(|entry| entry.path.clone()) } else { None };
        let list = egui::ScrollArea::vertical().max_height(240.0).auto_shrink([false, true]);
        list.show_rows(ui, 20.0, found.len(), |ui, rows| {
            for entry in &found[rows] {
                let row =
                    egui::Button::selectable(false, &entry.name).right_text(egui::RichText::new(&entry.folder).weak());
                let row = ui.add_sized([ui.available_width(), 20.0], row.truncate());
                set_accessible_label(&row, format!("Stand {}", entry.name));
                if row.clicked() {
                    chosen = Some(entry.path.clone());
                }
            }
        });
        if let Some(path) = &chosen {
            self.stand_second_sprite(path);
        }
        prompt.buttons(ui, &["Cancel"]).is_some() || chosen.is_some()
    }

    fn stand_second_sprite(&mut self, path: &Path) {
        let Some(FileEditor::Sprite(editor)) = self.files.editor() else { return };
        match SecondSprite::beside(path, editor.document.cursor.frame(editor.document.sprite())) {
            Ok(other) => {
                self.sprite_options.second_sprite = Some(other);
                self.sprite_options.tab = Tab::Canvas;
            }
            Err(problems) => self.dialog = Some(Dialog::message("It could not be opened", problems)),
        }
    }
}
