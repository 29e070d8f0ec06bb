//! Has the page fetch the built-in assets, which come in packs.

use std::path::{Path, PathBuf};

use glam::UVec2;

use super::page::{page, page_path};
use crate::platform::Fetch;

fn page_paths(paths: &[PathBuf]) -> Vec<String> {
    paths.iter().map(|path| page_path(path)).collect()
}

pub fn fetch_now(paths: &[PathBuf]) {
    page().packs().fetch_now(page_paths(paths));
}

pub fn fetch_ahead(paths: &[PathBuf]) {
    page().packs().fetch_ahead(page_paths(paths));
}

pub fn fetch_state(paths: &[PathBuf]) -> Fetch {
    let packs = page().packs();
    let Some(share) = packs.progress(page_paths(paths)) else { return Fetch::Done };
    packs.failure(page_paths(paths)).map_or(Fetch::Underway(share), Fetch::Failed)
}

pub fn is_fetched(path: &Path) -> bool {
    !page().packs().is_awaited(&page_path(path))
}

pub fn size_of_unfetched_picture(path: &Path) -> Option<UVec2> {
    page().packs().size_of_awaited(&page_path(path)).map(|size| UVec2::from_slice(&size))
}
