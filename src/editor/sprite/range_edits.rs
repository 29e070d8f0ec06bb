//! How the frames of a range follow an edit of a box on the cursor's frame.

use glam::{Vec2, Vec2Swizzles};
use hitframe_core::geom::{degrees_of, rotation_of, shortest_turn};
use hitframe_core::sprite::{Hitbox, Sprite};

use super::boxes::counterpart;
use super::cursor::{Cursor, Level};
use super::form::{Form, center_of, radius_of, set_angle, set_center_and_size, set_round, size_of};
use super::tween::seen_from;
use super::view::unturned;

/// A box on another frame of the range that is the counterpart of a selected one.
#[derive(Clone, Copy)]
pub struct Follower {
    /// The index of the selected box.
    pub leader: usize,
    pub frame: usize,
    pub index: usize,
}

impl Follower {
    pub fn hitbox<'a>(self, sprite: &'a Sprite, cursor: &Cursor) -> &'a Hitbox {
        &sprite.animations[cursor.animation].frames[self.frame].boxes[self.index]
    }

    pub fn hitbox_mut<'a>(self, sprite: &'a mut Sprite, cursor: &Cursor) -> &'a mut Hitbox {
        &mut sprite.animations[cursor.animation].frames[self.frame].boxes[self.index]
    }
}

impl Cursor {
    /// The counterparts of the selected boxes on the range's other frames. A character's boxes have none.
    pub fn followers<'a>(&'a self, sprite: &'a Sprite) -> impl Iterator<Item = Follower> + 'a {
        let frames = &sprite.animations[self.animation].frames;
        let others = self.range().filter(|&frame| frame != self.frame && self.level == Level::Frame);
        others.flat_map(move |frame| {
            self.selected.iter().filter_map(move |&leader| {
                let index = counterpart(&frames[self.frame].boxes, leader, &frames[frame].boxes)?;
                Some(Follower { leader, frame, index })
            })
        })
    }
}

/// Resizes, turns and rounds `other` by as much as a handle has changed `old` into `new`. The change is made along the
/// other box's own axes, so that a sword grows at its tip on every frame of a swing.
pub fn reshaped_like([old, new]: [&Hitbox; 2], other: &Hitbox) -> Hitbox {
    let may_have_swapped_sides = new.angle != old.angle && size_of(new) != size_of(old);
    let new = if may_have_swapped_sides { &seen_from(old, new, 0.0) } else { new };
    let is_upright = |hitbox: &Hitbox| hitbox.angle == 0.0 && Form::of(hitbox) != Form::Capsule;
    let swing = shortest_turn(degrees_of(center_of(old)), degrees_of(center_of(other)));
    let aligned = if is_upright(old) && is_upright(other) { other.clone() } else { seen_from(old, other, swing) };

    let shift = unturned(rotation_of(old.angle), center_of(new) - center_of(old));
    let growth = size_of(new) - size_of(old);
    let has_swapped_sides = ((aligned.angle - other.angle) / 90.0).round() % 2.0 != 0.0;
    let size = size_of(other) + if has_swapped_sides { growth.yx() } else { growth };

    let mut hitbox = other.clone();
    if growth != Vec2::ZERO || shift != Vec2::ZERO {
        let center = center_of(other) + rotation_of(aligned.angle).rotate(shift);
        set_center_and_size(&mut hitbox, center, size.max(size_of(other).min(Vec2::ONE)));
    } else if new.round != old.round {
        set_round(&mut hitbox, radius_of(other) + radius_of(new) - radius_of(old));
    }
    if new.angle != old.angle {
        set_angle(&mut hitbox, other.angle + new.angle - old.angle);
    }
    hitbox
}
