//! Which kinds of box are hidden or locked. It changes nothing in a file.

use std::collections::BTreeSet;

/// Kinds are known by their names.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KindFilter {
    hidden: BTreeSet<String>,
    locked: BTreeSet<String>,
    /// While there is one, only this kind shows.
    solo: Option<String>,
}

impl KindFilter {
    pub fn shows(&self, kind: &str) -> bool {
        self.solo.as_ref().map_or(!self.hidden.contains(kind), |solo| solo == kind)
    }

    pub fn is_locked(&self, kind: &str) -> bool {
        self.locked.contains(kind)
    }

    pub fn is_solo(&self, kind: &str) -> bool {
        self.solo.as_deref() == Some(kind)
    }

    /// Whether boxes of this kind can be selected and changed.
    pub fn can_edit(&self, kind: &str) -> bool {
        self.shows(kind) && !self.is_locked(kind)
    }

    /// Whether anything is hidden or locked.
    pub fn is_active(&self) -> bool {
        *self != Self::default()
    }

    pub fn toggle_shown(&mut self, kind: &str) {
        if self.shows(kind) {
            self.hidden.insert(kind.to_owned());
        } else {
            self.hidden.remove(kind);
        }
        self.solo = None;
    }

    pub fn toggle_locked(&mut self, kind: &str) {
        if !self.locked.remove(kind) {
            self.locked.insert(kind.to_owned());
        }
    }

    pub fn toggle_solo(&mut self, kind: &str) {
        self.solo = if self.is_solo(kind) { None } else { Some(kind.to_owned()) };
    }

    /// Shows and unlocks a kind.
    pub fn make_editable(&mut self, kind: &str) {
        if !self.shows(kind) {
            self.toggle_shown(kind);
        }
        self.locked.remove(kind);
    }
}
