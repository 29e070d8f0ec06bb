//! Values that are checked against other files after they have been read, and the parts that several files share.

use hitframe_core::files::document::{Fields, Value};
use hitframe_core::sprite::Table;
use serde::{Serialize, Serializer};

use crate::content::Difficulty;
use crate::formats::references::Lookup;

/// A value with its place in the file, at which its problems are reported. The place does not count in comparisons.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct Located<T> {
    pub value: T,
    /// There is no offset for a value that the editor has made, or whose problem has been reported already.
    #[serde(skip)]
    pub(in crate::formats) offset: Option<usize>,
}

pub type Name = Located<String>;

impl<T: PartialEq> PartialEq for Located<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T> Located<T> {
    pub fn new(value: impl Into<T>) -> Self {
        Self { value: value.into(), offset: None }
    }
}

impl Name {
    pub(super) fn read(value: &Value) -> Self {
        match value.text() {
            Some(text) => Self { value: text.to_owned(), offset: Some(value.offset()) },
            None => Self::default(),
        }
    }

    pub(super) fn at_key(fields: &Fields, key: &'static str) -> Option<Self> {
        fields.get(key).map(|value| Self::read(&value))
    }

    /// The name together with the file that it was read from, ready to be looked up.
    pub(in crate::formats) fn within<'a>(&'a self, file: &'a Fields<'a>) -> NameInFile<'a> {
        NameInFile { name: self, file }
    }
}

pub(in crate::formats) struct NameInFile<'a> {
    name: &'a Name,
    file: &'a Fields<'a>,
}

impl Lookup for NameInFile<'_> {
    fn name(&self) -> Option<&str> {
        self.name.offset.is_some().then_some(&self.name.value)
    }

    fn refuse_name(&self, cause: impl FnOnce() -> String) {
        if let Some(offset) = self.name.offset {
            self.file.refuse_at(offset, cause);
        }
    }
}

/// Reads the key `on`. Without that key the list is empty, which stands for every difficulty.
pub(in crate::formats) fn read_difficulties(fields: &Fields) -> Vec<Difficulty> {
    let names = fields.get("on").into_iter().flat_map(|list| list.at_least_one());
    names.map(|name| name.choice(&Difficulty::NAMES)).collect()
}

pub(super) fn serialize_table<T: Serialize, S: Serializer>(table: &Table<T>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(table.iter().map(|(_, name, item)| (name, item)))
}
