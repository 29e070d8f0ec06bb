//! Finds the squares of a grid that a polygon covers, or that a line crosses. Each square's side is 1.

use glam::{UVec2, Vec2};
use hitframe_core::geom::Rect;

pub fn bounds_of(corners: &[Vec2]) -> Rect {
    corners.iter().fold(Rect::NOTHING, |all, &corner| all.union(Rect { min: corner, max: corner }))
}

/// The corners of a rectangle whose top left is at the origin.
pub fn rectangle_corners(size: Vec2) -> [Vec2; 4] {
    [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]
}

/// The squares of a line of `count` whose centres are at `from` or beyond, and before `to`.
pub fn centres_between(from: f32, to: f32, count: u32) -> std::ops::Range<u32> {
    let first_beyond = |place: f32| ((place - 0.5).ceil() as u32).min(count);
    first_beyond(from)..first_beyond(to)
}

/// Visits each square whose centre is inside a polygon. Two polygons that share an edge leave no gap along it.
pub fn fill_polygon(corners: &[Vec2], grid: UVec2, mut visit: impl FnMut(UVec2)) {
    let bounds = bounds_of(corners);
    for row in centres_between(bounds.min.y, bounds.max.y, grid.y) {
        let y = row as f32 + 0.5;
        let mut crossings = Vec::new();
        for (&a, &b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
            if (top.y..bottom.y).contains(&y) {
                crossings.push(x_at(y, top, bottom));
            }
        }
        crossings.sort_by(f32::total_cmp);
        for &[left, right] in crossings.as_chunks().0 {
            centres_between(left, right, grid.x).for_each(|column| visit(UVec2::new(column, row)));
        }
    }
}

/// Visits each square that the line from `a` to `b` passes through.
pub fn trace_line(a: Vec2, b: Vec2, grid: UVec2, mut visit: impl FnMut(UVec2)) {
    let squares = |from: f32, to: f32, count: u32| from.floor() as u32..((to.floor() + 1.0) as u32).min(count);
    let (top, bottom) = if a.y < b.y { (a, b) } else { (b, a) };
    for row in squares(top.y, bottom.y, grid.y) {
        let ends = [(row as f32).max(top.y), (row as f32 + 1.0).min(bottom.y)];
        let [from, to] = if top.y == bottom.y { [a.x, b.x] } else { ends.map(|y| x_at(y, top, bottom)) };
        squares(from.min(to), from.max(to), grid.x).for_each(|column| visit(UVec2::new(column, row)));
    }
}

fn x_at(y: f32, top: Vec2, bottom: Vec2) -> f32 {
    top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y)
}
