//! Turns a tile's collision objects into the shapes of a sprite.

use std::collections::HashSet;

use glam::Vec2;
use hitframe_core::files::document::MAX_COORDINATE;
use hitframe_core::geom::{Rect, RoundedRect, degrees_of, rotation_of};
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::object::{Object, Outline};
use crate::fit::{Fit, Silhouette};
use crate::import::polygon::{bounds_of, fill_polygon};
use crate::import::report::Report;
use crate::import::shape::{Form, Shape};

/// A polyline becomes capsules of this radius, in pixels.
const LINE_RADIUS: f32 = 0.5;
/// To be fitted, a polygon is drawn with its longer side from this many pixels to twice as many.
const FITTED_SIDE: f32 = 32.0;
/// Boxes fit a polygon if they stay within this many of those pixels of its outline.
const FIT_TOLERANCE: f32 = 1.5;
const MAX_BOXES_IN_A_POLYGON: usize = 4;

pub fn sprite_shape(object: &Object, report: &mut Report) -> Option<Shape> {
    let name = object.name.as_str().into();
    let corners = object.corners();
    let bounds = bounds_of(&corners);
    let has_area = match object.outline {
        Outline::Point => return Some(Shape::upright(&name, bounds)),
        Outline::Polyline(_) => bounds.size().max_element() > 0.0,
        Outline::Polygon(_) => bounds.size().min_element() > 0.0,
        Outline::Text => false,
        Outline::Rectangle | Outline::Ellipse | Outline::Capsule => object.size.min_element() > 0.0,
    };
    if !has_area {
        report.warn("shapes with no area are dropped");
        return None;
    }
    if !bounds.size().cmple(Vec2::splat(MAX_COORDINATE)).all() {
        report.warn("shapes that are larger than the limit of 1,000,000 are dropped");
        return None;
    }
    let parts = match object.outline {
        Outline::Polygon(_) if is_upright_rectangle(&corners, bounds) => return Some(Shape::upright(&name, bounds)),
        Outline::Polygon(_) => {
            return Some(Shape { form: Form::Approximate(fitted(&corners).into()), ..Shape::upright(&name, bounds) });
        }
        Outline::Polyline(_) => {
            corners.array_windows().map(|&[a, b]| RoundedRect::capsule(a, b, LINE_RADIUS)).collect()
        }
        _ => vec![rounded_rect(object)],
    };
    let bounds = parts.iter().fold(Rect::NOTHING, |all, part| all.union(part.bounds()));
    let boxes = parts.iter().copied().map(to_hitbox).collect();
    let form = match object.outline {
        Outline::Rectangle if parts[0].is_plain() => Form::Upright,
        Outline::Ellipse if object.size.x != object.size.y => Form::Approximate(boxes),
        Outline::Polyline(_) => Form::Approximate(boxes),
        _ => Form::Exact(boxes),
    };
    Some(Shape { form, ..Shape::upright(&name, bounds) })
}

/// A rectangle as it is, or the circle or the capsule that fills it.
fn rounded_rect(object: &Object) -> RoundedRect {
    let radius = if object.outline == Outline::Rectangle { 0.0 } else { object.size.min_element() / 2.0 };
    // Tiled turns an object about its corner, and a box turns about its centre.
    let centre = object.placement().transform_point2(object.size / 2.0);
    let rect = match object.rotation {
        0.0 => Rect { min: object.at, max: object.at + object.size },
        _ => Rect::around(centre, object.size),
    };
    RoundedRect::new(rect, rotation_of(object.rotation), radius)
}

fn to_hitbox(shape: RoundedRect) -> Hitbox {
    // Turning leaves errors in the last digits, which would only clutter the file.
    let tidy = |number: f32| (f64::from(number) * 1e4).round() as f32 / 1e4;
    let corner = shape.rect().min;
    let size = shape.rect().size();
    let angle = if shape.rotation() == Vec2::X { 0.0 } else { degrees_of(-shape.rotation().perp()) };
    let hitbox = Hitbox::new(BoxKind::Hurt, [corner.x, corner.y, size.x, size.y].map(tidy));
    hitbox.with_angle((angle * 1e3).round() / 1e3).with_round(tidy(shape.radius()))
}

fn is_upright_rectangle(corners: &[Vec2], bounds: Rect) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let twice_the_area: f32 = edges.map(|(&a, &b)| (a - bounds.min).perp_dot(b - bounds.min)).sum();
    twice_the_area.abs() >= 1.999 * bounds.size().element_product()
}

/// A few boxes that follow a polygon. One that is too thin to be fitted gives its bounds.
fn fitted(corners: &[Vec2]) -> Vec<Hitbox> {
    let bounds = bounds_of(corners);
    // A power of two keeps whole pixels whole, and the boxes' numbers short.
    let zoom = libm::exp2f(libm::log2f(FITTED_SIDE / bounds.size().max_element()).ceil()).min(1024.0);
    let origin = (bounds.min * zoom).floor();
    let size = (bounds.max * zoom - origin).ceil().as_uvec2().min(glam::UVec2::splat(4 * FITTED_SIDE as u32));
    let drawn: Vec<_> = corners.iter().map(|&corner| corner * zoom - origin).collect();
    let mut inside = HashSet::new();
    fill_polygon(&drawn, size, |at| _ = inside.insert((at.x, at.y)));
    let silhouette = Silhouette::new(size, -origin, FIT_TOLERANCE, |x, y| inside.contains(&(x, y)));
    let mut boxes = Fit { max_boxes: MAX_BOXES_IN_A_POLYGON, ..Fit::default() }.boxes(&silhouette, &[]);
    for hitbox in &mut boxes {
        hitbox.rect = hitbox.rect.map(|number| number / zoom);
        hitbox.round /= zoom;
    }
    if boxes.is_empty() { vec![to_hitbox(bounds.into())] } else { boxes }
}
