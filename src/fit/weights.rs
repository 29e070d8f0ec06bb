//! What a box gains or loses by covering each place of a picture.

use std::ops::Range;

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect};

use super::outline::Outline;
use super::region::Region;
use super::silhouette::Silhouette;

/// The weight of an opaque pixel, of a clear one within the tolerance, and of any other.
const OPAQUE: f32 = 1.0;
const NEAR: f32 = -0.7;
const FAR: f32 = -2.0;
/// The factor on the weight of an opaque pixel that another box misses by less than the tolerance.
const NEARLY_COVERED: f32 = 0.4;
/// A larger picture gets cells of several pixels, so that it takes no longer.
const MAX_CELLS_ACROSS: f32 = 128.0;

/// A grid over a picture. Places are measured from the picture's top left, and the weights are for one pixel.
#[derive(Clone)]
pub struct Weights {
    origin: Vec2,
    /// The side of a cell, which is a whole number of pixels.
    cell: f32,
    rows: Vec<Vec<f32>>,
    /// For each row, the sums of its first 0, 1, 2… cells.
    sums: Vec<Vec<f32>>,
}

impl Weights {
    /// The silhouette must have an opaque pixel.
    pub fn new(silhouette: &Silhouette) -> Self {
        let bounds = silhouette.near.bounds();
        let cell = (bounds.size().max_element() / MAX_CELLS_ACROSS).ceil();
        let cells = (bounds.size() / cell).ceil().as_usizevec2();
        let mut rows = vec![vec![FAR; cells.x]; cells.y];
        let mut add = |region: &Region, weight: f32| {
            for pixel in region.pixels() {
                let at = ((pixel.as_vec2() - bounds.min) / cell).as_usizevec2();
                rows[at.y][at.x] += weight / (cell * cell);
            }
        };
        add(&silhouette.near, NEAR - FAR);
        add(&silhouette.opaque, OPAQUE - NEAR);
        Self { origin: bounds.min, cell, sums: running_sums(&rows), rows }
    }

    pub fn cell(&self) -> f32 {
        self.cell
    }

    /// The weights for one more box, beside these shapes. Nothing is gained or lost inside them.
    pub fn beside(&self, shapes: &[RoundedRect], tolerance: f32) -> Self {
        let mut rows = self.rows.clone();
        for at in self.cells_in(shapes, tolerance).pixels() {
            let weight = &mut rows[at.y as usize][at.x as usize];
            *weight = weight.min(*weight * NEARLY_COVERED);
        }
        for at in self.cells_in(shapes, 0.0).pixels() {
            rows[at.y as usize][at.x as usize] = 0.0;
        }
        Self { sums: running_sums(&rows), rows, ..*self }
    }

    /// The sum of the weights in a shape. With an `axis`, its mirror image in that vertical line counts too.
    pub fn sum(&self, shape: RoundedRect, axis: Option<f32>) -> f32 {
        let shape = self.in_cells(shape);
        let axis = axis.map(|x| (x - self.origin.x) / self.cell);
        let outline = Outline::new(shape);
        let mut sum = 0.0;
        for y in shape.bounds().min.y.round() as isize..shape.bounds().max.y.round() as isize {
            let span = outline.span_at(y as f32 + 0.5);
            if span.is_empty() {
                continue;
            }
            let Some(axis) = axis else {
                sum += self.sum_in_row(y, span);
                continue;
            };
            let mirrored = 2.0 * axis - span.end..2.0 * axis - span.start;
            if span.contains(&axis) {
                sum += self.sum_in_row(y, span.start.min(mirrored.start)..span.end.max(mirrored.end));
            } else {
                sum += self.sum_in_row(y, span) + self.sum_in_row(y, mirrored);
            }
        }
        sum * self.cell * self.cell
    }

    fn sum_in_row(&self, y: isize, span: Range<f32>) -> f32 {
        let Some(row) = usize::try_from(y).ok().filter(|&y| y < self.rows.len()) else {
            return (span.end - span.start) * FAR;
        };
        let weights = &self.rows[row];
        let sums = &self.sums[row];
        let sum_up_to = |x: f32| {
            let inside = x.clamp(0.0, weights.len() as f32);
            let whole = (inside as usize).min(weights.len() - 1);
            sums[whole] + (inside - whole as f32) * weights[whole] + (x - inside) * FAR
        };
        sum_up_to(span.end) - sum_up_to(span.start)
    }

    fn cells_in(&self, shapes: &[RoundedRect], margin: f32) -> Region {
        let grid = Rect { min: Vec2::ZERO, max: vec2(self.rows[0].len() as f32, self.rows.len() as f32) };
        Region::from_shapes(shapes.iter().map(|shape| self.in_cells(shape.inflated(margin))), grid)
    }

    fn in_cells(&self, shape: RoundedRect) -> RoundedRect {
        let rect = Rect::around((shape.center() - self.origin) / self.cell, shape.rect().size() / self.cell);
        RoundedRect::new(rect, shape.rotation(), shape.radius() / self.cell)
    }
}

fn running_sums(rows: &[Vec<f32>]) -> Vec<Vec<f32>> {
    let sums_of = |row: &Vec<f32>| {
        let mut sums = vec![0.0];
        for (index, weight) in row.iter().enumerate() {
            sums.push(sums[index] + weight);
        }
        sums
    };
    rows.iter().map(sums_of).collect()
}
