//! The canvas: one frame, large, with its boxes, handles, pivot and points.

use egui::{
    Align2, Color32, CursorIcon, Event, Painter, PointerButton, Pos2, Response, RichText, Sense, Stroke, StrokeKind, Ui,
};
use glam::{Vec2, vec2};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox};

use super::Desk;
use super::commands::Command;
use super::paint::{draw_boxes, fitted, on_screen, place, pos, tag, unplace};
use super::theme::{ACCENT, DIM, POINT, STAGE, WELL, describe, kind_color};
use crate::editor::boxes::snapped;
use crate::editor::cursor::Level;
use crate::editor::document::OpenFile;
use crate::editor::drag::{Drag, Grip, HANDLES, Tool, handle_at};
use crate::editor::footprint::Footprint;

/// Points on the screen within which a handle is grabbed.
const REACH: f32 = 7.0;
/// How far the pointer may slip in a click.
const SLIP: f32 = 3.0;
const ZOOMS: std::ops::RangeInclusive<f32> = 0.02..=128.0;
/// The zoom from which the pixel grid shows.
const GRID_FROM: f32 = 5.0;

#[derive(Default)]
pub struct Canvas {
    /// The zoom, and the pivot's place from the canvas's middle. `None` follows the frame's size.
    view: Option<(f32, Vec2)>,
    /// Where the button went down, and whether Shift was held.
    press: Option<(Pos2, bool)>,
    drag: Option<Drag>,
}

impl Canvas {
    pub fn zoom_to_fit(&mut self) {
        self.view = None;
    }

    /// A drag belongs to the frame, the list and the sprite that it began on.
    pub fn end_drag(&mut self) {
        (self.press, self.drag) = (None, None);
    }
}

impl Desk<'_> {
    pub(super) fn canvas(&mut self, ui: &mut Ui) {
        self.toolbar(ui);
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        describe(&response, "Drawing area");
        self.navigate(ui, &response);
        let band = self.handle_pointer(ui, &response);
        let lens = self.lens(response.rect);
        self.draw_picture(&painter, lens);
        self.draw_marks(&painter, lens);
        if let Some(band) = band {
            painter.rect(
                on_screen(lens.rect(band)),
                0.0,
                ACCENT.gamma_multiply(0.1),
                Stroke::new(1.0, ACCENT),
                StrokeKind::Inside,
            );
        }
        self.draw_notes(&painter, lens, response.hover_pos());
    }

    fn toolbar(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            let options = &mut *self.options;
            ui.selectable_value(&mut options.tool, Tool::Select, "Select").on_hover_text("Select, move and resize   V");
            ui.weak("Draw:");
            for &(name, kind) in BoxKind::NAMES {
                let (hint, keys) = Command::Use(Tool::Draw(kind)).label();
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

    fn lens(&self, room: egui::Rect) -> Placement {
        let (cursor, sprite) = (&self.bench.document.cursor, self.bench.document.sprite());
        let (zoom, offset) = self.bench.canvas.view.unwrap_or_else(|| {
            let all = sprite.animations[cursor.animation].frames.iter().take(64).map(Frame::picture);
            let pictures = all.fold(cursor.frame(sprite).picture(), Rect::union);
            let zoom = fitted(pictures, room.shrink(28.0)).scale.x.clamp(*ZOOMS.start(), 32.0);
            // A whole zoom draws all pixels alike.
            let zoom = if zoom > 3.0 { zoom.floor() } else { zoom };
            (zoom, -pictures.center() * zoom * self.options.flip())
        });
        Placement::new((place(room.center()) + offset).round(), 1.0).with_scale(self.options.flip() * zoom)
    }

    fn set_lens(&mut self, room: egui::Rect, at: Vec2, zoom: f32) {
        self.bench.canvas.view = Some((zoom, at - place(room.center())));
    }

    fn navigate(&mut self, ui: &Ui, response: &Response) {
        let (lens, room) = (self.lens(response.rect), response.rect);
        let zoom = lens.scale.x.abs();
        let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| factor != 1.0).map(place) {
            let new = (zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
            self.set_lens(room, pointer + (lens.at - pointer) * new / zoom, new);
        } else if response.dragged_by(PointerButton::Middle) || response.dragged_by(PointerButton::Secondary) {
            self.set_lens(room, lens.at + place(response.drag_delta().to_pos2()), zoom);
        }
    }

    /// Goes through the pointer's events one by one, as on a slow machine a whole drag can fall in one frame.
    /// Returns the rubber band, while there is one.
    fn handle_pointer(&mut self, ui: &Ui, response: &Response) -> Option<Rect> {
        let room = response.rect;
        let is_free = |pos| {
            let on_top = ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id());
            room.contains(pos) && on_top && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        };
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers } => {
                    self.bench.canvas.press = is_free(pos).then_some((pos, modifiers.shift));
                    if self.bench.canvas.press.is_some() {
                        ui.memory_mut(egui::Memory::stop_text_input);
                        self.bench.document.commit();
                        self.drag_to(room, pos);
                    }
                }
                Event::PointerMoved(pos) => self.drag_to(room, pos),
                Event::PointerButton { button: PointerButton::Primary, .. } => self.release(room),
                _ => {}
            }
        }
        let lens = self.lens(room);
        let pointer = unplace(lens, response.hover_pos().or(response.interact_pointer_pos())?);
        let (cursor, sprite) = self.bench.document.presentation();
        let grip = Grip::find(sprite, cursor, self.options.tool, pointer, REACH / lens.scale.x.abs());
        ui.ctx().set_cursor_icon(cursor_icon(grip, self.options.tool, lens));
        self.bench.canvas.drag.as_ref()?.band(pointer)
    }

    fn drag_to(&mut self, room: egui::Rect, pos: Pos2) {
        let (lens, Some((origin, extend))) = (self.lens(room), self.bench.canvas.press) else { return };
        if self.bench.canvas.drag.is_none() && origin.distance(pos) < SLIP && self.options.tool != Tool::Cells {
            return;
        }
        let (zoom, (cursor, sprite)) = (lens.scale.x.abs(), self.bench.document.presentation());
        let pivot = cursor.frame(sprite).pivot;
        let begin = || Drag::begin(sprite, cursor, self.options.tool, unplace(lens, origin), REACH / zoom, extend);
        let drag = self.bench.canvas.drag.get_or_insert_with(begin);
        self.bench.playing = None;
        match drag.band(unplace(lens, pos)) {
            Some(band) => drag.select_in(band, cursor),
            None => drag.update(self.bench.document.edit(), unplace(lens, pos), self.options.snap),
        }
        // The view hangs on the pivot, and the picture must stay still under the pointer.
        let moved = self.bench.document.cursor.frame(self.bench.document.sprite()).pivot - pivot;
        if moved != Vec2::ZERO {
            self.set_lens(room, lens.point(moved), zoom);
        }
    }

    fn release(&mut self, room: egui::Rect) {
        let lens = self.lens(room);
        if let (Some((origin, extend)), None) = (self.bench.canvas.press.take(), self.bench.canvas.drag.take()) {
            let (cursor, sprite) = self.bench.document.presentation();
            cursor.click(sprite, unplace(lens, origin), extend);
        }
        self.bench.document.commit();
    }

    fn draw_picture(&self, painter: &Painter, lens: Placement) {
        let (cursor, sprite) = (&self.bench.document.cursor, self.bench.document.sprite());
        let (frames, frame) = (&sprite.animations[cursor.animation].frames, cursor.frame(sprite));
        painter.rect_filled(painter.clip_rect(), 4.0, WELL);
        painter.rect_filled(on_screen(lens.rect(frame.picture())), 0.0, STAGE);
        let neighbours = [
            (cursor.frame.wrapping_sub(1), Color32::from_rgb(255, 120, 120)),
            (cursor.frame + 1, Color32::from_rgb(120, 255, 160)),
        ];
        let onion = neighbours
            .into_iter()
            .filter(|_| self.options.onion)
            .filter_map(|(index, tint)| Some((frames.get(index)?, tint)));
        for sheet in self.sheet.iter() {
            onion.clone().for_each(|(other, tint)| sheet.draw(painter, other, lens, tint.gamma_multiply(0.4)));
            sheet.draw(painter, frame, lens, Color32::WHITE);
        }
        for (other, tint) in onion {
            for hitbox in &other.boxes {
                painter.rect_stroke(
                    on_screen(hitbox.placed(lens)),
                    0.0,
                    Stroke::new(1.0, tint.gamma_multiply(0.55)),
                    StrokeKind::Inside,
                );
            }
        }
        if self.options.tool == Tool::Cells {
            draw_cells(painter, Footprint::new(frame, sprite.scale), lens);
        } else if self.options.grid && lens.scale.x.abs() >= GRID_FROM {
            draw_grid(painter, frame, lens);
        }
    }

    fn draw_marks(&self, painter: &Painter, lens: Placement) {
        let (cursor, sprite) = (&self.bench.document.cursor, self.bench.document.sprite());
        let (frame, own, boxes) = (cursor.frame(sprite), cursor.character_boxes(sprite), cursor.boxes(sprite));
        let overridden = !own.is_empty() || cursor.level != Level::Frame;
        draw_boxes(painter, &frame.boxes, lens, if overridden { 0.3 } else { 1.0 });
        draw_boxes(painter, own, lens, 1.0);
        for (index, hitbox) in boxes.iter().enumerate() {
            let (rect, selected) = (hitbox.placed(lens), cursor.selected.contains(&index));
            if selected || boxes.len() <= 12 {
                tag(painter, pos(rect.min - Vec2::Y), Align2::LEFT_BOTTOM, caption(hitbox), kind_color(hitbox.kind));
            }
        }
        for rect in cursor.selected.iter().map(|&index| boxes[index].placed(lens)) {
            painter.rect_stroke(on_screen(rect), 0.0, Stroke::new(1.0, Color32::WHITE), StrokeKind::Outside);
            for handle in HANDLES.map(|sides| Rect::around(handle_at(rect, sides), Vec2::splat(7.0))) {
                painter.rect(on_screen(handle), 1.0, Color32::WHITE, Stroke::new(1.0, WELL), StrokeKind::Outside);
            }
        }
        for (_, name, &point) in frame.points.iter() {
            painter.circle(pos(lens.point(point)), 4.0, POINT, Stroke::new(1.5, WELL));
            tag(painter, pos(lens.point(point) + Vec2::X * 7.0), Align2::LEFT_CENTER, name, POINT);
        }
        for stroke in [Stroke::new(3.5, WELL), Stroke::new(1.5, Color32::WHITE)] {
            painter.circle_stroke(pos(lens.at), 4.5, stroke);
            for arm in [Vec2::X, Vec2::Y] {
                painter.line_segment([pos(lens.at - arm * 9.0), pos(lens.at + arm * 9.0)], stroke);
            }
        }
    }

    fn draw_notes(&self, painter: &Painter, lens: Placement, pointer: Option<egui::Pos2>) {
        let (cursor, sprite) = (&self.bench.document.cursor, self.bench.document.sprite());
        let room = painter.clip_rect().shrink(6.0);
        let note = match (cursor.level, cursor.character_boxes(sprite).is_empty()) {
            (Level::Frame, false) => {
                "Character-level boxes override this frame's own, which are dimmed and have no effect."
            }
            (_, false) => "These character-level boxes replace every frame's own, which are dimmed.",
            _ if self.options.tool == Tool::Cells => "Click or drag to paint 8 x 8 cells, or to clear them.",
            (Level::Frame, true) if !cursor.boxes(sprite).is_empty() => "",
            (Level::Frame, true) if self.options.tool == Tool::Select => {
                "No boxes here. Choose a kind above and drag, or use Auto-fit."
            }
            (Level::Frame, true) => "Drag to draw a box.",
            (_, true) => "This list is empty, so each frame's own boxes are in force. Draw here to override them.",
        };
        if !note.is_empty() {
            tag(painter, room.left_top(), Align2::LEFT_TOP, note, ACCENT);
        }
        let at = pointer.map(|pointer| snapped(cursor.frame(sprite), unplace(lens, pointer)));
        let place = at.map(|at| format!("{}, {}    ", at.x, at.y)).unwrap_or_default();
        tag(
            painter,
            room.right_bottom(),
            Align2::RIGHT_BOTTOM,
            format!("{place}{:.0}%", lens.scale.x.abs() * 100.0),
            DIM,
        );
    }
}

fn caption(hitbox: &Hitbox) -> String {
    let damage = if hitbox.damage == 1.0 { String::new() } else { format!(" x{}", hitbox.damage) };
    format!("{}{damage}", hitbox.name.as_deref().unwrap_or(hitbox.kind.name()))
}

fn cursor_icon(grip: Grip, tool: Tool, lens: Placement) -> CursorIcon {
    match (grip, tool) {
        (Grip::Handle(_, sides), _) if sides.x == 0.0 => CursorIcon::ResizeVertical,
        (Grip::Handle(_, sides), _) if sides.y == 0.0 => CursorIcon::ResizeHorizontal,
        (Grip::Handle(_, sides), _) if (sides * lens.scale).element_product() > 0.0 => CursorIcon::ResizeNwSe,
        (Grip::Handle(..), _) => CursorIcon::ResizeNeSw,
        (Grip::Pivot | Grip::Point(_), _) => CursorIcon::Grab,
        (Grip::Box(_), _) => CursorIcon::Move,
        (Grip::Nothing, Tool::Select) => CursorIcon::Default,
        (Grip::Nothing, Tool::Draw(_) | Tool::Cells) => CursorIcon::Crosshair,
    }
}

fn draw_cells(painter: &Painter, footprint: Footprint, lens: Placement) {
    let (size, stroke) = (footprint.size.as_vec2(), Stroke::new(1.0, Color32::from_white_alpha(70)));
    let columns = (0..=footprint.size.x).map(|x| [vec2(x as f32, 0.0), vec2(x as f32, size.y)]);
    for ends in columns.chain((0..=footprint.size.y).map(|y| [vec2(0.0, y as f32), vec2(size.x, y as f32)])) {
        painter.line_segment(ends.map(|end| pos(lens.point(footprint.corner(end)))), stroke);
    }
}

/// Over the part of the picture that shows.
fn draw_grid(painter: &Painter, frame: &Frame, lens: Placement) {
    let seen = painter.clip_rect().intersect(on_screen(lens.rect(frame.picture())));
    let local = Rect::spanning(unplace(lens, seen.min), unplace(lens, seen.max));
    let (first, stroke) = (snapped(frame, local.min), Stroke::new(1.0, Color32::from_black_alpha(40)));
    for step in (0..=local.size().max_element() as u32).map(|step| step as f32).filter(|_| seen.is_positive()) {
        let line = lens.point(first + vec2(step, step));
        if seen.x_range().contains(line.x) {
            painter.vline(line.x, seen.y_range(), stroke);
        }
        if seen.y_range().contains(line.y) {
            painter.hline(seen.x_range(), line.y, stroke);
        }
    }
}
