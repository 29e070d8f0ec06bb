//! The canvas: its zoom, and what the pointer does on it. `canvas_drawing.rs` draws it.

use std::ops::RangeInclusive;

use egui::{CursorIcon, Event, PointerButton, Pos2, Response, Sense, Stroke, Ui};
use glam::Vec2;
use hitframe_core::geom::{Placement, Rect, RoundedRect, degrees_of};
use hitframe_core::sprite::Frame;

use super::drag::{Drag, DragTarget, Pointer};
use super::editor::{Camera, Press};
use super::form::place_on;
use super::handles::Handle;
use super::panels::SpritePanels;
use super::tool::Tool;
use super::view::SpriteView;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::paint::{fit_view, to_vec2};
use crate::editor::shared::shapes::draw_shape;
use crate::editor::shared::theme::ACCENT;
use crate::editor::shared::widgets::{set_accessible_label, takes_press};

/// The pointer must move this many points on the screen before a click becomes a drag.
const MIN_DRAG: f32 = 3.0;
/// The limits of the zoom, in points on the screen to a pixel of the sheet.
const ZOOMS: RangeInclusive<f32> = 0.02..=128.0;
const MAX_FITTED_ZOOM: f32 = 32.0;
/// The points that are left clear around a picture that is fitted.
const FIT_MARGIN: f32 = 28.0;
/// Only so many of an animation's frames are fitted, so that a long one takes no longer to show.
const MAX_FITTED_FRAMES: usize = 64;

impl SpritePanels<'_> {
    pub(super) fn canvas(&mut self, ui: &mut Ui) {
        self.toolbar(ui);
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        set_accessible_label(&response, "Drawing area");
        self.navigate(ui, &response);
        self.handle_pointer(ui, response.rect);

        let view = self.view(response.rect);
        let pointer = response.hover_pos().or(response.interact_pointer_pos());
        let pointer = pointer.map(|pos| Pointer { at: to_vec2(pos), view });
        let target = pointer.map_or(DragTarget::Nothing, |pointer| self.target_of(pointer));
        if pointer.is_some_and(|pointer| self.is_on_second_sprite(pointer)) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        } else if pointer.is_some() {
            ui.ctx().set_cursor_icon(self.cursor_icon(target, view));
        }
        self.draw_picture(&painter, view);
        self.draw_marks(&painter, view, target);
        if let Some(band) = pointer.and_then(|pointer| self.editor.canvas.drag.as_ref()?.band(pointer)) {
            draw_shape(&painter, band.into(), ACCENT.gamma_multiply(0.1), Stroke::new(1.0, ACCENT));
        }
        self.draw_notes(&painter, view, pointer, target);
        if response.secondary_clicked()
            && let Some(pointer) = pointer
        {
            self.select_for_menu(pointer);
        }
        response.context_menu(|ui| self.box_menu(ui));
    }

    /// Selects the box under the pointer, unless one of the selected boxes is there.
    fn select_for_menu(&mut self, pointer: Pointer) {
        let (cursor, sprite) = self.editor.document.cursor_and_contents();
        let under = pointer.boxes_under(cursor.boxes(sprite), &self.options.filter);
        if !under.iter().any(|index| cursor.selected.contains(index)) {
            cursor.selected = Vec::from_iter(under.first().copied());
        }
    }

    fn view(&self, room: egui::Rect) -> SpriteView {
        let Camera { zoom, offset } = self.editor.canvas.camera.unwrap_or_else(|| self.fitted_camera(room));
        let picture = Placement::new((to_vec2(room.center()) + offset).round(), 1.0)
            .with_scale(self.options.flip() * zoom)
            .with_rotation(self.editor.rotation());
        SpriteView::new(self.editor.document.sprite(), picture)
    }

    fn fitted_camera(&self, room: egui::Rect) -> Camera {
        let shown = self.fitted_area();
        let zoom = fit_view(shown, room.shrink(FIT_MARGIN)).scale.x.clamp(*ZOOMS.start(), MAX_FITTED_ZOOM);
        // At a zoom that is a whole number, all pixels are drawn at the same size.
        let zoom = if zoom > 3.0 { zoom.floor() } else { zoom };
        Camera { zoom, offset: -shown.center() * zoom * self.options.flip() }
    }

    /// What the canvas shows until it is zoomed or panned. While the dial is in use, that has room for every turn.
    fn fitted_area(&self) -> Rect {
        let document = &self.editor.document;
        let all = document.animation().frames.iter().take(MAX_FITTED_FRAMES).map(Frame::picture);
        let second = self.options.second_sprite.as_ref().map(|other| other.picture(document.sprite()));
        let pictures = all.chain(second).fold(document.frame().picture(), Rect::union);
        if self.editor.dial.is_none() {
            return pictures;
        }
        RoundedRect::circle(Vec2::ZERO, RoundedRect::from(pictures).reach_from(Vec2::ZERO)).bounds()
    }

    /// Puts the pivot at a point on the screen, with this zoom.
    fn set_view(&mut self, room: egui::Rect, at: Vec2, zoom: f32) {
        self.editor.canvas.camera = Some(Camera { zoom, offset: at - to_vec2(room.center()) });
    }

    fn navigate(&mut self, ui: &Ui, response: &Response) {
        let room = response.rect;
        let view = self.view(room);
        let pivot = view.picture.at;
        let zoom = view.zoom();
        let factor = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp());
        let new_zoom = (zoom * factor).clamp(*ZOOMS.start(), *ZOOMS.end());
        if let Some(fingers) = ui.input(|input| input.multi_touch()).filter(|fingers| room.contains(fingers.start_pos))
        {
            // The first finger was not meant to draw.
            self.editor.canvas.press = None;
            let middle = to_vec2(fingers.center_pos);
            let shift = to_vec2(fingers.translation_delta.to_pos2());
            self.set_view(room, middle + (pivot + shift - middle) * new_zoom / zoom, new_zoom);
        } else if factor != 1.0
            && let Some(pointer) = response.hover_pos().map(to_vec2)
        {
            self.set_view(room, pointer + (pivot - pointer) * new_zoom / zoom, new_zoom);
        } else if response.dragged_by(PointerButton::Middle) || response.dragged_by(PointerButton::Secondary) {
            self.set_view(room, pivot + to_vec2(response.drag_delta().to_pos2()), zoom);
        }
    }

    /// Goes through the pointer's events one by one, as on a slow machine a whole drag can fall in one frame.
    fn handle_pointer(&mut self, ui: &Ui, room: egui::Rect) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers } => {
                    self.editor.canvas.press = None;
                    if takes_press(ui, room, pos) {
                        self.editor.canvas.press = Some(Press { at: to_vec2(pos), extend: modifiers.shift });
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
    }

    fn drag_to(&mut self, room: egui::Rect, pos: Pos2) {
        let Some(Press { at: origin, extend }) = self.editor.canvas.press else { return };
        let view = self.view(room);
        let tool = self.options.tool;
        let pointer = Pointer { at: to_vec2(pos), view };
        if self.editor.canvas.drag.is_none() && origin.distance(pointer.at) < MIN_DRAG && tool != Tool::Cells {
            return;
        }
        let start = Pointer { at: origin, view };
        if self.editor.canvas.drag.is_none() {
            if self.drag_second_sprite(room, start, pointer) {
                return;
            }
            self.options.reveal_drawn_kind();
        }
        let (cursor, sprite) = self.editor.document.cursor_and_contents();
        let pivot = cursor.frame(sprite).pivot;
        let begin = || Drag::begin(sprite, cursor, self.options, start, extend);
        let drag = self.editor.canvas.drag.get_or_insert_with(begin);
        self.editor.play_ticks = None;
        match drag.band(pointer) {
            Some(band) => {
                drag.select_in(band, view, cursor);
                self.editor.deselect_filtered(&self.options.filter);
            }
            None => drag.update(self.editor.document.edit(), pointer, self.options.snap),
        }
        // The view hangs on the pivot, and the picture must stay still under the pointer.
        let moved = self.editor.document.frame().pivot - pivot;
        if moved != Vec2::ZERO {
            self.set_view(room, view.picture.point(moved), view.zoom());
        }
    }

    /// Whether a drag from here would take the second sprite, which comes after all else.
    fn is_on_second_sprite(&self, pointer: Pointer) -> bool {
        let Some(other) = &self.options.second_sprite else { return false };
        let picture = RoundedRect::from(other.picture(self.editor.document.sprite()));
        let is_free = self.options.tool == Tool::Select && self.target_of(pointer) == DragTarget::Nothing;
        is_free && picture.distance_to(pointer.on_picture()) <= 0.0
    }

    /// Moves the second sprite if the drag began on it, and returns whether it did.
    fn drag_second_sprite(&mut self, room: egui::Rect, start: Pointer, to: Pointer) -> bool {
        if self.editor.canvas.second_sprite_from.is_none() && !self.is_on_second_sprite(start) {
            return false;
        }
        // A view that fits both sprites would move under the pointer.
        self.set_view(room, to.view.picture.at, to.view.zoom());
        let Some(other) = &mut self.options.second_sprite else { return false };
        let from = *self.editor.canvas.second_sprite_from.get_or_insert(other.offset);
        other.offset = (from + to.on_picture() - start.on_picture()).round();
        true
    }

    /// Ends a drag, or takes a press that never moved as a click.
    fn release(&mut self, room: egui::Rect) {
        let view = self.view(room);
        let canvas = &self.editor.canvas;
        let click = if canvas.drag.is_none() && canvas.second_sprite_from.is_none() { canvas.press } else { None };
        self.editor.end_drag();
        if let Some(Press { at, extend }) = click {
            let (cursor, sprite) = self.editor.document.cursor_and_contents();
            cursor.click(sprite, &self.options.filter, Pointer { at, view }, extend);
        }
        self.editor.document.commit();
    }

    /// What is being dragged, or else what a drag from here would take.
    fn target_of(&self, pointer: Pointer) -> DragTarget {
        let document = &self.editor.document;
        match &self.editor.canvas.drag {
            Some(drag) => drag.target,
            None => {
                DragTarget::find(document.sprite(), &document.cursor, self.options.tool, &self.options.filter, pointer)
            }
        }
    }

    fn cursor_icon(&self, target: DragTarget, view: SpriteView) -> CursorIcon {
        match target {
            DragTarget::Handle(index, Handle::Edge(sides) | Handle::Width(sides)) => {
                let hitbox = &self.editor.document.boxes()[index];
                let [center, outside] =
                    [Vec2::ZERO, sides].map(|offset| view.of(hitbox.kind).point(place_on(hitbox, offset)));
                resize_icon(outside - center)
            }
            DragTarget::Handle(..) | DragTarget::Pivot | DragTarget::Point(_) => CursorIcon::Grab,
            DragTarget::Box(_) => CursorIcon::Move,
            DragTarget::Nothing if self.options.tool == Tool::Select => CursorIcon::Default,
            DragTarget::Nothing => CursorIcon::Crosshair,
        }
    }
}

/// The double arrow that lies nearest to a direction on the screen.
fn resize_icon(direction: Vec2) -> CursorIcon {
    let icons =
        [CursorIcon::ResizeVertical, CursorIcon::ResizeNeSw, CursorIcon::ResizeHorizontal, CursorIcon::ResizeNwSe];
    icons[((degrees_of(direction) / 45.0).round() as i32).rem_euclid(4) as usize]
}
