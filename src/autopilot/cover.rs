//! Covers turned and round threats with upright rectangles, which are all that the danger map can mark.

use glam::{Vec2, vec2};
use hitframe_core::collide::Swing;
use hitframe_core::geom::{Rect, RoundedRect};

/// The length in units of the pieces that a slanted shape is cut into, and the spacing of its places through a turn.
const PIECE: f32 = 8.0;
/// The most pieces of one shape.
const MAX_PIECES: f32 = 128.0;

/// Visits rectangles that together hold a shape, and not much else.
pub fn cover(shape: RoundedRect, visit: &mut impl FnMut(Rect)) {
    if shape.rotation() == Vec2::X {
        return visit(shape.rect());
    }
    // Each piece is a stretch of the shape's longer axis, with the shape's own rounding.
    let size = shape.rect().size();
    let radius = shape.radius();
    let (axis, length, width) =
        if size.x >= size.y { (shape.rotation(), size.x, size.y) } else { (shape.rotation().perp(), size.y, size.x) };
    let straight = length - radius * 2.0;
    let count = (straight / PIECE).ceil().clamp(1.0, MAX_PIECES);
    let piece = RoundedRect::new(Rect::around(Vec2::ZERO, vec2(straight / count + radius * 2.0, width)), axis, radius);
    let bounds = piece.bounds().translated(shape.center());
    for index in 0..count as u32 {
        visit(bounds.translated(axis * straight * ((index as f32 + 0.5) / count - 0.5)));
    }
}

/// Covers all that a shape has passed over in a swing that ends at `end`, as far as that is in `area`.
pub fn cover_swing(end: RoundedRect, swing: Swing, area: Rect, visit: &mut impl FnMut(Rect)) {
    let start = swing.shape_at(end, 0.0);
    if end.rotation() == Vec2::X && swing.degrees() == 0.0 {
        return visit(end.rect().union(start.rect()));
    }
    for shape in swing.samples(end, PIECE).filter(|shape| shape.bounds().overlaps(area)) {
        cover(shape, visit);
    }
}
