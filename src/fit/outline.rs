//! Where a horizontal line enters and leaves a box.

use std::ops::Range;

use glam::{Vec2, vec2};
use hitframe_core::geom::RoundedRect;

/// A box's outline: four arcs about `corners`, and four straight sides.
pub struct Outline {
    corners: [Vec2; 4],
    radius: f32,
    /// Each side's upper end and lower end.
    sides: [[Vec2; 2]; 4],
}

impl Outline {
    pub fn new(shape: RoundedRect) -> Self {
        let radius = shape.radius();
        let half = shape.rect().size() / 2.0 - radius;
        let place = |local: Vec2| shape.center() + shape.rotation().rotate(local);
        let corners = [vec2(-half.x, -half.y), vec2(half.x, -half.y), half, vec2(-half.x, half.y)];
        let outward = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X];
        let sides = std::array::from_fn(|index| {
            let a = place(corners[index] + outward[index] * radius);
            let b = place(corners[(index + 1) % 4] + outward[index] * radius);
            if a.y < b.y { [a, b] } else { [b, a] }
        });
        Self { corners: corners.map(place), radius, sides }
    }

    /// The values of x that are inside at the height `y`. The range is empty if the line misses.
    pub fn span_at(&self, y: f32) -> Range<f32> {
        let mut left = f32::INFINITY;
        let mut right = f32::NEG_INFINITY;
        for corner in self.corners {
            let squared = self.radius * self.radius - (y - corner.y) * (y - corner.y);
            if squared > 0.0 {
                left = left.min(corner.x - squared.sqrt());
                right = right.max(corner.x + squared.sqrt());
            }
        }
        for [upper, lower] in self.sides {
            if (upper.y..lower.y).contains(&y) {
                let x = upper.x + (lower.x - upper.x) * (y - upper.y) / (lower.y - upper.y);
                left = left.min(x);
                right = right.max(x);
            }
        }
        left..right
    }
}
