//! The frame, the boxes and the placement of one thing in one tick.

use glam::Vec2;
use hitframe_core::geom::{Placement, Rect, RoundedRect};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox, Id};
use smallvec::SmallVec;

use crate::content::{Clip, Content};

/// The bounds of boxes in world units, measured from the pivot.
pub(super) type OwnBoxes = SmallVec<[Rect; 8]>;

/// How a thing stands in this tick. Drawing and colliding both start from here, so they cannot disagree (rule 5).
#[derive(Clone, Copy)]
pub struct Pose<'a> {
    pub clip: Clip,
    pub frame_index: usize,
    pub frame: &'a Frame,
    /// The boxes in force.
    pub boxes: &'a [Hitbox],
    /// The placement of the picture.
    pub placement: Placement,
    /// Whether the boxes turn with the picture.
    pub boxes_turn: bool,
}

impl<'a> Pose<'a> {
    pub fn new(content: &'a Content, clip: Clip, age: u32, at: Vec2, chosen_boxes: Option<Id<Vec<Hitbox>>>) -> Self {
        Self::on_frame(content, clip, content.animation(clip).index_at(age), at, chosen_boxes)
    }

    #[inline(always)]
    pub fn on_frame(
        content: &'a Content,
        clip: Clip,
        frame_index: usize,
        at: Vec2,
        chosen_boxes: Option<Id<Vec<Hitbox>>>,
    ) -> Self {
        let sprite = &content.sprites[clip.sprite];
        let frame = &sprite.animations[clip.animation].frames[frame_index];
        let boxes = frame.boxes_in_force(sprite.character_boxes(chosen_boxes));
        Self {
            clip,
            frame_index,
            frame,
            boxes,
            placement: Placement::new(at, sprite.scale),
            boxes_turn: sprite.boxes_turn,
        }
    }

    #[inline]
    pub fn box_placement(self) -> Placement {
        if self.boxes_turn { self.placement } else { self.placement.upright() }
    }

    /// Where one of its boxes lies in the world.
    #[inline(always)]
    pub fn place(self, hitbox: &Hitbox) -> RoundedRect {
        hitbox.placed(self.box_placement())
    }

    /// The `wanted` boxes in the world, each with its index in [`Self::boxes`].
    pub fn world_boxes<F: Fn(&Hitbox) -> bool>(self, wanted: F) -> impl Iterator<Item = (usize, RoundedRect)> {
        let boxes = self.boxes.iter().enumerate().filter(move |(_, hitbox)| wanted(hitbox));
        boxes.map(
            #[inline(always)]
            move |(index, hitbox)| (index, self.place(hitbox)),
        )
    }

    pub fn boxes_of(self, kind: BoxKind) -> impl Iterator<Item = (usize, RoundedRect)> {
        self.world_boxes(move |hitbox| hitbox.kind == kind)
    }

    pub(super) fn own_boxes(self, kind: BoxKind) -> OwnBoxes {
        let at_origin = Self { placement: self.placement.with_at(Vec2::ZERO), ..self };
        at_origin.boxes_of(kind).map(|(_, shape)| shape.bounds()).collect()
    }

    /// The way from the pivot to a named point, in world units and before any turn. It is zero for no name.
    pub fn offset_to(self, point: Option<&str>) -> Vec2 {
        point.and_then(|name| self.frame.point(name)).unwrap_or_default() * self.placement.scale
    }

    /// The bounds of its picture. They turn only if its boxes do, since old replays depend on them.
    #[inline]
    pub fn picture(self) -> Rect {
        self.box_placement().rect(self.frame.picture())
    }
}
