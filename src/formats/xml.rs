//! Parses XML, for patterns and for the files that are imported.

use std::borrow::Cow;
use std::path::Path;

use hitframe_core::files::Problem;
use roxmltree::{Document, Node, ParsingOptions};
use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::pattern::MAX_NESTING;

/// Parses XML within the limit on nesting, and gives its root element to `read`. A DOCTYPE is accepted, and never
/// fetched.
pub fn parse_xml<T>(path: &Path, text: &str, read: impl FnOnce(Node) -> T) -> Result<T, Problem> {
    let text = &*with_declaration_first(text);
    check_nesting(path, text)?;
    let document = Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })
        .map_err(|error| Problem::on_line(path, error.pos().row as usize, error))?;
    Ok(read(document.root_element()))
}

/// XML allows nothing before its declaration, and yet people leave a blank line there. This moves such space to after
/// the declaration, so every element keeps its offset and its line.
fn with_declaration_first(text: &str) -> Cow<'_, str> {
    let (mark, unmarked) = text.split_at(if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 });
    let (space, rest) = unmarked.split_at(unmarked.len() - unmarked.trim_ascii_start().len());
    match rest.split_once("?>") {
        Some((declaration, body)) if !space.is_empty() && declaration.starts_with("<?xml") => {
            format!("{mark}{declaration}?>{space}{body}").into()
        }
        _ => text.into(),
    }
}

/// The XML parser recurses, so depth is checked before it runs, by a tokenizer that does not.
fn check_nesting(path: &Path, text: &str) -> Result<(), Problem> {
    let mut depth = 0_usize;
    for token in Tokenizer::from(text).map_while(Result::ok) {
        match token {
            Token::ElementEnd { end: ElementEnd::Open, span } if depth == MAX_NESTING => {
                let cause = format!("elements nest deeper than the limit of {MAX_NESTING}");
                return Err(Problem::at(path, text.as_bytes(), span.start(), cause));
            }
            Token::ElementEnd { end: ElementEnd::Open, .. } => depth += 1,
            Token::ElementEnd { end: ElementEnd::Close(..), .. } => depth = depth.saturating_sub(1),
            Token::EntityDeclaration { span, .. } => {
                return Err(Problem::at(path, text.as_bytes(), span.start(), "entities are not supported"));
            }
            _ => {}
        }
    }
    Ok(())
}
