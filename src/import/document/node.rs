//! One element, attribute or key of a document.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use glam::Vec2;
use hitframe_core::files::{Problem, unknown_name};

/// A named value with children. Looking a child up marks it as read, and [`Node::unread`] lists those that never were.
#[derive(Debug)]
pub struct Node {
    /// An item of a JSON array has no name.
    pub name: String,
    /// A JSON array of numbers is one value, with commas between them.
    pub value: String,
    pub(super) children: Vec<Node>,
    pub(super) is_attribute: bool,
    file: Arc<Path>,
    line: usize,
    is_read: AtomicBool,
}

impl Node {
    pub(super) fn new(name: &str, value: &str, file: &Arc<Path>, line: usize) -> Self {
        Self {
            name: name.to_owned(),
            value: value.to_owned(),
            children: Vec::new(),
            is_attribute: false,
            file: Arc::clone(file),
            line,
            is_read: AtomicBool::new(false),
        }
    }

    fn read(&self) -> &Self {
        self.is_read.store(true, Ordering::Relaxed);
        self
    }

    /// Looks at a child, and leaves it unread.
    pub fn peek(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        self.peek(name).map(Self::read)
    }

    /// A child that must be there.
    pub fn child(&self, name: &str) -> Result<&Self, Problem> {
        self.get(name).ok_or_else(|| self.problem(format!("`{name}` is missing")))
    }

    /// The children that have any of these names, in the order of the file.
    pub fn all<'a>(&'a self, names: &[&str]) -> Vec<&'a Self> {
        self.children.iter().filter(|child| names.contains(&child.name.as_str())).map(Self::read).collect()
    }

    /// The items of the child that is a list: a JSON array or object, or an XML element that holds others.
    pub fn items(&self, list: &str) -> Vec<&Self> {
        self.get(list).map_or_else(Vec::new, Self::own_items)
    }

    pub fn own_items(&self) -> Vec<&Self> {
        self.children.iter().filter(|child| !child.is_attribute).map(Self::read).collect()
    }

    /// The things that XML gives as repeated `element`s, and JSON as one `array`.
    pub fn list(&self, element: &str, array: &str) -> Vec<&Self> {
        [self.all(&[element]), self.items(array)].concat()
    }

    /// A child's value, which is empty if there is no such child.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).map_or("", |child| &child.value)
    }

    pub fn parse<T: Value>(&self) -> Result<T, Problem> {
        self.parse_part(&self.value)
    }

    /// Parses a value that is a list, with commas or spaces between its parts.
    pub fn parse_list<T: Value>(&self) -> Result<Vec<T>, Problem> {
        let parts = self.value.split(|c: char| c == ',' || c.is_whitespace()).filter(|part| !part.is_empty());
        parts.map(|part| self.parse_part(part)).collect()
    }

    pub fn parse_array<T: Value, const N: usize>(&self) -> Result<[T; N], Problem> {
        self.parse_list()?.try_into().map_err(|_| self.problem(format!("`{}` needs {N} numbers", self.name)))
    }

    fn parse_part<T: Value>(&self, text: &str) -> Result<T, Problem> {
        T::from_text(text.trim())
            .ok_or_else(|| self.problem(format!("`{}` has `{text:.40}`, and needs {}", self.name, T::WANTED)))
    }

    pub fn optional<T: Value>(&self, name: &str) -> Result<Option<T>, Problem> {
        self.get(name).map(Self::parse).transpose()
    }

    pub fn or<T: Value>(&self, name: &str, default: T) -> Result<T, Problem> {
        Ok(self.optional(name)?.unwrap_or(default))
    }

    pub fn needed<T: Value>(&self, name: &str) -> Result<T, Problem> {
        self.child(name)?.parse()
    }

    /// The choice that a child names, or the first if there is no such child.
    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
        let Some(child) = self.get(name) else { return Ok(choices[0].1) };
        let found = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(child.value.trim()));
        let unknown = || child.problem(unknown_name(name, &child.value, choices.iter().map(|choice| choice.0)));
        found.map(|choice| choice.1).ok_or_else(unknown)
    }

    /// Two numbers, each of which is 0 if it is missing.
    pub fn pair(&self, x: &str, y: &str) -> Result<Vec2, Problem> {
        Ok(Vec2::new(self.or(x, 0.0)?, self.or(y, 0.0)?))
    }

    /// Accounts for children that have no bearing on what is imported, such as the settings of an editor.
    pub fn ignore(&self, names: &[&str]) {
        for child in self.all(names) {
            child.ignore_all();
        }
    }

    /// Accounts for all that is inside this node. The caller says why it is left out, unless the user asked for that.
    pub fn ignore_all(&self) {
        for child in &self.children {
            child.read().ignore_all();
        }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// The file that this node's value names, from the folder of its own.
    pub fn path(&self) -> PathBuf {
        self.file.with_file_name(self.value.replace('\\', "/"))
    }

    pub fn problem(&self, cause: impl ToString) -> Problem {
        Problem::on_line(&self.file, self.line, cause)
    }

    /// A warning for each name of a node that was never read, at the place where it first comes.
    pub fn unread(&self) -> Vec<Problem> {
        let mut found = BTreeMap::new();
        self.find_unread("", &mut found);
        let describe = |Unread { first, owner, count }| {
            let place = if owner.is_empty() { String::new() } else { format!(" in `{owner:.40}`") };
            let others = if count > 1 { format!(", nor are {} more of that name", count - 1) } else { String::new() };
            first.problem(format!("`{:.40}`{place} is not used{others}", first.name))
        };
        let mut problems: Vec<_> = found.into_values().map(describe).collect();
        problems.sort_by_key(|problem| problem.line);
        problems
    }

    fn find_unread<'a>(&'a self, parent: &'a str, found: &mut BTreeMap<&'a str, Unread<'a>>) {
        let owner = if self.name.is_empty() { parent } else { &self.name };
        for child in &self.children {
            if child.is_read.load(Ordering::Relaxed) {
                child.find_unread(owner, found);
            } else {
                found.entry(&child.name).or_insert(Unread { first: child, owner, count: 0 }).count += 1;
            }
        }
    }
}

struct Unread<'a> {
    first: &'a Node,
    owner: &'a str,
    count: usize,
}

/// What a node's value can be read as.
pub trait Value: Sized {
    /// How an error names what was expected.
    const WANTED: &str;

    fn from_text(text: &str) -> Option<Self>;
}

impl Value for f32 {
    const WANTED: &str = "a number";

    fn from_text(text: &str) -> Option<Self> {
        text.parse().ok().filter(|number: &f32| number.is_finite())
    }
}

/// Reads a whole number, which some tools write as `32.0`.
fn whole_number<T: TryFrom<i64>>(text: &str) -> Option<T> {
    let number = text.parse().ok().filter(|number: &f64| number.fract() == 0.0)?;
    T::try_from(number as i64).ok()
}

impl Value for i64 {
    const WANTED: &str = "a whole number";

    fn from_text(text: &str) -> Option<Self> {
        whole_number(text)
    }
}

impl Value for u32 {
    const WANTED: &str = "a whole number from 0 to 4,294,967,295";

    fn from_text(text: &str) -> Option<Self> {
        whole_number(text)
    }
}

impl Value for bool {
    const WANTED: &str = "true or false";

    fn from_text(text: &str) -> Option<Self> {
        match text.to_ascii_lowercase().as_str() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        }
    }
}
