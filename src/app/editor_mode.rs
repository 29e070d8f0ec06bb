//! Connects the editor to the game and the window. It tells the editor what it needs, and carries out its requests.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use winit::event::{ElementState, WindowEvent};

use super::display::Display;
use super::egui_window::EguiWindow;
use super::game::Game;
use super::play_from_editor::{start_from_preview, start_on_terrain};
use crate::editor::{Editor, EditorInput, EditsVersion, Recovery, Request, Rewind};
use crate::formats::Assets;
use crate::render::{DrawList, TopLayer};
use crate::sim::World;
use crate::view::{Canvas, GameView};

pub struct EditorMode {
    editor: Editor,
    is_open: bool,
    has_quit: bool,
    /// The last seconds of the game that the editor has frozen.
    rewind: Option<Rewind>,
    /// The edits that the assets are loaded with.
    edits_version: EditsVersion,
    window: Option<EguiWindow>,
}

impl EditorMode {
    fn new(game: &Game, recovery: Recovery) -> Self {
        Self {
            editor: Editor::new(game.assets.folder(), recovery),
            is_open: false,
            has_quit: false,
            rewind: None,
            edits_version: EditsVersion::default(),
            window: None,
        }
    }

    /// An editor that waits for its key to be pressed. Only a build without the editor gives `None`.
    pub fn closed(game: &Game) -> Option<Self> {
        Some(Self::new(game, Recovery::for_this_user()))
    }

    pub fn opened(game: &mut Game, file: Option<&Path>, recovery: Recovery) -> Self {
        let mut mode = Self::new(game, recovery);
        mode.is_open = true;
        match file {
            Some(file) => mode.editor.open_or_import(file),
            None => mode.editor.reopen_any_unsaved_file(),
        }
        // The first load has what the editor asks for, so that no second one has to follow it.
        mode.carry_out_requests(game);
        mode.share_edits(game);
        mode
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn has_file(&self) -> bool {
        self.editor.has_file()
    }

    pub fn open_offered(&mut self, files: &[PathBuf]) {
        self.editor.open_offered(files);
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.editor.has_unsaved_edits()
    }

    pub fn previewed_world(&self) -> Option<&World> {
        self.editor.previewed_world()
    }

    pub fn caption(&self) -> String {
        self.editor.caption()
    }

    /// Freezes the game, and opens the editor over it.
    pub fn open(&mut self, game: &mut Game) {
        if !self.is_open {
            self.is_open = true;
            self.rewind = game.screens.play().map(|play| Rewind::new(&play.run.history, &play.run.world));
            self.editor.reopen_unsaved_asset();
            if let (Some(rewind), Some(assets)) = (&self.rewind, game.assets.assets()) {
                self.editor.follow_game(rewind, assets);
            }
        }
    }

    pub fn ask_to_quit(&mut self, game: &mut Game) {
        self.open(game);
        self.editor.ask_to_quit();
    }

    /// Keeps the latest edits for recovery, unless the user has been asked about them.
    pub fn keep_unsaved_edits(&mut self) {
        if !self.has_quit && self.has_unsaved_edits() {
            self.editor.keep_recovery_copies();
        }
    }

    /// Plays the frozen seconds again with the assets that have just been loaded.
    pub fn hot_reload(&mut self, game: &Game) {
        if let (Some(rewind), Some(assets)) = (&mut self.rewind, game.assets.assets()) {
            rewind.run_again(Arc::clone(&assets.content));
        }
    }

    /// Draws the frozen game, or else the preview of the file that shows.
    pub fn draw_field(&self, game: &Game, list: &mut DrawList) {
        let Some(art) = game.assets.art() else { return };
        match (&self.rewind, self.editor.field_pixels()) {
            (Some(rewind), Some(area)) => {
                GameView::draw_with_boxes(&mut Canvas::within(art, list, area), rewind.world())
            }
            _ => self.editor.draw_preview(art, list),
        }
    }

    /// Tells the editor of the window that has opened, or with `None` that it is about to close.
    pub fn set_display(&mut self, display: Option<&Display>) {
        self.window = display.map(EguiWindow::new);
    }

    /// Passes an event on to egui if it needs it, and returns whether it did.
    pub fn window_event(&mut self, event: &WindowEvent) -> bool {
        let is_needed = match event {
            WindowEvent::RedrawRequested => false,
            WindowEvent::ModifiersChanged(_) | WindowEvent::Focused(_) | WindowEvent::ScaleFactorChanged { .. } => true,
            // During play egui still hears of releases, or it would take those keys to be held.
            WindowEvent::KeyboardInput { event, .. } if event.state == ElementState::Released => true,
            _ => self.is_open,
        };
        if is_needed && let Some(window) = &mut self.window {
            window.handle_event(event);
        }
        is_needed
    }

    /// Runs one frame in the window, if the editor is open. Returns how long the next frame can wait.
    pub fn run_frame(&mut self, game: &mut Game, display: &Display) -> Duration {
        let Some(mut window) = self.window.take() else { return Duration::ZERO };
        let mut wait = Duration::ZERO;
        if self.is_open {
            wait = window.run_frame(display.target.size(), |ui| self.show(ui, game));
        }
        if !self.is_open {
            window.layer.hide();
        }
        self.window = Some(window);
        wait
    }

    /// What the last frame left to draw over the sprites.
    pub fn top_layer(&mut self) -> Option<&mut dyn TopLayer> {
        Some(&mut self.window.as_mut()?.layer)
    }

    pub fn show(&mut self, ui: &mut egui::Ui, game: &mut Game) {
        // After a move to another game, the old one's assets stay until the new one has loaded.
        let is_current = |assets: &Assets| assets.folder == game.assets.folder();
        let input = EditorInput {
            assets: game.assets.assets().filter(|assets| is_current(assets)),
            art: game.assets.art().filter(|art| is_current(&art.assets)),
            errors: game.assets.errors(),
            warnings: game.assets.warnings(),
            watch_failure: game.assets.watch_failure(),
            disk_changes: game.assets.disk_changes(),
            layout: &mut game.context.saves.editor_layout,
            rewind: self.rewind.as_mut(),
            has_game: !game.screens.is_empty(),
        };
        self.editor.show(ui, input);
        self.carry_out_requests(game);
        // A preview follows a drag. Anything else waits for its end.
        if self.editor.has_preview() || !ui.input(|input| input.pointer.any_down()) {
            self.share_edits(game);
        }
        let stage = if self.is_open { self.editor.previewed_stage() } else { None };
        if stage != game.previewed_stage {
            game.previewed_stage = stage;
            ui.ctx().request_repaint();
        }
    }

    fn carry_out_requests(&mut self, game: &mut Game) {
        for request in self.editor.take_requests() {
            self.carry_out(request, game);
        }
    }

    fn carry_out(&mut self, request: Request, game: &mut Game) {
        match request {
            Request::PlayOn => self.play_on(game),
            Request::PlayFrom { terrain, distance } => {
                let started = start_on_terrain(game, &terrain, distance);
                self.play_if_started(started, game);
            }
            Request::PlayPreview(world) => {
                let started = start_from_preview(game, *world);
                self.play_if_started(started, game);
            }
            Request::UseAssets(folder) => {
                game.assets.move_to(folder);
                self.edits_version = EditsVersion::default();
            }
            Request::Watch(list) => game.assets.also_watch(list),
            Request::Quit => self.has_quit = true,
        }
    }

    fn play_if_started(&mut self, started: Result<(), String>, game: &mut Game) {
        match started {
            Ok(()) => {
                self.editor.set_status(String::new());
                self.rewind = None;
                self.play_on(game);
            }
            Err(why) => self.editor.set_status(why),
        }
    }

    /// Closes the editor, and resumes the game from the tick that the editor shows.
    fn play_on(&mut self, game: &mut Game) {
        if let (Some(play), Some(rewind)) = (game.screens.play(), self.rewind.take()) {
            play.resume_from(rewind.world(), rewind.history());
        }
        self.editor.keep_recovery_copies();
        self.is_open = game.screens.is_empty();
    }

    /// Lets the game, the previews and the lint see edits before they are saved.
    fn share_edits(&mut self, game: &mut Game) {
        let version = self.editor.edits_version(game.assets.assets(), self.is_open);
        if version != self.edits_version {
            game.assets.set_edits(self.editor.edits(&version).map(|edits| Arc::new(edits) as _));
            self.edits_version = version;
        }
    }
}
