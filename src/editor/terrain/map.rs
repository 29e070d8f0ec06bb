//! The map of open terrain. Positions on it run down from its top left, and distances run up from its bottom.

use egui::{Align2, Color32, Event, Painter, PointerButton, Response, Sense, Stroke, StrokeKind, Ui};
use glam::{IVec2, Vec2, vec2};
use hitframe_core::collide::{CELL, cells_between};
use hitframe_core::geom::{Placement, Rect};

use super::brush::Layer;
use super::editor::TerrainEditor;
use crate::content::{Cell, FIELD};
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::paint::{draw_label, from_screen, to_egui, to_pos2, to_vec2};
use crate::editor::shared::sheet::Sheet;
use crate::editor::shared::theme::{ACCENT, BACKDROP, DARK, DIM, GOOD, cell_color};
use crate::editor::shared::widgets::{set_accessible_label, takes_press};

/// The marks of the ruler are this many field units apart.
const RULER: f32 = 200.0;
const MAX_RULER_MARKS: u32 = 64;
/// A map that fits the view leaves this many field units beside it, for the ruler.
const FIT_MARGIN: f32 = 100.0;

impl TerrainEditor {
    pub(super) fn map(&mut self, ui: &mut Ui, sheet: Option<&Sheet>) {
        let length = self.document.contents().length();
        ui.horizontal(|ui| {
            let label = ui.label("Distance");
            ui.spacing_mut().slider_width = (ui.available_width() - 80.0).max(40.0);
            ui.add(egui::Slider::new(&mut self.distance, 0.0..=length).max_decimals(0)).labelled_by(label.id);
        });
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        set_accessible_label(&response, "Map");
        self.navigate(ui, &response);
        let view = self.view(response.rect);
        self.handle_pointer(ui, &response, view);
        painter.rect_filled(response.rect, 4.0, DARK);
        painter.rect_filled(to_egui(view.rect(Rect::from_xywh([0.0, 0.0, FIELD.max.x, length]))), 0.0, BACKDROP);
        if let Some(sheet) = sheet
            && (self.shows_both_layers || self.layer == Layer::Tiles)
        {
            self.draw_tiles(&painter, view, sheet);
        }
        if self.shows_both_layers || self.layer == Layer::Cells {
            self.draw_cells(&painter, view);
        }
        self.draw_marks(&painter, view, response.hover_pos());
    }

    fn view(&self, room: egui::Rect) -> Placement {
        let zoom =
            self.zoom.unwrap_or((room.height() / FIELD.max.y).min(room.width() / (FIELD.max.x + FIT_MARGIN))).max(0.1);
        let bottom_left = to_vec2(room.center_bottom()) - Vec2::X * FIELD.center().x * zoom;
        Placement::new(
            (bottom_left - Vec2::Y * (self.document.contents().length() - self.distance) * zoom).round(),
            zoom,
        )
    }

    fn navigate(&mut self, ui: &Ui, response: &Response) {
        let zoom = self.view(response.rect).scale.x;
        let (wheel, pinch) = ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
        let drag = if response.dragged_by(PointerButton::Middle) { response.drag_delta().y } else { 0.0 };
        if response.contains_pointer() {
            self.distance = (self.distance + (wheel + drag) / zoom).clamp(0.0, self.document.contents().length());
            if pinch != 1.0 {
                // The map's whole width must still show.
                self.zoom = Some((zoom * pinch).min(response.rect.width() / FIELD.max.x).max(0.25));
            }
        }
    }

    /// The side of a square of the layer that is being painted, in field units.
    fn square_side(&self) -> f32 {
        if self.layer == Layer::Tiles { self.document.contents().tile as f32 * CELL } else { CELL }
    }

    /// Goes through the events one by one, as on a slow machine a whole drag can fall in one frame.
    fn handle_pointer(&mut self, ui: &Ui, response: &Response, view: Placement) {
        let side = self.square_side();
        let square = |pos| (from_screen(view, response.rect.clamp(pos)) / side).floor().as_ivec2();
        let is_free = |pos| takes_press(ui, response.rect, pos);
        let picking = response.id.with("picking");
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if is_free(pos) => {
                    self.begin_stroke(square(pos));
                }
                Event::PointerButton { button: PointerButton::Primary, .. } => {
                    self.end_stroke();
                    self.document.commit();
                }
                Event::PointerButton { pos, button: PointerButton::Secondary, pressed, .. } => {
                    let from = ui.data_mut(|data| data.remove_temp::<IVec2>(picking));
                    if pressed && is_free(pos) {
                        ui.data_mut(|data| data.insert_temp(picking, square(pos)));
                    } else if !pressed && let Some(from) = from {
                        self.pick_stamp(from, square(pos));
                    }
                }
                Event::PointerMoved(pos) => self.continue_stroke(square(pos)),
                _ => {}
            }
        }
    }

    fn draw_tiles(&self, painter: &Painter, view: Placement, sheet: &Sheet) {
        let terrain = self.document.contents();
        let tile_set = self.tile_set(sheet);
        for (at, area) in in_view(painter, view, terrain.tile as f32 * CELL) {
            if let Some(source) = tile_set.tile_source(terrain.tiles.get(at)) {
                sheet.draw_part(painter, source, area, Color32::WHITE);
            }
        }
        for (cell, area) in in_view(painter, view, CELL) {
            let Some(brick) = terrain.brick_at(cell) else { continue };
            let Some(kind) = terrain.brick_kind(brick.letter) else { continue };
            let [x, y, width, height] = kind.sources[0];
            let inside = (cell - terrain.square_of(brick)[0]).as_uvec2();
            let size = glam::uvec2(width, height) / terrain.brick;
            sheet.draw_part(
                painter,
                [x + inside.x * size.x, y + inside.y * size.y, size.x, size.y],
                area,
                Color32::WHITE,
            );
        }
    }

    fn draw_cells(&self, painter: &Painter, view: Placement) {
        let cells = &self.document.contents().cells;
        let opacity = if self.layer == Layer::Cells { 0.5 } else { 0.25 };
        let mut mesh = egui::Mesh::default();
        for (cell, area) in in_view(painter, view, CELL).map(|(at, area)| (cells.get(at), area)) {
            if cell != Cell::Open {
                mesh.add_colored_rect(area.shrink(0.4), cell_color(cell).gamma_multiply(opacity));
            }
        }
        painter.add(mesh);
    }

    /// Draws the ruler, the field's outline, and the stamp's outline under the pointer.
    fn draw_marks(&self, painter: &Painter, view: Placement, pointer: Option<egui::Pos2>) {
        let length = self.document.contents().length();
        let first = (self.distance / RULER).ceil();
        for distance in
            (0..MAX_RULER_MARKS).map(|mark| (first + mark as f32) * RULER).take_while(|&distance| distance <= length)
        {
            draw_label(
                painter,
                to_pos2(view.point(vec2(-4.0, length - distance))),
                Align2::RIGHT_CENTER,
                distance,
                DIM,
            );
        }
        let field = to_egui(view.rect(FIELD.translated(Vec2::Y * (length - self.distance - FIELD.max.y))));
        painter.rect_stroke(field, 0.0, Stroke::new(1.0, GOOD.gamma_multiply(0.6)), StrokeKind::Outside);
        let Some(at) = pointer.map(|pointer| from_screen(view, pointer)) else { return };
        let stamp = if self.layer == Layer::Tiles { self.tile_stamp.size() } else { self.cell_stamp.size() };
        let corner = (at / self.square_side()).floor() * self.square_side();
        let outline = to_egui(view.rect(Rect { min: corner, max: corner + stamp.as_vec2() * self.square_side() }));
        painter.rect_stroke(outline, 0.0, Stroke::new(1.5, ACCENT), StrokeKind::Outside);
        let text = format!("site = [{:.0}, {:.0}]", at.x, length - at.y);
        draw_label(painter, painter.clip_rect().shrink(6.0).right_bottom(), Align2::RIGHT_BOTTOM, text, DIM);
    }
}

/// The squares of a grid that show, each with its place on the screen.
fn in_view(painter: &Painter, view: Placement, side: f32) -> impl Iterator<Item = (IVec2, egui::Rect)> + use<> {
    let row = |pos| (from_screen(view, pos).y / side).floor() as i32;
    let seen = painter.clip_rect();
    let last_column = (FIELD.max.x / side).ceil() as i32 - 1;
    cells_between(IVec2::new(0, row(seen.min)), IVec2::new(last_column, row(seen.max)))
        .map(move |at| (at, to_egui(view.rect(Rect { min: at.as_vec2() * side, max: (at + 1).as_vec2() * side }))))
}
