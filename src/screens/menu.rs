//! A column of choices.

use glam::{Vec2, vec2};

use crate::input::{Action, Input};
use crate::view::{Canvas, Pen, palette};

const LINE: f32 = 28.0;

pub struct Menu<T> {
    choices: Vec<T>,
    selected: usize,
}

impl<T: Copy> Menu<T> {
    pub fn new(choices: Vec<T>) -> Self {
        Self { choices, selected: 0 }
    }

    /// Moves the cursor, and returns the choice if it is taken.
    pub fn tick(&mut self, input: &Input) -> Option<T> {
        for action in input.pressed() {
            match action {
                Action::Up => self.selected = (self.selected + self.choices.len() - 1) % self.choices.len(),
                Action::Down => self.selected = (self.selected + 1) % self.choices.len(),
                Action::Confirm | Action::Shoot => return Some(self.choices[self.selected]),
                _ => {}
            }
        }
        None
    }

    /// `first` is the start of the first line's baseline.
    pub fn draw(&self, canvas: &mut Canvas, first: Vec2, ticks: u32, label: impl Fn(T) -> String) {
        for (index, &choice) in self.choices.iter().enumerate() {
            let at = first + Vec2::Y * LINE * index as f32;
            let paint = if index == self.selected { palette::AMBER } else { palette::STEEL };
            canvas.text(&label(choice), at, Pen::large(0.62).paint(paint));
        }
        let cursor = first + vec2(-18.0 + 2.0 * (ticks as f32 * 0.15).sin(), LINE * self.selected as f32 - 7.5);
        canvas.sprite(canvas.art.skin.cursor, 0, cursor, palette::WHITE);
    }
}
