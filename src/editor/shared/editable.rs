//! What a document needs to know about the thing that it holds.

use std::path::Path;
use std::rc::Rc;

use hitframe_core::files::Problems;

use crate::formats::written::WrittenFile;

/// Something that is edited and saved as one text file.
pub trait Editable: Clone + PartialEq + Send + Sync + 'static {
    /// Where in it the user is working.
    type Cursor: Clone + Default;
    /// One version of it in the history. It shares what did not change, so that a long history stays small.
    type Snapshot: PartialEq;

    fn parse(path: &Path, text: &str) -> Result<Self, Problems>;
    /// A text that reads as it, for a draft or a recovery copy. It may follow the layout of `disk_text`, which
    /// reads as `on_disk`.
    fn draft_text(&self, path: &Path, disk_text: &str, on_disk: &Self) -> String;
    /// Changes `text`, which reads as `old`, as little as it can so that it reads as `self`.
    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems>;
    fn snapshot(&self, before: Option<&Self::Snapshot>) -> Self::Snapshot;
    fn restore(snapshot: &Self::Snapshot) -> Self;
    /// Names a limit of its file that an edit has taken it past, if there is one.
    fn broken_limit(&self) -> Option<String> {
        None
    }
    /// Brings a cursor back inside it after a change.
    fn clamp(&self, _: &mut Self::Cursor) {}
}

/// Stages, enemies and the game's settings are small, so their history keeps whole copies.
impl<T: WrittenFile + Clone + Send + Sync + 'static> Editable for T {
    type Cursor = ();
    type Snapshot = Self;

    fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        WrittenFile::parse(path, text)
    }

    /// The draft keeps the file's layout, so that its errors name the lines that they will have when it is saved.
    fn draft_text(&self, path: &Path, disk_text: &str, on_disk: &Self) -> String {
        self.merged_into(path, disk_text, on_disk).unwrap_or_else(|_| self.text())
    }

    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems> {
        WrittenFile::rewrite(self, path, text, old)
    }

    fn snapshot(&self, _: Option<&Self>) -> Self {
        self.clone()
    }

    fn restore(snapshot: &Self) -> Self {
        snapshot.clone()
    }
}

/// Wraps each item for a snapshot. An item that is as it was in the earlier snapshot shares that one's memory.
pub fn share_unchanged<T: PartialEq>(items: impl IntoIterator<Item = T>, earlier: Option<&Vec<Rc<T>>>) -> Vec<Rc<T>> {
    let share = |(index, item): (usize, T)| match earlier.and_then(|earlier| earlier.get(index)) {
        Some(old) if **old == item => Rc::clone(old),
        _ => Rc::new(item),
    };
    items.into_iter().enumerate().map(share).collect()
}
