//! Draws boxes in their true shapes. Every shape here is in points on the screen.

use egui::{Color32, Painter, Pos2, Shape, Stroke, StrokeKind};
use glam::{Vec2, vec2};
use hitframe_core::geom::{RoundedRect, rotation_of};
use hitframe_core::sprite::BoxKind;

use super::paint::{to_egui, to_pos2, to_vec2};

/// The most straight pieces that stand for one round corner.
const MAX_CORNER_PIECES: f32 = 64.0;
/// The distance along a row between the lines that hatch a `guard` box.
const HATCH_SPACING: usize = 9;
/// Outlines are cut this far outside what shows, so that the cut itself is never seen.
const CLIP_MARGIN: f32 = 4.0;

/// The corners of a convex polygon, in clockwise order.
struct Outline(Vec<Vec2>);

impl Outline {
    /// The part of a shape that the painter shows. The rest is left out, since a zoomed shape may be vast.
    fn visible(painter: &Painter, shape: RoundedRect) -> Self {
        let radius = shape.radius();
        let core = shape.rect().size() / 2.0 - radius;
        let pieces = (radius.sqrt() * 1.5).ceil().min(MAX_CORNER_PIECES);
        let mut corners = Vec::new();
        for (quarter, signs) in [Vec2::ONE, vec2(-1.0, 1.0), Vec2::NEG_ONE, vec2(1.0, -1.0)].into_iter().enumerate() {
            for piece in 0..=pieces as u32 {
                let outward = rotation_of(90.0 * (quarter as f32 + piece as f32 / pieces.max(1.0)));
                corners.push(shape.center() + shape.rotation().rotate(core * signs + outward * radius));
            }
        }
        let room = painter.clip_rect().expand(CLIP_MARGIN);
        let min = to_vec2(room.min);
        let max = to_vec2(room.max);
        let mut outline = Self(corners);
        for (place, inward) in [(min, Vec2::X), (min, Vec2::Y), (max, Vec2::NEG_X), (max, Vec2::NEG_Y)] {
            outline = outline.cut(place, inward);
        }
        outline.without_repeats()
    }

    fn edges(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// Keeps what lies on the `inward` side of a line through `place`.
    fn cut(&self, place: Vec2, inward: Vec2) -> Self {
        let mut kept = Vec::new();
        for (from, to) in self.edges() {
            if (from - place).dot(inward) >= 0.0 {
                kept.push(from);
            }
            kept.extend(crossing(from, to, place, inward));
        }
        Self(kept)
    }

    /// An edge of no length has no direction, and egui would draw a spike there.
    fn without_repeats(&self) -> Self {
        Self(self.edges().filter(|(from, to)| from.distance(*to) > 0.01).map(|(from, _)| from).collect())
    }

    /// Draws the part of a line that lies inside.
    fn draw_chord(&self, painter: &Painter, place: Vec2, direction: Vec2, stroke: Stroke) {
        let mut ends = self.edges().filter_map(|(from, to)| crossing(from, to, place, direction.perp()));
        if let (Some(from), Some(to)) = (ends.next(), ends.next()) {
            painter.line_segment([to_pos2(from), to_pos2(to)], stroke);
        }
    }

    fn points(&self) -> Vec<Pos2> {
        self.0.iter().copied().map(to_pos2).collect()
    }
}

/// Where an edge crosses the line through `place` that has this `normal`, if it does.
fn crossing(from: Vec2, to: Vec2, place: Vec2, normal: Vec2) -> Option<Vec2> {
    let [before, after] = [from, to].map(|end| (end - place).dot(normal));
    ((before >= 0.0) != (after >= 0.0)).then(|| from.lerp(to, before / (before - after)))
}

pub fn draw_shape(painter: &Painter, shape: RoundedRect, fill: Color32, stroke: Stroke) {
    if shape.is_plain() {
        // egui puts a rectangle's sides on whole pixels, which keeps them sharp.
        painter.rect(to_egui(shape.rect()), 0.0, fill, stroke, StrokeKind::Inside);
    } else {
        painter.add(Shape::convex_polygon(Outline::visible(painter, shape).points(), fill, stroke));
    }
}

pub fn outline_shape(painter: &Painter, shape: RoundedRect, stroke: Stroke) {
    draw_shape(painter, shape, Color32::TRANSPARENT, stroke);
}

/// Each built-in kind has a texture of its own besides its colour: hurt is plain, guard is hatched, attack has a
/// cross, solid has a double line, and sensor is dashed. A project's own kinds are hatched the other way.
pub fn draw_box(painter: &Painter, kind: BoxKind, shape: RoundedRect, color: Color32) {
    let seen = to_egui(shape.bounds()).intersect(painter.clip_rect().expand(CLIP_MARGIN));
    if !seen.is_positive() {
        return;
    }
    let line = Stroke::new(1.5, color);
    let faint = Stroke::new(1.0, color.gamma_multiply(0.45));
    if kind == BoxKind::Sensor {
        let mut points = Outline::visible(painter, shape).points();
        points.extend(points.first().copied());
        draw_shape(painter, shape, color.gamma_multiply(0.05), Stroke::NONE);
        painter.extend(Shape::dashed_line(&points, line, 5.0, 4.0));
        return;
    }
    draw_shape(painter, shape, color.gamma_multiply(0.16), line);
    match kind {
        BoxKind::Guard | BoxKind::Custom => {
            let outline = Outline::visible(painter, shape);
            let (y, down) = if kind == BoxKind::Guard { (seen.top(), 1.0) } else { (seen.bottom(), -1.0) };
            for x in (0..(seen.width() + seen.height()) as usize).step_by(HATCH_SPACING) {
                outline.draw_chord(painter, vec2(seen.left() + x as f32, y), vec2(-1.0, down), faint);
            }
        }
        BoxKind::Attack => {
            let outline = Outline::visible(painter, shape);
            for diagonal in [Vec2::ONE, vec2(1.0, -1.0)].map(|signs| shape.rect().size() * signs) {
                outline.draw_chord(painter, shape.center(), shape.rotation().rotate(diagonal), faint);
            }
        }
        BoxKind::Solid => {
            painter.rect_stroke(to_egui(shape.rect()).shrink(3.5), 0.0, faint, StrokeKind::Inside);
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use hitframe_core::geom::Rect;

    use super::*;

    #[test]
    fn an_outline_lies_on_its_shape_and_only_the_part_that_shows_is_kept() {
        let room = egui::Rect::from_min_max(Pos2::ZERO, Pos2::new(400.0, 300.0));
        let painter = Painter::new(egui::Context::default(), egui::LayerId::background(), room);
        for radius in [0.0, 7.0, 30.0] {
            let shape = RoundedRect::new(Rect::from_xywh([100.0, 100.0, 150.0, 60.0]), rotation_of(25.0), radius);
            let outline = Outline::visible(&painter, shape);
            assert!(outline.0.len() >= 4);
            for (from, to) in outline.edges() {
                assert!(from != to && shape.distance_to(from).abs() < 0.01);
                assert!(shape.distance_to(from.midpoint(to)) > -0.2);
            }
        }
        let vast = Outline::visible(&painter, RoundedRect::circle(Vec2::ZERO, 1e5));
        assert_eq!(vast.0.len(), 4);
        assert!(vast.points().iter().all(|&corner| room.expand(CLIP_MARGIN + 0.1).contains(corner)));
    }
}
