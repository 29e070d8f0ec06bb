//! Opens, saves and leaves files, so that no work is lost on the way.

use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;

use super::browser::is_asset;
use super::dialog::{Destination, Dialog};
use super::editor::{DiskState, Editor, Request};
use super::file_list::Place;
use super::new_sprite_form::file_made_from;
use super::open_file::OpenFile;
use crate::editor::frozen_game::rewind::Rewind;
use crate::editor::shared::document::{AnyDocument, SaveError};
use crate::editor::shared::panes::Pane;
use crate::editor::shared::sheet::Sheets;
use crate::editor::sprite::cursor::Cursor;
use crate::editor::sprite::options::Tab;
use crate::export::ExportOptions;
use crate::formats::{AssetKind, Assets, is_game, is_project_file, path_within};
use crate::platform::{BUILT_IN, copy_built_in_assets, download, is_folder, is_read_only, is_same_file};

type Write = fn(&mut (dyn AnyDocument + 'static)) -> Result<(), SaveError>;

impl Editor {
    /// Opens a folder, a sprite or terrain, or offers to make one from a picture or another tool's file. A picture that
    /// has its sprite already opens that.
    pub fn open_or_import(&mut self, path: &Path) {
        if is_folder(path) {
            self.leave_for(Destination::Folder(path.to_owned()));
            return;
        }
        if is_project_file(path) {
            self.browser.go_to(Place::Tree(path.with_file_name(".")));
            self.edit_project(path);
            return;
        }
        if let Some(file) = file_made_from(path) {
            self.leave_for(Destination::file(file));
            return;
        }
        match Dialog::to_make_from(path) {
            Some(dialog) => self.dialog = Some(dialog),
            None => self.leave_for(Destination::file(path.to_owned())),
        }
    }

    /// Opens a file that an earlier run left with unsaved edits, wherever it lies.
    pub fn reopen_any_unsaved_file(&mut self) {
        self.reopen_unsaved(|_| true);
    }

    /// Opens a file of this game that an earlier run left with unsaved edits.
    pub fn reopen_unsaved_asset(&mut self) {
        let assets = self.assets_folder.clone();
        self.reopen_unsaved(|path| is_asset(&assets, path));
    }

    fn reopen_unsaved(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        if self.open.is_none()
            && let Some(path) = self.recovery.abandoned_file(is_wanted)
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
        self.leave_for(Destination::File(path, Cursor::at(clip.animation, frame)));
        self.is_following_game = true;
        // The user has not asked for this file, so the offer to copy the assets waits until it is saved.
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::CopyBuiltIn { .. }));
    }

    pub fn ask_to_quit(&mut self) {
        self.leave_for(Destination::Quit);
    }

    /// Leaves the open file, but asks first if that would drop unsaved edits.
    pub(super) fn leave_for(&mut self, destination: Destination) {
        self.commit();
        match (destination, &mut self.open) {
            (Destination::File(path, cursor), Some(open)) if is_same_file(&path, open.document().path()) => {
                open.set_cursor(cursor);
                self.pane = Pane::Work;
            }
            (destination, Some(open)) if open.document().is_unsaved() => {
                self.dialog = Some(Dialog::Unsaved(destination))
            }
            (destination, _) => self.leave_without_asking(destination),
        }
    }

    pub(super) fn leave_without_asking(&mut self, destination: Destination) {
        match destination {
            Destination::File(path, cursor) => match OpenFile::open(&path) {
                Ok(mut open) => {
                    open.set_cursor(cursor);
                    self.switch_to(open);
                }
                Err(problems) => self.dialog = Some(Dialog::message("It could not be opened", problems)),
            },
            Destination::Folder(folder) => self.switch_to_folder(folder),
            Destination::Quit => {
                self.close_file();
                self.requests.push(Request::Quit);
            }
        }
    }

    fn close_file(&mut self) {
        self.open = None;
        self.remove_recovery_copy();
    }

    /// Lists a folder, and opens its first sprite. An asset folder also becomes the game.
    fn switch_to_folder(&mut self, folder: PathBuf) {
        self.close_file();
        self.status.clear();
        self.prefers_browser = true;
        self.pane = Pane::Left;
        if is_game(&folder) {
            self.use_assets(folder.clone());
        } else {
            self.browser.go_to(Place::Tree(folder.clone()));
        }
        self.reload_project();
        self.reopen_unsaved(|path| path_within(&folder, path).is_some());
        let sprites = self.browser.list().sprites_matching("");
        if self.open.is_none()
            && let Some(first) = sprites.iter().find_map(|entry| OpenFile::open(&entry.path).ok())
        {
            self.switch_to(first);
        }
    }

    fn switch_to(&mut self, open: OpenFile) {
        self.close_file();
        // Edits that are still on offer are let go of first, so that they can be found again.
        self.dialog = None;
        let document = open.document();
        self.dialog = match self.recovery.find(document) {
            Ok(None) => is_read_only(document.path()).then(Dialog::copy_built_in),
            Ok(Some(edits)) => Some(Dialog::Recover(edits)),
            Err((copy, problems)) => {
                let aside = copy.set_aside();
                let place =
                    if download(&aside, None) { "your downloads".to_owned() } else { aside.display().to_string() };
                let text = format!("They no longer fit its picture. They are kept in {place}.\n\n{problems}");
                Some(Dialog::message("Unsaved edits of this file could not be restored", text))
            }
        };
        self.browser.reveal(document.path());
        self.disk = DiskState::of(document);
        self.sheets = Sheets::default();
        self.status.clear();
        if self.sprite_options.tab == Tab::Range {
            self.sprite_options.tab = Tab::Canvas;
        }
        self.open = Some(open);
        self.is_following_game = false;
        self.reload_project();
        self.pane = Pane::Work;
    }

    /// Saves, and if that works leaves for `then`. It asks first if another program has changed the file.
    pub(super) fn save(&mut self, then: Option<Destination>) {
        self.write(AnyDocument::save, then);
    }

    /// Saves over whatever is on the disk, and if that works leaves for `then`.
    pub(super) fn overwrite(&mut self, then: Option<Destination>) {
        self.write(AnyDocument::overwrite, then);
    }

    fn write(&mut self, write: Write, then: Option<Destination>) {
        let Some(document) = self.open.as_mut().map(OpenFile::document_mut) else { return };
        if is_read_only(document.path()) {
            self.dialog = Some(Dialog::copy_built_in());
            return;
        }
        match write(document) {
            Err(SaveError::ChangedOnDisk) => self.dialog = Some(Dialog::Conflict(then)),
            Err(SaveError::Failed(why)) => {
                self.dialog = Some(Dialog::message("It could not be saved. Your edits are still here", why));
            }
            Ok(()) => {
                self.disk = DiskState::of(document);
                let is_downloaded = download(document.path(), Some(&document.image_path()));
                self.status =
                    format!("{} {}.toml.", if is_downloaded { "Downloaded" } else { "Saved" }, document.name());
                self.remove_recovery_copy();
                self.is_following_game = false;
                if self.project.exports_on_save {
                    // If the export fails, the file stays open behind the message.
                    let Some(exported) = self.export(ExportOptions::default()) else { return };
                    self.status = format!("{} {exported}", self.status);
                }
                if let Some(destination) = then {
                    self.leave_without_asking(destination);
                }
            }
        }
    }

    /// Copies the built-in assets to a folder and goes on there, with any edits that have been made.
    pub(super) fn move_to_copy(&mut self, folder: PathBuf) -> Result<(), Problem> {
        copy_built_in_assets(&folder)?;
        if let Some(document) = self.open.as_mut().map(OpenFile::document_mut)
            && let Ok(inner) = document.path().strip_prefix(BUILT_IN)
        {
            document.set_path(folder.join(inner));
            // The old recovery copy names the old path, so the next upkeep writes a new one.
            self.disk = DiskState::default();
            self.remove_recovery_copy();
        }
        self.status = format!("Now editing the copy. Next time, use --assets {}", folder.display());
        self.use_assets(folder);
        Ok(())
    }
}
