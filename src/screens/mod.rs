//! What the window shows: the title and play, or the preview of a pattern.

mod game;
mod menu;
mod play;
mod preview;
mod title;

pub use game::{Game, Launch};
pub use play::{Play, report_stopped_patterns};
pub use preview::Preview;

use std::ops::ControlFlow;

use crate::input::Input;
use crate::view::{Art, Canvas};

pub trait Screen {
    /// Called 60 times a second. `Break` closes the window.
    fn tick(&mut self, art: &Art, input: &Input) -> ControlFlow<()>;

    /// `lag` is how far before the newest tick the frame lies, from 0 to 1.
    fn draw(&self, canvas: &mut Canvas, lag: f32);

    /// The window has lost focus, or is hidden.
    fn interrupt(&mut self) {}

    /// The assets have been edited.
    fn adopt(&mut self, _: &Art) {}

    /// The game that is on, for the editor to freeze.
    fn play(&mut self) -> Option<&mut Play> {
        None
    }

    /// For the window's title.
    fn caption(&self) -> &str;
}
