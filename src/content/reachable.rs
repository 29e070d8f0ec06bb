//! Follows references between things of one kind, such as from an enemy to its parts.

use std::collections::BTreeSet;

use hitframe_core::sprite::Id;

/// The things in `start`, and all to which steps of `next` lead from them. Each comes once.
pub fn reachable<T, Next: IntoIterator<Item = Id<T>>>(
    start: impl IntoIterator<Item = Id<T>>,
    next: impl Fn(Id<T>) -> Next,
) -> Vec<Id<T>> {
    let mut waiting: Vec<_> = start.into_iter().collect();
    let mut seen = BTreeSet::new();
    let mut found = Vec::new();
    while let Some(id) = waiting.pop() {
        if seen.insert(id.index()) {
            found.push(id);
            waiting.extend(next(id));
        }
    }
    found
}
