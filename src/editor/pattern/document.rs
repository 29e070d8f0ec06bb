//! A pattern's text as the contents of a document.

use std::path::Path;

use hitframe_core::files::Problems;

use crate::editor::shared::editable::Editable;
use crate::formats::with_original_lines;

/// The text has plain line endings and no byte order mark. It need not be BulletML yet, as it is still being typed.
#[derive(Clone, PartialEq)]
pub struct PatternText(pub String);

impl Editable for PatternText {
    type Cursor = ();
    type Snapshot = Self;

    fn parse(_: &Path, text: &str) -> Result<Self, Problems> {
        Ok(Self(text.trim_start_matches('\u{feff}').replace("\r\n", "\n")))
    }

    fn draft_text(&self, _: &Path, _: &str, _: &Self) -> String {
        self.0.clone()
    }

    fn rewrite(&self, path: &Path, text: &str, _: &Self) -> Result<String, Problems> {
        Ok(with_original_lines(text, &Self::parse(path, text)?.0, &self.0))
    }

    fn snapshot(&self, _: Option<&Self>) -> Self {
        self.clone()
    }

    fn restore(snapshot: &Self) -> Self {
        snapshot.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_keeps_its_line_endings_through_saves_that_end_in_blank_lines() {
        let path = Path::new("pattern.xml");
        let original = "\u{feff}<a>\r\n<b>\r\n</a>";
        let first = PatternText("<a>\n<b>\n</a>\n\n".to_owned());
        let saved = first.rewrite(path, original, &PatternText::parse(path, original).unwrap()).unwrap();
        let second = PatternText("<a>\n<c>\n</a>\n\n".to_owned());
        assert_eq!(second.rewrite(path, &saved, &first).unwrap(), "\u{feff}<a>\r\n<c>\r\n</a>");
    }
}
