//! The view of open terrain. Map units run down from its top left; distances run up from its bottom.

use egui::{Align2, Color32, Event, Painter, PointerButton, Response, Sense, Stroke, StrokeKind, Ui};
use glam::{IVec2, Vec2, vec2};
use hitframe_core::collide::{CELL, cells_between};
use hitframe_core::geom::{Placement, Rect};

use super::paint::{Sheet, on_screen, place, pos, tag, unplace};
use super::theme::{ACCENT, DIM, GOOD, STAGE, WELL, describe};
use super::yard::{Layer, Yard, cell_color};
use crate::content::{Cell, FIELD};
use crate::editor::document::OpenFile;

/// Units between the marks of the ruler.
const RULER: f32 = 200.0;

impl Yard {
    pub fn map(&mut self, ui: &mut Ui, sheet: Option<&Sheet>) {
        let length = self.document.subject().length();
        ui.horizontal(|ui| {
            let label = ui.label("Distance");
            ui.spacing_mut().slider_width = (ui.available_width() - 80.0).max(40.0);
            ui.add(egui::Slider::new(&mut self.distance, 0.0..=length).max_decimals(0)).labelled_by(label.id);
        });
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        describe(&response, "Map");
        self.navigate(ui, &response);
        let lens = self.lens(response.rect);
        self.handle_pointer(ui, &response, lens);
        painter.rect_filled(response.rect, 4.0, WELL);
        painter.rect_filled(on_screen(lens.rect(Rect::from_xywh([0.0, 0.0, FIELD.max.x, length]))), 0.0, STAGE);
        if let Some(sheet) = sheet.filter(|_| self.overlay || self.layer == Layer::Tiles) {
            self.draw_tiles(&painter, lens, sheet);
        }
        if self.overlay || self.layer == Layer::Cells {
            self.draw_cells(&painter, lens);
        }
        self.draw_marks(&painter, lens, response.hover_pos());
    }

    fn lens(&self, room: egui::Rect) -> Placement {
        let zoom =
            self.zoom.unwrap_or((room.height() / FIELD.max.y).min(room.width() / (FIELD.max.x + 100.0))).max(0.1);
        let bottom_left = place(room.center_bottom()) - Vec2::X * FIELD.center().x * zoom;
        Placement::new(
            (bottom_left - Vec2::Y * (self.document.subject().length() - self.distance) * zoom).round(),
            zoom,
        )
    }

    fn navigate(&mut self, ui: &Ui, response: &Response) {
        let zoom = self.lens(response.rect).scale.x;
        let (wheel, pinch) = ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
        let drag = if response.dragged_by(PointerButton::Middle) { response.drag_delta().y } else { 0.0 };
        if response.contains_pointer() {
            self.distance = (self.distance + (wheel + drag) / zoom).clamp(0.0, self.document.subject().length());
            // No further than the map's whole width still shows.
            self.zoom =
                (pinch != 1.0).then(|| (zoom * pinch).min(response.rect.width() / FIELD.max.x).max(0.25)).or(self.zoom);
        }
    }

    /// Units to a side, on the layer that is being painted.
    fn square(&self) -> f32 {
        if self.layer == Layer::Tiles { self.document.subject().tile as f32 * CELL } else { CELL }
    }

    /// Goes through the events one by one, as on a slow machine a whole drag can fall in one frame.
    fn handle_pointer(&mut self, ui: &Ui, response: &Response, lens: Placement) {
        let side = self.square();
        let square = |pos| (unplace(lens, response.rect.clamp(pos)) / side).floor().as_ivec2();
        let is_free = |pos| {
            let on_top = ui.ctx().layer_id_at(pos).is_none_or(|layer| layer == ui.layer_id());
            response.rect.contains(pos) && on_top && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        };
        let picking = response.id.with("picking");
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } if is_free(pos) => {
                    self.begin_stroke(square(pos));
                }
                Event::PointerButton { button: PointerButton::Primary, .. } => {
                    self.painting = None;
                    self.document.commit();
                }
                Event::PointerButton { pos, button: PointerButton::Secondary, pressed, .. } => {
                    let from = ui.data_mut(|data| data.remove_temp::<IVec2>(picking));
                    match from.filter(|_| !pressed) {
                        Some(from) => self.pick(from, square(pos)),
                        None if pressed && is_free(pos) => {
                            _ = ui.data_mut(|data| data.insert_temp(picking, square(pos)))
                        }
                        None => {}
                    }
                }
                Event::PointerMoved(pos) => self.go_on_to(square(pos)),
                _ => {}
            }
        }
    }

    fn draw_tiles(&self, painter: &Painter, lens: Placement, sheet: &Sheet) {
        let terrain = self.document.subject();
        for (at, area) in in_view(painter, lens, terrain.tile as f32 * CELL) {
            terrain
                .tile_source(terrain.tiles.get(at))
                .inspect(|&source| sheet.draw_part(painter, source, area, Color32::WHITE));
        }
        for (cell, area) in in_view(painter, lens, CELL) {
            let Some((brick, kind)) =
                terrain.brick_at(cell).and_then(|brick| Some((brick, terrain.brick_kind(brick.letter)?)))
            else {
                continue;
            };
            let ([x, y, width, height], inside) = (kind.sources[0], (cell - terrain.square_of(brick)[0]).as_uvec2());
            let size = glam::uvec2(width, height) / terrain.brick;
            sheet.draw_part(
                painter,
                [x + inside.x * size.x, y + inside.y * size.y, size.x, size.y],
                area,
                Color32::WHITE,
            );
        }
    }

    fn draw_cells(&self, painter: &Painter, lens: Placement) {
        let (cells, opacity) = (&self.document.subject().cells, if self.layer == Layer::Cells { 0.5 } else { 0.25 });
        let mut mesh = egui::Mesh::default();
        for (cell, area) in in_view(painter, lens, CELL).map(|(at, area)| (cells.get(at), area)) {
            if cell != Cell::Open {
                mesh.add_colored_rect(area.shrink(0.4), cell_color(cell).gamma_multiply(opacity));
            }
        }
        painter.add(mesh);
    }

    fn draw_marks(&self, painter: &Painter, lens: Placement, pointer: Option<egui::Pos2>) {
        let length = self.document.subject().length();
        let first = (self.distance / RULER).ceil();
        for distance in (0..64).map(|mark| (first + mark as f32) * RULER).take_while(|&distance| distance <= length) {
            tag(painter, pos(lens.point(vec2(-4.0, length - distance))), Align2::RIGHT_CENTER, distance, DIM);
        }
        let field = on_screen(lens.rect(FIELD.translated(Vec2::Y * (length - self.distance - FIELD.max.y))));
        painter.rect_stroke(field, 0.0, Stroke::new(1.0, GOOD.gamma_multiply(0.6)), StrokeKind::Outside);
        let Some(at) = pointer.map(|pointer| unplace(lens, pointer)) else { return };
        let stamp = if self.layer == Layer::Tiles { self.tiles.size() } else { self.cells.size() };
        let corner = (at / self.square()).floor() * self.square();
        let outline = on_screen(lens.rect(Rect { min: corner, max: corner + stamp.as_vec2() * self.square() }));
        painter.rect_stroke(outline, 0.0, Stroke::new(1.5, ACCENT), StrokeKind::Outside);
        let text = format!("site = [{:.0}, {:.0}]", at.x, length - at.y);
        tag(painter, painter.clip_rect().shrink(6.0).right_bottom(), Align2::RIGHT_BOTTOM, text, DIM);
    }
}

/// The squares of a grid that show, each with its place on the screen.
fn in_view(painter: &Painter, lens: Placement, side: f32) -> impl Iterator<Item = (IVec2, egui::Rect)> + use<> {
    let row = |pos| (unplace(lens, pos).y / side).floor() as i32;
    let (seen, last_column) = (painter.clip_rect(), (FIELD.max.x / side).ceil() as i32 - 1);
    cells_between(IVec2::new(0, row(seen.min)), IVec2::new(last_column, row(seen.max)))
        .map(move |at| (at, on_screen(lens.rect(Rect { min: at.as_vec2() * side, max: (at + 1).as_vec2() * side }))))
}
