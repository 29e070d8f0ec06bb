//! The notes in the corners of the canvas.

use egui::{Align2, Painter};
use hitframe_core::sprite::BoxKind;

use super::cursor::Level;
use super::drag::{DragTarget, Pointer};
use super::form::WHY_SOLID_IS_PLAIN;
use super::panels::SpritePanels;
use super::snap::snapped;
use super::tool::Tool;
use super::view::SpriteView;
use crate::editor::shared::paint::draw_label;
use crate::editor::shared::theme::{ACCENT, DIM};

impl SpritePanels<'_> {
    /// Says at the top what is special about the boxes that show, and at the bottom what a drag would do and where.
    pub(super) fn draw_notes(&self, painter: &Painter, view: SpriteView, pointer: Option<Pointer>, target: DragTarget) {
        let room = painter.clip_rect().shrink(6.0);
        let filtered = self.options.filter.is_active().then_some("Some kinds are hidden or locked.");
        let fixed = [self.list_note(), self.turn_note(), filtered].map(|note| note.map(str::to_owned));
        for (row, note) in fixed.into_iter().chain([self.range_note(), self.reach_note()]).flatten().enumerate() {
            draw_label(painter, room.left_top() + egui::vec2(0.0, 18.0 * row as f32), Align2::LEFT_TOP, note, ACCENT);
        }
        if let Some(hint) = self.drag_hint(target) {
            draw_label(painter, room.left_bottom(), Align2::LEFT_BOTTOM, hint, ACCENT);
        }
        let pivot = self.editor.document.frame().pivot;
        let at = pointer.map(|pointer| snapped(pivot, pointer.on_picture()));
        let place = at.map(|at| format!("{}, {}    ", at.x, at.y)).unwrap_or_default();
        draw_label(
            painter,
            room.right_bottom(),
            Align2::RIGHT_BOTTOM,
            format!("{place}{:.0}%", view.zoom() * 100.0),
            DIM,
        );
    }

    fn list_note(&self) -> Option<&'static str> {
        let document = &self.editor.document;
        match (document.cursor.level, document.character_boxes().is_empty()) {
            (Level::Frame, false) => {
                Some("Character-level boxes override this frame's own, which are dimmed and have no effect.")
            }
            (Level::Frame, true) if document.boxes().is_empty() && self.options.tool == Tool::Select => {
                Some("No boxes here. Choose a kind above and drag, or use Auto-fit.")
            }
            (Level::Frame, true) => None,
            (_, false) => Some("These character-level boxes replace every frame's own, which are dimmed."),
            (_, true) => {
                Some("This list is empty, so each frame's own boxes are in force. Draw here to override them.")
            }
        }
    }

    fn range_note(&self) -> Option<String> {
        let cursor = &self.editor.document.cursor;
        cursor.followers(self.editor.document.sprite()).next()?;
        let (first, last) = cursor.range().into_inner();
        Some(format!("Edits of the selection go to frames {first} to {last}."))
    }

    /// Explains why boxes stand upright on a picture that the dial has turned.
    pub(super) fn turn_note(&self) -> Option<&'static str> {
        let document = &self.editor.document;
        if self.editor.dial.unwrap_or(0.0) == 0.0 {
            None
        } else if !document.sprite().boxes_turn {
            Some("The boxes stay upright, as in the game, until you tick \"Boxes turn with the picture\" under Sprite.")
        } else {
            document.boxes().iter().any(|hitbox| hitbox.kind == BoxKind::Solid).then_some(WHY_SOLID_IS_PLAIN)
        }
    }

    fn drag_hint(&self, target: DragTarget) -> Option<&'static str> {
        match (target, self.options.tool) {
            (DragTarget::Handle(_, handle), _) => Some(handle.hint()),
            (DragTarget::Pivot, _) => Some("Drag to move the pivot, which the sprite turns about."),
            (_, Tool::Draw) => Some(self.options.pen.hint()),
            (_, Tool::Cells) => Some("Click or drag to paint 8 x 8 cells, or to clear them."),
            (_, Tool::Select) => None,
        }
    }
}
