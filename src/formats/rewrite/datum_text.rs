//! Data as text by itself, spelled as in a sprite file.

use hitframe_core::files::document::{Value, parse_toml};
use hitframe_core::sprite::{Data, MAX_DATA_KEYS};
#[cfg(feature = "editor")]
use {super::tree::Tree, hitframe_core::sprite::Datum};

fn parse_value<T>(text: &str, read: impl FnOnce(Value) -> Option<T>) -> Option<T> {
    parse_toml("".as_ref(), &format!("format = 1\nvalue = {text}"), |file| read(file.need("value"))).ok()?
}

/// Reads keys and values, as in `push = 4, air = true`. Each pair may have a line of its own in place of a comma.
pub fn parse_data(text: &str) -> Option<Data> {
    let pairs: Vec<_> =
        text.lines().map(|line| line.trim().trim_end_matches(',')).filter(|line| !line.is_empty()).collect();
    parse_value(&format!("{{ {} }}", pairs.join(", ")), |table| {
        let entries: Vec<_> = table.entries().map(|(key, value)| Some((key, value.datum()?))).collect::<Option<_>>()?;
        (entries.len() <= MAX_DATA_KEYS).then(|| entries.into_iter().collect())
    })
}

#[cfg(feature = "editor")]
pub fn parse_datum(text: &str) -> Option<Datum> {
    parse_value(text, |value| value.datum())
}

#[cfg(feature = "editor")]
pub fn datum_text(datum: &Datum) -> String {
    Tree::Datum(datum.clone()).to_item().to_string()
}
