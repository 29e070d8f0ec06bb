//! Open terrain, with the choice of tools and the strokes that paint it.

use glam::IVec2;

use super::brush::{Brush, Layer};
use crate::content::{Cell, Rows, Terrain};
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::Document;
use crate::editor::shared::sheet::Sheet;

/// A stroke that is under way. Its positions are in the squares of the layer that it paints.
struct BrushStroke {
    start: IVec2,
    last: IVec2,
    /// The terrain as it was when the stroke began.
    before: Terrain,
}

pub struct TerrainEditor {
    pub document: Document<Terrain>,
    pub(super) layer: Layer,
    pub(super) brush: Brush,
    pub(super) shows_both_layers: bool,
    /// What the brush paints with on each layer. A stamp of several squares repeats.
    pub(super) tile_stamp: Rows<u16>,
    pub(super) cell_stamp: Rows<Cell>,
    /// The screen's points to a field unit. With none, the field fits the view.
    pub(super) zoom: Option<f32>,
    /// The distance along the stage at the view's bottom edge, in field units.
    pub distance: f32,
    stroke: Option<BrushStroke>,
}

impl TerrainEditor {
    pub fn new(document: Document<Terrain>) -> Self {
        Self {
            document,
            layer: Layer::default(),
            brush: Brush::default(),
            shows_both_layers: true,
            tile_stamp: Rows::single(1),
            cell_stamp: Rows::single(Cell::Wall),
            zoom: None,
            distance: 0.0,
            stroke: None,
        }
    }

    pub fn allows(command: Command) -> bool {
        use Command::{PlayFromHere, ToggleBothLayers, UseBrush, UseLayer, ZoomToFit};
        matches!(command, UseBrush(_) | UseLayer(_) | ToggleBothLayers | ZoomToFit | PlayFromHere)
    }

    pub fn run_command(&mut self, command: Command) {
        match command {
            Command::UseBrush(brush) => self.brush = brush,
            Command::UseLayer(layer) => self.layer = layer,
            Command::ToggleBothLayers => self.shows_both_layers = !self.shows_both_layers,
            Command::ZoomToFit => self.zoom = None,
            _ => {}
        }
    }

    /// A terrain with no map, which cuts its tiles from the sheet as that is now. The sheet may have been resized since
    /// the file was read.
    pub(super) fn tile_set(&self, sheet: &Sheet) -> Terrain {
        let &Terrain { scale, tile, .. } = self.document.contents();
        Terrain { image_size: sheet.image.dimensions().into(), scale, tile, ..Terrain::default() }
    }

    pub(super) fn begin_stroke(&mut self, at: IVec2) {
        self.stroke = Some(BrushStroke { start: at, last: at, before: self.document.contents().clone() });
        self.paint(at);
    }

    pub(super) fn continue_stroke(&mut self, to: IVec2) {
        if self.brush != Brush::Fill && self.stroke.as_ref().is_some_and(|stroke| stroke.last != to) {
            self.paint(to);
        }
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    fn paint(&mut self, to: IVec2) {
        let Some(stroke) = &mut self.stroke else { return };
        let path = [stroke.start, stroke.last, to];
        stroke.last = to;
        let terrain = self.document.change();
        if self.brush == Brush::Rectangle {
            terrain.clone_from(&stroke.before);
        }
        match self.layer {
            Layer::Tiles => terrain.tiles.paint(self.brush, &self.tile_stamp, path),
            Layer::Cells => terrain.cells.paint(self.brush, &self.cell_stamp, path),
        }
    }

    /// Takes what lies between two squares of the map as the stamp.
    pub(super) fn pick_stamp(&mut self, a: IVec2, b: IVec2) {
        match self.layer {
            Layer::Tiles => self.tile_stamp = self.document.contents().tiles.part(a, b),
            Layer::Cells => self.cell_stamp = self.document.contents().cells.part(a, b),
        }
    }
}
