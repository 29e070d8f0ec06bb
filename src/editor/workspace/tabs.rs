//! The row of the files that are open. It shows while there are several, or one that is not showing.

use egui::{RichText, Ui};
use lucide_icons::Icon;

use super::editor::Editor;
use super::open_file::FileEditor;
use super::thumbnail::icon_of;
use crate::editor::shared::commands::Command;
use crate::editor::shared::field::small_button;
use crate::editor::shared::theme::ACCENT;
use crate::editor::shared::widgets::set_accessible_label;
use crate::formats::AssetKind;

fn kind_of(editor: &FileEditor) -> Option<AssetKind> {
    match editor {
        FileEditor::Sprite(_) => Some(AssetKind::Sprite),
        FileEditor::Terrain(_) => Some(AssetKind::Terrain),
        FileEditor::Stage(_) => Some(AssetKind::Stage),
        FileEditor::Enemy(_) => Some(AssetKind::Enemy),
        FileEditor::Pattern(_) => Some(AssetKind::Pattern),
        FileEditor::Game(_) => None,
    }
}

impl Editor {
    pub(super) fn has_file_tabs(&self) -> bool {
        self.files.all().len() > usize::from(self.has_file())
    }

    pub(super) fn file_tabs(&mut self, ui: &mut Ui) {
        ui.spacing_mut().interact_size.y = ui.spacing().interact_size.y.max(24.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal_wrapped(|ui| {
            for (index, file) in self.files.all().iter().enumerate() {
                let document = file.document();
                let kind = kind_of(&file.editor);
                let mut text =
                    RichText::new(format!("{} {}", char::from(kind.map_or(Icon::Settings, icon_of)), document.name()));
                if document.is_unsaved() {
                    text = RichText::new(format!("{} *", text.text())).color(ACCENT);
                }
                let is_current = self.files.current_index() == Some(index);
                let tab = ui.selectable_label(is_current, text).on_hover_text(document.path().display().to_string());
                set_accessible_label(
                    &tab,
                    format!("Open {} {}", kind.map_or("file", AssetKind::noun), document.name()),
                );
                if tab.clicked() || tab.middle_clicked() {
                    self.commands.push(Command::ShowFile(index));
                }
                if tab.middle_clicked() || (is_current && small_button(ui, Icon::X, "Close the file")) {
                    self.commands.push(Command::Close);
                }
            }
        });
    }
}
