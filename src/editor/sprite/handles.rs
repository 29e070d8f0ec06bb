//! The handles of a selected box: which it has, where they lie, and what dragging each one does.

use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, degrees_of, heading, rotation_of};
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::form::{
    Form, center_of, place_on, radius_of, rounded_xywh, set_angle, set_center_and_size, set_round, size_of,
};
use super::snap::Snap;
use super::view::{SpriteView, unturned};

const CORNERS: [Vec2; 4] = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
const SIDES: [Vec2; 4] = [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X];
/// How far outside the box the handles that turn and round it lie, in points on the screen.
const TURN_GAP: f32 = 24.0;
const ROUND_GAP: f32 = 15.0;

/// A vector here says which of the box's own sides the handle lies on: -1, 0 or 1 on each axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    /// Moves a side or a corner of a rectangle, while the opposite one stays.
    Edge(Vec2),
    /// Widens a circle or a capsule about its middle.
    Width(Vec2),
    /// Moves the tip of a capsule in any direction, while its other end stays.
    Tip(Vec2),
    Turn,
    Round,
}

impl Handle {
    pub fn all_of(hitbox: &Hitbox) -> Vec<Self> {
        let form = Form::of(hitbox);
        let is_tip = |side: Vec2| side.dot(size_of(hitbox)).abs() == size_of(hitbox).max_element();
        let mut handles: Vec<_> = match form {
            Form::Rectangle => CORNERS.into_iter().chain(SIDES).map(Self::Edge).collect(),
            Form::Circle => SIDES.map(Self::Width).into(),
            Form::Capsule => SIDES.map(|side| if is_tip(side) { Self::Tip(side) } else { Self::Width(side) }).into(),
        };
        if hitbox.kind != BoxKind::Solid {
            handles.push(Self::Round);
            if form != Form::Circle {
                handles.push(Self::Turn);
            }
        }
        handles
    }

    /// The place on the box that the handle belongs to, from the box's centre and along its own axes.
    fn offset(self, hitbox: &Hitbox) -> Vec2 {
        let half = size_of(hitbox) / 2.0;
        match self {
            Self::Edge(sides) | Self::Width(sides) | Self::Tip(sides) => sides * half,
            Self::Turn => vec2(0.0, -half.y),
            Self::Round => vec2(half.x - radius_of(hitbox), half.y),
        }
    }

    /// Where on the screen the handle meets its box.
    pub fn root(self, hitbox: &Hitbox, view: SpriteView) -> Vec2 {
        view.of(hitbox.kind).point(place_on(hitbox, self.offset(hitbox)))
    }

    /// Where on the screen the handle is grabbed.
    pub fn place(self, hitbox: &Hitbox, view: SpriteView) -> Vec2 {
        let gap = match self {
            Self::Turn => -TURN_GAP,
            Self::Round => ROUND_GAP,
            _ => 0.0,
        };
        view.of(hitbox.kind).point(place_on(hitbox, self.offset(hitbox) + Vec2::Y * gap / view.zoom()))
    }

    pub fn hint(self) -> &'static str {
        match self {
            Self::Edge(_) => "Drag to resize the box.",
            Self::Width(_) => "Drag to change the width.",
            Self::Tip(_) => "Drag to move this end. The other end stays.",
            Self::Turn => "Drag to turn the box.",
            Self::Round => "Drag along the side to round the corners.",
        }
    }

    /// The box after the handle has been dragged between two places, which are in sheet pixels from the pivot.
    pub fn dragged(self, old: &Hitbox, [from, to]: [Vec2; 2], snap: Snap) -> Hitbox {
        let mut hitbox = old.clone();
        let center = center_of(old);
        let size = size_of(old);
        let moved = unturned(rotation_of(old.angle), to - from);
        match self {
            Self::Edge(sides) if old.angle == 0.0 => {
                let rect = Rect::from_xywh(old.rect);
                let dragged = snap.corner(center + self.offset(old) + moved);
                let min = Vec2::select(sides.cmplt(Vec2::ZERO), dragged, rect.min);
                let max = Vec2::select(sides.cmpgt(Vec2::ZERO), dragged, rect.max);
                hitbox.rect = rounded_xywh(snap.rect_between(min, max));
            }
            Self::Edge(sides) => {
                // A length is negative once its side has been dragged past the opposite one.
                let lengths = size + moved * sides;
                let new_size = Vec2::select(sides.cmpeq(Vec2::ZERO), size, lengths.abs().map(|side| snap.side(side)));
                let shift = sides * (new_size * lengths.signum() - size) / 2.0;
                set_center_and_size(&mut hitbox, place_on(old, shift), new_size);
            }
            Self::Width(side) => {
                let width = snap.side(size.min_element() + moved.dot(side) * 2.0);
                // A capsule that grew wider than it is long would swap its axes.
                let new_size = if Form::of(old) == Form::Circle {
                    Vec2::splat(width)
                } else {
                    Vec2::select(side.cmpeq(Vec2::ZERO), size, Vec2::splat(width.min(size.max_element())))
                };
                set_center_and_size(&mut hitbox, center, new_size);
            }
            Self::Tip(side) => {
                let radius = radius_of(old);
                let joint = place_on(old, side * radius - self.offset(old));
                let reach = place_on(old, self.offset(old) + moved) - joint;
                let angle = snap.angle(degrees_of(reach) - degrees_of(side));
                let length = snap.side(reach.length() + radius).max(radius * 2.0);
                let new_center = joint + heading(angle + degrees_of(side)) * (length / 2.0 - radius);
                let new_size = Vec2::select(side.cmpeq(Vec2::ZERO), size, Vec2::splat(length));
                set_center_and_size(&mut hitbox, new_center, new_size);
                set_angle(&mut hitbox, angle);
            }
            Self::Turn => {
                set_angle(&mut hitbox, snap.angle(old.angle + degrees_of(to - center) - degrees_of(from - center)));
            }
            Self::Round => set_round(&mut hitbox, snap.length(radius_of(old) - moved.x)),
        }
        hitbox
    }
}
