//! Turns another tool's properties into data, which has no tables within it.

use hitframe_core::sprite::{Data, Datum, MAX_DATA_KEYS, MAX_DATUM};

use super::report::Report;
use crate::formats::parse_data;

/// The key for a text that is not made of keys and values.
const TEXT_KEY: &str = "text";

/// A value as another tool has it.
pub enum Property {
    Number(f64),
    Text(String),
    Flag(bool),
    List(Vec<Property>),
    Table(Vec<(String, Property)>),
}

impl Property {
    /// A whole number that is too large for data keeps its digits, as text.
    pub fn whole(number: i128) -> Self {
        if (number as f64).abs() <= MAX_DATUM { Self::Number(number as f64) } else { Self::Text(number.to_string()) }
    }

    fn into_datum(self) -> Option<Datum> {
        match self {
            Self::Number(number) => (number.abs() <= MAX_DATUM).then_some(Datum::Number(number)),
            Self::Text(text) => Some(Datum::Text(text)),
            Self::Flag(flag) => Some(Datum::Flag(flag)),
            Self::List(items) => items.into_iter().map(Self::into_datum).collect::<Option<_>>().map(Datum::List),
            Self::Table(_) => None,
        }
    }
}

/// Adds a property to data, or replaces the one of its key. The members of a table get keys such as `push.x`.
pub fn add_property(data: &mut Data, key: &str, property: Property, report: &mut Report) {
    if let Property::Table(members) = property {
        for (name, member) in members {
            add_property(data, &format!("{key}.{name}"), member, report);
        }
        return;
    }
    match property.into_datum() {
        Some(datum) => add_datum(data, key, datum, report),
        None => {
            report.warn(format!("the property `{key:.40}` is dropped: it has a table in a list, or too large a number"))
        }
    }
}

/// Adds all of `more` to data. Its values replace those of the same keys.
pub fn add_data(data: &mut Data, more: &Data, report: &mut Report) {
    if data.is_empty() {
        data.clone_from(more);
        return;
    }
    for (key, datum) in more.iter() {
        add_datum(data, key, datum.clone(), report);
    }
}

fn add_datum(data: &mut Data, key: &str, datum: Datum, report: &mut Report) {
    if data.get(key).is_none() && data.iter().count() == MAX_DATA_KEYS {
        report.warn("properties past the limit of 256 on one thing are dropped");
    } else {
        data.set(key, datum);
    }
}

/// Text is all that Aseprite's own dialogs let an artist type. One such as `push = 4, air = true` gives those keys,
/// and any other is kept whole.
pub fn data_from_text(text: &str) -> Data {
    parse_data(text).unwrap_or_else(|| [(TEXT_KEY, Datum::Text(text.to_owned()))].into_iter().collect())
}

/// Data takes at least this many bytes in a sprite file.
pub fn least_data_bytes(data: &Data) -> usize {
    fn bytes(datum: &Datum) -> usize {
        match datum {
            Datum::Text(text) => text.len() + 2,
            Datum::List(items) => items.iter().map(|item| bytes(item) + 1).sum(),
            Datum::Number(_) | Datum::Flag(_) => 1,
        }
    }
    data.iter().map(|(key, datum)| key.len() + " = ".len() + bytes(datum)).sum()
}
