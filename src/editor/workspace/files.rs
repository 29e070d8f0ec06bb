//! Opens and closes files, so that no work is lost on the way.

use std::path::{Path, PathBuf};

use super::browser::Browser;
use super::dialog::{Departure, Dialog};
use super::editor::{Editor, Request};
use super::file_list::Place;
use super::game_files::{GAME_FILE, game_needed_by, place_in_game, read_game_file};
use super::open_file::OpenFile;
use crate::editor::frozen_game::rewind::Rewind;
use crate::editor::shared::panes::Pane;
use crate::editor::shared::sheet::Sheets;
use crate::editor::sprite::cursor::Cursor;
use crate::editor::sprite::options::Tab;
use crate::formats::{
    AssetKind, Assets, has_extension, is_game, is_project_file, is_terrain, load_sprite, load_terrain, path_within,
};
use crate::platform::{download, is_file, is_folder, is_read_only, is_same_file};

impl Editor {
    /// Opens a folder or a file, or offers to make a sprite or terrain from a picture or another tool's file. A picture
    /// that has its sprite already opens that.
    pub fn open_or_import(&mut self, path: &Path) {
        let is_ours = place_in_game(&self.assets_folder, path).is_some();
        if is_folder(path) {
            self.depart(Departure::Folder { folder: path.to_owned(), file: None });
        } else if is_project_file(path) {
            self.browser.go_to(Place::Tree(path.with_file_name(".")));
            self.edit_project(path);
        } else if let Some(game) = game_needed_by(path) {
            if is_ours {
                self.open_instead(path)
            } else {
                self.depart(Departure::Folder { folder: game, file: Some(path.to_owned()) })
            }
        } else if let Some(file) = file_made_from(path) {
            self.open_instead(&file);
        } else if let Some(dialog) = Dialog::to_make_from(path) {
            self.dialog = Some(dialog);
        } else {
            self.open_instead(path);
        }
    }

    /// Opens a file that an earlier run left with unsaved edits, wherever it lies.
    pub fn reopen_any_unsaved_file(&mut self) {
        self.reopen_unsaved(|_| true);
    }

    /// Opens a file of this game that an earlier run left with unsaved edits.
    pub fn reopen_unsaved_asset(&mut self) {
        let assets = self.assets_folder.clone();
        self.reopen_unsaved(|path| place_in_game(&assets, path).is_some());
    }

    /// Offers the next of the files that an earlier run left with unsaved edits, in the game or the listed folder.
    pub(super) fn reopen_next_unsaved(&mut self) {
        let [assets, root] = [&*self.assets_folder, self.browser.root()].map(Path::to_owned);
        self.reopen_unsaved(|path| place_in_game(&assets, path).is_some() || path_within(&root, path).is_some());
    }

    fn reopen_unsaved(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        if self.dialog.is_none()
            && let Some(path) =
                self.recovery.abandoned_file(|path| is_wanted(path) && self.files.index_of(path).is_none())
        {
            self.open_or_import(&path);
        }
    }

    /// Opens the frame that the frozen game's boss or nearest enemy shows, unless the user has chosen a file.
    pub fn follow_game(&mut self, rewind: &Rewind, assets: &Assets) {
        let is_busy = self.dialog.is_some() || self.has_unsaved_edits() || (self.has_file() && !self.is_following_game);
        if is_busy {
            return;
        }
        let Some((clip, frame)) = rewind.frame_to_open() else { return };
        let path = assets.file_of(AssetKind::Sprite, rewind.world().content().sprites.name(clip.sprite));
        self.open_frame(&path, Cursor::at(clip.animation, frame));
        self.is_following_game = true;
        // The user has not asked for this file, so the offer to copy the assets waits until it is saved.
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::CopyBuiltIn { .. }));
    }

    pub fn ask_to_quit(&mut self) {
        self.depart(Departure::Quit);
    }

    pub(super) fn open_frame(&mut self, path: &Path, cursor: Cursor) {
        self.open_instead(path);
        if let Some(index) = self.files.index_of(path) {
            self.files.all_mut()[index].set_cursor(cursor);
        }
    }

    /// Opens a file in place of the one that shows. That one stays open too if it has ever been edited.
    pub(super) fn open_instead(&mut self, path: &Path) {
        let is_untouched = self.document().is_some_and(|document| !document.can_undo() && !document.can_redo());
        let is_open = self.files.index_of(path).is_some();
        let left = self.files.current_index();
        if self.open_too(path)
            && let Some(left) = left
            && is_untouched
            && !is_open
        {
            self.files.close(left);
        }
    }

    /// Shows a file, and keeps the others open. Returns whether it could be opened.
    pub(super) fn open_too(&mut self, path: &Path) -> bool {
        if let Some(index) = self.files.index_of(path) {
            self.switch_to(index);
            return true;
        }
        let file = match OpenFile::open(path, &self.assets_folder) {
            Ok(file) => file,
            Err(problems) => {
                self.dialog = Some(Dialog::message("It could not be opened", problems));
                return false;
            }
        };
        // Edits that are still on offer are let go of first, so that they can be found again.
        self.dialog = None;
        let is_first = self.files.all().is_empty();
        self.dialog = match self.recovery.find(file.document()) {
            Ok(None) => (is_first && is_read_only(path)).then(Dialog::copy_built_in),
            Ok(Some(edits)) => Some(Dialog::Recover(edits)),
            Err((copy, problems)) => {
                let aside = copy.set_aside();
                let place =
                    if download(&aside, None) { "your downloads".to_owned() } else { aside.display().to_string() };
                let text = format!("They do not read as a valid file. They are kept in {place}.\n\n{problems}");
                Some(Dialog::message("Unsaved edits of this file could not be restored", text))
            }
        };
        let index = self.files.add(file);
        self.switch_to(index);
        true
    }

    pub(super) fn open_game_settings(&mut self) {
        self.open_too(&self.assets_folder.join(GAME_FILE));
    }

    /// Shows the open file with this index.
    pub(super) fn switch_to(&mut self, index: usize) {
        self.commit();
        self.pane = Pane::Work;
        if self.files.current_index() != Some(index) {
            self.files.select(Some(index));
            self.follow_current_file();
        }
    }

    /// Brings the panels into line with a file that has just come to show.
    fn follow_current_file(&mut self) {
        if let Some(file) = self.files.current() {
            self.browser.reveal(file.document().path());
            // The renderer draws one field, so a preview takes the place of the frozen game.
            self.prefers_browser |= file.has_preview();
        }
        self.sheets = Sheets::default();
        self.status.clear();
        if self.sprite_options.tab == Tab::FiringRange {
            self.sprite_options.tab = Tab::Canvas;
        }
        self.is_following_game = false;
        self.reload_project();
    }

    /// Drops the file that shows, with any edits.
    pub(super) fn close_current(&mut self) {
        if let Some(index) = self.files.current_index() {
            self.files.close(index);
            self.follow_current_file();
        }
    }

    /// Closes the files that a departure closes, but first asks about each of them that has unsaved edits.
    pub(super) fn depart(&mut self, departure: Departure) {
        self.commit();
        let mut unsaved = self.files.unsaved();
        if matches!(departure, Departure::Close) {
            unsaved.retain(|&index| Some(index) == self.files.current_index());
        }
        if let Some(&index) = unsaved.first() {
            self.switch_to(index);
            self.dialog = Some(Dialog::Unsaved(departure));
            return;
        }
        match departure {
            Departure::Close => self.close_current(),
            Departure::Folder { folder, file } => self.switch_to_folder(folder, file),
            Departure::Quit => {
                self.close_all();
                self.requests.push(Request::Quit);
            }
        }
    }

    fn close_all(&mut self) {
        while !self.files.all().is_empty() {
            self.files.close(0);
        }
    }

    /// Lists a folder, and opens that file or else the folder's first. An asset folder also becomes the game.
    fn switch_to_folder(&mut self, folder: PathBuf, file: Option<PathBuf>) {
        self.close_all();
        self.dialog = None;
        self.status.clear();
        self.prefers_browser = true;
        self.pane = Pane::Left;
        if is_game(&folder) {
            self.use_assets(folder);
        } else {
            self.browser.go_to(Place::Tree(folder));
        }
        self.reload_project();
        match file {
            Some(file) => self.open_instead(&file),
            None => self.reopen_next_unsaved(),
        }
        if !self.has_file()
            && self.dialog.is_none()
            && let Some(first) = self.first_file()
        {
            self.open_instead(&first);
        }
    }

    /// The stage that the listed game starts with, or else the first listed stage or sprite that opens.
    fn first_file(&self) -> Option<PathBuf> {
        let first_stage = read_game_file(self.browser.root()).and_then(|game| game.stages.into_iter().next());
        let mut entries: Vec<_> = self.browser.list().entries.iter().collect();
        entries.retain(|entry| matches!(entry.kind, Some(AssetKind::Stage | AssetKind::Sprite)));
        entries.sort_by_key(|entry| entry.kind != Some(AssetKind::Stage) || Some(&entry.name) != first_stage.as_ref());
        let first = entries.into_iter().find(|entry| OpenFile::open(&entry.path, &self.assets_folder).is_ok())?;
        Some(first.path.clone())
    }

    /// Makes the game in this folder the one that is edited.
    pub(super) fn use_assets(&mut self, folder: PathBuf) {
        self.browser = Browser::new(&folder);
        self.browser.refresh();
        self.assets_folder.clone_from(&folder);
        self.requests.push(Request::UseAssets(folder));
    }
}

/// The sprite or terrain that lies beside a PNG under the same name, unless that shows another picture.
fn file_made_from(picture: &Path) -> Option<PathBuf> {
    let file = picture.with_extension("toml");
    if !has_extension(picture, "png") || !is_file(&file) {
        return None;
    }
    let image = if is_terrain(&file) { load_terrain(&file).ok()?.image } else { load_sprite(&file).ok()?.image };
    is_same_file(&file.with_file_name(image), picture).then_some(file)
}
