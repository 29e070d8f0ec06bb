//! The left panel: a tree of the files that can be edited, and of pictures, with thumbnails and search.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use egui::{RichText, Ui};
use lucide_icons::Icon;

use super::browser_rows::{FILE_HEIGHT, FOLDER_HEIGHT, file_row, folder_row, indented};
use super::file_list::{Entry, FileList, Place, Row};
use super::game_files::place_in_game;
use super::prompt::is_entered;
use super::thumbnail::Thumbnail;
use crate::editor::shared::commands::Command;
use crate::editor::shared::field::small_button;
use crate::editor::shared::theme::ERROR;
use crate::editor::shared::widgets::{icon_button, icon_text};
use crate::formats::{AssetKind, has_extension, list_files_below, path_within, project_file_for};
use crate::platform::{Watched, canonical_path, is_same_file};

/// The folders of a list with no more files than this start open.
const MAX_FILES_SHOWN_AT_FIRST: usize = 40;
/// No more thumbnails than this are made in one frame, so that scrolling never waits for pictures.
const MAX_NEW_THUMBNAILS: usize = 2;
/// At most this many of the folders that could not be read are named.
const MAX_PROBLEMS: usize = 3;

pub struct Browser {
    assets: PathBuf,
    place: Place,
    list: FileList,
    search: String,
    /// Whether a folder is open, for those that have been opened or shut.
    folders: HashMap<String, bool>,
    /// The file to scroll to in the next frame.
    revealed: Option<PathBuf>,
    thumbnails: HashMap<PathBuf, Thumbnail>,
}

impl Browser {
    pub fn new(assets: &Path) -> Self {
        Self {
            assets: assets.to_owned(),
            place: Place::Game(assets.to_owned()),
            list: FileList::default(),
            search: String::new(),
            folders: HashMap::new(),
            revealed: None,
            thumbnails: HashMap::new(),
        }
    }

    pub fn root(&self) -> &Path {
        self.place.folder()
    }

    pub fn list(&self) -> &FileList {
        &self.list
    }

    /// Whether it lists a folder that the user has opened, or a project.
    pub fn lists_tree(&self) -> bool {
        matches!(self.place, Place::Tree(_))
    }

    /// Whether it lists only what lies beside a file that is in no project.
    pub fn lists_one_folder(&self) -> bool {
        matches!(self.place, Place::Beside(_))
    }

    pub fn go_to(&mut self, place: Place) {
        let is_same_kind = std::mem::discriminant(&place) == std::mem::discriminant(&self.place);
        if !is_same_kind || !is_same_file(place.folder(), self.root()) {
            *self = Self { place, ..Self::new(&self.assets) };
        }
        self.refresh();
    }

    /// Goes to where this file is listed, unless that is here, and opens the folders that it lies in.
    pub fn reveal(&mut self, file: &Path) {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        self.go_to(match project_file_for(folder) {
            _ if self.lists_tree() && path_within(self.root(), file).is_some() => self.place.clone(),
            _ if place_in_game(&self.assets, file).is_some() => Place::Game(self.assets.clone()),
            Some(project) => Place::Tree(project.with_file_name("")),
            None => Place::Beside(folder.to_owned()),
        });
        let is_it = |entry: &&Entry| entry.path.file_name() == file.file_name() && is_same_file(&entry.path, file);
        if let Some(entry) = self.list.entries.iter().find(is_it) {
            self.folders.extend(entry.folders().map(|(path, _)| (path.to_owned(), true)));
            self.revealed = Some(entry.path.clone());
        }
    }

    /// Reads the list from the disk again, and forgets the thumbnails of files that have changed.
    pub fn refresh(&mut self) {
        self.list.read(&self.place);
        self.thumbnails.retain(|_, thumbnail| thumbnail.is_up_to_date() && !thumbnail.has_errors());
    }

    /// The names and paths of the PNG files that lie among the listed sprites.
    pub fn pictures(&self) -> Vec<(String, PathBuf)> {
        if let Place::Game(assets) = &self.place {
            return list_files_below(&assets.join(AssetKind::Sprite.folder()), "png").unwrap_or_default();
        }
        let paths = self.list.entries.iter().map(|entry| &entry.path).filter(|path| has_extension(path, "png"));
        paths.map(|path| (path.file_stem().unwrap_or_default().display().to_string(), path.clone())).collect()
    }

    /// What the list depends on, besides the asset folder.
    pub fn watched(&self) -> impl Iterator<Item = Watched> {
        let sources = self.thumbnails.values().flat_map(Thumbnail::sources);
        let elsewhere = sources.filter(|path| !path.parent().is_some_and(|folder| self.list.folders.contains(folder)));
        let folders = self.list.folders.iter().cloned().map(Watched::Folder);
        elsewhere.map(|path| Watched::File(path.to_owned())).chain(folders)
    }

    /// Returns the file that the user has chosen, if any.
    pub fn show(&mut self, ui: &mut Ui, open: Option<&Path>, commands: &mut Vec<Command>) -> Option<PathBuf> {
        ui.add_space(6.0);
        if !matches!(self.place, Place::Game(_)) {
            ui.horizontal(|ui| self.folder_bar(ui));
        }
        let is_search_entered = ui.horizontal(|ui| self.search_bar(ui, commands)).inner;
        for problem in self.list.problems.iter().take(MAX_PROBLEMS) {
            ui.colored_label(ERROR, problem.to_string());
        }
        if let more @ 1.. = self.list.problems.len().saturating_sub(MAX_PROBLEMS) {
            ui.colored_label(ERROR, format!("And {more} more."));
        }
        let opens_all = self.list.entries.len() <= MAX_FILES_SHOWN_AT_FIRST;
        let is_open = |path: &str| self.folders.get(path).copied().unwrap_or(opens_all || !path.contains('/'));
        let rows = if self.search.trim().is_empty() {
            self.list.rows(is_open)
        } else {
            self.list.matching(&self.search).into_iter().map(|entry| Row::File { entry, depth: 0 }).collect()
        };
        let mut chosen = None;
        match rows.first() {
            Some(Row::File { entry, .. }) if is_search_entered => chosen = Some(entry.path.clone()),
            Some(_) => {}
            None => _ = ui.weak("Nothing is found."),
        }
        let mut toggled = None;
        let mut new_thumbnails = 0;
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for row in rows {
                let height = if matches!(row, Row::File { .. }) { FILE_HEIGHT } else { FOLDER_HEIGHT };
                let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), height));
                if matches!(row, Row::File { entry, .. } if self.revealed.as_ref() == Some(&entry.path)) {
                    ui.scroll_to_rect(rect, None);
                }
                match row {
                    _ if !ui.is_rect_visible(rect) => {}
                    Row::Folder { path, name, depth } => {
                        if folder_row(ui, indented(rect, depth), path, name, is_open(path)) {
                            toggled = Some((path.to_owned(), !is_open(path)));
                        }
                    }
                    Row::File { entry, depth } => {
                        let path = &entry.path;
                        let is_due = self.thumbnails.get(path).is_none_or(|known| known.has_picture_come(ui.ctx()));
                        if is_due && new_thumbnails < MAX_NEW_THUMBNAILS {
                            new_thumbnails += 1;
                            self.thumbnails.insert(path.clone(), Thumbnail::new(ui.ctx(), entry, &self.list));
                            ui.ctx().request_repaint();
                        }
                        let is_current = open.is_some_and(|open| is_same_file(open, path));
                        if file_row(ui, indented(rect, depth), entry, self.thumbnails.get(path), is_current) {
                            chosen = Some(path.clone());
                        }
                    }
                }
            }
        });
        self.revealed = None;
        self.folders.extend(toggled);
        chosen
    }

    fn folder_bar(&mut self, ui: &mut Ui) {
        let real = canonical_path(self.root()).unwrap_or_else(|_| self.root().to_owned());
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if small_button(ui, Icon::X, "Back to the game's files") {
                self.go_to(Place::Game(self.assets.clone()));
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.label(icon_text(Icon::FolderOpen));
                let name = RichText::new(real.file_name().unwrap_or(real.as_os_str()).to_string_lossy()).strong();
                ui.add(egui::Label::new(name).truncate()).on_hover_text(real.display().to_string());
            });
        });
    }

    /// Returns whether Enter was pressed in the search field.
    fn search_bar(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) -> bool {
        let width = ui.available_width() - 38.0;
        let field = ui.add(egui::TextEdit::singleline(&mut self.search).hint_text("Search").desired_width(width));
        let new = icon_button(ui, Icon::Plus, "New", None);
        if matches!(self.place, Place::Game(_)) {
            egui::Popup::menu(&new).show(|ui| {
                for command in [Command::NewSprite, Command::NewEnemy, Command::NewStage, Command::GameSettings] {
                    let (name, keys) = command.label();
                    if ui.add(egui::Button::new(name).shortcut_text(keys)).clicked() {
                        commands.push(command);
                    }
                }
            });
        } else if new.on_hover_text(Command::NewSprite.hint()).clicked() {
            commands.push(Command::NewSprite);
        }
        is_entered(&field)
    }
}
