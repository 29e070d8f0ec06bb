//! Sprites: animations whose every frame carries boxes. Lengths are sheet pixels.

use glam::{UVec2, Vec2};

use super::{Id, Table};
use crate::geom::{Placement, Rect};

/// In a sprite.
pub const MOST_FRAMES: usize = 4096;
/// In a list.
pub const MOST_BOXES: usize = 256;
/// Of a frame. It keeps the length of the longest animation within a `u32`.
pub const MOST_TICKS: u32 = 500_000;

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
    /// As sprite files spell them, in the order of the variants.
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
    /// `[x, y, width, height]`, from the pivot.
    pub rect: [f32; 4],
    pub name: Option<String>,
    /// Multiplies the damage that a `Hurt` box takes.
    pub damage: f32,
}

impl Hitbox {
    pub fn new(kind: BoxKind, rect: [f32; 4]) -> Self {
        Self { kind, rect, name: None, damage: 1.0 }
    }

    /// Its world box.
    #[inline]
    pub fn placed(&self, placement: Placement) -> Rect {
        placement.rect(Rect::from_xywh(self.rect))
    }

    /// Bullets ignore the other kinds.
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
    /// From the source's top-left.
    pub pivot: Vec2,
    /// At least 1.
    pub ticks: u32,
    pub boxes: Vec<Hitbox>,
    /// From the pivot.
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
    /// Then holds its last frame.
    Once,
    /// Forward and back, showing each end once.
    PingPong,
}

impl Play {
    /// As sprite files spell them, in the order of the variants.
    pub const NAMES: [(&str, Self); 3] = [("loop", Self::Loop), ("once", Self::Once), ("ping-pong", Self::PingPong)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// Frames in order. It keeps no cursor: ask it for the frame at an age.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Animation {
    pub play: Play,
    /// At least one.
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
}

/// One animation of one sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clip {
    pub sprite: Id<Sprite>,
    pub animation: Id<Animation>,
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn frames_shown(play: Play, ticks: &[u32], ages: u32) -> Vec<usize> {
        let frames = ticks.iter().map(|&ticks| Frame { ticks, ..Frame::default() }).collect();
        let animation = Animation { play, frames };
        (0..ages).map(|age| animation.index_at(age)).collect()
    }

    #[test]
    fn rule_1_each_frame_shows_for_its_ticks() {
        assert_eq!(frames_shown(Play::Loop, &[2, 1], 7), [0, 0, 1, 0, 0, 1, 0]);
        assert_eq!(frames_shown(Play::Once, &[2, 1], 5), [0, 0, 1, 1, 1]);
        assert_eq!(frames_shown(Play::PingPong, &[1, 2, 1], 8), [0, 1, 1, 2, 1, 1, 0, 1]);
        assert_eq!(frames_shown(Play::PingPong, &[1], 3), [0, 0, 0]);
    }

    #[test]
    fn rule_4_scale_and_flips_apply_alike_to_picture_boxes_and_points() {
        let frame = Frame { source: [0, 0, 40, 20], pivot: vec2(10.0, 20.0), ..Frame::default() };
        let placement = Placement::new(vec2(100.0, 100.0), 0.5).flipped(true, true);
        let corner_box = Hitbox::new(BoxKind::Hurt, [20.0, -20.0, 10.0, 4.0]);
        assert_eq!(placement.rect(frame.picture()), Rect::from_xywh([85.0, 100.0, 20.0, 10.0]));
        assert_eq!(corner_box.placed(placement), Rect::from_xywh([85.0, 108.0, 5.0, 2.0]));
        assert_eq!(placement.point(vec2(30.0, -20.0)), vec2(85.0, 110.0));
    }
}
