//! What the sprite editor keeps from one sprite to the next.

use glam::{Vec2, vec2};
use hitframe_core::files::Project;
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::fit::FitOptions;
use super::kind_filter::KindFilter;
use super::second_sprite::SecondSprite;
use super::tool::{Pen, Tool};
use super::tween::Tween;

/// What the middle of the window shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Canvas,
    Sheet,
    FiringRange,
}

/// What the inspector shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Details {
    Boxes,
    Frame,
    Sprite,
}

pub struct SpriteOptions {
    pub tab: Tab,
    pub(super) details: Details,
    /// The project of the open sprite.
    pub(super) project: Project,
    pub(super) filter: KindFilter,
    pub second_sprite: Option<SecondSprite>,
    pub(super) tool: Tool,
    /// What the drawing tool draws.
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
            details: Details::Boxes,
            project: Project::default(),
            filter: KindFilter::default(),
            second_sprite: None,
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
    /// Takes another project, and lets go of any kind that it lacks.
    pub fn set_project(&mut self, project: Project) {
        for kind in [&mut self.pen.kind_name, &mut self.fit.kind_name] {
            if !project.kind_names().any(|name| name == kind) {
                *kind = Pen::default().kind_name;
            }
        }
        if !self.project.kind_names().all(|old| project.kind_names().any(|name| name == old)) {
            self.filter = KindFilter::default();
        }
        self.project = project;
    }

    pub(super) fn use_tool(&mut self, tool: Tool) {
        self.tool = tool;
        self.tab = Tab::Canvas;
        self.reveal_drawn_kind();
    }

    /// Shows and unlocks the kind that the tool draws.
    pub(super) fn reveal_drawn_kind(&mut self) {
        match self.tool {
            Tool::Select => {}
            Tool::Draw => self.filter.make_editable(&self.pen.kind_name),
            Tool::Cells => self.filter.make_editable(BoxKind::Solid.name()),
        }
    }

    /// The canvas's flips as a scale: -1 on an axis that is flipped, and 1 on one that is not.
    pub(super) fn flip(&self) -> Vec2 {
        vec2(if self.flip_x { -1.0 } else { 1.0 }, if self.flip_y { -1.0 } else { 1.0 })
    }
}
