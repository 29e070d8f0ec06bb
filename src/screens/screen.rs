//! What every screen can do.

use std::any::Any;

use super::{ScreenContext, Transition};
use crate::sim::World;
use crate::view::{Art, Canvas, music_of};

/// The assets that a screen which fills the field needs.
#[derive(Clone, Copy, Default)]
pub struct Scene<'a> {
    /// The name of the stage whose pictures must be in the atlas.
    pub stage: &'a str,
    pub music: Option<&'a str>,
    /// The game that is played or watched, from which it can be told what comes next.
    pub world: Option<&'a World>,
    /// Whether it only lies behind menus, so that nobody need wait until all of the stage's pictures have been fetched.
    pub is_backdrop: bool,
}

impl<'a> Scene<'a> {
    /// The scene of a world that is played or watched.
    pub fn of(world: &'a World) -> Self {
        Self { stage: world.stage_name(), music: music_of(world), world: Some(world), is_backdrop: false }
    }
}

/// A screen either has a scene, which fills the field, or is a dialog that lies over the nearest scene below it.
pub trait Screen: Any {
    /// Reads the input and moves on by one tick. Only the top screen is ticked, 60 times a second.
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition;

    /// `lag` is how far before the newest tick the frame lies, from 0 to 1.
    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32);

    /// The screen's name in the window's title.
    fn caption(&self) -> &str;

    /// The screen's scene, or `None` if it is a dialog.
    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        None
    }

    /// Draws the scene as the background of a dialog.
    fn draw_behind(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        self.draw(canvas, context, lag);
    }

    /// The music that a dialog plays in place of its scene's.
    fn music(&self) -> Option<&str> {
        None
    }

    /// Pauses, because the window has lost focus or is hidden, or a pad is gone.
    fn interrupt(&mut self) {}

    /// Takes up assets that have been edited.
    fn hot_reload(&mut self, _: &Art) {}

    /// Saves what would be lost, because the screen is being closed from outside.
    fn shut_down(&mut self, _: &mut ScreenContext) {}
}
