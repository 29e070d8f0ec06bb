//! The program's state, which needs no window: the game, and the editor that can open over it.

use std::path::PathBuf;

use glam::UVec2;

use super::editor_mode::EditorMode;
use super::game::Game;
use crate::content::Identity;
use crate::formats::Assets;
use crate::input::Action;
use crate::platform::{fetch_editor, has_fetched_editor, switch_to_editor};
use crate::render::DrawList;
use crate::screens::ScreenStack;

pub struct App {
    pub(super) game: Game,
    /// A packed game has none, and nor has a build without the feature `editor`.
    pub(super) editor: Option<EditorMode>,
    has_quit: bool,
}

impl App {
    pub fn playing(game: Game) -> Self {
        let editor = if game.context.is_packed { None } else { EditorMode::closed(&game) };
        Self { editor, game, has_quit: false }
    }

    /// Opens only the editor: on a file, on one to make a sprite or terrain from, or on the list of all.
    #[cfg(feature = "editor")]
    pub fn editing(mut game: Game, file: Option<&std::path::Path>, recovery: crate::editor::Recovery) -> Self {
        Self { editor: Some(EditorMode::opened(&mut game, file, recovery)), game, has_quit: false }
    }

    /// Runs one frame of the editor's interface.
    #[cfg(feature = "editor")]
    pub fn show_editor(&mut self, ui: &mut egui::Ui) {
        if let Some(editor) = &mut self.editor {
            editor.show(ui, &mut self.game);
        }
    }

    /// Whether the assets are being loaded, or are about to be.
    pub fn is_loading(&self) -> bool {
        self.game.assets.is_busy()
    }

    /// The world that the editor's preview shows, or that is in play once the editor has closed.
    #[cfg(feature = "editor")]
    pub fn shown_world(&mut self) -> Option<&crate::sim::World> {
        match &self.editor {
            Some(editor) if editor.is_open() => editor.previewed_world(),
            _ => self.game.screens.play().map(|play| &play.run.world),
        }
    }

    fn editor_if_open(&self) -> Option<&EditorMode> {
        self.editor.as_ref().filter(|editor| editor.is_open())
    }

    pub fn is_editing(&self) -> bool {
        self.editor_if_open().is_some()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit || self.editor.as_ref().is_some_and(EditorMode::has_quit)
    }

    /// What the window's title says after the program's name.
    pub fn caption(&self) -> String {
        self.editor_if_open().map_or_else(|| self.game.caption().to_owned(), EditorMode::caption)
    }

    /// The game whose title and icon the window has. The editor has Hitframe's, whichever game it works on.
    fn game_in_window(&self) -> Option<&Assets> {
        if self.is_editing() { None } else { self.game.assets.assets() }
    }

    pub(super) fn program_name(&self) -> String {
        let hitframe = Identity::default();
        let identity = self.game_in_window().map_or(&hitframe, |assets| &assets.content.rules.identity);
        identity.shown_title().replace(char::is_control, " ")
    }

    pub(super) fn own_icon(&self) -> Option<PathBuf> {
        self.game_in_window()?.icon()
    }

    pub(super) fn window_title(&self) -> String {
        let name = self.program_name();
        let caption = self.caption().replace(char::is_control, " ");
        if caption.is_empty() { name } else { format!("{name} - {caption}") }
    }

    /// The name of the music that should be playing.
    pub(super) fn music(&self) -> Option<&str> {
        if self.is_editing() { None } else { self.game.screens.scene(self.game.assets.art()?).music }
    }

    /// Gives files that the user has dropped or chosen to the editor if it is open. The game takes one as a replay.
    pub(super) fn open_offered(&mut self, files: &[PathBuf]) {
        match (&mut self.editor, files.first()) {
            (_, None) => {}
            (Some(editor), _) if editor.is_open() => editor.open_offered(files),
            (_, Some(file)) => self.game.watch_replay(file.clone()),
        }
    }

    /// Ends this build, once the one that has the editor is there to go on with the game.
    pub(super) fn hand_over_if_ready(&mut self) {
        if self.editor.is_some() || self.has_quit || !has_fetched_editor() {
            return;
        }
        let run = self.game.screens.play().map(|play| &mut play.run);
        let replay = run.as_ref().and_then(|run| run.recording()?.to_bytes().ok());
        switch_to_editor(replay.as_deref(), run.as_ref().and_then(|run| run.practice_speed()));
        if let (Some(run), Some(_)) = (run, replay) {
            // The other build will save this game when it is over, so this one must leave nothing of it.
            run.withdraw_early_save(&mut self.game.context.saves);
            self.game.screens = ScreenStack::default();
        }
        self.has_quit = true;
    }

    /// Quits, unless there are unsaved edits. Then the editor opens and asks about them.
    pub fn request_quit(&mut self) {
        match &mut self.editor {
            Some(editor) if editor.has_unsaved_edits() => editor.ask_to_quit(&mut self.game),
            _ => self.has_quit = true,
        }
    }

    /// Saves what would be lost. The system may end the program with no question, as when it destroys the window.
    pub fn shut_down(&mut self) {
        self.game.shut_down();
        if let Some(editor) = &mut self.editor {
            editor.keep_unsaved_edits();
        }
    }

    /// Saves what would be lost if the program were ended now, and lets it go on.
    pub(super) fn save_so_far(&mut self) {
        if let Some(play) = self.game.screens.play() {
            play.run.save_so_far(&mut self.game.context.saves);
        }
        if let Some(editor) = &mut self.editor {
            editor.keep_unsaved_edits();
        }
    }

    /// Takes in whatever has changed on the disk. It is called every frame.
    pub fn hot_reload(&mut self) {
        let old_errors = self.game.assets.errors().to_vec();
        if self.game.hot_reload()
            && let Some(editor) = &mut self.editor
        {
            editor.hot_reload(&self.game);
        }
        // The editor lists every error itself.
        if !self.is_editing() && self.game.assets.errors() != old_errors {
            for error in self.game.assets.errors() {
                crate::platform::print_error(error);
            }
        }
    }

    /// Runs one tick of the game, unless the editor is open.
    pub(super) fn tick(&mut self) {
        let context = &mut self.game.context;
        let wants_editor = std::mem::take(&mut context.wants_editor) || context.input.was_pressed(Action::Edit);
        match &mut self.editor {
            Some(editor) if editor.is_open() => {}
            Some(editor) if wants_editor => editor.open(&mut self.game),
            None if wants_editor && !context.is_packed => {
                self.game.interrupt();
                fetch_editor();
            }
            _ => {
                if !self.game.tick() {
                    self.request_quit();
                }
            }
        }
        self.game.context.input.end_tick();
    }

    /// Lists the sprites of a frame: the game's, or those of the frozen field or the preview under the editor.
    pub(super) fn draw(&mut self, list: &mut DrawList, size: UVec2, lag: f32) {
        list.clear();
        match self.editor_if_open() {
            Some(editor) => editor.draw_field(&self.game, list),
            None => self.game.draw(list, size, lag),
        }
    }
}
