//! Finds things again by name after the content has been edited.

use hitframe_core::sprite::{Id, Table};

use crate::content::{Content, Gun};

/// The content before an edit, and after it.
#[derive(Clone, Copy)]
pub(super) struct ContentChange<'a> {
    pub old: &'a Content,
    pub new: &'a Content,
}

impl ContentChange<'_> {
    /// The new id of the thing that had `id` in one of the old content's tables.
    pub fn new_id<T>(self, table: fn(&Content) -> &Table<T>, id: Id<T>) -> Option<Id<T>> {
        table(self.new).find(table(self.old).name(id))
    }

    /// The new id of a gun, if its pattern is as it was, so that its running scripts still fit.
    pub fn unchanged_gun(self, old: Id<Gun>) -> Option<Id<Gun>> {
        let new = self.new_id(|content| &content.guns, old)?;
        let is_unchanged =
            self.old.patterns[self.old.guns[old].pattern] == self.new.patterns[self.new.guns[new].pattern];
        is_unchanged.then_some(new)
    }
}
