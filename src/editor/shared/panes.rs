//! The three parts of the editor. They lie side by side, and take turns in a window that is too narrow for that.

use egui::{Context, Panel, Ui};

use crate::saves::EditorLayout;

/// A window of fewer points across than this is narrow.
const MIN_WIDE: f32 = 760.0;
const MIN_INSPECTOR_WIDTH: f32 = 296.0;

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

/// What a narrow window shows, and how large the panels of a wide one are.
pub struct Panes<'a> {
    pub chosen: Pane,
    pub layout: &'a mut EditorLayout,
}

impl Panes<'_> {
    /// Adds the inspector, if it shows: on the right, or in all the room that a narrow window has left.
    pub fn show_inspector(&mut self, ui: &mut Ui, max_width: f32, contents: impl FnOnce(&mut Ui)) {
        if !is_narrow(ui.ctx()) {
            let panel = Panel::right("inspector").default_size(self.layout.inspector_width.into());
            let shown = panel.size_range(MIN_INSPECTOR_WIDTH..=max_width).show(ui, contents);
            remember_size(ui, &mut self.layout.inspector_width, shown.response.rect.width());
        } else if self.chosen == Pane::Inspector {
            egui::CentralPanel::default().show(ui, contents);
        }
    }
}

/// Notes a panel's size as a drag ends. A size that only a small window forces on it is not noted by itself.
pub fn remember_size(ui: &Ui, remembered: &mut u16, size: f32) {
    if ui.ctx().drag_stopped_id().is_some() && !is_narrow(ui.ctx()) {
        *remembered = size.round() as u16;
    }
}
