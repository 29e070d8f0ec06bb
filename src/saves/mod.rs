//! The player's settings, scores, progress and replays. Trouble with a file gives a notice, and the game goes on.

mod editor_layout;
mod progress;
mod replays;
mod salvage;
mod scores;
mod settings;
mod store;

use std::path::Path;

pub use editor_layout::EditorLayout;
pub use progress::{AttackRecord, PracticeBest, PracticePart, Progress};
pub use scores::{Entry, MAX_NAME_LENGTH, MAX_PLACES, Scores, Splits, TableId};
pub use settings::{Level, Rotation, Settings};
pub use store::{Saved, Store, read_saved};

/// All that is kept between runs. The default has no folders, and writes nothing.
#[derive(Default)]
pub struct Saves {
    pub settings: Store<Settings>,
    pub scores: Store<Scores>,
    pub progress: Store<Progress>,
    pub editor_layout: Store<EditorLayout>,
    pub replays: replays::Replays,
}

impl Saves {
    pub fn in_folders(config: &Path, data: &Path) -> Self {
        Self {
            settings: Store::open(config.join("settings.json")),
            scores: Store::open(data.join("scores.json")),
            progress: Store::open(data.join("progress.json")),
            editor_layout: Store::open(config.join("editor.json")),
            replays: replays::Replays::in_folder(data.join("replays")),
        }
    }

    /// Takes the next message about a file that the player has not yet seen.
    pub fn take_notice(&mut self) -> Option<String> {
        let notices = [&mut self.settings.notice, &mut self.scores.notice, &mut self.progress.notice];
        notices.into_iter().chain([&mut self.editor_layout.notice, &mut self.replays.notice]).find_map(Option::take)
    }
}
