//! Edits TOML that spells one value until it spells another, and keeps the style in which it was typed.

use hitframe_core::sprite::Datum;
use toml_edit::{Array, ArrayOfTables, Decor, Item, Key, RawString, Table, TableLike, Value};
use toml_writer::ToTomlValue;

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

const DEFAULT_INDENT: &str = "\n  ";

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
    fn identity(&self) -> Option<&Entry> {
        if let Self::Fields { entries, .. } = self { entries.first() } else { None }
    }

    /// For two tables, how many written entries they share, and how many the larger has besides.
    fn likeness(&self, other: &Self) -> Option<(usize, usize)> {
        let (Self::Fields { entries: own, .. }, Self::Fields { entries: others, .. }) = (self, other) else {
            return None;
        };
        let written = |entries: &[Entry]| entries.iter().filter(|entry| !entry.is_default).count();
        let shared = own.iter().filter(|entry| !entry.is_default && others.contains(entry)).count();
        Some((shared, written(own).max(written(others)) - shared))
    }
}

/// The shortest spelling that reads back as the same number, such as `3` or `0.1`.
fn spell(number: f32) -> Value {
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

/// Edits `item`, which spells `old`, so that it spells `new`.
pub fn merge(item: &mut Item, old: &Tree, new: &Tree) {
    match (old, new) {
        _ if old == new => {}
        (Tree::Fields { entries: old, .. }, Tree::Fields { entries: new, .. }) => {
            if let Some(table) = item.as_table_like_mut() {
                merge_fields(table, old, new);
            }
        }
        (Tree::Names { entries: old, .. }, Tree::Names { entries: new, .. }) => merge_names(item, old, new),
        (Tree::List { items: old, .. }, Tree::List { items: new, style }) => merge_list(item, old, new, *style),
        (Tree::Tuple(old), Tree::Tuple(new)) => {
            let values = item.as_array_mut().into_iter().flat_map(Array::iter_mut);
            for (value, (_, &new)) in values.zip(old.iter().zip(new)).filter(|(_, (old, new))| old != new) {
                replace(value, spell(new));
            }
        }
        _ => {
            if let (Some(value), Ok(new)) = (item.as_value_mut(), new.to_item().into_value()) {
                replace(value, new);
            }
        }
    }
}

fn replace(value: &mut Value, mut new: Value) {
    *new.decor_mut() = value.decor().clone();
    *value = new;
}

fn merge_fields(table: &mut dyn TableLike, old: &[Entry], new: &[Entry]) {
    let closing = take_closing_space(table);
    for gone in old.iter().filter(|old| !new.iter().any(|new| new.key == old.key)) {
        table.remove(&gone.key);
    }
    for entry in new {
        match (table.get_mut(&entry.key), old.iter().find(|old| old.key == entry.key)) {
            (Some(item), Some(old)) => {
                merge(item, &old.value, &entry.value);
                if entry.is_default && old.value != entry.value && !has_comment(table, &entry.key) {
                    table.remove(&entry.key);
                }
            }
            _ if entry.is_default => {}
            _ => {
                table.insert(&entry.key, entry.value.to_item());
            }
        }
    }
    put_closing_space(table, closing);
}

/// Whether a comment stands above a key, beside it, or within its value.
fn has_comment(table: &dyn TableLike, key: &str) -> bool {
    let Some((key, item)) = table.get_key_value(key) else { return false };
    let decors = [Some(key.leaf_decor()), item.as_table().map(Table::decor)];
    let mut around = decors.into_iter().flatten().flat_map(|decor| [decor.prefix(), decor.suffix()]);
    around.any(|gap| text(gap).contains('#')) || item.to_string().contains('#')
}

/// Removes the space before an inline table's `}`, and returns whether there was one. That space belongs to the last
/// value, so it must pass to whichever value is last after the edit.
fn take_closing_space(table: &mut dyn TableLike) -> bool {
    let last = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut().map(Value::decor_mut));
    let Some(decor) = last.filter(|decor| text(decor.suffix()) == " ") else { return false };
    decor.set_suffix("");
    true
}

fn put_closing_space(table: &mut dyn TableLike, wanted: bool) {
    if wanted && let Some(last) = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut()) {
        last.decor_mut().set_suffix(" ");
    }
}

/// Tests whether a new item may be an edited form of an old one.
type Matcher<'a, T> = &'a dyn Fn(&T, &T) -> bool;

/// Finds the old item that each new item comes from. Each matcher pairs off the items that those before it left.
fn origins<T>(old: &[T], new: &[T], matchers: &[Matcher<T>]) -> Vec<Option<usize>> {
    let mut origins = vec![None; new.len()];
    let mut taken = vec![false; old.len()];
    for (matches, in_place) in matchers.iter().flat_map(|matches| [(matches, true), (matches, false)]) {
        // Staying in place means nothing once items have been added or removed.
        if in_place && old.len() != new.len() {
            continue;
        }
        for (index, origin) in origins.iter_mut().enumerate().filter(|(_, origin)| origin.is_none()) {
            let mut candidates = if in_place { index..index + 1 } else { 0..old.len() };
            if let Some(from) = candidates.find(|&from| !taken[from] && matches(&old[from], &new[index])) {
                *origin = Some(from);
                taken[from] = true;
            }
        }
    }
    origins
}

fn merge_names(item: &mut Item, old: &[Entry], new: &[Entry]) {
    let before = section_positions(item);
    let Some(table) = item.as_table_like_mut() else { return };
    let origins =
        origins(old, new, &[&|a, b| a.key == b.key, &|a, b| a.value == b.value, &|_, _| old.len() == new.len()]);
    let closing = take_closing_space(table);
    let mut typed: Vec<_> =
        old.iter().map(|entry| table.key(&entry.key).cloned().zip(table.remove(&entry.key))).collect();
    for (entry, origin) in new.iter().zip(&origins) {
        let Some((from, (key, mut item))) = origin.and_then(|from| Some((from, typed[from].take()?))) else {
            table.insert(&entry.key, entry.value.to_item());
            continue;
        };
        merge(&mut item, &old[from].value, &entry.value);
        let renamed = Key::new(&entry.key).with_leaf_decor(key.leaf_decor().clone());
        table.entry_format(if key.get() == entry.key { &key } else { &renamed }).or_insert(item);
    }
    // Sections are written after all plain keys, so one that must come before such a key becomes one itself.
    let is_section = |item: &Item| item.as_table().is_some_and(|table| !table.is_dotted());
    let last_plain =
        table.iter().enumerate().filter(|(_, (_, item))| !is_section(item)).last().map_or(0, |(index, _)| index);
    for (mut key, item) in table.iter_mut().take(last_plain).filter(|(_, item)| is_section(item)) {
        item.make_value();
        key.fmt();
    }
    put_closing_space(table, closing);
    renumber_sections(item, &before);
}

fn merge_list(item: &mut Item, old: &[Tree], new: &[Tree], style: ListStyle) {
    let before = section_positions(item);
    let has_groups = style == ListStyle::Groups;
    // A wave has no one key that stays, as it may be moved in time or in place.
    let matchers: [Matcher<Tree>; 5] = [
        &|a, b| a == b,
        &|a, b| has_groups && a.likeness(b).is_some_and(|(_, different)| different <= 1),
        &|a, b| a.identity() == b.identity(),
        &|_, _| old.len() == new.len(),
        &|a, b| a.likeness(b).is_some_and(|(shared, different)| shared >= different),
    ];
    let origins = origins(old, new, &matchers);
    if has_groups && let Some(array) = item.as_array_mut() {
        pass_on_headings(array, &origins);
    }
    let merged = new.iter().zip(&origins).map(|(new, &origin)| {
        match origin.and_then(|from| Some((from, take_element(item, from)?))) {
            Some((from, mut typed)) => {
                merge(&mut typed, &old[from], new);
                (origin, typed)
            }
            None => (None, new.to_item()),
        }
    });
    let merged: Vec<_> = merged.collect();
    match item.as_array_mut() {
        Some(array) => rearrange(array, merged),
        None => {
            *item = merged.into_iter().filter_map(|(_, item)| item.into_table().ok()).collect::<ArrayOfTables>().into()
        }
    }
    renumber_sections(item, &before);
}

/// Gives the comment above each item that is removed to the next item, unless that starts a group of its own.
fn pass_on_headings(array: &mut Array, origins: &[Option<usize>]) {
    let mut heading = String::new();
    for (index, value) in array.iter_mut().enumerate() {
        let gap = text(value.decor().prefix()).to_owned();
        let (beside_last, own) = gap.split_at(gap.find('\n').unwrap_or(0));
        if own.matches('\n').count() > 1 {
            heading = own.to_owned();
        }
        if origins.contains(&Some(index)) && !heading.is_empty() {
            value.decor_mut().set_prefix(format!("{beside_last}{}", std::mem::take(&mut heading)));
        }
    }
}

/// Moves an item out of a list, since a copy of a long one costs much memory. The space around it stays in the list.
fn take_element(list: &mut Item, index: usize) -> Option<Item> {
    if let Item::ArrayOfTables(tables) = list {
        return tables.get_mut(index).map(|table| Item::Table(std::mem::take(table)));
    }
    let value = list.as_array_mut()?.get_mut(index)?;
    let mut stand_in = Value::from(false);
    *stand_in.decor_mut() = value.decor().clone();
    Some(Item::Value(std::mem::replace(value, stand_in)))
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Refills an array with items that each come from a place in it, or are new.
///
/// A comment after an item's comma is stored before the next item, so the gaps are split at their first line end.
fn rearrange(array: &mut Array, items: Vec<(Option<usize>, Item)>) {
    let mut gaps: Vec<_> = array.iter().map(|value| text(value.decor().prefix()).to_owned()).collect();
    let last_suffix =
        if array.trailing_comma() { None } else { array.iter().last().map(|value| text(value.decor().suffix())) };
    gaps.push(format!("{}{}", last_suffix.unwrap_or_default(), text(Some(array.trailing()))));
    if array.is_empty() && !gaps[0].contains('\n') {
        gaps[0] = "\n".to_owned();
        array.set_trailing_comma(true);
    }
    let gaps: Vec<_> = gaps.iter().map(|gap| gap.split_at(gap.find('\n').unwrap_or(0))).collect();
    let count = array.len();
    let multiline = gaps.iter().any(|gap| !gap.1.trim_matches(' ').is_empty());
    let indent =
        gaps[..count].iter().find_map(|gap| gap.1.rfind('\n').map(|at| &gap.1[at..])).unwrap_or(DEFAULT_INDENT);

    array.clear();
    let mut comment = gaps[0].0;
    for (origin, item) in items {
        let Ok(mut value) = item.into_value() else { continue };
        let own = match origin.map(|from| gaps[from].1) {
            Some(own) if own.contains('\n') || multiline && comment.is_empty() => own,
            _ if multiline => indent,
            _ if array.is_empty() => gaps[0].1,
            _ => " ",
        };
        let suffix = if origin.is_some_and(|from| from + 1 < count) { text(value.decor().suffix()) } else { "" };
        *value.decor_mut() = Decor::new(format!("{comment}{own}"), suffix);
        array.push_formatted(value);
        comment = origin.map_or("", |from| gaps[from + 1].0);
    }
    let closing = if comment.is_empty() || gaps[count].1.contains('\n') { gaps[count].1 } else { "\n" };
    let trailing = format!("{comment}{closing}");
    array.set_trailing(if array.is_empty() && trailing.trim().is_empty() { "" } else { &trailing });
}

fn section_positions(item: &mut Item) -> Vec<Option<isize>> {
    let mut positions = Vec::new();
    for_sections_in(item, &mut |table| positions.push(table.position()));
    positions
}

/// Sections are written in the order of their positions. If any section was added, removed or moved, this hands the
/// positions out again in the new order.
fn renumber_sections(item: &mut Item, before: &[Option<isize>]) {
    let mut now = section_positions(item);
    if now != before {
        now.retain(Option::is_some);
        now.sort_unstable_by(|a, b| b.cmp(a));
        for_sections_in(item, &mut |table| table.set_position(table.position().and_then(|_| now.pop().flatten())));
    }
}

fn for_sections_in(item: &mut Item, visit: &mut dyn FnMut(&mut Table)) {
    let tables: Vec<_> = match item {
        Item::Table(table) => vec![table],
        Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
        _ => return,
    };
    for table in tables {
        visit(table);
        for (_, item) in table.iter_mut() {
            for_sections_in(item, visit);
        }
    }
}
