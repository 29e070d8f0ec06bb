//! Lists of named things, and typed indices into them.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// The index of an item in a [`Table<T>`].
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    /// The id of the item at `index`, counted from 0.
    pub const fn new(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    /// The index, counted from 0.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

// Deriving these would ask the same of `T`.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Default for Id<T> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// Named things, in the order in which they were added.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T> {
    names: Vec<String>,
    items: Vec<T>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { names: Vec::new(), items: Vec::new() }
    }
}

impl<T> Table<T> {
    /// Adds an item at the end.
    pub fn add(&mut self, name: impl Into<String>, item: T) -> Id<T> {
        self.names.push(name.into());
        self.items.push(item);
        Id::new(self.items.len() - 1)
    }

    /// Removes an item. The ids of those after it go down by one.
    pub fn remove(&mut self, id: Id<T>) {
        self.names.remove(id.index());
        self.items.remove(id.index());
    }

    /// Exchanges the places of two items, with their names.
    pub fn swap(&mut self, a: Id<T>, b: Id<T>) {
        self.names.swap(a.index(), b.index());
        self.items.swap(a.index(), b.index());
    }

    /// Gives an item another name.
    pub fn rename(&mut self, id: Id<T>, name: impl Into<String>) {
        self.names[id.index()] = name.into();
    }

    /// The items in order, to change them.
    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    /// The id of the first item of that name.
    pub fn find(&self, name: &str) -> Option<Id<T>> {
        self.names.iter().position(|known| known == name).map(Id::new)
    }

    /// A name that no item has: `wanted` itself, or `wanted-2`, `wanted-3` and so on.
    pub fn fresh_name(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted}-{number}"));
        std::iter::once(wanted.to_owned()).chain(numbered).find(|name| self.find(name).is_none()).unwrap_or_default()
    }

    /// The first item of that name.
    pub fn named(&self, name: &str) -> Option<&T> {
        self.find(name).map(|id| &self[id])
    }

    /// The item, unless the id is past the end.
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.items.get(id.index())
    }

    /// The name of an item.
    pub fn name(&self, id: Id<T>) -> &str {
        &self.names[id.index()]
    }

    /// The names in order.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The items in order.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// Each item with its id and its name, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &str, &T)> {
        self.names
            .iter()
            .zip(&self.items)
            .enumerate()
            .map(|(index, (name, item))| (Id::new(index), name.as_str(), item))
    }
}

impl<T, N: Into<String>> FromIterator<(N, T)> for Table<T> {
    fn from_iter<I: IntoIterator<Item = (N, T)>>(entries: I) -> Self {
        let (names, items) = entries.into_iter().map(|(name, item)| (name.into(), item)).unzip();
        Self { names, items }
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.items[id.index()]
    }
}

impl<T> IndexMut<Id<T>> for Table<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.items[id.index()]
    }
}
