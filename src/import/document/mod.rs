//! Other tools' text files as trees that remember what was read, so that all else can be reported.

mod json;
mod libgdx;
mod node;
mod xml;

use std::path::Path;

use hitframe_core::files::Problem;

pub use node::{Node, Value};

use crate::formats::{has_extension, read_text};

/// Parses a file of XML or JSON, or a libGDX atlas, and returns its root.
pub fn parse_document(path: &Path) -> Result<Node, Problem> {
    let text = read_text(path)?;
    let text = text.trim_start_matches('\u{feff}');
    let is_named_as_json = ["json", "tmj", "tsj", "tj"].iter().any(|extension| has_extension(path, extension));
    if is_named_as_json || text.trim_start().starts_with('{') {
        json::parse(path, text)
    } else if has_extension(path, "atlas") {
        Ok(libgdx::parse(path, text))
    } else {
        xml::parse(path, text)
    }
}
