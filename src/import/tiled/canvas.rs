//! The picture and the cells that a map is painted into. Every position here is in pixels of that picture.

use anyhow::{Result, ensure};
use glam::{UVec2, Vec2, Vec4};
use hitframe_core::geom::Rect;
use image::{Rgba, RgbaImage};

use crate::content::{Cell, Rows};
use crate::import::blend::{Blend, color_of};
use crate::import::pixels::picture_size;
use crate::import::polygon::{bounds_of, centres_between, fill_polygon, trace_line};

/// The limit on the pixels and the cells that are painted, counting each as often as it is.
const MAX_WORK: u64 = 1_000_000_000;

pub struct Canvas {
    pub picture: RgbaImage,
    pub cells: Rows<Cell>,
    /// The side of a cell, in pixels.
    cell_pixels: f32,
    work: u64,
}

impl Canvas {
    pub fn new(picture: RgbaImage, cells: Rows<Cell>, cell_pixels: f32) -> Self {
        Self { picture, cells, cell_pixels, work: 0 }
    }

    fn add_work(&mut self, work: u64) -> Result<()> {
        self.work += work;
        ensure!(self.work <= MAX_WORK, "its layers overlap so much that they paint more than a billion pixels");
        Ok(())
    }

    /// Draws the pixels of an area. `color_at` gets each pixel's centre, and its answer is multiplied by the `tint`.
    pub fn draw(
        &mut self,
        area: Rect,
        tint: Vec4,
        blend: Blend,
        color_at: impl Fn(Vec2) -> Option<Rgba<u8>>,
    ) -> Result<()> {
        let size = picture_size(&self.picture);
        let columns = centres_between(area.min.x, area.max.x, size.x);
        let rows = centres_between(area.min.y, area.max.y, size.y);
        self.add_work(columns.len().max(1) as u64 * rows.len() as u64)?;
        let is_plain = tint == Vec4::ONE && blend == Blend::Normal;
        for y in rows {
            for x in columns.clone() {
                match color_at(UVec2::new(x, y).as_vec2() + 0.5) {
                    Some(color) if is_plain && color[3] == u8::MAX => self.picture[(x, y)] = color,
                    Some(color) if color[3] > 0 => blend.draw(&mut self.picture[(x, y)], color_of(color) * tint),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Makes a wall of each cell whose centre is inside a polygon.
    pub fn add_wall(&mut self, corners: &[Vec2]) -> Result<()> {
        let corners = self.in_cells(corners)?;
        fill_polygon(&corners, self.cells.size(), |cell| set_wall(&mut self.cells, cell));
        Ok(())
    }

    /// Makes a wall of each cell that a line through these points crosses.
    pub fn add_thin_wall(&mut self, points: &[Vec2]) -> Result<()> {
        for &[a, b] in self.in_cells(points)?.array_windows() {
            trace_line(a, b, self.cells.size(), |cell| set_wall(&mut self.cells, cell));
        }
        Ok(())
    }

    /// Measures an outline in cells, and counts the work that it will take.
    fn in_cells(&mut self, corners: &[Vec2]) -> Result<Vec<Vec2>> {
        let corners: Vec<_> = corners.iter().map(|&corner| corner / self.cell_pixels).collect();
        let size = bounds_of(&corners).size().as_uvec2().min(self.cells.size()).as_u64vec2() + 1;
        self.add_work(size.y * (size.x + corners.len() as u64))?;
        Ok(corners)
    }
}

fn set_wall(cells: &mut Rows<Cell>, cell: UVec2) {
    if let Some(index) = cells.index(cell.as_ivec2()) {
        cells.items[index] = Cell::Wall;
    }
}
