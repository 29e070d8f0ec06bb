//! Edits of frames, animations, overrides and points. A frame's boxes always go with it.

use glam::{UVec2, Vec2};
use hitframe_core::sprite::{Animation, Frame, Id};

use super::boxes::shifted;
use super::cursor::{Cursor, Level, SpriteEdit};
use super::form::to_hundredths;
use super::snap::snapped;

/// Moves the pivot over the picture, while boxes and points stay on the same pixels.
pub fn move_pivot(frame: &mut Frame, to: Vec2) {
    let by = frame.pivot - to;
    frame.pivot = to;
    for hitbox in &mut frame.boxes {
        hitbox.rect = shifted(hitbox.rect, by);
    }
    for point in frame.points.items_mut() {
        *point = (*point + by).map(to_hundredths);
    }
}

impl SpriteEdit<'_> {
    pub fn frames(&mut self) -> &mut Vec<Frame> {
        &mut self.sprite.animations[self.cursor.animation].frames
    }

    pub fn change_range(&mut self, change: impl FnMut(&mut Frame)) {
        let range = self.cursor.range();
        self.frames()[range].iter_mut().for_each(change);
    }

    fn insert_after_range(&mut self, new: Vec<Frame>) {
        let first = self.cursor.range().end() + 1;
        let count = new.len();
        self.frames().splice(first..first, new);
        self.cursor.frame = first;
        self.cursor.anchor = first + count - 1;
        self.cursor.clamp(self.sprite);
    }

    /// Adds a frame with no boxes, on the next cell of a sheet of this size.
    pub fn add_frame(&mut self, sheet: UVec2) {
        let last = *self.cursor.range().end();
        let frame = self.frames()[last].clone();
        let [x, y, width, height] = frame.source;
        let cells = [[x + width, y], [0, y + height], [x, y]];
        let [x, y] = cells.into_iter().find(|&[x, y]| x + width <= sheet.x && y + height <= sheet.y).unwrap_or([x, y]);
        self.insert_after_range(vec![frame.with_source([x, y, width, height]).with_boxes(Vec::new())]);
    }

    pub fn duplicate_frames(&mut self) {
        let range = self.cursor.range();
        let copies = self.frames()[range].to_vec();
        self.insert_after_range(copies);
    }

    /// Deletes the selected frames, unless they are all that the animation has.
    pub fn delete_frames(&mut self) {
        let range = self.cursor.range();
        if range.clone().count() < self.frames().len() {
            self.cursor.frame = *range.start();
            self.cursor.anchor = *range.start();
            self.frames().drain(range);
            self.cursor.clamp(self.sprite);
        }
    }

    /// Moves the range so that it starts at `first`, or as near as it can.
    pub fn move_frames(&mut self, first: usize) {
        let range = self.cursor.range();
        let moved: Vec<_> = self.frames().drain(range.clone()).collect();
        let first = first.min(self.frames().len());
        self.frames().splice(first..first, moved);
        for end in [&mut self.cursor.frame, &mut self.cursor.anchor] {
            *end = *end - range.start() + first;
        }
    }

    /// Moves the range to the end of another animation. If that empties this one, it goes, and the other takes its data.
    pub fn move_frames_to(&mut self, mut target: Id<Animation>) {
        let source = self.cursor.animation;
        let range = self.cursor.range();
        if target == source {
            return;
        }
        let moved: Vec<_> = self.frames().drain(range).collect();
        if self.frames().is_empty() {
            let data = self.sprite.animations[source].data.clone();
            self.sprite.animations[target].data.fill_from(&data);
            self.sprite.animations.remove(source);
            target = Id::new(target.index() - usize::from(source.index() < target.index()));
        }
        let frames = &mut self.sprite.animations[target].frames;
        let first = frames.len();
        frames.extend(moved);
        *self.cursor = Cursor { anchor: frames.len() - 1, ..Cursor::at(target, first) };
    }

    pub fn duplicate_animation(&mut self) {
        let name = self.sprite.animations.name(self.cursor.animation).to_owned();
        let frames = self.frames().clone();
        self.add_animation(&name, frames);
    }

    pub fn copy_range_to_new_animation(&mut self) {
        let range = self.cursor.range();
        let frames = self.frames()[range].to_vec();
        self.add_animation("new", frames);
    }

    /// Adds an animation that plays as the cursor's does and has its data, and goes to it.
    fn add_animation(&mut self, wanted_name: &str, frames: Vec<Frame>) {
        let source = &self.sprite.animations[self.cursor.animation];
        let animation = Animation::new(source.play, frames).with_data(source.data.clone());
        let name = self.sprite.animations.fresh_name(wanted_name);
        *self.cursor = Cursor::at(self.sprite.animations.add(name, animation), 0);
    }

    /// Deletes the cursor's animation, unless it is the sprite's only one.
    pub fn delete_animation(&mut self) {
        if self.sprite.animations.items().len() > 1 {
            self.sprite.animations.remove(self.cursor.animation);
            self.cursor.clamp(self.sprite);
        }
    }

    pub fn move_animation(&mut self, by: isize) {
        if let Some(to) = self.cursor.animation.index().checked_add_signed(by)
            && to < self.sprite.animations.items().len()
        {
            self.sprite.animations.swap(self.cursor.animation, Id::new(to));
            self.cursor.animation = Id::new(to);
        }
    }

    pub fn add_override(&mut self) {
        let name = self.sprite.overrides.fresh_name("override");
        self.cursor.level = Level::Override(self.sprite.overrides.add(name, Vec::new()));
        self.cursor.selected.clear();
    }

    pub fn delete_override(&mut self) {
        if let Level::Override(id) = std::mem::take(&mut self.cursor.level) {
            self.sprite.overrides.remove(id);
            self.cursor.selected.clear();
        }
    }

    /// Adds a point to every frame of the sprite, because whatever uses a point needs it on them all.
    pub fn add_point(&mut self) {
        let frame = self.cursor.frame(self.sprite);
        let name = frame.points.fresh_name("point");
        let at = snapped(frame.pivot, frame.picture().max * Vec2::Y / 2.0);
        for frame in self.every_frame().filter(|frame| frame.points.find(&name).is_none()) {
            frame.points.add(&name, at);
        }
    }

    pub fn rename_point(&mut self, old: &str, new: &str) {
        for frame in self.every_frame().filter(|frame| frame.points.find(new).is_none()) {
            if let Some(id) = frame.points.find(old) {
                frame.points.rename(id, new);
            }
        }
    }

    pub fn delete_point(&mut self, name: &str) {
        for frame in self.every_frame() {
            if let Some(id) = frame.points.find(name) {
                frame.points.remove(id);
            }
        }
    }

    fn every_frame(&mut self) -> impl Iterator<Item = &mut Frame> {
        self.sprite.animations.items_mut().iter_mut().flat_map(|animation| &mut animation.frames)
    }
}
