//! Turns Tiled's objects into outlines, and into a sprite's boxes and points.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, heading};
use tiled::{ObjectData, ObjectShape, Tileset};

use crate::import::artwork::Shape;
use crate::import::report::Report;

/// An ellipse's outline is a polygon with this many corners.
const ELLIPSE_CORNERS: u16 = 24;

/// The objects that were drawn on a tile in Tiled's collision editor.
pub fn collision_objects(tileset: &Tileset, id: u32) -> Vec<ObjectData> {
    tileset.get_tile(id).and_then(|tile| Some(tile.collision.as_ref()?.object_data().to_vec())).unwrap_or_default()
}

/// The box or point that an object becomes in a sprite. It is named after the object, or else after its class.
pub fn sprite_shape(object: &ObjectData, report: &mut Report) -> Option<Shape> {
    let corners = outline(object);
    if corners.is_empty() {
        report.warn("shapes with no area are dropped");
        return None;
    }
    let is_exact =
        matches!(object.shape, ObjectShape::Rect { .. } | ObjectShape::Point(..)) && object.rotation % 90.0 == 0.0;
    if !is_exact {
        report.warn("ellipses, polygons and turned shapes become their bounding boxes");
    }
    let name = if object.name.is_empty() { &object.user_type } else { &object.name };
    Some(Shape { name: name.clone(), area: bounds(&corners) })
}

/// An object's corners, turned and moved to its place. A point has one corner, and a shape with no area has none.
pub fn outline(object: &ObjectData) -> Vec<Vec2> {
    let corners = match object.shape {
        ObjectShape::Point(..) => vec![Vec2::ZERO],
        ObjectShape::Rect { width, height } | ObjectShape::Capsule { width, height } => {
            rectangle_corners(vec2(width, height)).to_vec()
        }
        ObjectShape::Ellipse { width, height } => {
            let degrees = (0..ELLIPSE_CORNERS).map(|corner| f32::from(corner) * (360.0 / f32::from(ELLIPSE_CORNERS)));
            degrees.map(|degrees| (heading(degrees) + 1.0) * vec2(width, height) / 2.0).collect()
        }
        ObjectShape::Polygon { ref points } | ObjectShape::Polyline { ref points } => {
            points.iter().map(|&point| point.into()).collect()
        }
        ObjectShape::Text { .. } => Vec::new(),
    };
    // A heading is measured from straight up, and Tiled's rotation from the x axis.
    let x_axis = if object.rotation == 0.0 { Vec2::X } else { heading(object.rotation + 90.0) };
    let corners: Vec<_> = corners.into_iter().map(|corner| vec2(object.x, object.y) + x_axis.rotate(corner)).collect();
    let is_point = matches!(object.shape, ObjectShape::Point(..));
    if is_point || bounds(&corners).size().min_element() > 0.0 { corners } else { Vec::new() }
}

/// The corners of a rectangle whose top left is at the origin.
pub fn rectangle_corners(size: Vec2) -> [Vec2; 4] {
    [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]
}

pub fn bounds(corners: &[Vec2]) -> Rect {
    corners.iter().fold(Rect::NOTHING, |all, &corner| all.union(Rect { min: corner, max: corner }))
}

/// Whether a point is inside a polygon, which it is if a ray from it to the right crosses an odd number of edges.
pub fn is_inside(point: Vec2, corners: &[Vec2]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crosses = |&(a, b): &(&Vec2, &Vec2)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    edges.filter(crosses).count() % 2 == 1
}
