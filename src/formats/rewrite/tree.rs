//! A value as a file spells it, whatever the format.

use hitframe_core::sprite::{self, Datum};
use toml_edit::{Array, ArrayOfTables, Item, Table, Value};
use toml_writer::ToTomlValue;

use super::arrays::rearrange;

/// A value in the shape that a file gives it. A new value that is a `section` is written under `[headers]`.
#[derive(Clone, PartialEq)]
pub enum Tree {
    Text(String),
    Number(f32),
    Flag(bool),
    Tuple(Vec<f32>),
    /// A value of a `data` table, which is written on one line.
    Datum(Datum),
    /// A list, whose items keep their comments when they move.
    List {
        items: Vec<Tree>,
        style: ListStyle,
    },
    /// A table with fixed keys, whose order in the file is kept.
    Fields {
        entries: Vec<Entry>,
        section: bool,
    },
    /// A table whose keys are names, in an order that matters.
    Names {
        entries: Vec<Entry>,
        section: bool,
    },
}

/// How a new list is written. One that is in the file already keeps its layout.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(feature = "editor"), allow(dead_code, reason = "only the editor writes stages and enemies"))]
pub enum ListStyle {
    /// Each item is under a `[[header]]`.
    Sections,
    /// Each item has a line.
    Lines,
    /// Each item has a line, and a comment heads all the items down to the next. So it stays when its first item goes.
    Groups,
    OneLine,
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub key: String,
    pub value: Tree,
    /// Whether the value is the key's default, so that it need not be written.
    pub is_default: bool,
}

pub fn entry(key: &str, value: Tree, is_default: bool) -> Entry {
    Entry { key: key.to_owned(), value, is_default }
}

pub fn named<T>(table: &sprite::Table<T>, section: bool, convert: impl Fn(&T) -> Tree) -> Tree {
    Tree::Names { entries: table.iter().map(|(_, name, item)| entry(name, convert(item), false)).collect(), section }
}

impl Tree {
    pub fn to_item(&self) -> Item {
        match self {
            Self::Text(text) => spell_text(text).into(),
            Self::Number(number) => spell(*number).into(),
            Self::Flag(flag) => (*flag).into(),
            Self::Tuple(numbers) => numbers.iter().copied().map(spell).collect::<Array>().into(),
            Self::Datum(datum) => spell_datum(datum).into(),
            Self::List { items, style: ListStyle::Sections } => {
                items.iter().filter_map(|item| item.to_item().into_table().ok()).collect::<ArrayOfTables>().into()
            }
            Self::List { items, style: ListStyle::OneLine } => {
                items.iter().filter_map(|item| item.to_item().into_value().ok()).collect::<Array>().into()
            }
            Self::List { items, style: ListStyle::Lines | ListStyle::Groups } => {
                let mut array = Array::new();
                rearrange(&mut array, items.iter().map(|item| (None, item.to_item())).collect());
                array.into()
            }
            Self::Fields { entries, section } | Self::Names { entries, section } => {
                let written = entries.iter().filter(|entry| !entry.is_default);
                let mut table: Table = written.map(|entry| (entry.key.as_str(), entry.value.to_item())).collect();
                table.set_implicit(true);
                if *section { table.into() } else { table.into_inline_table().into() }
            }
        }
    }

    /// The entry that most likely stays the same when the rest is edited, such as a frame's source or a box's kind.
    pub(super) fn identity(&self) -> Option<&Entry> {
        if let Self::Fields { entries, .. } = self { entries.first() } else { None }
    }

    /// For two tables, how many written entries they share, and how many the larger has besides.
    pub(super) fn likeness(&self, other: &Self) -> Option<(usize, usize)> {
        let (Self::Fields { entries: own, .. }, Self::Fields { entries: others, .. }) = (self, other) else {
            return None;
        };
        let written = |entries: &[Entry]| entries.iter().filter(|entry| !entry.is_default).count();
        let shared = own.iter().filter(|entry| !entry.is_default && others.contains(entry)).count();
        Some((shared, written(own).max(written(others)) - shared))
    }
}

/// The shortest spelling that reads back as the same number, such as `3` or `0.1`.
pub fn spell(number: f32) -> Value {
    (number + 0.0).to_string().parse().unwrap_or_else(|_| f64::from(number).into())
}

/// Text is written on one line. On several, it would take the line endings of the file.
fn spell_text(text: &str) -> Value {
    let one_line = toml_writer::TomlStringBuilder::new(text).as_basic().to_toml_value();
    one_line.parse().unwrap_or_else(|_| text.into())
}

fn spell_datum(datum: &Datum) -> Value {
    match datum {
        Datum::Number(number) => (number + 0.0).to_string().parse().unwrap_or_else(|_| (*number).into()),
        Datum::Text(text) => spell_text(text),
        Datum::Flag(flag) => (*flag).into(),
        Datum::List(items) => items.iter().map(spell_datum).collect::<Array>().into(),
    }
}
