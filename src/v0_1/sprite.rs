//! Animations whose every frame carries boxes. Lengths are sheet pixels, and times are ticks of 1/60 s.

use glam::{UVec2, Vec2};
use hitframe_core::geom::Rect;
use hitframe_core::sprite as core;
pub use hitframe_core::sprite::{Id, Table};

use super::geom::Placement;
use crate::content::{Enemy, Warning, lint_sprite};

/// What a box does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoxKind {
    /// Takes damage.
    #[default]
    Hurt,
    /// Stops a shot and takes no damage.
    Guard,
    /// Damages the other side's `Hurt` boxes.
    Attack,
    /// Blocks movement.
    Solid,
    /// Only notices.
    Sensor,
}

impl BoxKind {
    /// Each variant with its name in sprite files, in the order of the variants.
    pub const NAMES: [(&str, Self); 5] = [
        ("hurt", Self::Hurt),
        ("guard", Self::Guard),
        ("attack", Self::Attack),
        ("solid", Self::Solid),
        ("sensor", Self::Sensor),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// One box of a frame or of a character.
#[derive(Clone, Debug, PartialEq)]
pub struct Hitbox {
    pub kind: BoxKind,
    /// The box's `[x, y, width, height]`, measured from the pivot.
    pub rect: [f32; 4],
    pub name: Option<String>,
    /// Multiplies the damage that a `Hurt` box takes.
    pub damage: f32,
}

impl Hitbox {
    pub fn new(kind: BoxKind, rect: [f32; 4]) -> Self {
        Self { kind, rect, name: None, damage: 1.0 }
    }

    /// Where the box lies in the world.
    #[inline]
    pub fn placed(&self, placement: Placement) -> Rect {
        placement.rect(Rect::from_xywh(self.rect))
    }

    /// Whether a shot stops at this box. Only `Hurt` and `Guard` boxes stop shots.
    pub fn stops_shots(&self) -> bool {
        matches!(self.kind, BoxKind::Hurt | BoxKind::Guard)
    }

    /// The HP that a weapon takes through this box.
    pub fn damage_from(&self, weapon: f32) -> f32 {
        if self.kind == BoxKind::Hurt { weapon * self.damage } else { 0.0 }
    }

    pub fn is_weak_point(&self) -> bool {
        self.kind == BoxKind::Hurt && self.damage > 1.0
    }
}

/// One picture of an animation, with its boxes and points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    /// `[x, y, width, height]` in the sheet.
    pub source: [u32; 4],
    /// The point that is put at a thing's position, measured from the top left of `source`.
    pub pivot: Vec2,
    /// How long the frame shows. It is at least 1.
    pub ticks: u32,
    pub boxes: Vec<Hitbox>,
    /// Named places, measured from the pivot.
    pub points: Table<Vec2>,
}

impl Frame {
    /// A character's own boxes, while there are any, replace the frame's whole list.
    #[inline]
    pub fn boxes_in_force<'a>(&'a self, character_boxes: &'a [Hitbox]) -> &'a [Hitbox] {
        if character_boxes.is_empty() { &self.boxes } else { character_boxes }
    }

    pub fn point(&self, name: &str) -> Option<Vec2> {
        self.points.named(name).copied()
    }

    /// Where the picture lies, from the pivot.
    pub fn picture(&self) -> Rect {
        let [_, _, width, height] = self.source;
        Rect::from_xywh([-self.pivot.x, -self.pivot.y, width as f32, height as f32])
    }
}

/// What an animation does after its last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Play {
    #[default]
    Loop,
    /// It holds its last frame.
    Once,
    /// Forward and back, showing each end once.
    PingPong,
}

impl Play {
    /// Each variant with its name in sprite files, in the order of the variants.
    pub const NAMES: [(&str, Self); 3] = [("loop", Self::Loop), ("once", Self::Once), ("ping-pong", Self::PingPong)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// Frames in order. It keeps no cursor: ask it for the frame at an age.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Animation {
    pub play: Play,
    /// The frames in order. There is at least one.
    pub frames: Vec<Frame>,
}

impl Animation {
    /// The frames of one whole cycle, by index.
    fn sequence(&self) -> impl Iterator<Item = usize> {
        let count = self.frames.len();
        let way_back = if self.play == Play::PingPong { 1..count.saturating_sub(1) } else { 0..0 };
        (0..count).chain(way_back.rev())
    }

    /// Ticks in one whole cycle.
    pub fn length(&self) -> u32 {
        self.sequence().map(|index| self.frames[index].ticks).sum()
    }

    /// The index of the frame that shows `age` ticks after the start, and for how many ticks it has shown already.
    pub fn cursor_at(&self, age: u32) -> (usize, u32) {
        let mut into = if self.play == Play::Once { age } else { age % self.length().max(1) };
        for index in self.sequence() {
            match into.checked_sub(self.frames[index].ticks) {
                Some(rest) => into = rest,
                None => return (index, into),
            }
        }
        let last = self.frames.len() - 1;
        (last, into + self.frames[last].ticks)
    }

    pub fn index_at(&self, age: u32) -> usize {
        self.cursor_at(age).0
    }

    /// The frame that shows `age` ticks after the start.
    ///
    /// # Panics
    /// If it has no frames. One from a file always has.
    pub fn frame_at(&self, age: u32) -> &Frame {
        &self.frames[self.index_at(age)]
    }
}

/// All that one sprite file holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sprite {
    /// Relative to the sprite file, with `/` between folders.
    pub image: String,
    pub image_size: UVec2,
    /// Field units to a sheet pixel.
    pub scale: f32,
    /// The character-level boxes that a thing starts with.
    pub boxes: Vec<Hitbox>,
    /// Other character-level lists, chosen in play.
    pub overrides: Table<Vec<Hitbox>>,
    pub animations: Table<Animation>,
}

impl Sprite {
    /// The character-level list of a thing that has switched to an override, or has not.
    pub fn character_boxes(&self, chosen: Option<Id<Vec<Hitbox>>>) -> &[Hitbox] {
        chosen.map_or(&self.boxes, |chosen| &self.overrides[chosen])
    }

    /// What is valid in the sprite, and yet most likely a mistake. `users` are the enemies that have this sprite.
    pub fn doubts(&self, users: &[&Enemy]) -> Vec<Warning> {
        lint_sprite(&self.to_core(), users)
    }

    pub(super) fn from_core(sprite: &core::Sprite) -> Self {
        let frame = |frame: &core::Frame| Frame {
            source: frame.source,
            pivot: frame.pivot,
            ticks: frame.ticks,
            boxes: boxes_from_core(&frame.boxes),
            points: frame.points.clone(),
        };
        let animation = |animation: &core::Animation| Animation {
            play: by_name(&Play::NAMES, animation.play.name()).unwrap_or_default(),
            frames: animation.frames.iter().map(frame).collect(),
        };
        Self {
            image: sprite.image.clone(),
            image_size: sprite.image_size,
            scale: sprite.scale,
            boxes: boxes_from_core(&sprite.boxes),
            overrides: sprite.overrides.iter().map(|(_, name, list)| (name, boxes_from_core(list))).collect(),
            animations: sprite.animations.iter().map(|(_, name, each)| (name, animation(each))).collect(),
        }
    }

    fn to_core(&self) -> core::Sprite {
        let frame = |frame: &Frame| {
            let mut converted = core::Frame::new(frame.source, frame.ticks);
            converted.pivot = frame.pivot;
            converted.boxes = boxes_to_core(&frame.boxes);
            converted.points = frame.points.clone();
            converted
        };
        let animation = |animation: &Animation| {
            let play = by_name(core::Play::NAMES, animation.play.name()).unwrap_or_default();
            core::Animation::new(play, animation.frames.iter().map(frame).collect())
        };
        let mut sprite = core::Sprite::new(&self.image, self.image_size);
        sprite.scale = self.scale;
        sprite.boxes = boxes_to_core(&self.boxes);
        sprite.overrides = self.overrides.iter().map(|(_, name, list)| (name, boxes_to_core(list))).collect();
        sprite.animations = self.animations.iter().map(|(_, name, each)| (name, animation(each))).collect();
        sprite
    }
}

/// The variant that sprite files call `name`.
fn by_name<T: Copy>(names: &[(&str, T)], name: &str) -> Option<T> {
    names.iter().find(|(known, _)| *known == name).map(|&(_, variant)| variant)
}

/// A kind of box that the first release lacks shows as a `Sensor`, which does nothing by itself. A turned or round box
/// shows as its bounds.
fn boxes_from_core(boxes: &[core::Hitbox]) -> Vec<Hitbox> {
    let convert = |hitbox: &core::Hitbox| Hitbox {
        kind: by_name(&BoxKind::NAMES, hitbox.kind.name()).unwrap_or(BoxKind::Sensor),
        rect: if hitbox.angle == 0.0 { hitbox.rect } else { xywh(hitbox.shape().bounds()) },
        name: hitbox.name.clone(),
        damage: hitbox.damage,
    };
    boxes.iter().map(convert).collect()
}

fn xywh(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y]
}

fn boxes_to_core(boxes: &[Hitbox]) -> Vec<core::Hitbox> {
    let convert = |hitbox: &Hitbox| {
        let kind = by_name(core::BoxKind::NAMES, hitbox.kind.name()).unwrap_or_default();
        core::Hitbox::new(kind, hitbox.rect).with_name(hitbox.name.clone()).with_damage(hitbox.damage)
    };
    boxes.iter().map(convert).collect()
}
