//! How a dialog is answered: with the buttons at its foot, or with Enter.

use std::path::PathBuf;

use egui::{Key, Response, Ui};

/// How a form that makes a file stands after a frame.
pub enum FormState {
    Open,
    Cancelled,
    /// The form makes way for the system's file dialog.
    WantsFile,
    Created(PathBuf),
}

#[derive(Clone, Copy)]
pub struct Prompt {
    /// Whether Enter was pressed, and was meant neither for a text field nor for whatever opened the dialog.
    pub enter_pressed: bool,
}

impl Prompt {
    /// Adds a row of buttons, and returns the text of the one that is pressed. Enter presses the first.
    pub fn buttons(self, ui: &mut Ui, answers: &[&'static str]) -> Option<&'static str> {
        let mut pressed = self.enter_pressed.then_some(answers[0]);
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            for (index, &answer) in answers.iter().enumerate() {
                if ui.add(egui::Button::new(answer).selected(index == 0)).clicked() {
                    pressed = Some(answer);
                }
            }
        });
        pressed
    }

    /// Adds a title and a text above the buttons.
    pub fn ask(self, ui: &mut Ui, title: &str, text: &str, answers: &[&'static str]) -> Option<&'static str> {
        ui.heading(title);
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| ui.label(text));
        self.buttons(ui, answers)
    }
}

/// Whether Enter has just ended the typing in this text field.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
