//! Chooses between the user's version of one value and the source's.

use hitframe_core::sprite::Data;

#[derive(PartialEq)]
pub enum Merge {
    Clean,
    /// The user and the artist changed the value in different ways.
    Conflict,
}

/// Replaces `new` with the edited value if the user has changed it. An edit wins even in a conflict.
pub fn merge_value<T: Clone + PartialEq>(base: Option<&T>, edited: &T, new: &mut T) -> Merge {
    if base == Some(edited) {
        return Merge::Clean;
    }
    let is_conflict = base != Some(new) && edited != new;
    new.clone_from(edited);
    if is_conflict { Merge::Conflict } else { Merge::Clean }
}

/// Merges key by key, so that the user and the artist can each add their own.
pub fn merge_data(base: Option<&Data>, edited: &Data, new: &mut Data) -> Merge {
    let base = base.cloned().unwrap_or_default();
    let mut outcome = Merge::Clean;
    for (key, _) in edited.iter().chain(base.iter()) {
        let mut value = new.get(key).cloned();
        if merge_value(Some(&base.get(key).cloned()), &edited.get(key).cloned(), &mut value) == Merge::Conflict {
            outcome = Merge::Conflict;
        }
        match value {
            Some(value) => new.set(key, value),
            None => new.remove(key),
        }
    }
    outcome
}
