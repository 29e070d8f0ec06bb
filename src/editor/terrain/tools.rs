//! The right panel of open terrain: its layers, its brushes and its palettes.

use egui::{Color32, PointerButton, Sense, Stroke, StrokeKind, Ui};
use glam::{IVec2, Vec2};
use hitframe_core::geom::{Placement, Rect};

use super::brush::{Brush, Layer};
use super::editor::TerrainEditor;
use crate::content::{Cell, Rows};
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::{from_screen, to_egui, to_vec2};
use crate::editor::shared::sheet::Sheet;
use crate::editor::shared::theme::{ACCENT, BACKDROP, cell_color};
use crate::editor::shared::widgets::{heading, set_accessible_label};

/// At most this many of a stamp's tiles are outlined on the sheet.
const MAX_OUTLINED_TILES: usize = 1024;

impl TerrainEditor {
    pub(super) fn tools(&mut self, ui: &mut Ui, sheet: Option<&Sheet>, commands: &mut Vec<Command>) {
        let mut button = |ui: &mut Ui, command: Command, is_on: bool| {
            let (name, keys) = command.label();
            if ui.add(egui::Button::new(name).selected(is_on)).on_hover_text(keys).clicked() {
                commands.push(command);
            }
        };
        heading(ui, "Layer");
        ui.horizontal(|ui| {
            for layer in [Layer::Tiles, Layer::Cells] {
                button(ui, Command::UseLayer(layer), self.layer == layer);
            }
            button(ui, Command::ToggleBothLayers, self.shows_both_layers);
        });
        heading(ui, "Brush");
        ui.horizontal(|ui| {
            for brush in [Brush::Pencil, Brush::Rectangle, Brush::Fill] {
                button(ui, Command::UseBrush(brush), self.brush == brush);
            }
        });
        ui.weak("A right drag on the map picks up a stamp.");
        heading(ui, "Map");
        ui.horizontal(|ui| {
            let mut rows = self.document.contents().tiles.size().y;
            let label = ui.label("Rows of tiles");
            // A drag would drop the rows that it passed on the way.
            let field = egui::DragValue::new(&mut rows).speed(0.0).update_while_editing(false);
            if ui.add(field).labelled_by(label.id).changed() {
                self.document.change().set_length(rows);
            }
            button(ui, Command::PlayFromHere, false);
        });
        heading(ui, "Paint with");
        match (self.layer, sheet) {
            (Layer::Cells, _) => self.cell_palette(ui),
            (Layer::Tiles, Some(sheet)) => self.tile_palette(ui, sheet),
            (Layer::Tiles, None) => {}
        }
    }

    fn cell_palette(&mut self, ui: &mut Ui) {
        let bricks = self.document.contents().bricks.iter();
        let bricks =
            bricks.map(|kind| (Cell::Brick(kind.letter), format!("Brick {}, {} HP", char::from(kind.letter), kind.hp)));
        let plain = [(Cell::Open, "Open"), (Cell::Wall, "Wall"), (Cell::Hazard, "Hazard")];
        for (cell, name) in plain.map(|(cell, name)| (cell, name.to_owned())).into_iter().chain(bricks) {
            ui.horizontal(|ui| {
                let (swatch, _) = ui.allocate_exact_size(egui::Vec2::splat(14.0), Sense::hover());
                ui.painter().rect(swatch, 2.0, cell_color(cell), Stroke::new(1.0, BACKDROP), StrokeKind::Inside);
                ui.selectable_value(&mut self.cell_stamp, Rows::single(cell), name);
            });
        }
    }

    /// A drag over the sheet picks a stamp of several tiles.
    fn tile_palette(&mut self, ui: &mut Ui, sheet: &Sheet) {
        ui.selectable_value(&mut self.tile_stamp, Rows::single(0), "No tile");
        let tile_set = self.tile_set(sheet);
        let count = tile_set.tiles_on_sheet();
        let pixels = count * tile_set.tile_pixels();
        let side = ((ui.available_width() - 14.0) / count.x.max(1) as f32).clamp(14.0, 48.0);
        egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let (response, painter) =
                ui.allocate_painter(egui::vec2(count.x as f32, count.y as f32) * side, Sense::click_and_drag());
            set_accessible_label(&response, "Tile sheet");
            let view = Placement::new(to_vec2(response.rect.min), side);
            painter.rect_filled(response.rect, 0.0, BACKDROP);
            sheet.draw_part(&painter, [0, 0, pixels.x, pixels.y], response.rect, Color32::WHITE);
            let all = Rows { columns: count.x, items: (1..=u16::MAX).take(count.element_product() as usize).collect() };
            let square = |pos| from_screen(view, pos).as_ivec2().min(count.as_ivec2() - 1).max(IVec2::ZERO);
            let pressed = ui.input(|input| input.pointer.press_origin().or(input.pointer.interact_pos()));
            let is_picking = response.clicked() || response.dragged_by(PointerButton::Primary);
            if is_picking && let (Some(from), Some(to)) = (pressed, response.interact_pointer_pos()) {
                self.tile_stamp = all.part(square(from), square(to));
            }
            for index in
                self.tile_stamp.items.iter().filter_map(|tile| u32::from(*tile).checked_sub(1)).take(MAX_OUTLINED_TILES)
            {
                let corner = Vec2::new((index % count.x.max(1)) as f32, (index / count.x.max(1)) as f32);
                let area = to_egui(view.rect(Rect { min: corner, max: corner + 1.0 }));
                painter.rect_stroke(area, 0.0, Stroke::new(1.5, ACCENT), StrokeKind::Inside);
            }
        });
    }
}
