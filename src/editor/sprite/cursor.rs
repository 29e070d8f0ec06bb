//! The cursor: which frame of a sprite is shown, and which frames and boxes are selected.

use std::ops::RangeInclusive;

use hitframe_core::sprite::{Animation, Frame, Hitbox, Id, Sprite};

use crate::content::BoxList;

/// Which list the box tools work on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Level {
    #[default]
    Frame,
    Character,
    Override(Id<Vec<Hitbox>>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cursor {
    pub animation: Id<Animation>,
    pub frame: usize,
    /// The other end of the selected range of frames.
    pub anchor: usize,
    pub level: Level,
    /// The indices of the selected boxes in the level's list, in rising order.
    pub selected: Vec<usize>,
}

impl Cursor {
    pub fn at(animation: Id<Animation>, frame: usize) -> Self {
        Self { animation, frame, anchor: frame, ..Self::default() }
    }

    /// A cursor that selects one box. For a character-level box, it stays on this cursor's frame.
    pub fn on_box(&self, list: BoxList, index: usize) -> Self {
        let place = match list {
            BoxList::Frame(animation, frame) => Self::at(animation, frame),
            BoxList::Character => Self { level: Level::Character, ..self.clone() },
            BoxList::Override(id) => Self { level: Level::Override(id), ..self.clone() },
        };
        Self { selected: vec![index], ..place }
    }

    /// The indices of the selected frames.
    pub fn range(&self) -> RangeInclusive<usize> {
        self.frame.min(self.anchor)..=self.frame.max(self.anchor)
    }

    /// The indices of the selected boxes in their list, or of all if none is selected.
    pub fn selected_or_all(&self, list: &[Hitbox]) -> impl Iterator<Item = usize> {
        (0..list.len()).filter(|index| self.selected.is_empty() || self.selected.contains(index))
    }

    /// Brings the cursor back inside a sprite that has changed.
    pub fn clamp(&mut self, sprite: &Sprite) {
        self.animation = Id::new(self.animation.index().min(sprite.animations.items().len() - 1));
        let last = sprite.animations[self.animation].frames.len() - 1;
        self.frame = self.frame.min(last);
        self.anchor = self.anchor.min(last);
        if matches!(self.level, Level::Override(id) if sprite.overrides.get(id).is_none()) {
            self.level = Level::Frame;
        }
        let count = self.boxes(sprite).len();
        self.selected.retain(|&index| index < count);
    }

    /// Adds a box to the selection, or takes it out.
    pub fn toggle(&mut self, index: usize) {
        match self.selected.binary_search(&index) {
            Ok(place) => {
                self.selected.remove(place);
            }
            Err(place) => self.selected.insert(place, index),
        }
    }

    pub fn frame<'a>(&self, sprite: &'a Sprite) -> &'a Frame {
        &sprite.animations[self.animation].frames[self.frame]
    }

    pub fn frame_mut<'a>(&self, sprite: &'a mut Sprite) -> &'a mut Frame {
        &mut sprite.animations[self.animation].frames[self.frame]
    }

    /// The cursor's override, or at any other level the sprite's own character-level list.
    pub fn character_boxes<'a>(&self, sprite: &'a Sprite) -> &'a [Hitbox] {
        sprite.character_boxes(if let Level::Override(id) = self.level { Some(id) } else { None })
    }

    /// The list that the box tools work on.
    pub fn boxes<'a>(&self, sprite: &'a Sprite) -> &'a [Hitbox] {
        if self.level == Level::Frame { &self.frame(sprite).boxes } else { self.character_boxes(sprite) }
    }

    pub fn boxes_mut<'a>(&self, sprite: &'a mut Sprite) -> &'a mut Vec<Hitbox> {
        match self.level {
            Level::Frame => &mut self.frame_mut(sprite).boxes,
            Level::Character => &mut sprite.boxes,
            Level::Override(id) => &mut sprite.overrides[id],
        }
    }
}

/// A sprite that is open to change, with the cursor that says where.
pub struct SpriteEdit<'a> {
    pub sprite: &'a mut Sprite,
    pub cursor: &'a mut Cursor,
}
