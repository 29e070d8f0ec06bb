//! Reads the keys of `game.toml` that say whose game it is.

use std::path::Path;

use hitframe_core::files::document::{Fields, Value};
use unicode_normalization::UnicodeNormalization;

use super::listing::has_extension;
use super::values::at_most;
use crate::content::{Credit, HelpPage, HelpTip, Identity};

pub const MAX_ID_LENGTH: usize = 64;
/// The most characters in a text, which shrinks or wraps to fit its place.
const MAX_TEXT_LENGTH: usize = 200;
/// These are as many as fit their pages.
const MAX_CREDITS: usize = 7;
const MAX_TIPS: usize = 6;
const MAX_HELP_PAGES: usize = 20;

pub fn read_identity(file: &Fields) -> Identity {
    Identity {
        title: file.get("title").map(|title| text(&title)),
        tagline: file.get("tagline").map(|tagline| text(&tagline)),
        logo: file.get("logo").map(|logo| logo.string()),
        icon: file.get("icon").and_then(|path| icon(&path)),
        font: file.get("font").and_then(|path| path.file_path()),
        id: file.get("id").map(|value| id(&value)),
        credits: at_most(MAX_CREDITS, "credits", file.each("credits"), |credit| Credit {
            role: text(&credit.need("role")),
            name: text(&credit.need("name")),
        }),
        help: at_most(MAX_HELP_PAGES, "pages of help", file.each("help"), help_page),
    }
}

fn help_page(page: &Fields) -> HelpPage {
    let tip = |tip: &Fields| HelpTip { heading: text(&tip.need("heading")), text: text(&tip.need("text")) };
    HelpPage {
        title: text(&page.need("title")),
        tips: at_most(MAX_TIPS, "tips on a page", page.need("tips").at_least_one(), tip),
    }
}

fn text(value: &Value) -> String {
    let text = value.string();
    if text.chars().count() > MAX_TEXT_LENGTH {
        value.refuse(format!("the text is longer than the limit of {MAX_TEXT_LENGTH} characters"));
    }
    text
}

fn icon(value: &Value) -> Option<String> {
    let path = value.file_path()?;
    if !has_extension(Path::new(&path), "png") {
        value.refuse("`icon` needs the path of a PNG file");
    }
    Some(path)
}

fn id(value: &Value) -> String {
    let Some(id) = value.text() else { return String::new() };
    let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    if !is_plain || !(1..=MAX_ID_LENGTH).contains(&id.len()) {
        value.refuse(format!(
            "`id` needs from 1 to {MAX_ID_LENGTH} lower-case letters, digits and hyphens, as in \"crab-attack\""
        ));
    }
    id.to_owned()
}

/// Makes a title for players from the name of a file or a folder: `crab-attack` becomes `Crab Attack`.
pub fn title_from_name(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.nfc();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    let words: Vec<_> = name.split(['-', '_', ' ']).filter(|word| !word.is_empty()).map(capitalised).collect();
    words.join(" ").chars().take(MAX_TEXT_LENGTH).collect()
}
