//! Undo and redo. There are unsaved edits whenever the current step is not the one that was saved.

use super::editable::Editable;

struct Step<T: Editable> {
    snapshot: T::Snapshot,
    /// Where the edit that led to this step was made.
    cursor: T::Cursor,
}

pub struct History<T: Editable> {
    steps: Vec<Step<T>>,
    current: usize,
    /// The step that is on the disk. There is none once it has been undone and another has taken its place.
    saved: Option<usize>,
}

impl<T: Editable> History<T> {
    pub fn new(contents: &T) -> Self {
        let first = Step { snapshot: contents.snapshot(None), cursor: T::Cursor::default() };
        Self { steps: vec![first], current: 0, saved: Some(0) }
    }

    /// Adds a step, unless nothing has changed.
    pub fn push(&mut self, contents: &T, cursor: &T::Cursor) {
        let before = &self.steps[self.current].snapshot;
        let snapshot = contents.snapshot(Some(before));
        if snapshot != *before {
            self.saved = self.saved.filter(|&saved| saved <= self.current);
            self.current += 1;
            self.steps.truncate(self.current);
            self.steps.push(Step { snapshot, cursor: cursor.clone() });
        }
    }

    /// The contents of the current step.
    pub fn contents(&self) -> T {
        T::restore(&self.steps[self.current].snapshot)
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.steps.len()
    }

    /// Gives the earlier contents, with the cursor on the edit that was undone.
    pub fn undo(&mut self) -> Option<(T, T::Cursor)> {
        let cursor = self.steps[self.current].cursor.clone();
        self.current = self.current.checked_sub(1)?;
        Some((self.contents(), cursor))
    }

    pub fn redo(&mut self) -> Option<(T, T::Cursor)> {
        let cursor = self.steps.get(self.current + 1)?.cursor.clone();
        self.current += 1;
        Some((self.contents(), cursor))
    }

    pub fn is_saved(&self) -> bool {
        self.saved == Some(self.current)
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.current);
    }
}
