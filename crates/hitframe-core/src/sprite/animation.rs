//! Frames, animations and the sprite that holds them.

use glam::{UVec2, Vec2};

use super::{Data, Hitbox, Id, Table};
use crate::geom::{Placement, Rect};

/// The most frames that a sprite file can have.
pub const MAX_FRAMES: usize = 4096;
/// The most boxes that one list in a sprite file can have.
pub const MAX_BOXES: usize = 256;
/// The most keys that one `data` table in a sprite file can have.
pub const MAX_DATA_KEYS: usize = 256;
/// The longest that a frame can show. It keeps the length of the longest animation within a `u32`.
pub const MAX_FRAME_TICKS: u32 = 500_000;

/// One picture of an animation, with its boxes and points.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The frame's `[x, y, width, height]` in the sheet.
    pub source: [u32; 4],
    /// The point that is put at a thing's position, measured from the top left of `source`.
    pub pivot: Vec2,
    /// How long the frame shows. It is at least 1.
    pub ticks: u32,
    /// The frame's boxes. Earlier ones win ties.
    pub boxes: Vec<Hitbox>,
    /// Named places, measured from the pivot.
    pub points: Table<Vec2>,
    /// A game's own values.
    pub data: Data,
}

impl Frame {
    /// A frame with its pivot in the middle of `source`, and no boxes or points.
    pub fn new(source: [u32; 4], ticks: u32) -> Self {
        let pivot = Vec2::new(source[2] as f32, source[3] as f32) / 2.0;
        Self { source, pivot, ticks, ..Self::default() }
    }

    /// The same frame, showing another part of the sheet. Its pivot stays where it was in the frame.
    pub fn with_source(self, source: [u32; 4]) -> Self {
        Self { source, ..self }
    }

    /// The same frame, with another pivot.
    pub fn with_pivot(self, pivot: Vec2) -> Self {
        Self { pivot, ..self }
    }

    /// The same frame, showing for another time.
    pub fn with_ticks(self, ticks: u32) -> Self {
        Self { ticks, ..self }
    }

    /// The same frame, with other boxes.
    pub fn with_boxes(self, boxes: Vec<Hitbox>) -> Self {
        Self { boxes, ..self }
    }

    /// The same frame, with other data.
    pub fn with_data(self, data: Data) -> Self {
        Self { data, ..self }
    }

    /// A character's own boxes, while there are any, replace the frame's whole list.
    #[inline]
    pub fn boxes_in_force<'a>(&'a self, character_boxes: &'a [Hitbox]) -> &'a [Hitbox] {
        if character_boxes.is_empty() { &self.boxes } else { character_boxes }
    }

    /// The point of that name, if the frame has one.
    pub fn point(&self, name: &str) -> Option<Vec2> {
        self.points.named(name).copied()
    }

    /// Where the picture lies, measured from the pivot.
    #[inline]
    pub fn picture(&self) -> Rect {
        let [_, _, width, height] = self.source;
        Rect::from_xywh([-self.pivot.x, -self.pivot.y, width as f32, height as f32])
    }
}

/// What an animation does after its last frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Play {
    /// It starts again.
    #[default]
    Loop,
    /// It holds its last frame.
    Once,
    /// It plays backward and then forward again, showing each end once.
    PingPong,
}

impl Play {
    /// Each variant with its name in sprite files, in the order of the variants.
    pub const NAMES: &[(&str, Self)] = &[("loop", Self::Loop), ("once", Self::Once), ("ping-pong", Self::PingPong)];

    /// The name that sprite files use.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

/// Frames in order. It keeps no cursor: ask it for the frame at an age.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Animation {
    /// What happens after the last frame.
    pub play: Play,
    /// The frames in order. There is at least one.
    pub frames: Vec<Frame>,
    /// A game's own values.
    pub data: Data,
}

impl Animation {
    /// An animation of these frames, of which there must be at least one.
    pub fn new(play: Play, frames: Vec<Frame>) -> Self {
        Self { play, frames, data: Data::default() }
    }

    /// The same animation, with other data.
    pub fn with_data(self, data: Data) -> Self {
        Self { data, ..self }
    }

    /// The indices of the frames of one whole cycle.
    fn sequence(&self) -> impl Iterator<Item = usize> {
        let count = self.frames.len();
        let way_back = if self.play == Play::PingPong { 1..count.saturating_sub(1) } else { 0..0 };
        (0..count).chain(way_back.rev())
    }

    /// The number of ticks in one whole cycle.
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

    /// The index of the frame that shows `age` ticks after the start.
    #[inline]
    pub fn index_at(&self, age: u32) -> usize {
        if self.frames.len() == 1 { 0 } else { self.cursor_at(age).0 }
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
#[non_exhaustive]
pub struct Sprite {
    /// The sheet's path from the sprite file's folder, with `/` between folders.
    pub image: String,
    /// The sheet's width and height, or zero if it was not measured.
    pub image_size: UVec2,
    /// World units to a pixel of the sheet.
    pub scale: f32,
    /// Whether the boxes turn with the picture. If they do not, they keep the angles that they have in the file.
    pub boxes_turn: bool,
    /// The character-level boxes that a thing starts with.
    pub boxes: Vec<Hitbox>,
    /// Other character-level lists, which a game can switch to.
    pub overrides: Table<Vec<Hitbox>>,
    /// The animations, in the order of the file.
    pub animations: Table<Animation>,
    /// A game's own values.
    pub data: Data,
}

impl Sprite {
    /// A sprite at scale 1 whose boxes turn with its picture. It has no boxes and no animations yet.
    pub fn new(image: impl Into<String>, image_size: UVec2) -> Self {
        Self { image: image.into(), image_size, scale: 1.0, boxes_turn: true, ..Self::default() }
    }

    /// The same sprite, with another path to its sheet.
    pub fn with_image(self, image: impl Into<String>) -> Self {
        Self { image: image.into(), ..self }
    }

    /// The same sprite, with another size for its sheet.
    pub fn with_image_size(self, image_size: UVec2) -> Self {
        Self { image_size, ..self }
    }

    /// The same sprite, at another scale.
    pub fn with_scale(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// The same sprite, with other animations.
    pub fn with_animations(self, animations: Table<Animation>) -> Self {
        Self { animations, ..self }
    }

    /// Every list of boxes: the character's own, each override, and each frame's.
    pub fn box_lists(&self) -> impl Iterator<Item = &Vec<Hitbox>> {
        let frames = self.animations.items().iter().flat_map(|animation| &animation.frames);
        std::iter::once(&self.boxes).chain(self.overrides.items()).chain(frames.map(|frame| &frame.boxes))
    }

    /// The same lists as [`Self::box_lists`] gives, to change them.
    pub fn box_lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Hitbox>> {
        let frames = self.animations.items_mut().iter_mut().flat_map(|animation| &mut animation.frames);
        std::iter::once(&mut self.boxes).chain(self.overrides.items_mut()).chain(frames.map(|frame| &mut frame.boxes))
    }

    /// The placement of the boxes of a thing whose picture has this placement.
    #[inline]
    pub fn box_placement(&self, picture: Placement) -> Placement {
        if self.boxes_turn { picture } else { picture.upright() }
    }

    /// The character-level boxes of a thing: the override that it has chosen, or else the sprite's own.
    #[inline]
    pub fn character_boxes(&self, chosen: Option<Id<Vec<Hitbox>>>) -> &[Hitbox] {
        chosen.map_or(&self.boxes, |chosen| &self.overrides[chosen])
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::geom::{RoundedRect, rotation_of};
    use crate::sprite::BoxKind;

    fn frames_shown(play: Play, ticks: &[u32], ages: u32) -> Vec<usize> {
        let frames = ticks.iter().map(|&ticks| Frame { ticks, ..Frame::default() }).collect();
        let animation = Animation::new(play, frames);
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
        assert_eq!(corner_box.placed(placement), Rect::from_xywh([85.0, 108.0, 5.0, 2.0]).into());
        assert_eq!(placement.point(vec2(30.0, -20.0)), vec2(85.0, 110.0));
    }

    #[test]
    fn rule_4_a_box_takes_its_own_angle_then_the_scale_and_flips_and_then_the_turn_about_the_pivot() {
        let capsule = Hitbox::new(BoxKind::Hurt, [8.0, -2.0, 24.0, 4.0]).with_angle(30.0).with_round(9.0);
        let placement = Placement::new(vec2(100.0, 50.0), 0.5).flipped(true, false).with_rotation(rotation_of(70.0));
        let [a, b] = [-10.0, 10.0].map(|along| placement.point(vec2(20.0, 0.0) + rotation_of(30.0) * along));
        let (placed, expected) = (capsule.placed(placement), RoundedRect::capsule(a, b, 1.0));
        for place in [a, b, Vec2::ZERO, vec2(200.0, 0.0)] {
            assert!((placed.distance_to(place) - expected.distance_to(place)).abs() < 1e-3);
        }
    }

    #[test]
    fn solid_boxes_and_the_boxes_of_an_old_sprite_stay_upright() {
        let rect = [0.0, 0.0, 10.0, 4.0];
        let turned = Placement::new(Vec2::ZERO, 1.0).with_rotation(rotation_of(40.0));
        let (old, new) = (Sprite::default(), Sprite::new("new.png", UVec2::ONE));
        let placed = |kind, sprite: &Sprite| Hitbox::new(kind, rect).placed(sprite.box_placement(turned));
        assert_eq!(placed(BoxKind::Hurt, &old), Rect::from_xywh(rect).into());
        assert_eq!(placed(BoxKind::Solid, &new), Rect::from_xywh(rect).into());
        assert_eq!(placed(BoxKind::Hurt, &new).rotation(), turned.rotation);
    }
}
