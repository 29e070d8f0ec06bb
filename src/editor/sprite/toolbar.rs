//! The row above the canvas: the tools, and the ways to look at the frame.

use egui::{Color32, RichText, Ui};
use hitframe_core::sprite::BoxKind;
use lucide_icons::Icon;

use super::form::{Form, WHY_SOLID_IS_PLAIN, snapped_angle};
use super::kinds_menu::{kind_choice, kind_text};
use super::panels::SpritePanels;
use super::tool::Tool;
use crate::editor::shared::commands::Command;
use crate::editor::shared::dial::dial;
use crate::editor::shared::widgets::{icon_button, number_field};

/// With more kinds than this, the rest are in a list that drops down.
const MAX_KIND_BUTTONS: usize = 9;

impl SpritePanels<'_> {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.spacing_mut().button_padding.x = 5.0;
            self.icon(ui, Command::UseSelectTool, Icon::MousePointer2, Some(self.options.tool == Tool::Select));
            ui.separator();
            self.kind_buttons(ui);
            ui.separator();
            self.form_buttons(ui);
            ui.separator();
            self.view_buttons(ui);
        });
    }

    fn kind_buttons(&mut self, ui: &mut Ui) {
        let project = &self.options.project;
        let pen = &self.options.pen;
        for (place, name) in project.kind_names().enumerate().take(MAX_KIND_BUTTONS) {
            let is_chosen = self.options.tool == Tool::Draw && pen.kind_name == name;
            let text = if is_chosen { RichText::new(name).color(Color32::WHITE) } else { kind_text(project, name) };
            let hint = format!("Draw {name}   {}", Command::DrawKind(place).label().1);
            if ui.selectable_label(is_chosen, text).on_hover_text(hint).clicked() {
                self.commands.push(Command::DrawKind(place));
            }
        }
        if project.kind_names().count() > MAX_KIND_BUTTONS
            && let Some(chosen) = kind_choice(ui, "Kind to draw", project, &pen.kind_name)
        {
            self.commands.extend(project.kind_names().position(|name| name == chosen).map(Command::DrawKind));
        }
        self.icon(ui, Command::ProjectSettings, Icon::Plus, None);
    }

    fn form_buttons(&mut self, ui: &mut Ui) {
        let tool = self.options.tool;
        for (form, icon) in Form::ALL.into_iter().zip([Icon::Square, Icon::Circle, Icon::Pill]) {
            if self.options.pen.kind() == BoxKind::Solid && form != Form::Rectangle {
                let label = Command::DrawForm(form).label().0;
                let button = ui.add_enabled(false, |ui: &mut Ui| icon_button(ui, icon, label, Some(false)));
                button.on_disabled_hover_text(WHY_SOLID_IS_PLAIN);
            } else {
                let is_chosen = tool == Tool::Draw && self.options.pen.form() == form;
                self.icon(ui, Command::DrawForm(form), icon, Some(is_chosen));
            }
        }
        self.icon(ui, Command::UseCellsTool, Icon::Blocks, Some(tool == Tool::Cells));
    }

    fn view_buttons(&mut self, ui: &mut Ui) {
        let options = &mut *self.options;
        // The icons of the flips are named for their mirror lines.
        for (is_on, icon, label, hint) in [
            (&mut options.snap, Icon::Magnet, "Snap", "Snap to the sheet's pixels and to whole degrees"),
            (&mut options.grid, Icon::Grid3x3, "Grid", "The pixel grid, when zoomed in"),
            (&mut options.onion, Icon::Layers, "Onion", "Onion skin: the frames before and after   O"),
            (&mut options.flip_x, Icon::FlipVertical2, "Flip X", "Preview it mirrored   H"),
            (&mut options.flip_y, Icon::FlipHorizontal2, "Flip Y", "Preview it upside down"),
        ] {
            *is_on ^= icon_button(ui, icon, label, Some(*is_on)).on_hover_text(hint).clicked();
        }
        self.kinds_menu(ui);
        self.icon(ui, Command::SecondSprite, Icon::Users, Some(self.options.second_sprite.is_some()));
        self.icon(ui, Command::ZoomToFit, Icon::Scan, None);
        ui.spacing_mut().item_spacing.x = 5.0;
        self.turn_dial(ui);
    }

    /// Adds the dial that turns the whole sprite as the game would. It changes nothing in the file.
    pub(super) fn turn_dial(&mut self, ui: &mut Ui) {
        let mut degrees = self.editor.dial.unwrap_or(0.0);
        let hint = "Preview it turned, as the game may turn it. The file does not change";
        if dial(ui, "Turn dial", &mut degrees).on_hover_text(hint).changed() {
            // Adding zero turns -0 into 0.
            degrees = snapped_angle(degrees) + 0.0;
            self.editor.dial = Some(degrees);
        }
        if number_field(ui, "Turn", &mut degrees, -180.0..=180.0).on_hover_text(hint).changed() {
            self.editor.dial = Some(degrees);
        }
        if self.editor.dial.is_some() && ui.button("Upright").clicked() {
            self.editor.dial = None;
        }
    }
}
