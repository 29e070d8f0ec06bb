//! Open terrain: its tools, its palettes, and the strokes that paint it.

use egui::{Color32, PointerButton, Sense, Stroke, StrokeKind, Ui};
use glam::{IVec2, Vec2};
use hitframe_core::geom::{Placement, Rect};
use hitframe_core::sprite::BoxKind;

use super::commands::Command;
use super::paint::{Sheet, on_screen, place, unplace};
use super::theme::{ACCENT, STAGE, describe, heading, kind_color};
use crate::content::{Cell, Rows, Terrain};
use crate::editor::brush::Brush;
use crate::editor::document::Document;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layer {
    Tiles,
    #[default]
    Cells,
}

/// A stroke that is under way. Places are in the squares of its layer.
pub struct Painting {
    start: IVec2,
    last: IVec2,
    before: Terrain,
}

pub struct Yard {
    pub document: Document<Terrain>,
    pub layer: Layer,
    pub brush: Brush,
    /// Whether the layer that is not being painted shows too.
    pub overlay: bool,
    pub tiles: Rows<u16>,
    pub cells: Rows<Cell>,
    /// Points on the screen to a unit, unless it fits the view; and the distance at the view's bottom edge.
    pub zoom: Option<f32>,
    pub distance: f32,
    pub painting: Option<Painting>,
}

pub fn cell_color(cell: Cell) -> Color32 {
    match cell {
        Cell::Open => Color32::TRANSPARENT,
        Cell::Wall => kind_color(BoxKind::Solid),
        Cell::Hazard => kind_color(BoxKind::Attack),
        Cell::Brick(letter) => {
            [kind_color(BoxKind::Hurt), Color32::CYAN, Color32::from_rgb(170, 120, 255)][usize::from(letter) % 3]
        }
    }
}

impl Yard {
    pub fn new(document: Document<Terrain>) -> Self {
        Self {
            document,
            layer: Layer::default(),
            brush: Brush::default(),
            overlay: true,
            tiles: Rows::single(1),
            cells: Rows::single(Cell::Wall),
            zoom: None,
            distance: 0.0,
            painting: None,
        }
    }

    pub fn begin_stroke(&mut self, at: IVec2) {
        self.painting = Some(Painting { start: at, last: at, before: self.document.subject().clone() });
        self.paint(at);
    }

    pub fn go_on_to(&mut self, at: IVec2) {
        if self.brush != Brush::Fill && self.painting.as_ref().is_some_and(|painting| painting.last != at) {
            self.paint(at);
        }
    }

    fn paint(&mut self, at: IVec2) {
        let Some(painting) = &mut self.painting else { return };
        let (terrain, stroke) =
            (self.document.change(), [painting.start, std::mem::replace(&mut painting.last, at), at]);
        if self.brush == Brush::Rectangle {
            terrain.clone_from(&painting.before);
        }
        match self.layer {
            Layer::Tiles => terrain.tiles.paint(self.brush, &self.tiles, stroke),
            Layer::Cells => terrain.cells.paint(self.brush, &self.cells, stroke),
        }
    }

    /// Takes what lies between two squares of the map as the stamp.
    pub fn pick(&mut self, a: IVec2, b: IVec2) {
        match self.layer {
            Layer::Tiles => self.tiles = self.document.subject().tiles.part(a, b),
            Layer::Cells => self.cells = self.document.subject().cells.part(a, b),
        }
    }

    pub fn tools(&mut self, ui: &mut Ui, sheet: Option<&Sheet>, commands: &mut Vec<Command>) {
        let mut button = |ui: &mut Ui, command: Command, is_on: bool| {
            let (name, keys) = command.label();
            commands.extend(
                ui.add(egui::Button::new(name).selected(is_on)).on_hover_text(keys).clicked().then_some(command),
            );
        };
        heading(ui, "Layer");
        ui.horizontal(|ui| {
            [Layer::Tiles, Layer::Cells]
                .into_iter()
                .for_each(|layer| button(ui, Command::Layer(layer), self.layer == layer));
            button(ui, Command::Overlay, self.overlay);
        });
        heading(ui, "Brush");
        let brushes = [Brush::Pencil, Brush::Rectangle, Brush::Fill];
        ui.horizontal(|ui| {
            brushes.into_iter().for_each(|brush| button(ui, Command::Brush(brush), self.brush == brush))
        });
        ui.weak("A right drag on the map picks up a stamp.");
        heading(ui, "Map");
        ui.horizontal(|ui| {
            let mut rows = self.document.subject().tiles.size().y;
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
        let bricks = self.document.subject().bricks.iter();
        let bricks =
            bricks.map(|kind| (Cell::Brick(kind.letter), format!("Brick {}, {} HP", char::from(kind.letter), kind.hp)));
        let plain = [(Cell::Open, "Open"), (Cell::Wall, "Wall"), (Cell::Hazard, "Hazard")];
        for (cell, name) in plain.map(|(cell, name)| (cell, name.to_owned())).into_iter().chain(bricks) {
            ui.horizontal(|ui| {
                let (swatch, _) = ui.allocate_exact_size(egui::Vec2::splat(14.0), Sense::hover());
                ui.painter().rect(swatch, 2.0, cell_color(cell), Stroke::new(1.0, STAGE), StrokeKind::Inside);
                ui.selectable_value(&mut self.cells, Rows::single(cell), name);
            });
        }
    }

    /// A drag over the sheet picks a stamp of several tiles.
    fn tile_palette(&mut self, ui: &mut Ui, sheet: &Sheet) {
        ui.selectable_value(&mut self.tiles, Rows::single(0), "No tile");
        let terrain = self.document.subject();
        let (count, pixels) = (terrain.tiles_on_sheet(), terrain.tile_pixels() as f32);
        let side = ((ui.available_width() - 14.0) / count.x.max(1) as f32).clamp(14.0, 48.0);
        egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let (response, painter) =
                ui.allocate_painter(egui::vec2(count.x as f32, count.y as f32) * side, Sense::click_and_drag());
            describe(&response, "Tile sheet");
            let lens = Placement::new(place(response.rect.min), side);
            painter.rect_filled(response.rect, 0.0, STAGE);
            sheet.draw_part(
                &painter,
                [0, 0, count.x * pixels as u32, count.y * pixels as u32],
                response.rect,
                Color32::WHITE,
            );
            let all = Rows { columns: count.x, items: (1..=u16::MAX).take(count.element_product() as usize).collect() };
            let square = |pos| unplace(lens, pos).as_ivec2().min(count.as_ivec2() - 1).max(IVec2::ZERO);
            let pressed = ui.input(|input| input.pointer.press_origin().or(input.pointer.interact_pos()));
            let is_picking = response.clicked() || response.dragged_by(PointerButton::Primary);
            if let Some((from, to)) = pressed.zip(response.interact_pointer_pos()).filter(|_| is_picking) {
                self.tiles = all.part(square(from), square(to));
            }
            for index in self.tiles.items.iter().filter_map(|tile| u32::from(*tile).checked_sub(1)).take(1024) {
                let corner = Vec2::new((index % count.x.max(1)) as f32, (index / count.x.max(1)) as f32);
                let area = on_screen(lens.rect(Rect { min: corner, max: corner + 1.0 }));
                painter.rect_stroke(area, 0.0, Stroke::new(1.5, ACCENT), StrokeKind::Inside);
            }
        });
    }
}
