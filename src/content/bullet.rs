//! The small things that live in pools: bullets of both sides, and pick-ups.

use glam::Vec2;
use hitframe_core::collide::{ShapeId, Shapes};
use hitframe_core::geom::Placement;
use hitframe_core::sprite::{Animation, BoxKind, Id, Sprite, Table};

use super::Clip;

/// An animation whose boxes in force, of one kind, are ready for the collision pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flipbook {
    pub clip: Clip,
    /// One for each frame, or just one if all frames have the same boxes.
    shapes: Vec<ShapeId>,
}

impl Flipbook {
    /// `None` if `shapes` is full.
    pub fn new(clip: Clip, kind: BoxKind, sprites: &Table<Sprite>, shapes: &mut Shapes) -> Option<Self> {
        let sprite = &sprites[clip.sprite];
        let placement = Placement::new(Vec2::ZERO, sprite.scale);
        let frames = &sprite.animations[clip.animation].frames;
        let mut lists: Vec<_> = frames.iter().map(|frame| frame.boxes_in_force(&sprite.boxes)).collect();
        if lists.windows(2).all(|pair| pair[0] == pair[1]) {
            lists.truncate(1);
        }
        let ids = lists.into_iter().map(|list| {
            shapes.add(list.iter().filter(|hitbox| hitbox.kind == kind).map(|hitbox| hitbox.placed(placement)))
        });
        Some(Self { clip, shapes: ids.collect::<Option<_>>()? })
    }

    /// `animation` is that of [`Self::clip`], asked for only if the boxes change.
    #[inline]
    pub fn shape_at<'a>(&self, age: u32, animation: impl FnOnce() -> &'a Animation) -> ShapeId {
        match self.shapes[..] {
            [only] => only,
            _ => self.shapes[animation().index_at(age)],
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BulletKind {
    /// Of its `attack` boxes.
    pub flipbook: Flipbook,
    pub damage: f32,
    /// Drawn rotated to its heading. Its picture points up.
    pub turns: bool,
    /// It goes on through `hurt` boxes and broken bricks.
    pub pierces: bool,
    /// In its whole life.
    pub bounces: u8,
    /// As an enemy's, walls stop it.
    pub grounded: bool,
    pub bat: Option<Bat>,
}

/// The shot that the blade makes of a bullet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bat {
    pub bullet: Id<BulletKind>,
    pub speed: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PickupKind {
    /// Of its `sensor` boxes.
    pub flipbook: Flipbook,
    pub power: u32,
    pub bombs: u32,
    pub score: u32,
    /// Flies to the ship instead of falling.
    pub homing: bool,
}
