//! Plays animations, and puts each frame's boxes and points in the world.

use bevy::prelude::*;
use hitframe_core::files::unknown_name;
use hitframe_core::geom::{Placement, RoundedRect};
use hitframe_core::glam;
use hitframe_core::sprite::{Data, Hitbox, Id, Play, Sprite, Table};

use crate::HitframeSprite;

/// Plays a sprite's animations on an entity, whose `Transform` places the pivot.
#[derive(Component, Clone, Debug, Default)]
#[require(Transform, Pose)]
pub struct Animator {
    /// The sprite file.
    pub sprite: Handle<HitframeSprite>,
    /// The name of the animation.
    pub animation: String,
    /// The age in ticks that the next pose will show. It stands still until the sprite has loaded.
    pub age: u32,
    /// Whether the picture, boxes and points are mirrored left for right about the pivot.
    pub flip_x: bool,
    /// Whether they are mirrored top for bottom.
    pub flip_y: bool,
    /// The name of one of the sprite's `overrides`, to use in place of its top-level `boxes`.
    pub override_name: Option<String>,
}

impl Animator {
    /// Plays an animation of a sprite from its start.
    pub fn new(sprite: Handle<HitframeSprite>, animation: impl Into<String>) -> Self {
        Self { sprite, animation: animation.into(), ..default() }
    }

    /// Starts an animation from its first frame.
    pub fn play(&mut self, animation: impl Into<String>) {
        self.animation = animation.into();
        self.age = 0;
    }
}

/// What an [`Animator`] shows in this tick. It is empty until the sprite has loaded.
#[derive(Component, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Pose {
    /// The ticks since the animation started.
    pub age: u32,
    /// The index of the frame in its animation.
    pub frame: usize,
    /// Whether an animation that plays once has had all its ticks.
    pub finished: bool,
    /// The boxes in force.
    pub boxes: Vec<PlacedBox>,
    /// The frame's points, in the world.
    pub points: Table<Vec2>,
    /// The frame's data.
    pub frame_data: Data,
    /// The animation's data.
    pub animation_data: Data,
    /// The sprite's data.
    pub sprite_data: Data,
    /// Why the pose is empty, if the sprite lacks the animation or the override.
    pub problem: Option<String>,
}

impl Pose {
    /// The boxes in force of one kind, such as `hurt`, or a kind of the project's.
    pub fn boxes_of(&self, kind: &str) -> impl Iterator<Item = &PlacedBox> {
        self.boxes.iter().filter(move |placed| placed.hitbox.kind_name() == kind)
    }

    /// Each pair of an own box of `kind` and a box of `other_kind` in `other` that share area.
    pub fn hits<'a>(
        &'a self,
        kind: &'a str,
        other: &'a Self,
        other_kind: &'a str,
    ) -> impl Iterator<Item = (&'a PlacedBox, &'a PlacedBox)> {
        let pairs = self.boxes_of(kind).flat_map(|own| other.boxes_of(other_kind).map(move |theirs| (own, theirs)));
        pairs.filter(|(own, theirs)| own.shape.overlaps(theirs.shape))
    }
}

/// A box in the world.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlacedBox {
    /// The box as its file has it, with its kind, name, damage and data.
    pub hitbox: Hitbox,
    /// Its shape in Bevy's world, where y is up. The vectors are those of [`hitframe_core::glam`].
    pub shape: RoundedRect,
}

impl PlacedBox {
    /// The centre and the turn, as gizmos and physics plugins take them.
    pub fn isometry(&self) -> Isometry2d {
        let turn = self.shape.rotation();
        Isometry2d::new(to_bevy(self.shape.center()), Rot2 { cos: turn.x, sin: turn.y })
    }

    /// The outer width and height, before the turn.
    pub fn size(&self) -> Vec2 {
        to_bevy(self.shape.rect().size())
    }
}

pub(crate) fn play(
    sprites: Res<Assets<HitframeSprite>>,
    mut animators: Query<(Entity, &mut Animator, &mut Pose)>,
    transforms: Query<&Transform>,
    parents: Query<&ChildOf>,
) {
    for (entity, mut animator, mut pose) in &mut animators {
        let Some(asset) = sprites.get(&animator.sprite) else {
            *pose = Pose::default();
            continue;
        };
        // A `GlobalTransform` is a frame old here, and cannot tell one flip from the other.
        let lineage = std::iter::once(entity).chain(parents.iter_ancestors(entity));
        let placement = transforms.iter_many(lineage).fold(sheet_placement(&asset.sprite, &animator), transformed);
        *pose = pose_of(&asset.sprite, &animator, placement).unwrap_or_else(|problem| {
            if pose.problem.as_ref() != Some(&problem) {
                log::warn!("{entity}: {problem}");
            }
            Pose { problem: Some(problem), ..default() }
        });
        animator.age = animator.age.saturating_add(1);
    }
}

fn pose_of(sprite: &Sprite, animator: &Animator, picture: Placement) -> Result<Pose, String> {
    let animation = &sprite.animations[find("animation", &sprite.animations, &animator.animation)?];
    let chosen = animator.override_name.as_ref().map(|name| find("override", &sprite.overrides, name)).transpose()?;
    let index = animation.index_at(animator.age);
    let frame = &animation.frames[index];
    let placement = sprite.box_placement(picture);
    let place = |hitbox: &Hitbox| PlacedBox { hitbox: hitbox.clone(), shape: hitbox.placed(placement) };
    Ok(Pose {
        age: animator.age,
        frame: index,
        finished: animation.play == Play::Once && animator.age >= animation.length(),
        boxes: frame.boxes_in_force(sprite.character_boxes(chosen)).iter().map(place).collect(),
        points: frame.points.iter().map(|(_, name, &point)| (name, to_bevy(picture.point(point)))).collect(),
        frame_data: frame.data.clone(),
        animation_data: animation.data.clone(),
        sprite_data: sprite.data.clone(),
        problem: None,
    })
}

fn find<T>(what: &str, table: &Table<T>, name: &str) -> Result<Id<T>, String> {
    table.find(name).ok_or_else(|| unknown_name(what, name, table.names().iter().map(String::as_str)))
}

/// Carries the sheet's pixels into the entity's own space. Bevy's y is up, which is one more flip.
fn sheet_placement(sprite: &Sprite, animator: &Animator) -> Placement {
    Placement::new(glam::Vec2::ZERO, sprite.scale).flipped(animator.flip_x, !animator.flip_y)
}

/// The placement that is `inner` followed by a transform. A mirror reverses the turn of what it holds.
fn transformed(inner: Placement, transform: &Transform) -> Placement {
    let outer = Placement::new(from_bevy(transform.translation), 1.0)
        .with_scale(from_bevy(transform.scale))
        .with_rotation(from_bevy(transform.rotation * Vec3::X).normalize_or(glam::Vec2::X));
    let handedness = glam::vec2(1.0, outer.scale.element_product().signum());
    inner
        .with_at(outer.point(inner.at))
        .with_scale(inner.scale * outer.scale)
        .with_rotation(outer.rotation.rotate(inner.rotation * handedness))
}

// Bevy and the library may have different versions of `glam`.
fn to_bevy(vector: glam::Vec2) -> Vec2 {
    vec2(vector.x, vector.y)
}

fn from_bevy(vector: Vec3) -> glam::Vec2 {
    glam::vec2(vector.x, vector.y)
}
