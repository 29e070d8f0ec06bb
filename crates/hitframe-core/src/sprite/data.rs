//! A game's own values on a box, a frame, an animation or a sprite.

use std::sync::Arc;

/// The largest number that data can hold, on either side of zero. Every whole number up to it is exact.
pub const MAX_DATUM: f64 = 9_007_199_254_740_991.0;

/// One value of [`Data`].
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    /// A number within [`MAX_DATUM`] of zero, whole or not.
    Number(f64),
    /// Any text.
    Text(String),
    /// True or false.
    Flag(bool),
    /// Values in order, of any types.
    List(Vec<Datum>),
}

impl Datum {
    /// The empty value of each type: zero, no text, false and no items.
    pub const EMPTY: &[Self] =
        &[Self::Number(0.0), Self::Text(String::new()), Self::Flag(false), Self::List(Vec::new())];

    /// The name that project files use for the value's type.
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Number(_) => "number",
            Self::Text(_) => "text",
            Self::Flag(_) => "flag",
            Self::List(_) => "list",
        }
    }
}

/// Values with keys, in the order of the file. No key is there twice. A clone shares the values until it is changed.
///
/// ```
/// use hitframe_core::sprite::{Data, Datum};
///
/// let data: Data = [("knockback", Datum::Number(4.0))].into_iter().collect();
/// assert_eq!((data.number("knockback"), data.text("knockback")), (Some(4.0), None));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    /// This is `None` when there are no values, so that most boxes allocate nothing.
    entries: Option<Arc<Vec<(String, Datum)>>>,
}

impl Data {
    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.entries.is_none()
    }

    /// Each key with its value, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Datum)> {
        self.entries.iter().flat_map(|entries| entries.iter()).map(|(key, value)| (key.as_str(), value))
    }

    /// The value at a key, of whatever type.
    pub fn get(&self, key: &str) -> Option<&Datum> {
        self.iter().find(|&(own, _)| own == key).map(|(_, value)| value)
    }

    /// The value at a key, if it is a number.
    pub fn number(&self, key: &str) -> Option<f64> {
        if let Datum::Number(number) = self.get(key)? { Some(*number) } else { None }
    }

    /// The value at a key, if it is text.
    pub fn text(&self, key: &str) -> Option<&str> {
        if let Datum::Text(text) = self.get(key)? { Some(text) } else { None }
    }

    /// The value at a key, if it is a flag.
    pub fn flag(&self, key: &str) -> Option<bool> {
        if let Datum::Flag(flag) = self.get(key)? { Some(*flag) } else { None }
    }

    /// The value at a key, if it is a list.
    pub fn list(&self, key: &str) -> Option<&[Datum]> {
        if let Datum::List(items) = self.get(key)? { Some(items) } else { None }
    }

    /// Gives a key its value. A new key goes at the end.
    pub fn set(&mut self, key: impl Into<String>, value: Datum) {
        let key = key.into();
        let entries = Arc::make_mut(self.entries.get_or_insert_default());
        match entries.iter_mut().find(|(own, _)| *own == key) {
            Some((_, own)) => *own = value,
            None => entries.push((key, value)),
        }
    }

    /// Removes a key, if it is there.
    pub fn remove(&mut self, key: &str) {
        *self = self.iter().filter(|&(own, _)| own != key).map(|(key, value)| (key, value.clone())).collect();
    }

    /// Adds each value of `defaults` whose key is not there yet.
    pub fn fill_from(&mut self, defaults: &Self) {
        for (key, value) in defaults.iter() {
            if self.get(key).is_none() {
                self.set(key, value.clone());
            }
        }
    }
}

/// Of two values with one key, the later wins.
impl<K: Into<String>> FromIterator<(K, Datum)> for Data {
    fn from_iter<I: IntoIterator<Item = (K, Datum)>>(entries: I) -> Self {
        let mut data = Self::default();
        for (key, value) in entries {
            data.set(key, value);
        }
        data
    }
}
