//! The editor's state, and what passes between it and the program around it.

use std::path::{Path, PathBuf};

use hitframe_core::files::{Problem, Problems};
use hitframe_core::geom::Rect;

use super::browser::Browser;
use super::dialog::Dialog;
use super::game_font::GameFont;
use super::open_files::OpenFiles;
use crate::editor::frozen_game::rewind::Rewind;
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::panes::Pane;
use crate::editor::shared::recovery::Recovery;
use crate::editor::shared::sheet::Sheets;
use crate::editor::sprite::options::SpriteOptions;
use crate::formats::Assets;
use crate::formats::written::StageFile;
use crate::platform::{Task, Watched};
use crate::saves::{EditorLayout, Store};
use crate::sim::World;
use crate::view::Art;

/// What the editor needs from the program around it, for one frame.
pub struct EditorInput<'a> {
    /// The last assets that loaded, with the editor's drafts in them.
    pub assets: Option<&'a Assets>,
    /// Their pictures, once a preview or the game has had them packed.
    pub art: Option<&'a Art>,
    pub errors: &'a [Problem],
    pub warnings: &'a [Problem],
    /// Says why changes to files may go unnoticed, if they may.
    pub watch_failure: Option<&'a str>,
    /// A count that rises whenever the assets, or the files of [`Request::Watch`], may have changed.
    pub disk_changes: u64,
    pub layout: &'a mut Store<EditorLayout>,
    /// The game that was being played when the editor opened.
    pub rewind: Option<&'a mut Rewind>,
    /// Whether there is a game to go back to, even if only its menus.
    pub has_game: bool,
}

/// What the editor asks of the program around it.
pub enum Request {
    /// Closes the editor and goes back to the game.
    PlayOn,
    /// Starts the stage that has the terrain of this name, at a distance along it in field units.
    PlayFrom {
        terrain: String,
        distance: f32,
    },
    /// Plays on from a stage's preview.
    PlayPreview(Box<World>),
    /// Takes the assets from this folder from now on.
    UseAssets(PathBuf),
    /// Watches these besides the assets, in place of those that were asked for before.
    Watch(Vec<Watched>),
    Quit,
}

/// The open sprite's project, as it was when it was last read.
#[derive(Default)]
pub(super) struct ProjectState {
    /// The file that is read, or that a new project would get.
    pub file: Option<PathBuf>,
    pub exports_on_save: bool,
    /// What is wrong with the file. The last good version stays in use meanwhile.
    pub problems: Option<Problems>,
}

pub struct Editor {
    pub(super) assets_folder: PathBuf,
    pub(super) files: OpenFiles,
    pub(super) recovery: Recovery,
    pub(super) browser: Browser,
    pub(super) project: ProjectState,
    /// The sizes of the panels. Upkeep stores them once the user has changed one.
    pub(super) layout: EditorLayout,
    pub(super) stored_layout: EditorLayout,
    /// Whether the open file was chosen by [`Self::follow_game`], and not by the user.
    pub(super) is_following_game: bool,
    pub(super) sheets: Sheets,
    pub(super) game_font: GameFont,
    pub(super) sprite_options: SpriteOptions,
    /// The waves that were last copied, with their moves.
    pub(super) copied_waves: Option<StageFile>,
    /// Whether the left panel lists the files although there is a frozen game.
    pub(super) prefers_browser: bool,
    /// What a narrow window shows.
    pub(super) pane: Pane,
    pub(super) dialog: Option<Dialog>,
    /// The system's file dialog, while it is up.
    pub(super) file_picker: Option<Task<Option<PathBuf>>>,
    pub(super) status: String,
    /// The commands that were given in this frame. They run at its end.
    pub(super) commands: Vec<Command>,
    pub(super) requests: Vec<Request>,
    pub(super) field_pixels: Option<Rect>,
    /// The count of disk changes that the editor has caught up with.
    pub(super) seen_disk_changes: Option<u64>,
    /// The earliest time for the next upkeep, in egui's seconds.
    pub(super) next_upkeep: f64,
    pub(super) has_started: bool,
}

impl Editor {
    pub fn new(assets_folder: &Path, recovery: Recovery) -> Self {
        Self {
            assets_folder: assets_folder.to_owned(),
            files: OpenFiles::default(),
            recovery,
            browser: Browser::new(assets_folder),
            project: ProjectState::default(),
            layout: EditorLayout::default(),
            stored_layout: EditorLayout::default(),
            is_following_game: false,
            sheets: Sheets::default(),
            game_font: GameFont::default(),
            sprite_options: SpriteOptions::default(),
            copied_waves: None,
            prefers_browser: false,
            pane: Pane::Work,
            dialog: None,
            file_picker: None,
            status: String::new(),
            commands: Vec::new(),
            requests: Vec::new(),
            field_pixels: None,
            seen_disk_changes: None,
            next_upkeep: 0.0,
            has_started: false,
        }
    }

    /// The document that shows.
    pub(super) fn document(&self) -> Option<&dyn AnyDocument> {
        self.files.current().map(|file| file.document())
    }

    /// Ends each open document's step of history.
    pub(super) fn commit(&mut self) {
        for file in self.files.all_mut() {
            file.document_mut().commit();
        }
    }

    pub fn has_file(&self) -> bool {
        self.files.current().is_some()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        !self.files.unsaved().is_empty()
    }

    /// What the window's title says after the program's name.
    pub fn caption(&self) -> String {
        match self.document() {
            Some(document) => format!("Editor - {}{}", document.name(), if document.is_unsaved() { " *" } else { "" }),
            None => "Editor".to_owned(),
        }
    }

    /// What the editor has asked of the program since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn set_status(&mut self, status: String) {
        self.status = status;
    }

    /// Where in the window the game's renderer is to draw the frozen field.
    pub fn field_pixels(&self) -> Option<Rect> {
        self.field_pixels
    }
}
