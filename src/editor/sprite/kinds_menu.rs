//! The lists of kinds: one to choose from, and one that hides, locks or singles out each.

use egui::{RichText, Ui};
use hitframe_core::files::Project;
use lucide_icons::Icon;

use super::panels::SpritePanels;
use crate::editor::shared::commands::Command;
use crate::editor::shared::theme::kind_color;
use crate::editor::shared::widgets::{ALIGNED_FIELD_WIDTH, icon_button, set_accessible_label};

pub fn kind_text(project: &Project, name: &str) -> RichText {
    RichText::new(name).color(kind_color(project, name))
}

/// Adds a list that drops down, and returns the kind that is chosen from it.
pub fn kind_choice<'a>(ui: &mut Ui, label: &str, project: &'a Project, current: &str) -> Option<&'a str> {
    let mut chosen = None;
    let list = egui::ComboBox::from_id_salt(label)
        .width(ALIGNED_FIELD_WIDTH)
        .truncate()
        .selected_text(kind_text(project, current));
    let menu = list.show_ui(ui, |ui| {
        for name in project.kind_names() {
            if ui.selectable_label(name == current, kind_text(project, name)).clicked() {
                chosen = Some(name);
            }
        }
    });
    set_accessible_label(&menu.response, label);
    chosen
}

impl SpritePanels<'_> {
    pub(super) fn kinds_menu(&mut self, ui: &mut Ui) {
        let button = icon_button(ui, Icon::Eye, "Kinds that show", Some(self.options.filter.is_active()));
        let menu = egui::Popup::menu(&button).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        menu.show(|ui| {
            egui::ScrollArea::vertical().show(ui, |ui| self.kind_switches(ui));
            ui.separator();
            self.button(ui, Command::ShowAllKinds, "Show and unlock all");
        });
        button.on_hover_text("Hide, lock or single out a kind");
    }

    fn kind_switches(&mut self, ui: &mut Ui) {
        let project = &self.options.project;
        let filter = &mut self.options.filter;
        for kind in project.kind_names() {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                let mut switch = |icon, verb: &str, is_on| {
                    let label = format!("{verb} {kind}");
                    icon_button(ui, icon, &label, Some(is_on)).on_hover_text(label).clicked()
                };
                if switch(Icon::EyeOff, "Hide", !filter.shows(kind)) {
                    filter.toggle_shown(kind);
                }
                if switch(Icon::Lock, "Lock", filter.is_locked(kind)) {
                    filter.toggle_locked(kind);
                }
                if switch(Icon::Focus, "Only", filter.is_solo(kind)) {
                    filter.toggle_solo(kind);
                }
                ui.add_space(4.0);
                ui.label(kind_text(project, kind));
            });
        }
    }
}
