//! Reads a text file within the limit on its size.

use std::io::Read;
use std::path::Path;

use super::Problem;

const MAX_TEXT_BYTES: u64 = 8_000_000;

/// Reads all of `file` as UTF-8, unless it is larger than 8 MB. Problems name the file as `path`.
pub fn read_text(path: &Path, file: impl Read) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes).map_err(|error| Problem::with_file(path, error))?;
    check_text_length(path, bytes.len())?;
    String::from_utf8(bytes).map_err(|error| {
        Problem::at(path, error.as_bytes(), error.utf8_error().valid_up_to(), "not UTF-8 text; save the file as UTF-8")
    })
}

/// Refuses a text of more than 8 MB.
pub fn check_text_length(path: &Path, bytes: usize) -> Result<(), Problem> {
    if bytes as u64 > MAX_TEXT_BYTES {
        return Err(Problem::with_file(path, "larger than the limit of 8 MB for a text file"));
    }
    Ok(())
}
