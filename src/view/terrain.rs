//! Draws terrain: its tiles and bricks, or its cells as boxes.

use glam::{IVec2, Vec2, vec2};
use hitframe_core::collide::{CELL, cells_between};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::BoxKind;

use super::art::SheetRegions;
use super::{Art, Canvas, Paint, palette};
use crate::content::{Cell, FIELD, Terrain};
use crate::sim::{TerrainState, World};

const BRICK_SHADOW: Vec2 = vec2(4.0, 5.0);
/// Rows are drawn this far beyond the field, for the shake and the shadows.
const MARGIN: f32 = 32.0;

/// A world's terrain, where it has scrolled to.
#[derive(Clone, Copy)]
pub struct TerrainView<'a> {
    state: &'a TerrainState,
    name: &'a str,
    terrain: &'a Terrain,
    origin: Vec2,
}

impl<'a> TerrainView<'a> {
    pub fn of(world: &'a World, scrolled: f32) -> Option<Self> {
        let state = world.terrain()?;
        let terrains = &world.content().terrains;
        let terrain = &terrains[state.id()];
        Some(Self { state, name: terrains.name(state.id()), terrain, origin: terrain.origin(scrolled) })
    }

    /// The squares that are in view, of a grid whose squares are `side` units wide.
    fn in_view(self, side: f32) -> impl Iterator<Item = IVec2> {
        let row = |y: f32| ((y - self.origin.y) / side).floor() as i32;
        let last_column = (FIELD.max.x / side).ceil() as i32 - 1;
        cells_between(IVec2::new(0, row(-MARGIN)), IVec2::new(last_column, row(FIELD.max.y + MARGIN)))
    }

    fn area(self, first: IVec2, last: IVec2) -> Rect {
        Rect { min: first.as_vec2() * CELL, max: (last + 1).as_vec2() * CELL }.translated(self.origin)
    }

    /// The same terrain, where the canvas lays its pictures.
    fn on(self, canvas: &Canvas) -> Self {
        Self { origin: canvas.tile_origin(self.origin), ..self }
    }

    /// The current assets' terrain and its pictures, if its map has the same cells, which a replay's may not.
    fn pictures(self, art: &Art) -> Option<(&Terrain, &SheetRegions)> {
        let terrains = &art.content().terrains;
        let has_same_cells =
            |current: &Terrain| std::ptr::eq(current, self.terrain) || current.cells == self.terrain.cells;
        let current = terrains.find(self.name).filter(|&id| has_same_cells(&terrains[id]))?;
        Some((&terrains[current], art.terrain_regions(current)?))
    }

    pub fn shows_hazards(self) -> bool {
        self.in_view(CELL).any(|cell| self.terrain.cells.get(cell) == Cell::Hazard)
    }

    /// Draws the tiles that have a lethal cell again, over the text on the ground.
    pub fn draw_hazards(self, canvas: &mut Canvas) {
        self.draw_tiles(canvas, |first, last| {
            cells_between(first, last).any(|cell| self.terrain.cells.get(cell) == Cell::Hazard)
        });
    }

    /// Draws the tiles that are `wanted`, by their first and last cells.
    fn draw_tiles(self, canvas: &mut Canvas, wanted: impl Fn(IVec2, IVec2) -> bool) {
        let Some((current, regions)) = self.pictures(canvas.art) else { return };
        let side = current.tile as i32;
        for tile in self.in_view(side as f32 * CELL) {
            let first = tile * side;
            let last = first + side - 1;
            if wanted(first, last) {
                let source = current.tile_source(current.tiles.get(tile));
                draw_piece(canvas, regions, source, self.on(canvas).area(first, last), palette::WHITE);
            }
        }
    }

    /// Draws the terrain's pictures, or its boxes if the current assets have none for it.
    pub fn draw(self, canvas: &mut Canvas) {
        let Some((current, regions)) = self.pictures(canvas.art) else {
            self.draw_boxes(canvas);
            return;
        };
        self.draw_tiles(canvas, |_, _| true);
        let shadow = palette::WHITE.faded(0.4).flashed(palette::INK, 1.0);
        for (shift, paint) in [(BRICK_SHADOW, shadow), (Vec2::ZERO, palette::WHITE)] {
            for (cell, brick) in self.in_view(CELL).filter_map(|cell| Some((cell, self.terrain.brick_at(cell)?))) {
                let mut cells = self.terrain.cells_of(brick);
                let Some(first) = cells.next().filter(|&first| first == cell) else { continue };
                let (first, last) = cells.fold((first, first), |(low, high), cell| (low.min(cell), high.max(cell)));
                let sources = current.brick_kind(brick.letter).map_or(&[][..], |kind| &kind.sources);
                let picture = brick_picture(self.state.wear_of(self.terrain, brick), sources.len());
                draw_piece(
                    canvas,
                    regions,
                    sources.get(picture).copied(),
                    self.on(canvas).area(first, last).translated(shift),
                    paint,
                );
            }
        }
    }

    fn kind_at(self, cell: IVec2) -> Option<BoxKind> {
        match self.terrain.cells.get(cell) {
            Cell::Open => None,
            Cell::Wall => Some(BoxKind::Solid),
            Cell::Hazard => Some(BoxKind::Attack),
            Cell::Brick(_) => {
                let is_standing = |brick| self.state.wear_of(self.terrain, brick) < 1.0;
                if self.terrain.brick_at(cell).is_some_and(is_standing) { Some(BoxKind::Hurt) } else { None }
            }
        }
    }

    /// Draws walls as `solid` boxes, bricks as `hurt` and hazards as `attack`, each outlined where it ends.
    pub fn draw_boxes(self, canvas: &mut Canvas) {
        for (cell, kind) in self.in_view(CELL).filter_map(|cell| Some((cell, self.kind_at(cell)?))) {
            let area = self.area(cell, cell);
            canvas.fill(area, canvas.options.color_of(kind).faded(0.3));
            let edge = |side: IVec2| Rect {
                min: area.min + side.max(IVec2::ZERO).as_vec2() * (CELL - 1.0),
                max: area.max + side.min(IVec2::ZERO).as_vec2() * (CELL - 1.0),
            };
            let contents = |cell| (self.kind_at(cell), self.terrain.brick_at(cell));
            for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                if contents(cell + side) != contents(cell) {
                    canvas.fill(edge(side), canvas.options.color_of(kind));
                }
            }
        }
    }
}

fn draw_piece(canvas: &mut Canvas, regions: &SheetRegions, source: Option<[u32; 4]>, area: Rect, paint: Paint) {
    if let Some(source) = source
        && let Some(&region) = regions.get(&source)
    {
        let region = if canvas.art.content().rules.pixel_art { region.crisp().abutting() } else { region };
        canvas.piece(region, vec2(source[2] as f32, source[3] as f32), area, paint);
    }
}

/// Chooses among a brick's `count` pictures, so that the first damage shows at once. A broken brick gets `count`, which
/// is no picture.
fn brick_picture(wear: f32, count: usize) -> usize {
    if wear >= 1.0 { count } else { (wear * count.saturating_sub(1) as f32).ceil() as usize }
}
