//! The left panel: the list of terrain and sprites, with thumbnails and search.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use egui::{Align2, Color32, FontId, Sense, Ui};
use hitframe_core::sprite::Frame;

use super::thumbnail::Thumbnail;
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::fit_view;
use crate::editor::shared::theme::{BACKDROP, DIM, ERROR};
use crate::editor::shared::widgets::set_accessible_label;
use crate::formats::{AssetKind, list_files, list_files_below, path_within};
use crate::platform::{Watched, is_same_file};

/// The kinds of asset that the list shows, in its order.
const KINDS: [AssetKind; 2] = [AssetKind::Terrain, AssetKind::Sprite];
const ROW_HEIGHT: f32 = 44.0;
/// No more thumbnails than this are made in one frame, so that scrolling never waits for pictures.
const MAX_NEW_THUMBNAILS: usize = 2;

pub struct Browser {
    assets: PathBuf,
    /// While a file from outside the game is open, the list shows that file's folder in place of the game's files.
    other_folder: Option<PathBuf>,
    search: String,
    /// The name and the path of each listed file.
    files: Vec<(String, PathBuf)>,
    thumbnails: HashMap<PathBuf, Thumbnail>,
}

/// Whether a file is one of the sprites or the terrain in an asset folder.
pub fn is_asset(assets: &Path, file: &Path) -> bool {
    KINDS.iter().any(|kind| path_within(&assets.join(kind.folder()), file).is_some())
}

impl Browser {
    pub fn new(assets: &Path) -> Self {
        Self {
            assets: assets.to_owned(),
            other_folder: None,
            search: String::new(),
            files: Vec::new(),
            thumbnails: HashMap::new(),
        }
    }

    /// Lists the game's files if this is one of them, and otherwise those beside it.
    pub fn show_folder_of(&mut self, file: &Path) {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let wanted = if is_asset(&self.assets, file) { None } else { Some(folder) };
        let is_listed = match (wanted, &self.other_folder) {
            (Some(wanted), Some(listed)) => is_same_file(wanted, listed),
            (None, None) => true,
            _ => false,
        };
        if !is_listed {
            *self = Self { other_folder: wanted.map(Path::to_owned), ..Self::new(&self.assets) };
        }
        self.refresh();
    }

    /// Reads the list from the disk again, and forgets the thumbnails of files that have changed.
    pub fn refresh(&mut self) {
        self.files = self.list(&KINDS, "toml");
        self.thumbnails.retain(|_, thumbnail| thumbnail.is_up_to_date());
    }

    /// The names and paths of the PNG files that lie among the listed sprites.
    pub fn pictures(&self) -> Vec<(String, PathBuf)> {
        self.list(&[AssetKind::Sprite], "png")
    }

    fn list(&self, kinds: &[AssetKind], extension: &str) -> Vec<(String, PathBuf)> {
        if let Some(folder) = &self.other_folder {
            return list_files(folder, extension).unwrap_or_default();
        }
        let folders = kinds.iter().map(|kind| self.assets.join(kind.folder()));
        folders.flat_map(|folder| list_files_below(&folder, extension).unwrap_or_default()).collect()
    }

    /// What the list depends on, besides the asset folder.
    pub fn watched(&self) -> impl Iterator<Item = Watched> {
        let sources = self.thumbnails.values().flat_map(Thumbnail::sources);
        let elsewhere = sources.filter(|path| path.parent() != self.other_folder.as_deref());
        elsewhere.map(|path| Watched::File(path.to_owned())).chain(self.other_folder.clone().map(Watched::Folder))
    }

    /// Returns the file that the user has chosen, if any.
    pub fn show(&mut self, ui: &mut Ui, open: Option<&Path>, commands: &mut Vec<Command>) -> Option<PathBuf> {
        if let Some(folder) = &self.other_folder {
            ui.add(egui::Label::new(egui::RichText::new(folder.display().to_string()).weak()).truncate());
            if ui.button("Back to the game's sprites").clicked() {
                *self = Self::new(&self.assets);
                self.refresh();
            }
        }
        ui.add_space(6.0);
        let is_entered = ui.horizontal(|ui| self.search_bar(ui, commands)).inner;
        let wanted = self.search.trim().to_lowercase();
        let found: Vec<_> = self.files.iter().filter(|(name, _)| name.to_lowercase().contains(&wanted)).collect();
        let mut chosen = None;
        match found.first() {
            Some((_, path)) if is_entered => chosen = Some(path.clone()),
            Some(_) => {}
            None => _ = ui.weak("No sprite is found."),
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, found.len(), |ui, rows| {
            let mut new_thumbnails = 0;
            for (name, path) in &found[rows] {
                let is_due = self.thumbnails.get(path).is_none_or(|thumbnail| thumbnail.has_picture_come(ui.ctx()));
                if is_due && new_thumbnails < MAX_NEW_THUMBNAILS {
                    new_thumbnails += 1;
                    self.thumbnails.insert(path.clone(), Thumbnail::new(ui.ctx(), path));
                    ui.ctx().request_repaint();
                }
                if row(ui, name, self.thumbnails.get(path), open.is_some_and(|open| is_same_file(open, path))) {
                    chosen = Some(path.clone());
                }
            }
        });
        chosen
    }

    /// Returns whether Enter was pressed in the search field.
    fn search_bar(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) -> bool {
        let width = ui.available_width() - 58.0;
        let field = ui.add(egui::TextEdit::singleline(&mut self.search).hint_text("Search").desired_width(width));
        if ui.button("New").on_hover_text("New sprite from a PNG").clicked() {
            commands.push(Command::NewSprite);
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter))
    }
}

/// Adds a file's row, and returns whether it was clicked.
fn row(ui: &mut Ui, name: &str, thumbnail: Option<&Thumbnail>, is_open: bool) -> bool {
    let (response, painter) = ui.allocate_painter(egui::vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    set_accessible_label(&response, format!("Sprite {name}"));
    let rect = response.rect;
    let visuals = ui.style().interact_selectable(&response, is_open);
    if is_open || response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 4.0, visuals.weak_bg_fill);
    }
    let square = egui::Rect::from_min_size(rect.min, egui::Vec2::splat(ROW_HEIGHT)).shrink(2.0);
    painter.rect_filled(square, 3.0, BACKDROP);
    let text = egui::pos2(square.right() + 8.0, rect.center().y);
    painter.text(
        text + egui::vec2(0.0, 2.0),
        Align2::LEFT_BOTTOM,
        name,
        FontId::proportional(13.0),
        visuals.text_color(),
    );
    if let Some(thumbnail @ Thumbnail { picture, caption, .. }) = thumbnail {
        let color = if thumbnail.has_errors() { ERROR } else { DIM };
        painter.text(text + egui::vec2(0.0, 3.0), Align2::LEFT_TOP, caption, FontId::proportional(11.0), color);
        if let Some(sheet) = picture {
            let whole = Frame::default().with_source([0, 0, sheet.image.width(), sheet.image.height()]);
            sheet.draw(&painter, &whole, fit_view(whole.picture(), square.shrink(1.0)), Color32::WHITE);
        }
    }
    response.clicked()
}
