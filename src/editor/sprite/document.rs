//! A sprite as the contents of a document.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use hitframe_core::files::Problems;
use hitframe_core::sprite::{Animation, Frame, Hitbox, MAX_BOXES, MAX_FRAMES, Sprite};

use super::cursor::{Cursor, SpriteEdit};
use crate::editor::shared::document::Document;
use crate::editor::shared::editable::{Editable, share_unchanged};
use crate::formats::{parse_sprite, rewrite_sprite, sprite_text};

impl Document<Sprite> {
    pub fn sprite(&self) -> &Sprite {
        self.contents()
    }

    /// The animation that the cursor is on.
    pub fn animation(&self) -> &Animation {
        &self.sprite().animations[self.cursor.animation]
    }

    /// The frame that the cursor is on.
    pub fn frame(&self) -> &Frame {
        self.cursor.frame(self.sprite())
    }

    /// The list that the box tools work on.
    pub fn boxes(&self) -> &[Hitbox] {
        self.cursor.boxes(self.sprite())
    }

    /// The cursor's override, or at any other level the sprite's own character-level list.
    pub fn character_boxes(&self) -> &[Hitbox] {
        self.cursor.character_boxes(self.sprite())
    }

    /// The boxes that would collide on the cursor's frame.
    pub fn boxes_in_force(&self) -> &[Hitbox] {
        self.frame().boxes_in_force(self.character_boxes())
    }

    pub fn image_path(&self) -> PathBuf {
        self.path.with_file_name(&self.contents().image)
    }

    /// Opens the sprite to change. All edits until the next commit are one step of the history.
    pub fn edit(&mut self) -> SpriteEdit<'_> {
        let (cursor, sprite) = self.change_with_cursor();
        SpriteEdit { sprite, cursor }
    }
}

#[derive(PartialEq)]
pub struct SpriteSnapshot {
    without_frames: Sprite,
    /// The frames of each animation.
    frames: Vec<Vec<Rc<Frame>>>,
}

impl Editable for Sprite {
    type Cursor = Cursor;
    type Snapshot = SpriteSnapshot;

    fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        parse_sprite(path, text)
    }

    fn draft_text(&self, _: &Path, _: &str, _: &Self) -> String {
        sprite_text(self)
    }

    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems> {
        rewrite_sprite(path, text, old, self)
    }

    fn snapshot(&self, before: Option<&SpriteSnapshot>) -> SpriteSnapshot {
        let mut without_frames = self.clone();
        let mut frames = Vec::new();
        for (index, animation) in without_frames.animations.items_mut().iter_mut().enumerate() {
            let earlier = before.and_then(|before| before.frames.get(index));
            frames.push(share_unchanged(std::mem::take(&mut animation.frames), earlier));
        }
        SpriteSnapshot { without_frames, frames }
    }

    fn restore(snapshot: &SpriteSnapshot) -> Self {
        let mut sprite = snapshot.without_frames.clone();
        for (animation, frames) in sprite.animations.items_mut().iter_mut().zip(&snapshot.frames) {
            animation.frames = frames.iter().map(|frame| Frame::clone(frame)).collect();
        }
        sprite
    }

    fn broken_limit(&self) -> Option<String> {
        let frames: usize = self.animations.items().iter().map(|animation| animation.frames.len()).sum();
        if frames > MAX_FRAMES {
            Some(format!("a sprite has at most {MAX_FRAMES} frames"))
        } else if self.box_lists().any(|list| list.len() > MAX_BOXES) {
            Some(format!("a list has at most {MAX_BOXES} boxes"))
        } else {
            None
        }
    }

    fn clamp(&self, cursor: &mut Cursor) {
        cursor.clamp(self);
    }
}
