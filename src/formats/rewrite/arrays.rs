//! Adds, removes and moves the items of a TOML array, and keeps each comment with its item.

use toml_edit::{Array, Decor, Item, RawString, Value};

const DEFAULT_INDENT: &str = "\n  ";

/// Gives the comment above each item that is removed to the next item, unless that starts a group of its own.
pub fn pass_on_headings(array: &mut Array, origins: &[Option<usize>]) {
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
pub fn take_element(list: &mut Item, index: usize) -> Option<Item> {
    if let Item::ArrayOfTables(tables) = list {
        return tables.get_mut(index).map(|table| Item::Table(std::mem::take(table)));
    }
    let value = list.as_array_mut()?.get_mut(index)?;
    let mut stand_in = Value::from(false);
    *stand_in.decor_mut() = value.decor().clone();
    Some(Item::Value(std::mem::replace(value, stand_in)))
}

pub fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Refills an array with items that each come from a place in it, or are new.
///
/// A comment after an item's comma is stored before the next item, so the gaps are split at their first line end.
pub fn rearrange(array: &mut Array, items: Vec<(Option<usize>, Item)>) {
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
