//! Notices changes to the page's files. It does not tell which file has changed, so it needs no list.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::Closure;

use super::files::list_folder;
use super::page::page;
use crate::platform::{Waker, WatchEvent, Watched};

pub struct Watcher {
    seen_changes: Cell<u32>,
}

impl Default for Watcher {
    fn default() -> Self {
        Self { seen_changes: page().files().changes().into() }
    }
}

impl Watcher {
    pub fn watch(&mut self, _: Vec<Watched>) {}

    pub fn set_waker(&self, waker: Waker) {
        page().files().set_wake(&Closure::<dyn Fn()>::new(waker).into_js_value());
    }

    pub fn next_event(&self) -> Option<WatchEvent> {
        let changes = page().files().changes();
        (self.seen_changes.replace(changes) != changes).then_some(WatchEvent::Changed)
    }
}

pub fn paths_below(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let mut waiting = vec![folder.to_owned()];
    std::iter::from_fn(move || {
        let path = waiting.pop()?;
        waiting.extend(list_folder(&path).unwrap_or_default());
        Some(path)
    })
}
