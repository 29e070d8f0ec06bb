//! What a document needs to know about the thing that it holds.

use std::path::Path;
use std::rc::Rc;

use hitframe_core::files::Problems;

use crate::formats::AssetKind;

/// Something that is edited and saved as one text file.
pub trait Editable: Clone + PartialEq + Send + Sync + 'static {
    /// Where in it the user is working.
    type Cursor: Clone + Default;
    /// One version of it in the history. It shares what did not change, so that a long history stays small.
    type Snapshot: PartialEq;
    const KIND: AssetKind;

    fn parse(path: &Path, text: &str) -> Result<Self, Problems>;
    /// The text that a new file of it would have.
    fn text(&self) -> String;
    /// Changes `text`, which reads as `old`, as little as it can so that it reads as `self`.
    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems>;
    /// The path of its picture, from the folder of its file.
    fn image(&self) -> &str;
    fn snapshot(&self, before: Option<&Self::Snapshot>) -> Self::Snapshot;
    fn restore(snapshot: &Self::Snapshot) -> Self;
    /// Brings a cursor back inside it after a change.
    fn clamp(&self, _: &mut Self::Cursor) {}
}

/// Wraps each item for a snapshot. An item that is as it was in the earlier snapshot shares that one's memory.
pub fn share_unchanged<T: PartialEq>(items: impl IntoIterator<Item = T>, earlier: Option<&Vec<Rc<T>>>) -> Vec<Rc<T>> {
    let share = |(index, item): (usize, T)| match earlier.and_then(|earlier| earlier.get(index)) {
        Some(old) if **old == item => Rc::clone(old),
        _ => Rc::new(item),
    };
    items.into_iter().enumerate().map(share).collect()
}
