//! What a watcher of files is told, and what it tells.

use std::path::{Path, PathBuf};

/// Something to watch. It need not exist yet, and it may be replaced or reached through links.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Watched {
    File(PathBuf),
    /// A folder and what lies directly in it.
    Folder(PathBuf),
    /// A folder and everything below it.
    Tree(PathBuf),
}

impl Watched {
    pub fn path(&self) -> &Path {
        let (Self::File(path) | Self::Folder(path) | Self::Tree(path)) = self;
        path
    }
}

#[derive(Debug, PartialEq)]
pub enum WatchEvent {
    /// Files may have changed. Any change after this event brings another.
    Changed,
    /// Changes may go unnoticed, for this cause. A watcher says so only once.
    Failed(String),
}

/// A function that another thread calls to wake a sleeping event loop.
pub type Waker = Box<dyn Fn() + Send>;
