//! A second sprite that stands on the canvas, to see on which frames the open one reaches it. No file holds it.

use std::path::{Path, PathBuf};

use glam::{Vec2, vec2};
use hitframe_core::files::Problems;
use hitframe_core::geom::{Placement, Rect, RoundedRect};
use hitframe_core::sprite::{BoxKind, Frame, Hitbox, Sprite};

use super::cursor::Cursor;
use crate::formats::load_sprite;

pub struct SecondSprite {
    pub path: PathBuf,
    pub(super) sprite: Sprite,
    /// The frame that it holds.
    pub(super) pose: Cursor,
    /// Where its pivot is, in the open sprite's pixels from that one's pivot.
    pub(super) offset: Vec2,
    pub(super) is_flipped: bool,
}

impl SecondSprite {
    /// Reads a sprite, and stands it at the right edge of a frame of the open one, facing back.
    pub fn beside(path: &Path, frame: &Frame) -> Result<Self, Problems> {
        let offset = vec2(frame.picture().max.x.round(), 0.0);
        Ok(Self {
            path: path.to_owned(),
            sprite: load_sprite(path)?,
            pose: Cursor::default(),
            offset,
            is_flipped: true,
        })
    }

    /// Reads its file again. It keeps the last good version of a file that has problems.
    pub fn reload(&mut self) {
        if let Ok(sprite) = load_sprite(&self.path) {
            self.pose.clamp(&sprite);
            self.sprite = sprite;
        }
    }

    pub(super) fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn frame(&self) -> &Frame {
        self.pose.frame(&self.sprite)
    }

    pub(super) fn boxes(&self) -> &[Hitbox] {
        self.frame().boxes_in_force(&self.sprite.boxes)
    }

    /// Carries its pixels to those of the `open` sprite, so that both have the sizes that a game would give them.
    pub(super) fn placement(&self, open: &Sprite) -> Placement {
        Placement::new(self.offset, self.sprite.scale / open.scale).flipped(self.is_flipped, false)
    }

    /// Where its picture lies, in the open sprite's pixels.
    pub(super) fn picture(&self, open: &Sprite) -> Rect {
        self.placement(open).rect(self.frame().picture())
    }

    /// The shapes of its `hurt` and `guard` boxes, in the open sprite's pixels.
    pub(super) fn targets(&self, open: &Sprite) -> Vec<RoundedRect> {
        let targets = self.boxes().iter().filter(|hitbox| hitbox.stops_shots());
        targets.map(|hitbox| hitbox.placed(self.placement(open))).collect()
    }
}

/// Whether a box is an `attack`, or of a project's own kind, and touches one of the targets.
pub fn reaches(hitbox: &Hitbox, targets: &[RoundedRect]) -> bool {
    matches!(hitbox.kind, BoxKind::Attack | BoxKind::Custom)
        && targets.iter().any(|&target| hitbox.shape().overlaps(target))
}
