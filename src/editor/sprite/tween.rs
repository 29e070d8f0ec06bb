//! Tween: fills in boxes on the frames between the two ends of a range.

use glam::{FloatExt, Vec2, Vec4, vec2};
use hitframe_core::geom::{Rect, degrees_of, rotation_of, shortest_turn};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox, Sprite};

use super::boxes::{counterpart, replace_counterpart};
use super::cursor::{Cursor, SpriteEdit};
use super::form::{Form, center_of, radius_of, rounded_xywh, set_angle, set_center_and_size, set_round, size_of};
use super::snap::Snap;

/// A box that is nearer than this many pixels to an arc's centre lies in no direction from it.
const MIN_ARM: f32 = 0.5;
/// A box that swings by fewer degrees than this stands still, and so never goes the long way round.
const MIN_SWING: f32 = 1.0;

/// The way that a box's centre goes.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Path {
    #[default]
    Straight,
    AboutPivot,
    /// An arc about the point of this name, which may itself move from frame to frame.
    AboutPoint(String),
}

#[derive(Clone, Debug, Default)]
pub struct Tween {
    pub path: Path,
    /// Whether an arc goes round the side on which it is more than half a circle.
    pub long_way: bool,
}

/// A box for one of the frames between.
pub struct Tweened {
    frame: usize,
    /// The index of the box that it comes from, on the cursor's frame.
    source: usize,
    pub hitbox: Hitbox,
}

impl Tween {
    /// Blends the selected boxes, or all, from the cursor's frame to their counterparts at the range's other end.
    /// An error says why nothing can be tweened.
    pub fn boxes(&self, sprite: &Sprite, cursor: &Cursor, snaps: bool) -> Result<Vec<Tweened>, String> {
        let frames = &sprite.animations[cursor.animation].frames;
        let from = &frames[cursor.frame].boxes;
        let to = &frames[cursor.anchor].boxes;
        let pairs: Vec<_> =
            cursor.selected_or_all(from).filter_map(|index| Some((index, counterpart(from, index, to)?))).collect();
        if pairs.is_empty() {
            return Err("the range's other end has no box of the same kind and name".to_owned());
        }
        let centers = [self.center_on(frames, cursor.frame)?, self.center_on(frames, cursor.anchor)?];
        let mut tweened = Vec::new();
        for frame in cursor.range().filter(|&index| index != cursor.frame && index != cursor.anchor) {
            let share = frame.abs_diff(cursor.frame) as f32 / cursor.anchor.abs_diff(cursor.frame) as f32;
            let center = self.center_on(frames, frame)?;
            for &(source, target) in &pairs {
                let start = &from[source];
                let end = &to[target];
                let arms = [center_of(start) - centers[0], center_of(end) - centers[1]];
                let swing = self.swing(arms);
                let place = center + arm_between(arms, swing, share);
                let end = seen_from(start, end, swing);
                let hitbox = blended([start, &end], share, place, Snap::new(&frames[frame], snaps));
                tweened.push(Tweened { frame, source, hitbox });
            }
        }
        Ok(tweened)
    }

    /// The centre of the arc on one frame.
    fn center_on(&self, frames: &[Frame], index: usize) -> Result<Vec2, String> {
        let Path::AboutPoint(name) = &self.path else { return Ok(Vec2::ZERO) };
        frames[index].point(name).ok_or_else(|| format!("frame {index} has no point `{name}`"))
    }

    /// The degrees that the arc turns from the first arm to the second. An arm leads from its centre to a box.
    fn swing(&self, [from, to]: [Vec2; 2]) -> f32 {
        if self.path == Path::Straight || from.length().min(to.length()) < MIN_ARM {
            return 0.0;
        }
        let short = shortest_turn(degrees_of(from), degrees_of(to));
        if self.long_way && short.abs() >= MIN_SWING { short - 360.0 * short.signum() } else { short }
    }
}

/// Turns the first arm by a share of the swing, while its length changes to that of the second.
fn arm_between([from, to]: [Vec2; 2], swing: f32, share: f32) -> Vec2 {
    rotation_of(swing * share).rotate(from.lerp(rotation_of(-swing).rotate(to), share))
}

/// A box looks the same after half a turn, or after a quarter turn with its sides swapped. This spells `end` so that
/// its long side is that of `start`, and its angle is as near as it can be to where the swing would take `start`.
pub fn seen_from(start: &Hitbox, end: &Hitbox, swing: f32) -> Hitbox {
    let mut end = end.clone();
    let is_upright_rectangle = |hitbox: &Hitbox| hitbox.angle == 0.0 && Form::of(hitbox) == Form::Rectangle;
    if end.kind == BoxKind::Solid || (swing == 0.0 && is_upright_rectangle(start) && is_upright_rectangle(&end)) {
        return end;
    }
    let [start_excess, end_excess] = [start, &end].map(|hitbox| hitbox.rect[2] - hitbox.rect[3]);
    let wanted = start.angle + swing - end.angle;
    let quarters = match start_excess * end_excess {
        0.0 => (wanted / 90.0).round(),
        ..0.0 => ((wanted - 90.0) / 180.0).round() * 2.0 + 1.0,
        _ => (wanted / 180.0).round() * 2.0,
    };
    end.angle += quarters * 90.0;
    if quarters % 2.0 != 0.0 {
        let center = center_of(&end);
        let size = size_of(&end);
        set_center_and_size(&mut end, center, vec2(size.y, size.x));
    }
    end
}

/// The box that is a share of the way from `start` to `end` in size, angle and radius, with its centre at `place`.
fn blended([start, end]: [&Hitbox; 2], share: f32, place: Vec2, snap: Snap) -> Hitbox {
    let mut hitbox = start.clone();
    let rect = Rect::from_xywh(Vec4::from(start.rect).lerp(end.rect.into(), share).into());
    let rect = Rect::around(place, rect.size());
    let is_round = Form::of(start) != Form::Rectangle && Form::of(end) != Form::Rectangle;
    let is_circle = Form::of(start) == Form::Circle && Form::of(end) == Form::Circle;
    set_angle(&mut hitbox, if is_circle { 0.0 } else { snap.length(start.angle.lerp(end.angle, share)) });
    if hitbox.angle == 0.0 && !is_round {
        hitbox.rect = rounded_xywh(snap.rect_between(snap.corner(rect.min), snap.corner(rect.max)));
    } else {
        set_center_and_size(&mut hitbox, place, rect.size().map(|side| snap.side(side)));
    }
    set_round(&mut hitbox, if is_round { f32::INFINITY } else { radius_of(start).lerp(radius_of(end), share) });
    hitbox
}

impl SpriteEdit<'_> {
    /// Puts each box in place of its counterpart on its frame. Returns how many boxes of the cursor's frame they follow.
    pub fn put_tweened(&mut self, tweened: Vec<Tweened>) -> usize {
        let from = self.cursor.frame(self.sprite).boxes.clone();
        let count = tweened.iter().take_while(|step| step.frame == tweened[0].frame).count();
        for Tweened { frame, source, hitbox } in tweened {
            replace_counterpart(&from, source, hitbox, &mut self.frames()[frame]);
        }
        count
    }
}
