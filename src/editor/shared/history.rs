//! Undo and redo. Whether there are unsaved edits is a matter of where in the history one stands.

use super::subject::Subject;

pub struct History<T: Subject> {
    /// Each version, and where the edit that led to it was made.
    steps: Vec<(T::Snapshot, T::Place)>,
    at: usize,
    /// `None` once that step has been undone and written over.
    saved: Option<usize>,
}

impl<T: Subject> History<T> {
    pub fn new(subject: &T) -> Self {
        Self { steps: vec![(subject.snapshot(None), T::Place::default())], at: 0, saved: Some(0) }
    }

    /// Adds a step, unless nothing has changed.
    pub fn push(&mut self, subject: &T, place: &T::Place) {
        let now = &self.steps[self.at].0;
        let snapshot = subject.snapshot(Some(now));
        if snapshot != *now {
            self.saved = self.saved.filter(|&saved| saved <= self.at);
            self.at += 1;
            self.steps.truncate(self.at);
            self.steps.push((snapshot, place.clone()));
        }
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.steps.len()
    }

    pub fn undo(&mut self) -> Option<(T, T::Place)> {
        self.at = self.at.checked_sub(1)?;
        Some((T::restore(&self.steps[self.at].0), self.steps[self.at + 1].1.clone()))
    }

    pub fn redo(&mut self) -> Option<(T, T::Place)> {
        let (snapshot, place) = self.steps.get(self.at + 1)?;
        self.at += 1;
        Some((T::restore(snapshot), place.clone()))
    }

    pub fn is_saved(&self) -> bool {
        self.saved == Some(self.at)
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.at);
    }
}
