//! What the window shows: a stack of screens, each a scene or a sheet that lies over one.

#![allow(clippy::disallowed_methods, reason = "nothing here reaches the rules")]

mod controls;
mod credits;
mod demo;
mod ending;
mod how_to_play;
mod menu;
mod name;
mod options;
mod play;
mod practice;
mod preview;
mod replays;
mod results;
mod review;
mod run;
mod scores;
mod shared;
mod start;
mod stress;
#[cfg(test)]
mod tests;
mod title;
mod viewer;

pub use play::Play;
pub use preview::Preview;
pub use run::{Launch, report_stopped_patterns};
pub use shared::Shared;
pub use stress::Stress;
pub use title::Title;
pub use viewer::Viewer;

use crate::view::{Art, Canvas};

/// What a screen asks for after a tick.
pub enum Turn {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
}

impl Turn {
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
    fn tick(&mut self, art: &Art, shared: &mut Shared) -> Turn;

    /// `lag` is how far before the newest tick the frame lies, from 0 to 1.
    fn draw(&self, canvas: &mut Canvas, shared: &Shared, lag: f32);

    /// For the window's title.
    fn caption(&self) -> &str;

    /// `None` for a sheet.
    fn scene<'a>(&'a self, _: &'a Art) -> Option<Scene<'a>> {
        None
    }

    /// A scene, under a sheet.
    fn draw_behind(&self, canvas: &mut Canvas, shared: &Shared, lag: f32) {
        self.draw(canvas, shared, lag);
    }

    /// A sheet's own, in place of its scene's.
    fn music(&self) -> Option<&'static str> {
        None
    }

    /// The window has lost focus or is hidden, or a pad is gone.
    fn interrupt(&mut self) {}

    /// The assets have been edited.
    fn adopt(&mut self, _: &Art) {}

    /// The window is closing.
    fn leave(&mut self, _: &mut Shared) {}

    /// The game that is on, for the editor to freeze.
    fn play(&mut self) -> Option<&mut Play> {
        None
    }
}

/// The last is on top. With none, there is no game.
#[derive(Default)]
pub struct Screens(Vec<Box<dyn Screen>>);

impl Screens {
    pub fn with(mut self, screen: impl Screen + 'static) -> Self {
        self.0.push(Box::new(screen));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// False when the last screen asks to go back.
    pub fn tick(&mut self, art: &Art, shared: &mut Shared) -> bool {
        shared.tick();
        let is_last = self.0.len() == 1;
        let Some(top) = self.0.last_mut() else { return false };
        match top.tick(art, shared) {
            Turn::Stay => {}
            Turn::Open(screen) => self.0.push(screen),
            Turn::Replace(screen) => *top = screen,
            Turn::Back if is_last => return false,
            Turn::Back => drop(self.0.pop()),
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, shared: &Shared, lag: f32) {
        let Some((top, below)) = self.0.split_last() else { return };
        canvas.style = shared.style();
        if top.scene(canvas.art).is_none() {
            let scene = below.iter().rfind(|screen| screen.scene(canvas.art).is_some());
            scene.inspect(|scene| scene.draw_behind(canvas, shared, lag));
        }
        top.draw(canvas, shared, lag);
        shared.draw_over(canvas);
    }

    pub fn scene<'a>(&'a self, art: &'a Art) -> Scene<'a> {
        let scene = self.0.iter().rev().find_map(|screen| screen.scene(art)).unwrap_or_default();
        Scene { music: self.0.last().and_then(|top| top.music()).or(scene.music), ..scene }
    }

    pub fn caption(&self) -> &str {
        self.0.last().map_or("", |top| top.caption())
    }

    pub fn each(&mut self) -> impl Iterator<Item = &mut Box<dyn Screen>> {
        self.0.iter_mut()
    }

    pub fn play(&mut self) -> Option<&mut Play> {
        self.each().find_map(|screen| screen.play())
    }

    /// Leaves all but the title, and puts this on top.
    pub fn cut_to(&mut self, shared: &mut Shared, screen: impl Screen + 'static) {
        self.each().for_each(|screen| screen.leave(shared));
        *self = Self::default().with(Title::new(Launch::default())).with(screen);
    }
}
