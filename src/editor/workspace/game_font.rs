//! Gives the editor the game's own font, for the letters that its own fonts lack.

use std::path::{Path, PathBuf};

use ab_glyph::FontVec;

use super::game_files::read_game_file;
use crate::editor::shared::theme::set_game_font;
use crate::formats::{Assets, read_bytes};
use crate::platform::{FileStamp, file_stamp};

/// The font's file, as it was when the editor's fonts were set.
#[derive(Default, PartialEq)]
pub struct GameFont {
    file: Option<PathBuf>,
    stamp: Option<FileStamp>,
}

impl GameFont {
    /// Sets the fonts anew if the game in `folder` names another, or its file has changed.
    pub fn update(&mut self, context: &egui::Context, folder: &Path, assets: Option<&Assets>) {
        let file = match assets {
            Some(assets) => assets.font_file(),
            // A game that does not load needs its letters too, so that it can be mended.
            None => read_game_file(folder).and_then(|game| game.font).map(|font| folder.join(font)),
        };
        let current = Self { stamp: file.as_deref().and_then(file_stamp), file };
        if current != *self {
            *self = current;
            set_game_font(context, self.file.as_deref().and_then(read_font));
            context.request_repaint();
        }
    }
}

/// egui panics on a file that is no font. Packing the game's pictures reports such a file.
fn read_font(file: &Path) -> Option<Vec<u8>> {
    FontVec::try_from_vec(read_bytes(file).ok()?).ok().map(FontVec::into_vec)
}
