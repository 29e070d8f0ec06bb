//! The two rows above the canvas: the tools, and the ways to look at the frame.

use egui::{Button, Color32, RichText, Ui};
use hitframe_core::sprite::BoxKind;

use super::form::{Form, WHY_SOLID_IS_PLAIN, snapped_angle};
use super::panels::SpritePanels;
use super::tool::Tool;
use crate::editor::shared::commands::Command;
use crate::editor::shared::dial::dial;
use crate::editor::shared::theme::kind_color;
use crate::editor::shared::widgets::number_field;

impl SpritePanels<'_> {
    pub(super) fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| self.tools(ui));
        ui.horizontal_wrapped(|ui| {
            let options = &mut *self.options;
            ui.toggle_value(&mut options.snap, "Snap").on_hover_text("Snap to the sheet's pixels and to whole degrees");
            ui.toggle_value(&mut options.grid, "Grid").on_hover_text("The pixel grid, when zoomed in");
            ui.toggle_value(&mut options.onion, "Onion").on_hover_text("The frames before and after   O");
            self.button(ui, Command::ZoomToFit, "Centre");
            ui.separator();
            ui.weak("Preview:");
            ui.toggle_value(&mut self.options.flip_x, "Flip X").on_hover_text("Preview it mirrored   H");
            ui.toggle_value(&mut self.options.flip_y, "Flip Y").on_hover_text("Preview it upside down");
            self.turn_dial(ui);
        });
    }

    fn tools(&mut self, ui: &mut Ui) {
        let (tool, pen) = (self.options.tool, self.options.pen);
        let is_drawing = matches!(tool, Tool::Draw(_));
        self.tool_button(ui, Command::UseSelectTool, "Select".into(), tool == Tool::Select);
        ui.separator();
        ui.weak("Draw:");
        for &(name, kind) in BoxKind::NAMES {
            let is_chosen = is_drawing && pen.kind == kind;
            let color = if is_chosen { Color32::WHITE } else { kind_color(kind) };
            self.tool_button(ui, Command::DrawKind(kind), RichText::new(name).color(color), is_chosen);
        }
        ui.add(egui::Label::new(RichText::new("as a").weak()).extend());
        for form in Form::ALL {
            if pen.kind == BoxKind::Solid && form != Form::Rectangle {
                ui.add_enabled(false, Button::selectable(false, form.name()))
                    .on_disabled_hover_text(WHY_SOLID_IS_PLAIN);
            } else {
                self.tool_button(ui, Command::DrawForm(form), form.name().into(), is_drawing && pen.form() == form);
            }
        }
        ui.separator();
        self.tool_button(ui, Command::UseCellsTool, "cells".into(), tool == Tool::Cells);
    }

    fn tool_button(&mut self, ui: &mut Ui, command: Command, text: RichText, is_chosen: bool) {
        let (name, keys) = command.label();
        if ui.selectable_label(is_chosen, text).on_hover_text(format!("{name}   {keys}")).clicked() {
            self.commands.push(command);
        }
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
