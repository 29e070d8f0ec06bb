//! The forms of a box, and the edits that keep or change them. Lengths are in sheet pixels.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, rotation_of, shortest_turn};
use hitframe_core::sprite::{BoxKind, Hitbox};

/// What the editor says wherever a `solid` box would otherwise be turned or rounded.
pub const WHY_SOLID_IS_PLAIN: &str = "A solid box stays upright and square, since things slide along its sides.";
/// The smallest length that a file keeps, since its numbers are rounded to hundredths.
pub const MIN_LENGTH: f32 = 0.01;
/// Snapping pulls an angle to a multiple of this many degrees, from within [`ANGLE_PULL`] degrees of it.
const ANGLE_STEP: f32 = 15.0;
const ANGLE_PULL: f32 = 2.5;

/// A file stores only a size and a radius, and the form follows from those. It decides which handles a box gets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Form {
    /// Its corners may be rounded, but each side has a straight part.
    #[default]
    Rectangle,
    Circle,
    Capsule,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Rectangle, Self::Circle, Self::Capsule];

    pub fn of(hitbox: &Hitbox) -> Self {
        let size = size_of(hitbox);
        if hitbox.round == 0.0 || hitbox.round < size.min_element() / 2.0 - MIN_LENGTH {
            Self::Rectangle
        } else if (size.x - size.y).abs() < MIN_LENGTH {
            Self::Circle
        } else {
            Self::Capsule
        }
    }
}

/// Rounds a number so that files stay readable. Adding zero turns -0 into 0.
pub fn to_hundredths(number: f32) -> f32 {
    ((f64::from(number) * 100.0).round() / 100.0) as f32 + 0.0
}

pub fn rounded_xywh(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(to_hundredths)
}

/// The box's size along its own axes.
pub fn size_of(hitbox: &Hitbox) -> Vec2 {
    vec2(hitbox.rect[2], hitbox.rect[3])
}

pub fn center_of(hitbox: &Hitbox) -> Vec2 {
    Rect::from_xywh(hitbox.rect).center()
}

/// The radius that the box's corners really have, which is at most half of its shorter side.
pub fn radius_of(hitbox: &Hitbox) -> f32 {
    hitbox.round.min(size_of(hitbox).min_element() / 2.0)
}

/// Where a place lies that is `offset` from the box's centre, along the box's own axes.
pub fn place_on(hitbox: &Hitbox, offset: Vec2) -> Vec2 {
    center_of(hitbox) + rotation_of(hitbox.angle).rotate(offset)
}

/// The nearest whole degree, or a multiple of [`ANGLE_STEP`] if one is near.
pub fn snapped_angle(degrees: f32) -> f32 {
    let step = (degrees / ANGLE_STEP).round() * ANGLE_STEP;
    if (step - degrees).abs() <= ANGLE_PULL { step } else { degrees.round() }
}

/// Turns the box to this angle, which is stored between -180 and 180 degrees. A `solid` box stays as it is.
pub fn set_angle(hitbox: &mut Hitbox, degrees: f32) {
    if hitbox.kind != BoxKind::Solid {
        hitbox.angle = to_hundredths(shortest_turn(0.0, degrees));
    }
}

/// Rounds the box's corners, at most until it is a circle or a capsule. A `solid` box stays as it is.
pub fn set_round(hitbox: &mut Hitbox, radius: f32) {
    if hitbox.kind != BoxKind::Solid {
        hitbox.round = to_hundredths(radius.max(0.0)).min(size_of(hitbox).min_element() / 2.0);
    }
}

/// Moves and resizes the box. A circle or a capsule keeps its ends wholly round.
pub fn set_center_and_size(hitbox: &mut Hitbox, center: Vec2, size: Vec2) {
    let form = Form::of(hitbox);
    let size = size.map(to_hundredths).max(Vec2::splat(MIN_LENGTH));
    let min = (center - size / 2.0).map(to_hundredths);
    hitbox.rect = [min.x, min.y, size.x, size.y];
    if form != Form::Rectangle {
        set_round(hitbox, f32::INFINITY);
    }
}

/// A box that becomes `solid` becomes the upright rectangle around its old shape.
pub fn set_kind(hitbox: &mut Hitbox, name: &str) {
    let kind = BoxKind::named(name);
    if kind == BoxKind::Solid {
        if hitbox.angle != 0.0 {
            hitbox.rect = rounded_xywh(hitbox.shape().bounds());
        }
        hitbox.angle = 0.0;
        hitbox.round = 0.0;
    }
    *hitbox = hitbox.clone().with_kind_name(name);
    hitbox.window &= kind.can_be_window();
}

pub fn circle(kind: BoxKind, center: Vec2, radius: f32) -> Hitbox {
    capsule(kind, center, Vec2::splat(radius * 2.0), 0.0)
}

/// The capsule whose x axis is turned by `degrees`. Its sides are swapped if that leaves it a smaller angle.
pub fn capsule(kind: BoxKind, center: Vec2, size: Vec2, degrees: f32) -> Hitbox {
    let quarters = (degrees / 90.0).round();
    let mut hitbox = Hitbox::new(kind, [0.0; 4]);
    set_center_and_size(&mut hitbox, center, if quarters % 2.0 == 0.0 { size } else { vec2(size.y, size.x) });
    set_angle(&mut hitbox, degrees - quarters * 90.0);
    set_round(&mut hitbox, f32::INFINITY);
    hitbox
}
