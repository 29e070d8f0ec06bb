//! What the window shows: a stack of screens, each a scene or a sheet that lies over one.

#![allow(clippy::disallowed_methods, reason = "nothing here reaches the rules")]

mod context;
mod credits;
mod demo;
mod ending;
mod high_scores;
mod how_to_play;
mod menu;
mod name_entry;
mod options;
mod pattern_preview;
mod play;
mod practice;
mod rebinding;
mod replay_list;
mod replay_viewer;
mod results;
mod run;
mod ship_select;
mod stress_test;
#[cfg(test)]
mod tests;
mod title;
mod what_hit_me;

pub use context::ScreenContext;
pub use pattern_preview::PatternPreview;
pub use play::Play;
pub use replay_viewer::ReplayViewer;
pub use run::{Launch, report_stopped_patterns};
pub use stress_test::StressTest;
pub use title::Title;

use crate::view::{Art, Canvas};

/// What a screen asks for after a tick.
pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

impl Transition {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// What a screen that fills the field needs, by name.
#[derive(Clone, Copy, Default)]
pub struct Scene<'a> {
    pub stage: &'a str,
    pub music: Option<&'a str>,
}

pub trait Screen {
    /// Called 60 times a second, while it is on top.
    fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> Transition;

    /// `lag` is how far before the newest tick the frame lies, from 0 to 1.
    fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32);

    /// For the window's title.
    fn caption(&self) -> &str;

    /// `None` for a sheet.
    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        None
    }

    /// A scene, under a sheet.
    fn draw_behind(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        self.draw(canvas, context, lag);
    }

    /// A sheet's own, in place of its scene's.
    fn music(&self) -> Option<&'static str> {
        None
    }

    /// The window has lost focus or is hidden, or a pad is gone.
    fn interrupt(&mut self) {}

    /// The assets have been edited.
    fn hot_reload(&mut self, _: &Art) {}

    /// The window is closing.
    fn shut_down(&mut self, _: &mut ScreenContext) {}

    /// The game that is on, for the editor to freeze.
    fn play(&mut self) -> Option<&mut Play> {
        None
    }
}

/// The last is on top. With none, there is no game.
#[derive(Default)]
pub struct ScreenStack(Vec<Box<dyn Screen>>);

impl ScreenStack {
    pub fn with(mut self, screen: impl Screen + 'static) -> Self {
        self.0.push(Box::new(screen));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// False when the last screen asks to go back.
    pub fn tick(&mut self, art: &Art, context: &mut ScreenContext) -> bool {
        context.tick();
        let is_last = self.0.len() == 1;
        let Some(top) = self.0.last_mut() else { return false };
        match top.tick(art, context) {
            Transition::Stay => {}
            Transition::Open(screen) => self.0.push(screen),
            Transition::Replace(screen) => *top = screen,
            Transition::Back if is_last => return false,
            Transition::Back => drop(self.0.pop()),
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &ScreenContext, lag: f32) {
        let Some((top, below)) = self.0.split_last() else { return };
        canvas.options = context.draw_options();
        if top.scene(canvas.art).is_none() {
            let scene = below.iter().rfind(|screen| screen.scene(canvas.art).is_some());
            scene.inspect(|scene| scene.draw_behind(canvas, context, lag));
        }
        top.draw(canvas, context, lag);
        context.draw_over(canvas);
    }

    pub fn scene<'a>(&'a self, art: &'a Art) -> Scene<'a> {
        let scene = self.0.iter().rev().find_map(|screen| screen.scene(art)).unwrap_or_default();
        Scene { music: self.0.last().and_then(|top| top.music()).or(scene.music), ..scene }
    }

    pub fn caption(&self) -> &str {
        self.0.last().map_or("", |top| top.caption())
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        self.0.iter_mut()
    }

    pub fn play(&mut self) -> Option<&mut Play> {
        self.iter_mut().find_map(|screen| screen.play())
    }

    /// Leaves all but the title, and puts this on top.
    pub fn cut_to(&mut self, context: &mut ScreenContext, screen: impl Screen + 'static) {
        self.iter_mut().for_each(|screen| screen.shut_down(context));
        *self = Self::default().with(Title::new(Launch::default())).with(screen);
    }
}
