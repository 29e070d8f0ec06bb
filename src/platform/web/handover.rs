//! The game's own build has no editor, to keep it small. The page fetches the other build when that is asked for.

use super::page::page;

pub fn fetch_editor() {
    page().fetch_editor();
}

pub fn has_fetched_editor() -> bool {
    page().has_fetched_editor()
}

pub fn switch_to_editor(replay: Option<&[u8]>, practice: Option<f32>) {
    page().switch_to_editor(replay.map(<[u8]>::to_vec), practice);
}
