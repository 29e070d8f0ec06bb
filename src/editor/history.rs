//! Undo and redo. Whether there are unsaved edits is a matter of where in the history one stands.

use std::rc::Rc;

use super::cursor::Cursor;
use crate::content::{Frame, Sprite};

/// Steps share the frames that did not change between them, so a long history of a large sprite stays small.
struct Step {
    /// With no frames.
    outline: Sprite,
    frames: Vec<Vec<Rc<Frame>>>,
    /// Where the edit was made.
    cursor: Cursor,
}

impl Step {
    fn new(sprite: &Sprite, cursor: &Cursor, before: Option<&Self>) -> Self {
        let mut outline = sprite.clone();
        let frames = outline.animations.items_mut().iter_mut().enumerate().map(|(index, animation)| {
            let earlier = before.and_then(|step| step.frames.get(index)).map_or(&[][..], Vec::as_slice);
            let share = |(index, frame): (usize, Frame)| {
                earlier.get(index).filter(|old| ***old == frame).cloned().unwrap_or_else(|| Rc::new(frame))
            };
            std::mem::take(&mut animation.frames).into_iter().enumerate().map(share).collect()
        });
        Self { frames: frames.collect(), outline, cursor: cursor.clone() }
    }

    fn sprite(&self) -> Sprite {
        let mut sprite = self.outline.clone();
        for (animation, frames) in sprite.animations.items_mut().iter_mut().zip(&self.frames) {
            animation.frames = frames.iter().map(|frame| Frame::clone(frame)).collect();
        }
        sprite
    }
}

pub struct History {
    steps: Vec<Step>,
    at: usize,
    /// `None` once that step has been undone and written over.
    saved: Option<usize>,
}

impl History {
    pub fn new(sprite: &Sprite) -> Self {
        Self { steps: vec![Step::new(sprite, &Cursor::default(), None)], at: 0, saved: Some(0) }
    }

    /// Adds a step, unless nothing has changed.
    pub fn push(&mut self, sprite: &Sprite, cursor: &Cursor) {
        let now = &self.steps[self.at];
        let step = Step::new(sprite, cursor, Some(now));
        if step.outline != now.outline || step.frames != now.frames {
            self.saved = self.saved.filter(|&saved| saved <= self.at);
            self.at += 1;
            self.steps.truncate(self.at);
            self.steps.push(step);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.steps.len()
    }

    pub fn undo(&mut self) -> Option<(Sprite, Cursor)> {
        self.at = self.at.checked_sub(1)?;
        Some((self.steps[self.at].sprite(), self.steps[self.at + 1].cursor.clone()))
    }

    pub fn redo(&mut self) -> Option<(Sprite, Cursor)> {
        let step = self.steps.get(self.at + 1)?;
        self.at += 1;
        Some((step.sprite(), step.cursor.clone()))
    }

    pub fn is_saved(&self) -> bool {
        self.saved == Some(self.at)
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.at);
    }
}
