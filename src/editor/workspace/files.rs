//! Opening, saving and leaving, so that no work is lost on the way.

use std::path::{Path, PathBuf};

use egui::Ui;
use hitframe_core::files::Problems;

use super::browser::Browser;
use super::dialogs::{Dialog, Leave};
use super::yard::Yard;
use super::{Editor, Request, Tab, Workbench};
use crate::editor::cursor::Cursor;
use crate::editor::document::{Document, OpenFile, SaveError};
use crate::editor::reload::{Stamp, stamp};
use crate::formats::{is_terrain, path_within};
use crate::platform::{copy_built_in_assets, is_built_in};

/// Seconds between looks at the disk.
const UPKEEP: f64 = 0.5;

pub fn is_same(a: &Path, b: &Path) -> bool {
    a == b || a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// How the open file stood to the disk at the last look.
#[derive(Default)]
pub struct Upkeep {
    file: Stamp,
    /// The revision that the recovery copy has.
    kept: u64,
    pub notice: Option<String>,
}

impl Upkeep {
    fn new(file: &dyn OpenFile) -> Self {
        Self { file: stamp(file.path()), kept: file.revision(), notice: None }
    }
}

/// At most one of the two is there.
#[derive(Default)]
pub struct Open {
    pub bench: Option<Workbench>,
    pub yard: Option<Yard>,
}

impl Open {
    fn new(path: &Path, place: Cursor) -> Result<Self, Problems> {
        if is_terrain(path) {
            return Ok(Self { bench: None, yard: Some(Yard::new(Document::open(path)?)) });
        }
        let mut bench = Workbench::new(Document::open(path)?);
        bench.put_cursor(place);
        Ok(Self { bench: Some(bench), yard: None })
    }

    pub fn file(&self) -> Option<&dyn OpenFile> {
        let sprite = self.bench.as_ref().map(|bench| &bench.document as &dyn OpenFile);
        sprite.or(self.yard.as_ref().map(|yard| &yard.document as &dyn OpenFile))
    }

    pub fn file_mut(&mut self) -> Option<&mut (dyn OpenFile + 'static)> {
        let sprite = self.bench.as_mut().map(|bench| &mut bench.document as &mut dyn OpenFile);
        sprite.or(self.yard.as_mut().map(|yard| &mut yard.document as &mut dyn OpenFile))
    }

    pub fn commit(&mut self) {
        self.file_mut().into_iter().for_each(OpenFile::commit);
    }
}

impl Editor {
    /// Opens what was asked for, or else what was left unsaved: anywhere, or only among the game's files.
    pub fn start(&mut self, file: Option<&Path>, anywhere: bool) {
        let home = self.browser.home().with_file_name(".");
        let wanted = |path: &Path| anywhere || path_within(&home, path).is_some();
        let abandoned = || self.recovery.abandoned_file(wanted).filter(|_| self.open.file().is_none());
        if let Some(path) = file.map(Path::to_owned).or_else(abandoned) {
            self.take(path);
        }
    }

    /// Opens a file of ours, or offers to make one from a picture or another tool's file.
    pub(super) fn take(&mut self, path: PathBuf) {
        match Dialog::to_make_from(&path) {
            Some(dialog) => self.dialog = Some(dialog),
            None => self.leave(Leave::Open(path, Cursor::default())),
        }
    }

    pub fn ask_to_quit(&mut self) {
        self.leave(Leave::Quit);
    }

    /// Asks first if that would drop unsaved edits.
    pub(super) fn leave(&mut self, to: Leave) {
        self.open.commit();
        match (to, self.open.file()) {
            (Leave::Open(path, place), Some(file)) if is_same(&path, file.path()) => {
                self.open.bench.iter_mut().for_each(|bench| bench.put_cursor(place.clone()));
            }
            (to, Some(file)) if file.is_unsaved() => self.dialog = Some(Dialog::Unsaved(to)),
            (to, _) => self.go(to),
        }
    }

    pub(super) fn go(&mut self, to: Leave) {
        match to {
            Leave::Open(path, place) => match Open::new(&path, place) {
                Ok(open) => self.switch_to(open),
                Err(problems) => self.dialog = Some(Dialog::Message("It could not be opened", problems.to_string())),
            },
            Leave::Quit => {
                self.switch_to(Open::default());
                self.request = Some(Request::Quit);
            }
        }
    }

    fn switch_to(&mut self, open: Open) {
        std::mem::replace(&mut self.open, open).file().inspect(|&old| self.recovery.forget(old));
        let Some(file) = self.open.file() else { return };
        self.dialog = match self.recovery.find(file) {
            Ok(None) => is_built_in(file.path()).then(Dialog::built_in),
            Ok(Some(found)) => Some(Dialog::Recover(found)),
            Err(problems) => {
                let aside = self.recovery.set_aside(file);
                let text =
                    format!("They no longer fit its picture. They are kept in {}.\n\n{problems}", aside.display());
                Some(Dialog::Message("Unsaved edits of this file could not be restored", text))
            }
        };
        self.browser.show_folder_of(file.path());
        (self.upkeep, self.sheets, self.status) = (Upkeep::new(file), Default::default(), String::new());
        if self.tab == Tab::Range {
            self.tab = Tab::Canvas;
        }
    }

    pub(super) fn save(&mut self, then: Option<Leave>) {
        self.write(OpenFile::save, then);
    }

    pub(super) fn write(
        &mut self,
        how: fn(&mut (dyn OpenFile + 'static)) -> Result<(), SaveError>,
        then: Option<Leave>,
    ) {
        let Some(file) = self.open.file_mut() else { return };
        if is_built_in(file.path()) {
            return self.dialog = Some(Dialog::built_in());
        }
        match how(file) {
            Err(SaveError::ChangedOnDisk) => self.dialog = Some(Dialog::Conflict(then)),
            Err(SaveError::Failed(why)) => {
                self.dialog = Some(Dialog::Message("It could not be saved. Your edits are still here", why))
            }
            Ok(()) => {
                self.recovery.forget(file);
                (self.upkeep, self.status) = (Upkeep::new(file), format!("Saved {}.toml.", file.name()));
                if let Some(to) = then {
                    self.go(to);
                }
            }
        }
    }

    /// Goes on in a copy of the built-in assets, with any edits that have been made.
    pub(super) fn move_to_copy(&mut self, folder: PathBuf) -> Result<(), String> {
        copy_built_in_assets(&folder).map_err(|problem| problem.to_string())?;
        if let Some(file) = self.open.file_mut() {
            self.recovery.forget(file);
            file.move_to(&folder);
        }
        self.browser = Browser::new(folder.join("sprites"));
        self.status = format!("Now editing the copy. Next time, use --assets {}", folder.display());
        self.request = Some(Request::UseFolder(folder));
        Ok(())
    }

    /// Takes dropped files, follows changes on the disk, and keeps the recovery copy.
    pub(super) fn keep_up(&mut self, ui: &Ui) {
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        // Opening another file would drop the edits that are on offer.
        let dropped = dropped.filter(|_| !matches!(self.dialog, Some(Dialog::Recover(_))));
        if let Some(path) = dropped.or_else(|| self.chooser.take_if(|thread| thread.is_finished())?.join().ok()?) {
            self.take(path);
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
        let Some(file) = self.open.file_mut() else { return };
        let now = stamp(file.path());
        if std::mem::replace(&mut self.upkeep.file, now) == now {
            return;
        }
        self.upkeep.notice = match (file.has_changed_on_disk(), file.is_unsaved()) {
            (false, _) => None,
            (true, true) => Some("Another program has changed this file. Saving will ask what to do.".to_owned()),
            (true, false) => {
                self.status = "Another program changed this file, and it was read again.".to_owned();
                file.reload().err().map(|problems| format!("Showing the last good version. {problems}"))
            }
        };
    }

    pub fn keep_recovery_copy(&mut self) {
        let Some(file) = self.open.file() else { return };
        if std::mem::replace(&mut self.upkeep.kept, file.revision()) != file.revision()
            && let Err(error) = self.recovery.keep(file)
        {
            self.status = format!("No recovery copy could be kept, so save often: {error}");
        }
    }
}

impl Workbench {
    pub(super) fn put_cursor(&mut self, place: Cursor) {
        let (cursor, sprite) = self.document.presentation();
        *cursor = place;
        cursor.clamp(sprite);
        self.playing = None;
    }
}
