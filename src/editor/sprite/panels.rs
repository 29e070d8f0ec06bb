//! What the panels of an open sprite work with. Each panel is a method in a file of its own.

use std::rc::Rc;

use egui::Ui;

use super::editor::SpriteEditor;
use super::options::SpriteOptions;
use crate::editor::shared::commands::Command;
use crate::editor::shared::sheet::Sheet;

pub struct SpritePanels<'a> {
    pub editor: &'a mut SpriteEditor,
    pub options: &'a mut SpriteOptions,
    /// The commands that run at the end of this frame.
    pub commands: &'a mut Vec<Command>,
    /// The sprite's picture, unless it cannot be read.
    pub sheet: Option<Rc<Sheet>>,
}

impl SpritePanels<'_> {
    /// Adds a button for a command, with the command's keys as its hint.
    pub fn button(&mut self, ui: &mut Ui, command: Command, text: &str) {
        let (name, keys) = command.label();
        let button = ui.add_enabled(self.editor.allows(command, self.options), egui::Button::new(text));
        if button.on_hover_text(format!("{name}   {keys}")).clicked() {
            self.commands.push(command);
        }
    }
}
