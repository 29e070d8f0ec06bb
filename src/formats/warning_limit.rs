//! Cuts a long list of warnings short, and says so.

use hitframe_core::files::Problem;

pub const MAX_WARNINGS_PER_FILE: usize = 100;

/// At most `limit` of the warnings. If there are more, a last one says so, at the place of the next.
pub fn first_warnings(limit: usize, warnings: impl Iterator<Item = Problem>) -> Vec<Problem> {
    let mut first: Vec<_> = warnings.take(limit + 1).collect();
    if let Some(next) = first.get_mut(limit) {
        next.cause = format!("more warnings follow these {limit}");
    }
    first
}
