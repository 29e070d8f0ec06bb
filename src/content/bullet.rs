//! The kinds of bullet and of pick-up, which are the small things that the simulation keeps in pools.

use glam::{Vec2, Vec4};
use hitframe_core::collide::{ShapeId, Shapes};
use hitframe_core::geom::Placement;
use hitframe_core::sprite::{Animation, BoxKind, Id, Sprite, Table};

use super::{Blend, Clip, TrailKind};

/// An animation, with one kind of its boxes prepared for the collision pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShapedClip {
    pub clip: Clip,
    /// The shape of each frame, or just one shape if all frames have the same boxes.
    shapes: Vec<ShapeId>,
}

impl ShapedClip {
    /// Adds the frames' shapes to `shapes`. It gives `None` if that is full. The boxes turn in flight if the picture
    /// `turns` and the sprite says that they do.
    pub fn new(clip: Clip, kind: BoxKind, turns: bool, sprites: &Table<Sprite>, shapes: &mut Shapes) -> Option<Self> {
        let sprite = &sprites[clip.sprite];
        let placement = Placement::new(Vec2::ZERO, sprite.scale);
        let frames = &sprite.animations[clip.animation].frames;
        let mut lists: Vec<_> = frames.iter().map(|frame| frame.boxes_in_force(&sprite.boxes)).collect();
        if lists.windows(2).all(|pair| pair[0] == pair[1]) {
            lists.truncate(1);
        }
        let ids = lists.into_iter().map(|list| {
            let boxes = list.iter().filter(|hitbox| hitbox.kind == kind).map(|hitbox| hitbox.placed(placement));
            if turns && sprite.boxes_turn { shapes.add_turning(boxes) } else { shapes.add_rounded(boxes) }
        });
        Some(Self { clip, shapes: ids.collect::<Option<_>>()? })
    }

    /// Whether the boxes differ between frames.
    pub fn changes_shape(&self) -> bool {
        self.shapes.len() > 1
    }

    /// The shape at an age in ticks. `animation` gives the animation of [`Self::clip`], and is called only if the boxes
    /// differ between frames.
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
    /// The bullet's animation and its `attack` boxes.
    pub shaped_clip: ShapedClip,
    /// The HP that it takes from an enemy or a brick, as the player's shot.
    pub damage: f32,
    /// Whether its picture, which points up, is rotated to its heading.
    pub turns: bool,
    /// Whether the player's shot flies on through `hurt` boxes and through the bricks that it breaks.
    pub pierces: bool,
    /// How many times it can bounce in its whole life.
    pub bounces: u8,
    /// Whether walls stop it when an enemy fires it.
    pub grounded: bool,
    /// What it becomes when the blade strikes it.
    pub bat: Option<Bat>,
    pub trail: Option<TrailKind>,
    /// How the player's shot steers toward an enemy.
    pub homing: Option<Homing>,
    /// The colour that its picture is multiplied by. Its alpha is not premultiplied.
    pub color: Vec4,
    pub blend: Blend,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Homing {
    /// The most degrees by which the shot turns in a tick.
    pub turn: f32,
    /// The ticks for which it flies straight first.
    pub after: u32,
    /// The ticks for which it then steers. They end a shot that circles its target.
    pub ticks: u32,
}

impl BulletKind {
    /// How many bullets one of these counts as, toward the limit on live bullets. Each piece of a trail counts as one.
    pub fn weight(&self) -> usize {
        1 + self.trail.map_or(0, |trail| trail.ticks as usize)
    }
}

/// The shot that the blade makes of an enemy's bullet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bat {
    pub bullet: Id<BulletKind>,
    /// The shot's speed, in units per tick.
    pub speed: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PickupKind {
    /// The pick-up's animation and its `sensor` boxes.
    pub shaped_clip: ShapedClip,
    /// The power levels that it adds.
    pub power: u32,
    pub bombs: u32,
    pub lives: u32,
    pub score: u32,
    /// Whether it flies to the ship instead of falling.
    pub homing: bool,
}
