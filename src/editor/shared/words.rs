//! Wording that the panels share.

/// A count with its noun, as in `1 frame` or `3 frames`.
pub fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}
