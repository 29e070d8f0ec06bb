//! Keeps the good values of a file that has been edited by hand, so that one mistake does not cost all the rest.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

pub(super) struct Salvaged<T> {
    pub value: T,
    /// The key of each value that could not be read, with the reason.
    pub left_out: Vec<String>,
}

/// Tries each of the `fields` of a `T` alone, and each entry of those that are maps. It needs a `T` whose every field
/// has a default.
pub(super) fn salvage<T: DeserializeOwned>(fields: Map<String, Value>) -> Option<Salvaged<T>> {
    let mut kept = json!({});
    let mut left_out = Vec::new();
    for (key, value) in fields {
        match value {
            Value::Object(entries) if refusal::<T>(json!({ &key: {} })).is_none() => {
                for (name, entry) in entries {
                    match refusal::<T>(json!({ &key: { &name: entry } })) {
                        None => kept[&key][&name] = entry,
                        Some(why) => left_out.push(format!("`{key}.{name}` ({why})")),
                    }
                }
            }
            value => match accepted_spelling::<T>(&key, value) {
                Ok(value) => kept[&key] = value,
                Err(why) => left_out.push(format!("`{key}` ({why})")),
            },
        }
    }
    Some(Salvaged { value: serde_json::from_value(kept).ok()?, left_out })
}

/// The value as it is, or else in lower case, so that `"Left"` is `"left"`.
fn accepted_spelling<T: DeserializeOwned>(key: &str, value: Value) -> Result<Value, String> {
    let Some(why) = refusal::<T>(json!({ key: value })) else { return Ok(value) };
    match value.as_str().map(str::to_lowercase) {
        Some(word) if refusal::<T>(json!({ key: word })).is_none() => Ok(word.into()),
        _ => Err(why),
    }
}

/// Why a value cannot be read as a `T`, if it cannot.
fn refusal<T: DeserializeOwned>(value: Value) -> Option<String> {
    let why = serde_json::from_value::<T>(value).err()?.to_string();
    // The message about an unknown field lists every known one, which is too long for a notice.
    Some(if why.starts_with("unknown field") { "there is no such key".to_owned() } else { why })
}
