//! What the panels of an open sprite work with. Each panel is a method in a file of its own.

use std::rc::Rc;

use egui::{Color32, Ui};
use hitframe_core::sprite::Hitbox;
use lucide_icons::Icon;

use super::editor::SpriteEditor;
use super::options::SpriteOptions;
use crate::content::TICKS_PER_SECOND;
use crate::editor::shared::commands::Command;
use crate::editor::shared::sheet::Sheet;
use crate::editor::shared::theme::box_color;
use crate::editor::shared::widgets::icon_button;

/// A slower frame than this plays no more of an animation.
const MAX_FRAME_SECONDS: f32 = 0.1;

pub struct SpritePanels<'a> {
    pub editor: &'a mut SpriteEditor,
    pub options: &'a mut SpriteOptions,
    /// The commands that run at the end of this frame.
    pub commands: &'a mut Vec<Command>,
    /// The sprite's picture, unless it cannot be read.
    pub sheet: Option<Rc<Sheet>>,
    /// The second sprite's picture.
    pub second_sheet: Option<Rc<Sheet>>,
}

impl SpritePanels<'_> {
    /// Adds a button for a command, with the command's keys as its hint.
    pub fn button(&mut self, ui: &mut Ui, command: Command, text: &str) {
        let button = ui.add_enabled(self.editor.allows(command, self.options), egui::Button::new(text));
        if button.on_hover_text(command.hint()).clicked() {
            self.commands.push(command);
        }
    }

    /// Adds an icon for a command. `is_on` is for one that stays pressed.
    pub fn icon(&mut self, ui: &mut Ui, command: Command, icon: Icon, is_on: Option<bool>) {
        let is_allowed = self.editor.allows(command, self.options);
        let button = ui.add_enabled(is_allowed, |ui: &mut Ui| icon_button(ui, icon, command.label().0, is_on));
        if button.on_hover_text(command.hint()).on_disabled_hover_text(command.hint()).clicked() {
            self.commands.push(command);
        }
    }

    /// The ticks of play that this frame of the editor stands for, at the chosen speed.
    pub fn ticks_passed(&self, ui: &Ui) -> f32 {
        ui.input(|input| input.stable_dt).min(MAX_FRAME_SECONDS) * TICKS_PER_SECOND as f32 * self.options.speed
    }

    pub fn color_of(&self, hitbox: &Hitbox) -> Color32 {
        box_color(&self.options.project, hitbox)
    }

    /// The boxes of a list that are not hidden.
    pub fn shown<'b>(&'b self, boxes: &'b [Hitbox]) -> impl Iterator<Item = &'b Hitbox> {
        boxes.iter().filter(|hitbox| self.options.filter.shows(hitbox.kind_name()))
    }
}
