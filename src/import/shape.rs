//! A box or a point as its source describes it, and how it goes onto a frame.

use std::rc::Rc;

use glam::{IVec2, Vec2};
use hitframe_core::files::document::MAX_COORDINATE;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{BoxKind, Data, Frame, Hitbox, MAX_BOXES};
use image::RgbaImage;

use super::options::Role;
use super::pixels::patch_bounds;
use super::report::Report;

/// A named box, or a point if it has no size. It is measured in pixels from the canvas's top left.
#[derive(Clone, Debug)]
pub struct Shape {
    pub name: Rc<str>,
    pub bounds: Rect,
    pub form: Form,
    pub data: Data,
}

/// The boxes that make up a shape. Their kinds and names mean nothing.
#[derive(Clone, Debug)]
pub enum Form {
    /// The shape is its bounds.
    Upright,
    Exact(Rc<[Hitbox]>),
    /// No boxes give just this shape, and these come near it.
    Approximate(Rc<[Hitbox]>),
}

impl Shape {
    pub fn upright(name: &Rc<str>, bounds: Rect) -> Self {
        Self { name: Rc::clone(name), bounds, form: Form::Upright, data: Data::default() }
    }

    pub fn with_data(self, data: &Data) -> Self {
        Self { data: data.clone(), ..self }
    }

    pub fn is_point(&self) -> bool {
        self.bounds.size() == Vec2::ZERO
    }

    /// Adds the shape to a frame as boxes or as a point, measured from the `pivot` on the canvas.
    pub fn add_to(&self, frame: &mut Frame, role: Role, pivot: Vec2, report: &mut Report) {
        let corner = self.bounds.min - pivot;
        let size = self.bounds.size();
        let limit = Vec2::splat(MAX_COORDINATE);
        let is_in_range = corner.abs().cmple(limit).all() && size.cmple(limit).all();
        match role {
            Role::Skip | Role::Art => {}
            _ if !is_in_range => {
                report.warn(format!("{} is hidden where it lies past the limit of 1,000,000", self.label()));
            }
            Role::Point if frame.points.items().len() == MAX_BOXES => {
                report.warn("points past the limit of 256 on a frame are dropped");
            }
            Role::Point => {
                if !self.data.is_empty() {
                    report.warn(format!("{} becomes a point, which has no data, so that is dropped", self.label()));
                }
                let name = frame.points.fresh_name(if self.name.is_empty() { "point" } else { &self.name });
                frame.points.add(name, corner + size / 2.0);
            }
            Role::Box(kind) => self.add_boxes(frame, kind, pivot, report),
            Role::Marker => self.add_boxes(frame, BoxKind::Solid, pivot, report),
        }
    }

    fn add_boxes(&self, frame: &mut Frame, kind: BoxKind, pivot: Vec2, report: &mut Report) {
        let corner = self.bounds.min;
        let size = self.bounds.size();
        let bounds = [Hitbox::new(kind, [corner.x, corner.y, size.x, size.y])];
        let parts = match &self.form {
            Form::Upright => &bounds[..],
            _ if kind == BoxKind::Solid => {
                report.warn(format!("{} becomes its bounds, as a solid box is upright and square", self.label()));
                &bounds
            }
            Form::Exact(parts) => parts,
            Form::Approximate(parts) => {
                report.warn(format!("{} has a form that no box has, and becomes boxes that fit it", self.label()));
                parts
            }
        };
        for part in parts {
            if frame.boxes.len() == MAX_BOXES {
                report.warn("boxes past the limit of 256 on a frame are dropped");
                return;
            }
            let [x, y, width, height] = part.rect;
            let hitbox = Hitbox::new(kind, [x - pivot.x, y - pivot.y, width, height]);
            let name = if self.name.is_empty() { None } else { Some(self.name.to_string()) };
            frame.boxes.push(
                hitbox.with_angle(part.angle).with_round(part.round).with_name(name).with_data(self.data.clone()),
            );
        }
    }

    fn label(&self) -> String {
        if self.name.is_empty() { "a shape with no name".to_owned() } else { format!("`{}`", self.name) }
    }
}

/// A box for each patch that is painted on a layer, whose picture has its top left at `at` on the canvas.
pub fn painted_shapes(layer: &str, picture: RgbaImage, at: IVec2) -> Vec<Shape> {
    let name = layer.into();
    // One past the limit is enough to bring the warning that the rest are dropped.
    let patches = patch_bounds(picture).into_iter().take(MAX_BOXES + 1);
    patches.map(|patch| Shape::upright(&name, patch.translated(at.as_vec2()))).collect()
}
