//! Finds the data that is valid, and yet cannot do what it is there for.

mod enemies;
mod game;
mod mistake;
mod modes;
mod upright_boxes;

pub use mistake::{Mistake, Subject};

use super::Content;

impl Content {
    /// The likely mistakes outside the sprites' own files.
    pub fn mistakes(&self) -> Vec<Mistake> {
        [game::mistakes(self), modes::mistakes(self), enemies::mistakes(self), upright_boxes::mistakes(self)].concat()
    }
}
