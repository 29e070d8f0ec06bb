//! Reads an object, which is a shape or a placed tile.

use std::sync::Arc;

use anyhow::{Result, ensure};
use glam::{Affine2, Vec2, vec2};
use hitframe_core::geom::{heading, rotation_of};
use hitframe_core::sprite::Data;

use crate::import::document::{Node, Value};
use crate::import::polygon::rectangle_corners;
use crate::import::report::Report;

/// A curve's outline is a polygon with this many corners on each quarter of a circle.
const CORNERS_PER_QUARTER: u16 = 8;
const MAX_POINTS: usize = 10_000;

/// The keys of an object. Its template gives those that it lacks.
pub struct ObjectKeys<'a> {
    own: &'a Node,
    template: Option<Arc<Node>>,
}

impl<'a> ObjectKeys<'a> {
    /// It gives `None`, with a warning, if the object's template cannot be read.
    pub fn open(own: &'a Node, report: &mut Report) -> Option<Self> {
        let template = match own.get("template").map(|name| report.load_document(&name.path())).transpose() {
            Ok(template) => template,
            Err(problem) => {
                report.warn(format!("{problem}; the objects that have this template are dropped"));
                own.ignore_all();
                return None;
            }
        };
        if let Some(template) = &template {
            template.ignore(&["type"]);
        }
        Some(Self { own, template })
    }

    /// The object's own node, and then its template's.
    pub fn nodes(&self) -> Vec<&Node> {
        std::iter::once(self.own).chain(self.template.as_ref().and_then(|template| template.get("object"))).collect()
    }

    fn get(&self, name: &str) -> Option<&Node> {
        // A key of the template counts as used even where the object overrides it.
        let found: Vec<_> = self.nodes().into_iter().filter_map(|node| node.get(name)).collect();
        found.first().copied()
    }

    pub fn or<T: Value>(&self, name: &str, default: T) -> Result<T> {
        Ok(self.get(name).map(Node::parse).transpose()?.unwrap_or(default))
    }

    pub fn text(&self, name: &str) -> &str {
        self.get(name).map_or("", |node| &node.value)
    }

    /// The tileset that counts for the object's `gid`, if that comes from its template and not from the map.
    pub fn template_tileset(&self) -> Option<&Node> {
        let tileset = self.template.as_ref()?.get("tileset")?;
        tileset.ignore_all();
        if self.own.peek("gid").is_some() { None } else { Some(tileset) }
    }

    /// Whether a key marks the object's form. XML has an empty element for that, and JSON has `true`.
    fn has_form(&self, name: &str) -> bool {
        self.get(name).is_some_and(|mark| mark.value != "false")
    }
}

#[derive(Clone, PartialEq)]
pub enum Outline {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Vec<Vec2>),
    /// A line through these points, which encloses nothing.
    Polyline(Vec<Vec2>),
    Text,
}

#[derive(Clone, PartialEq)]
pub struct Object {
    /// The object's name, or else its class.
    pub name: String,
    pub outline: Outline,
    pub at: Vec2,
    pub size: Vec2,
    /// The object is turned this many degrees clockwise about `at`.
    pub rotation: f32,
    /// Its properties, which are read only for a sprite.
    pub data: Data,
}

impl Object {
    pub fn read(keys: &ObjectKeys) -> Result<Self> {
        for node in keys.nodes() {
            node.ignore(&["id"]);
        }
        let outline = if let Some(polygon) = keys.get("polygon") {
            Outline::Polygon(read_points(polygon)?)
        } else if let Some(polyline) = keys.get("polyline") {
            Outline::Polyline(read_points(polyline)?)
        } else if let Some(text) = keys.get("text") {
            text.ignore_all();
            Outline::Text
        } else {
            let forms = [("ellipse", Outline::Ellipse), ("capsule", Outline::Capsule), ("point", Outline::Point)];
            forms.into_iter().find(|(name, _)| keys.has_form(name)).map_or(Outline::Rectangle, |(_, form)| form)
        };
        let names = [keys.text("name"), keys.text("type"), keys.text("class")];
        Ok(Self {
            name: names.into_iter().find(|name| !name.is_empty()).unwrap_or_default().to_owned(),
            outline,
            at: vec2(keys.or("x", 0.0)?, keys.or("y", 0.0)?),
            size: vec2(keys.or("width", 0.0)?, keys.or("height", 0.0)?),
            rotation: keys.or("rotation", 0.0)? % 360.0,
            data: Data::default(),
        })
    }

    /// Takes a point from the object's own axes to those of the tile or the layer that it is on.
    pub fn placement(&self) -> Affine2 {
        let x_axis = rotation_of(self.rotation);
        Affine2::from_cols(x_axis, x_axis.perp(), self.at)
    }

    /// The corners of the object's outline, turned and moved to its place.
    pub fn corners(&self) -> Vec<Vec2> {
        let corners = match &self.outline {
            Outline::Rectangle => rectangle_corners(self.size).to_vec(),
            Outline::Ellipse => rounded_corners(self.size, self.size / 2.0),
            Outline::Capsule => rounded_corners(self.size, Vec2::splat(self.size.min_element() / 2.0)),
            Outline::Point => vec![Vec2::ZERO],
            Outline::Polygon(points) | Outline::Polyline(points) => points.clone(),
            Outline::Text => Vec::new(),
        };
        let placement = self.placement();
        corners.into_iter().map(|corner| placement.transform_point2(corner)).collect()
    }
}

fn read_points(outline: &Node) -> Result<Vec<Vec2>> {
    let points: Vec<_> = match outline.get("points") {
        Some(points) => {
            let numbers = points.parse_list()?;
            let (pairs, odd_one) = numbers.as_chunks();
            ensure!(odd_one.is_empty(), points.problem("`points` needs pairs of numbers"));
            pairs.iter().map(|&pair| Vec2::from_array(pair)).collect()
        }
        None => outline.own_items().into_iter().map(|point| point.pair("x", "y")).collect::<Result<_, _>>()?,
    };
    ensure!(points.len() <= MAX_POINTS, outline.problem("a shape has more points than the limit of 10,000"));
    Ok(points)
}

/// The outline of a rectangle whose corners are quarters of an ellipse with these radii.
fn rounded_corners(size: Vec2, radii: Vec2) -> Vec<Vec2> {
    let inner = size - 2.0 * radii;
    let centres = [inner.with_y(0.0), inner, inner.with_x(0.0), Vec2::ZERO].map(|corner| radii + corner);
    let mut corners = Vec::new();
    for (quarter, centre) in (0_u8..).zip(centres) {
        for step in 0..=CORNERS_PER_QUARTER {
            let turns = f32::from(quarter) + f32::from(step) / f32::from(CORNERS_PER_QUARTER);
            corners.push(centre + heading(90.0 * turns) * radii);
        }
    }
    corners
}
