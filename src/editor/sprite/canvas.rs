//! The canvas: its toolbar, its zoom, and what the pointer does on it. `canvas_drawing.rs` draws it.

use std::ops::RangeInclusive;

use egui::{Color32, CursorIcon, Event, PointerButton, Pos2, Response, RichText, Sense, Stroke, StrokeKind, Ui};
use glam::Vec2;
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Frame};

use super::drag::{Drag, DragTarget, Tool};
use super::panels::SpritePanels;
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::paint::{fit_view, from_screen, to_egui, to_pos2, to_vec2};
use crate::editor::shared::theme::{ACCENT, kind_color};
use crate::editor::shared::widgets::{set_accessible_label, takes_press};

/// A handle is grabbed from within this many points on the screen.
const REACH: f32 = 7.0;
/// The pointer must move this many points on the screen before a click becomes a drag.
const MIN_DRAG: f32 = 3.0;
/// The limits of the zoom, in points on the screen to a pixel of the sheet.
const ZOOMS: RangeInclusive<f32> = 0.02..=128.0;

impl SpritePanels<'_> {
    pub(super) fn canvas(&mut self, ui: &mut Ui) {
        self.toolbar(ui);
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        set_accessible_label(&response, "Drawing area");
        self.navigate(ui, &response);
        let band = self.handle_pointer(ui, &response);
        let view = self.view(response.rect);
        self.draw_picture(&painter, view);
        self.draw_marks(&painter, view);
        if let Some(band) = band {
            painter.rect(
                to_egui(view.rect(band)),
                0.0,
                ACCENT.gamma_multiply(0.1),
                Stroke::new(1.0, ACCENT),
                StrokeKind::Inside,
            );
        }
        self.draw_notes(&painter, view, response.hover_pos());
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            let options = &mut *self.options;
            ui.selectable_value(&mut options.tool, Tool::Select, "Select").on_hover_text("Select, move and resize   V");
            ui.weak("Draw:");
            for &(name, kind) in BoxKind::NAMES {
                let (hint, keys) = Command::UseTool(Tool::Draw(kind)).label();
                let color = if options.tool == Tool::Draw(kind) { Color32::WHITE } else { kind_color(kind) };
                ui.selectable_value(&mut options.tool, Tool::Draw(kind), RichText::new(name).color(color))
                    .on_hover_text(format!("{hint}   {keys}"));
            }
            ui.selectable_value(&mut options.tool, Tool::Cells, "cells").on_hover_text("Paint solid cells   6");
            ui.separator();
            ui.toggle_value(&mut options.snap, "Snap").on_hover_text("Snap to the sheet's pixels");
            ui.toggle_value(&mut options.grid, "Grid").on_hover_text("The pixel grid, when zoomed in");
            ui.toggle_value(&mut options.onion, "Onion").on_hover_text("The frames before and after   O");
            ui.toggle_value(&mut options.flip_x, "Flip X").on_hover_text("Preview it mirrored   H");
            ui.toggle_value(&mut options.flip_y, "Flip Y").on_hover_text("Preview it upside down");
            self.button(ui, Command::ZoomToFit, "Centre");
        });
    }

    /// Carries sheet pixels from the pivot to the screen.
    fn view(&self, room: egui::Rect) -> Placement {
        let cursor = &self.editor.document.cursor;
        let sprite = self.editor.document.sprite();
        let (zoom, offset) = self.editor.canvas.camera.unwrap_or_else(|| {
            let all = sprite.animations[cursor.animation].frames.iter().take(64).map(Frame::picture);
            let pictures = all.fold(cursor.frame(sprite).picture(), Rect::union);
            let zoom = fit_view(pictures, room.shrink(28.0)).scale.x.clamp(*ZOOMS.start(), 32.0);
            // At a zoom that is a whole number, all pixels are drawn at the same size.
            let zoom = if zoom > 3.0 { zoom.floor() } else { zoom };
            (zoom, -pictures.center() * zoom * self.options.flip())
        });
        Placement::new((to_vec2(room.center()) + offset).round(), 1.0).with_scale(self.options.flip() * zoom)
    }

    /// Puts the pivot at a point on the screen, with this zoom.
    fn set_view(&mut self, room: egui::Rect, at: Vec2, zoom: f32) {
        self.editor.canvas.camera = Some((zoom, at - to_vec2(room.center())));
    }

    fn navigate(&mut self, ui: &Ui, response: &Response) {
        let room = response.rect;
        let view = self.view(room);
        let zoom = view.scale.x.abs();
        let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
        if factor != 1.0
            && let Some(pointer) = response.hover_pos().map(to_vec2)
        {
            let new = (zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
            self.set_view(room, pointer + (view.at - pointer) * new / zoom, new);
        } else if response.dragged_by(PointerButton::Middle) || response.dragged_by(PointerButton::Secondary) {
            self.set_view(room, view.at + to_vec2(response.drag_delta().to_pos2()), zoom);
        }
    }

    /// Goes through the pointer's events one by one, as on a slow machine a whole drag can fall in one frame.
    /// Returns the rubber band, while there is one.
    fn handle_pointer(&mut self, ui: &Ui, response: &Response) -> Option<Rect> {
        let room = response.rect;
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers } => {
                    self.editor.canvas.press = None;
                    if takes_press(ui, room, pos) {
                        self.editor.canvas.press = Some((to_vec2(pos), modifiers.shift));
                        ui.memory_mut(egui::Memory::stop_text_input);
                        self.editor.document.commit();
                        self.drag_to(room, pos);
                    }
                }
                Event::PointerMoved(pos) => self.drag_to(room, pos),
                Event::PointerButton { button: PointerButton::Primary, .. } => self.release(room),
                _ => {}
            }
        }
        let view = self.view(room);
        let pointer = from_screen(view, response.hover_pos().or(response.interact_pointer_pos())?);
        let (cursor, sprite) = self.editor.document.cursor_and_contents();
        let target = DragTarget::find(sprite, cursor, self.options.tool, pointer, REACH / view.scale.x.abs());
        ui.ctx().set_cursor_icon(cursor_icon(target, self.options.tool, view));
        self.editor.canvas.drag.as_ref()?.band(pointer)
    }

    fn drag_to(&mut self, room: egui::Rect, pos: Pos2) {
        let Some((origin, extend)) = self.editor.canvas.press else { return };
        let origin = to_pos2(origin);
        let view = self.view(room);
        if self.editor.canvas.drag.is_none() && origin.distance(pos) < MIN_DRAG && self.options.tool != Tool::Cells {
            return;
        }
        let zoom = view.scale.x.abs();
        let (cursor, sprite) = self.editor.document.cursor_and_contents();
        let pivot = cursor.frame(sprite).pivot;
        let begin = || Drag::begin(sprite, cursor, self.options.tool, from_screen(view, origin), REACH / zoom, extend);
        let drag = self.editor.canvas.drag.get_or_insert_with(begin);
        self.editor.play_ticks = None;
        match drag.band(from_screen(view, pos)) {
            Some(band) => drag.select_in(band, cursor),
            None => drag.update(self.editor.document.edit(), from_screen(view, pos), self.options.snap),
        }
        // The view hangs on the pivot, and the picture must stay still under the pointer.
        let moved = self.editor.document.cursor.frame(self.editor.document.sprite()).pivot - pivot;
        if moved != Vec2::ZERO {
            self.set_view(room, view.point(moved), zoom);
        }
    }

    /// Ends a drag, or takes a press that never moved as a click.
    fn release(&mut self, room: egui::Rect) {
        let view = self.view(room);
        if let (Some((origin, extend)), None) = (self.editor.canvas.press.take(), self.editor.canvas.drag.take()) {
            let (cursor, sprite) = self.editor.document.cursor_and_contents();
            cursor.click(sprite, from_screen(view, to_pos2(origin)), extend);
        }
        self.editor.document.commit();
    }
}

fn cursor_icon(target: DragTarget, tool: Tool, view: Placement) -> CursorIcon {
    match (target, tool) {
        (DragTarget::Handle(_, sides), _) if sides.x == 0.0 => CursorIcon::ResizeVertical,
        (DragTarget::Handle(_, sides), _) if sides.y == 0.0 => CursorIcon::ResizeHorizontal,
        (DragTarget::Handle(_, sides), _) if (sides * view.scale).element_product() > 0.0 => CursorIcon::ResizeNwSe,
        (DragTarget::Handle(..), _) => CursorIcon::ResizeNeSw,
        (DragTarget::Pivot | DragTarget::Point(_), _) => CursorIcon::Grab,
        (DragTarget::Box(_), _) => CursorIcon::Move,
        (DragTarget::Nothing, Tool::Select) => CursorIcon::Default,
        (DragTarget::Nothing, Tool::Draw(_) | Tool::Cells) => CursorIcon::Crosshair,
    }
}
