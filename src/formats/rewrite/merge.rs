//! Edits TOML that spells one value until it spells another, and keeps the style in which it was typed.

use toml_edit::{Array, ArrayOfTables, Item, Key, Table, TableLike, Value};

use super::arrays::{pass_on_headings, rearrange, take_element, text};
use super::tree::{Entry, ListStyle, Tree, spell};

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
