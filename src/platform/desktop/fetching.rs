//! Fetches the built-in assets, as a page must. Here they are all in the program, so none is ever waited for.

use std::path::{Path, PathBuf};

use glam::UVec2;

use crate::platform::Fetch;

/// Has these files fetched now.
pub fn fetch_now(_: &[PathBuf]) {}

/// Has these files fetched in order, while nothing is needed at once. It replaces the last such list.
pub fn fetch_ahead(_: &[PathBuf]) {}

pub fn fetch_state(_: &[PathBuf]) -> Fetch {
    Fetch::Done
}

/// False for a file that exists, and cannot be read until it has been fetched.
pub fn is_fetched(_: &Path) -> bool {
    true
}

/// The size of a picture that has not been fetched. Any other file gives `None`.
pub fn size_of_unfetched_picture(_: &Path) -> Option<UVec2> {
    None
}
