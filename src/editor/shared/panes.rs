//! The three parts of the editor. They lie side by side, and take turns in a window that is too narrow for that.

use egui::{Context, Panel, Ui};

/// A window of fewer points across than this is narrow.
const MIN_WIDE: f32 = 760.0;
const INSPECTOR_WIDTH: f32 = 296.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    /// The list of files, or the frozen game.
    Left,
    /// The canvas or the map.
    Work,
    Inspector,
}

pub fn is_narrow(context: &Context) -> bool {
    context.content_rect().width() < MIN_WIDE
}

impl Pane {
    /// Whether this pane shows, while a narrow window would show `chosen`.
    pub fn shows(self, context: &Context, chosen: Self) -> bool {
        self == chosen || !is_narrow(context)
    }
}

/// Adds the inspector, if it shows: on the right, or in all the room that a narrow window has left.
pub fn show_inspector(ui: &mut Ui, chosen: Pane, max_width: f32, contents: impl FnOnce(&mut Ui)) {
    if !is_narrow(ui.ctx()) {
        Panel::right("inspector")
            .default_size(INSPECTOR_WIDTH)
            .size_range(INSPECTOR_WIDTH..=max_width)
            .show(ui, contents);
    } else if chosen == Pane::Inspector {
        egui::CentralPanel::default().show(ui, contents);
    }
}
