//! The canvas's tools, and the box that a drag with the drawing tool makes.

use glam::{Vec2, vec2};
use hitframe_core::geom::{degrees_of, heading};
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::form::{Form, capsule, circle, rounded_xywh};
use super::snap::Snap;

/// A new capsule is this many times as long as it is wide.
const CAPSULE_RATIO: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    /// Draws with the pen.
    Draw,
    /// Paints the footprint.
    Cells,
}

/// What the drawing tool draws.
#[derive(Clone, Debug, PartialEq)]
pub struct Pen {
    pub kind_name: String,
    /// The form that was last chosen. It waits while the kind is `solid`.
    pub chosen_form: Form,
}

impl Default for Pen {
    fn default() -> Self {
        Self { kind_name: BoxKind::default().name().to_owned(), chosen_form: Form::default() }
    }
}

impl Pen {
    pub fn kind(&self) -> BoxKind {
        BoxKind::named(&self.kind_name)
    }

    pub fn form(&self) -> Form {
        if self.kind() == BoxKind::Solid { Form::Rectangle } else { self.chosen_form }
    }

    pub fn hint(&self) -> &'static str {
        match self.form() {
            Form::Rectangle => "Drag from corner to corner.",
            Form::Circle => "Drag from the centre to the edge.",
            Form::Capsule => "Drag from end to end, then set the width with a side handle.",
        }
    }

    /// The box for a drag between two places, which are in sheet pixels from the pivot.
    pub fn draw(&self, [from, to]: [Vec2; 2], snap: Snap) -> Hitbox {
        let start = snap.half_pixel(from);
        let hitbox = match self.form() {
            Form::Rectangle => {
                Hitbox::new(self.kind(), rounded_xywh(snap.rect_between(snap.corner(from), snap.corner(to))))
            }
            Form::Circle => circle(self.kind(), start, snap.side(start.distance(to) * 2.0) / 2.0),
            Form::Capsule => {
                let direction = snap.angle(degrees_of(to - start));
                let length = snap.side(start.distance(to));
                let size = vec2(length, snap.side(length / CAPSULE_RATIO));
                capsule(self.kind(), start + heading(direction) * length / 2.0, size, direction - 90.0)
            }
        };
        hitbox.with_kind_name(&self.kind_name)
    }
}
