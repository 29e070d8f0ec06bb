//! Compares paths.

use std::path::Path;

use super::canonical_path;

/// Whether two paths are equal, or lead to the same file or folder.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || canonical_path(a).is_ok_and(|a| canonical_path(b).is_ok_and(|b| a == b))
}
