//! What the sprite editor keeps from one sprite to the next.

use glam::{Vec2, vec2};
use hitframe_core::sprite::Hitbox;

use super::fit::FitOptions;
use super::tool::{Pen, Tool};
use super::tween::Tween;

/// What the middle of the window shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Canvas,
    Sheet,
    Range,
}

pub struct SpriteOptions {
    pub tab: Tab,
    pub(super) tool: Tool,
    /// What the drawing tool drew last.
    pub(super) pen: Pen,
    pub(super) snap: bool,
    pub(super) grid: bool,
    pub(super) onion: bool,
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    /// The speed at which animations play, where 1 is the game's.
    pub(super) speed: f32,
    pub(super) aim_at_pivot: bool,
    pub(super) fit: FitOptions,
    pub(super) show_uncovered: bool,
    pub(super) tween: Tween,
    pub(super) clipboard: Vec<Hitbox>,
}

impl Default for SpriteOptions {
    fn default() -> Self {
        Self {
            tab: Tab::Canvas,
            tool: Tool::Select,
            pen: Pen::default(),
            snap: true,
            grid: true,
            onion: false,
            flip_x: false,
            flip_y: false,
            speed: 1.0,
            aim_at_pivot: false,
            fit: FitOptions::default(),
            show_uncovered: false,
            tween: Tween::default(),
            clipboard: Vec::new(),
        }
    }
}

impl SpriteOptions {
    pub(super) fn use_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.tab = Tab::Canvas;
        if let Tool::Draw(pen) = tool {
            self.pen = pen;
        }
    }

    /// The canvas's flips as a scale: -1 on an axis that is flipped, and 1 on one that is not.
    pub(super) fn flip(&self) -> Vec2 {
        vec2(if self.flip_x { -1.0 } else { 1.0 }, if self.flip_y { -1.0 } else { 1.0 })
    }
}
