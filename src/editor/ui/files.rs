//! Opening, saving and leaving, so that no work is lost on the way.

use std::path::{Path, PathBuf};

use egui::Ui;

use super::browser::Browser;
use super::dialogs::{Dialog, Leave};
use super::{Editor, Request, Tab, Workbench};
use crate::editor::cursor::Cursor;
use crate::editor::document::{Document, SaveError};
use crate::editor::reload::{Stamp, stamp};
use crate::formats::{copy_built_in_assets, has_extension, is_built_in};

/// Seconds between looks at the disk.
const UPKEEP: f64 = 0.5;

pub fn is_same(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// How an open document stood to the disk at the last look.
pub struct Upkeep {
    file: Stamp,
    /// The revision that the recovery copy has.
    kept: u64,
    pub notice: Option<String>,
}

impl Upkeep {
    pub fn new(document: &Document) -> Self {
        Self { file: stamp(&document.path), kept: document.revision(), notice: None }
    }
}

impl Editor {
    /// Opens what was asked for, or else what was left unsaved: anywhere, or only among the game's sprites.
    pub fn start(&mut self, file: Option<&Path>, anywhere: bool) {
        let wanted = |path: &Path| anywhere || is_same(&path.with_file_name("."), self.browser.home());
        match file.map(Path::to_owned).or_else(|| self.recovery.abandoned_file(wanted).filter(|_| self.bench.is_none()))
        {
            Some(picture) if has_extension(&picture, "png") => self.dialog = Some(Dialog::new_sprite(Some(picture))),
            Some(path) => self.open(&path, Cursor::default()),
            None => {}
        }
    }

    pub fn ask_to_quit(&mut self) {
        self.leave(Leave::Quit);
    }

    /// Asks first if that would drop unsaved edits.
    pub(super) fn leave(&mut self, to: Leave) {
        if let Some(bench) = &mut self.bench {
            bench.document.commit();
        }
        match (to, &mut self.bench) {
            (Leave::Open(path, place), Some(bench)) if is_same(&path, &bench.document.path) => bench.put_cursor(place),
            (to, Some(bench)) if bench.document.is_unsaved() => self.dialog = Some(Dialog::Unsaved(to)),
            (to, _) => self.go(to),
        }
    }

    pub(super) fn go(&mut self, to: Leave) {
        match to {
            Leave::Open(path, place) => self.open(&path, place),
            Leave::Quit => {
                if let Some(bench) = self.bench.take() {
                    self.recovery.forget(&bench.document);
                }
                self.request = Some(Request::Quit);
            }
        }
    }

    fn open(&mut self, path: &Path, place: Cursor) {
        let document = match Document::open(path) {
            Ok(document) => document,
            Err(problems) => {
                return self.dialog = Some(Dialog::Message("It could not be opened", problems.to_string()));
            }
        };
        self.dialog = match self.recovery.find(&document) {
            Ok(None) => is_built_in(path).then(Dialog::built_in),
            Ok(Some(found)) => Some(Dialog::Recover(found)),
            Err(problems) => {
                let aside = self.recovery.set_aside(&document);
                let text =
                    format!("They no longer fit its picture. They are kept in {}.\n\n{problems}", aside.display());
                Some(Dialog::Message("Unsaved edits of this sprite could not be restored", text))
            }
        };
        let mut bench = Workbench::new(document);
        bench.put_cursor(place);
        self.bench.replace(bench).iter().for_each(|old| self.recovery.forget(&old.document));
        self.browser.show_folder_of(path);
        (self.sheets, self.status) = Default::default();
        if self.tab == Tab::Range {
            self.tab = Tab::Canvas;
        }
    }

    pub(super) fn save(&mut self, then: Option<Leave>) {
        self.write(Document::save, then);
    }

    pub(super) fn write(&mut self, how: fn(&mut Document) -> Result<(), SaveError>, then: Option<Leave>) {
        let Some(bench) = &mut self.bench else { return };
        if is_built_in(&bench.document.path) {
            return self.dialog = Some(Dialog::built_in());
        }
        match how(&mut bench.document) {
            Err(SaveError::ChangedOnDisk) => self.dialog = Some(Dialog::Conflict(then)),
            Err(SaveError::Failed(why)) => {
                self.dialog = Some(Dialog::Message("It could not be saved. Your edits are still here", why))
            }
            Ok(()) => {
                self.recovery.forget(&bench.document);
                bench.upkeep = Upkeep::new(&bench.document);
                self.status = format!("Saved {}.toml.", bench.document.name());
                if let Some(to) = then {
                    self.go(to);
                }
            }
        }
    }

    /// Goes on in a copy of the built-in assets, with any edits that have been made.
    pub(super) fn move_to_copy(&mut self, folder: PathBuf) -> Result<(), String> {
        copy_built_in_assets(&folder).map_err(|problem| problem.to_string())?;
        if let Some(bench) = &mut self.bench {
            self.recovery.forget(&bench.document);
            bench.document.path = folder.join("sprites").join(bench.document.path.file_name().unwrap_or_default());
        }
        self.browser = Browser::new(folder.join("sprites"));
        self.status = format!("Now editing the copy. Next time, use --assets {}", folder.display());
        self.request = Some(Request::UseFolder(folder));
        Ok(())
    }

    /// Takes dropped files, follows changes on the disk, and keeps the recovery copy.
    pub(super) fn keep_up(&mut self, ui: &Ui) {
        match ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            Some(picture) if has_extension(&picture, "png") => self.dialog = Some(Dialog::new_sprite(Some(picture))),
            Some(path) => self.leave(Leave::Open(path, Cursor::default())),
            None => {}
        }
        let (now, busy) = ui.input(|input| (input.time, input.pointer.any_down() || input.pointer.any_released()));
        if now >= self.next_upkeep && !busy {
            self.next_upkeep = now + UPKEEP;
            self.browser.refresh();
            self.sheets.refresh();
            self.follow_file();
            self.keep_recovery_copy();
        }
    }

    fn follow_file(&mut self) {
        let Some(Workbench { document, upkeep, .. }) = &mut self.bench else { return };
        let now = stamp(&document.path);
        if std::mem::replace(&mut upkeep.file, now) == now {
            return;
        }
        upkeep.notice = match (document.has_changed_on_disk(), document.is_unsaved()) {
            (false, _) => None,
            (true, true) => Some("Another program has changed this file. Saving will ask what to do.".to_owned()),
            (true, false) => {
                self.status = "Another program changed this file, and it was read again.".to_owned();
                document.reload().err().map(|problems| format!("Showing the last good version. {problems}"))
            }
        };
    }

    pub fn keep_recovery_copy(&mut self) {
        let Some(Workbench { document, upkeep, .. }) = &mut self.bench else { return };
        if std::mem::replace(&mut upkeep.kept, document.revision()) != document.revision()
            && let Err(error) = self.recovery.keep(document)
        {
            self.status = format!("No recovery copy could be kept, so save often: {error}");
        }
    }
}

impl Workbench {
    pub(super) fn put_cursor(&mut self, place: Cursor) {
        let (cursor, sprite) = self.document.look();
        *cursor = place;
        cursor.clamp(sprite);
        self.playing = None;
    }
}
