//! Writes an edited stage, enemy or game back into its file's text, leaving all that did not change as it was typed.

use std::path::Path;

use hitframe_core::files::document::parse_toml;
use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::Datum;
use serde::Serialize;
use serde_json::{Map, Value};

use super::enemy::EnemyFile;
use super::game::GameFile;
use super::stage::StageFile;
use crate::formats::rewrite::{ListStyle, Tree, entry, new_text, not_read_back, rewrite_text};

/// The keys of the tables whose own keys are names that the user chooses.
const NAME_TABLES: [&str; 5] = ["moves", "parts", "states", "signals", "labels"];

pub trait WrittenFile: Serialize + PartialEq + Sized {
    /// Reads a file by itself. The names in it are checked only when its game is loaded.
    fn parse(path: &Path, text: &str) -> Result<Self, Problems>;

    /// The text of a new file.
    fn text(&self) -> String {
        new_text(&tree_of(self))
    }

    /// Edits `text`, which reads as `old`, so that it spells `self`.
    fn merged_into(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problem> {
        if self == old {
            return Ok(text.to_owned());
        }
        rewrite_text(path, text, text, &tree_of(old), &tree_of(self))
    }

    /// Edits as [`Self::merged_into`] does. The result is read back, and refused if it does not read as `self`.
    fn rewrite(&self, path: &Path, text: &str, old: &Self) -> Result<String, Problems> {
        let rewritten = self.merged_into(path, text, old)?;
        if Self::parse(path, &rewritten)? != *self {
            return Err(not_read_back(path));
        }
        Ok(rewritten)
    }
}

impl WrittenFile for StageFile {
    fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        parse_toml(path, text, Self::read)
    }
}

impl WrittenFile for EnemyFile {
    fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        parse_toml(path, text, Self::read)
    }
}

impl WrittenFile for GameFile {
    fn parse(path: &Path, text: &str) -> Result<Self, Problems> {
        toml::from_str(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            Problem::at(path, text.as_bytes(), offset, error.message()).into()
        })
    }
}

/// How a table is written when it is new.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    File,
    Section,
    Inline,
}

fn tree_of(file: &impl Serialize) -> Tree {
    let mut keys = Map::from_iter([("format".to_owned(), 1.into())]);
    if let Ok(Value::Object(own)) = serde_json::to_value(file) {
        keys.extend(own);
    }
    fields(keys, Level::File)
}

fn fields(keys: Map<String, Value>, level: Level) -> Tree {
    // Any other list may stay in the file when it is empty, for the sake of its comment.
    let is_absent = |key: &str, value: &Value| value.is_null() || (key == "on" && *value == Value::Array(Vec::new()));
    let entries = keys.into_iter().filter(|(key, value)| !is_absent(key, value)).map(|(key, value)| {
        let is_empty = value.as_array().is_some_and(Vec::is_empty) || value.as_object().is_some_and(Map::is_empty);
        let is_default = is_empty || value == false;
        let tree = match value {
            Value::Object(items) if NAME_TABLES.contains(&key.as_str()) => {
                let level_of_items = if key == "states" { Level::Section } else { Level::Inline };
                let entries = items.into_iter().map(|(name, item)| entry(&name, tree(item, level_of_items), false));
                Tree::Names { entries: entries.collect(), section: level == Level::File }
            }
            Value::Array(items) => list(items, list_style(&key)),
            other => tree(other, if key == "boss" { Level::Section } else { Level::Inline }),
        };
        entry(&key, tree, is_default)
    });
    Tree::Fields { entries: entries.collect(), section: level != Level::Inline }
}

fn list_style(key: &str) -> ListStyle {
    match key {
        "waves" => ListStyle::Groups,
        "attacks" | "credits" | "help" | "tips" | "opening" | "ending" => ListStyle::Lines,
        _ => ListStyle::OneLine,
    }
}

fn list(items: Vec<Value>, style: ListStyle) -> Tree {
    if !items.is_empty() && items.iter().all(Value::is_f64) {
        return Tree::Tuple(items.iter().filter_map(Value::as_f64).map(|number| number as f32).collect());
    }
    Tree::List { items: items.into_iter().map(|item| tree(item, Level::Inline)).collect(), style }
}

fn tree(value: Value, level: Level) -> Tree {
    match value {
        Value::Object(keys) => fields(keys, level),
        Value::Array(items) => list(items, ListStyle::OneLine),
        Value::String(text) => Tree::Text(text),
        // A score can have more digits than an `f32` holds.
        Value::Number(number) if number.is_u64() => Tree::Datum(Datum::Number(number.as_f64().unwrap_or_default())),
        Value::Number(number) => Tree::Number(number.as_f64().unwrap_or_default() as f32),
        Value::Bool(flag) => Tree::Flag(flag),
        Value::Null => Tree::Flag(false),
    }
}
