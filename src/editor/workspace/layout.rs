//! One frame of the editor: the order of its work, and how its panels fit together.

use std::path::PathBuf;

use egui::{CentralPanel, Panel, Ui};

use super::editor::{Editor, EditorInput};
use super::open_file::FileEditor;
use super::prompt::Prompt;
use crate::editor::frozen_game::panel::show_frozen_game;
use crate::editor::game_settings::show_game_settings;
use crate::editor::shared::commands::Command;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::panes::{Pane, Panes, is_narrow, remember_size};
use crate::editor::shared::theme;
use crate::editor::sprite::cursor::Cursor;
use crate::editor::sprite::options::Tab;
use crate::formats::AssetKind;

/// What has been clicked in the left panel.
enum Choice {
    File(PathBuf),
    /// The frame of a sprite that a thing in the frozen game shows.
    Frame(PathBuf, Cursor),
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, mut input: EditorInput) {
        if !self.has_started {
            self.has_started = true;
            self.layout = *input.layout.get();
            self.stored_layout = self.layout;
            theme::apply(ui.ctx());
        }
        if is_narrow(ui.ctx()) {
            // A narrow window is most likely a phone's, and fingers need taller buttons.
            ui.spacing_mut().interact_size.y = 28.0;
        }
        let is_typing = ui.ctx().text_edit_focused();
        let is_dragging = ui.input(|input| input.pointer.primary_down());
        if self.dialog.is_none() && !is_dragging {
            self.commands = Command::from_keys(ui, is_typing);
        }
        if is_typing && !self.commands.is_empty() {
            // What has been typed takes effect as its field loses focus, before the command runs.
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        let enter_pressed =
            self.dialog.is_some() && !is_typing && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let old_revision = self.document().map(AnyDocument::revision);

        self.upkeep(ui, &mut input);
        Panel::top("menus").show(ui, |ui| self.menu_bar(ui, &input));
        Panel::bottom("status").show(ui, |ui| self.status_bar(ui, &input));
        self.field_pixels = None;
        if input.rewind.is_some() && !self.prefers_browser && self.has_preview() {
            // The renderer draws one field, so the frozen game takes the place of the preview.
            self.files.select(None);
        }
        let chosen = if Pane::Left.shows(ui.ctx(), self.pane) { self.left_panel(ui, &mut input) } else { None };
        if self.pane != Pane::Left || !is_narrow(ui.ctx()) {
            if self.has_file_tabs() {
                Panel::top("open files").show(ui, |ui| self.file_tabs(ui));
            }
            self.open_file_panels(ui, &input);
        }
        // The click may have ended the typing of a name, which the file that was showing had to take first.
        if let Some(choice) = chosen {
            match choice {
                Choice::Frame(path, cursor) => self.open_frame(&path, cursor),
                Choice::File(path) => self.open_or_import(&path),
            }
            ui.ctx().request_repaint();
        }
        self.show_dialog(ui.ctx(), Prompt { enter_pressed }, input.assets);
        for command in std::mem::take(&mut self.commands) {
            self.run_command(command, ui.ctx(), &mut input);
        }

        // An edit stops the animation, or the next edits would land on whichever frames were passing.
        if let Some(FileEditor::Sprite(editor)) = self.files.editor_mut()
            && Some(editor.document.revision()) != old_revision
        {
            editor.stop_playing();
        }
        if !is_dragging && let Some(open) = self.files.current_mut() {
            // A drag, or all that is typed into one field, is one step of the history.
            if !ui.ctx().text_edit_focused() {
                open.document_mut().commit();
            }
            open.end_drag();
        }
    }

    fn left_panel(&mut self, ui: &mut Ui, input: &mut EditorInput) -> Option<Choice> {
        if let (Some(rewind), Some(assets)) = (input.rewind.as_deref_mut(), input.assets)
            && !self.prefers_browser
        {
            let response = show_frozen_game(ui, rewind, &mut self.commands);
            self.field_pixels = Some(response.field_pixels);
            let (clip, frame) = response.clicked?;
            let path = assets.file_of(AssetKind::Sprite, rewind.world().content().sprites.name(clip.sprite));
            self.sprite_options.tab = Tab::Canvas;
            return Some(Choice::Frame(path, Cursor::at(clip.animation, frame)));
        }
        let open = self.files.current().map(|open| open.document().path());
        let list = |ui: &mut Ui| self.browser.show(ui, open, &mut self.commands);
        let chosen = if is_narrow(ui.ctx()) {
            CentralPanel::default().show(ui, list)
        } else {
            Panel::left("sprites").default_size(self.layout.files_width.into()).size_range(150.0..=420.0).show(ui, list)
        };
        remember_size(ui, &mut self.layout.files_width, chosen.response.rect.width());
        chosen.inner.map(Choice::File)
    }

    fn open_file_panels(&mut self, ui: &mut Ui, input: &EditorInput) {
        let panes = Panes { chosen: self.pane, layout: &mut self.layout };
        let mut links = Vec::new();
        let context = &mut GameContext {
            assets: input.assets,
            art: input.art,
            errors: input.errors,
            sheets: &mut self.sheets,
            commands: &mut self.commands,
            links: &mut links,
        };
        match self.files.editor_mut() {
            Some(FileEditor::Sprite(editor)) => {
                editor.show(ui, &mut self.sprite_options, context.sheets, context.commands, input.assets, panes);
            }
            Some(FileEditor::Terrain(editor)) => editor.show(ui, context.sheets, context.commands, panes),
            Some(FileEditor::Stage(editor)) => editor.show(ui, context, panes),
            Some(FileEditor::Enemy(editor)) => editor.show(ui, context, panes),
            Some(FileEditor::Pattern(editor)) => editor.show(ui, context, panes),
            Some(FileEditor::Game(document)) => show_game_settings(ui, document, context),
            None => _ = CentralPanel::default().show(ui, |ui| self.welcome(ui, input.rewind.is_some())),
        }
        for link in links {
            self.follow_link(link, input.assets);
            ui.ctx().request_repaint();
        }
    }

    fn welcome(&mut self, ui: &mut Ui, has_frozen_game: bool) {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.35);
            ui.heading(if is_narrow(ui.ctx()) {
                "Choose what to edit under Files"
            } else if has_frozen_game {
                "Click anything in the game to edit its frame"
            } else if self.browser.lists_tree() {
                "Choose a picture on the left, to cut it into frames"
            } else {
                "Choose what to edit on the left"
            });
            ui.add_space(8.0);
            for command in [
                Command::NewSprite,
                Command::NewEnemy,
                Command::NewStage,
                Command::Open,
                Command::OpenFolder,
                Command::Help,
            ]
            .into_iter()
            .filter(|command| command.is_offered(false))
            {
                let (name, keys) = command.label();
                if ui.button(format!("{name} ({keys})")).clicked() {
                    self.commands.push(command);
                }
            }
        });
    }
}
