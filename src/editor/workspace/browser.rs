//! The list of terrain and sprites, with thumbnails and search.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use egui::{Align2, Color32, FontId, Sense, Ui};
use hitframe_core::sprite::Frame;

use super::commands::Command;
use super::dialogs::Leave;
use super::paint::{Sheet, fitted};
use super::theme::{DIM, ERROR, STAGE, describe};
use super::{Editor, files};
use crate::editor::cursor::Cursor;
use crate::editor::reload::{Stamp, stamp};
use crate::formats::{is_terrain, list_files, list_files_below, load_image, load_sprite, load_terrain, path_within};

const TERRAIN: &str = "terrain";
const ROW: f32 = 44.0;
/// Pixels along a thumbnail's longer side, at most.
const THUMBNAIL: u32 = 96;

struct Summary {
    /// `None` if the file cannot be read.
    picture: Option<Sheet>,
    text: String,
    /// The files that it was made from, as they then were.
    sources: Vec<(PathBuf, Stamp)>,
}

impl Summary {
    fn new(context: &egui::Context, path: &Path) -> Self {
        let mut sources = vec![(path.to_owned(), stamp(path))];
        let read = cover(path).and_then(|(image, [x, y, width, height], text)| {
            let image = path.with_file_name(image);
            sources.push((image.clone(), stamp(&image)));
            let part = image::imageops::crop_imm(&load_image(&image).ok()?, x, y, width, height).to_image();
            let [width, height] =
                [width, height].map(|side| (side * THUMBNAIL / width.max(height).max(THUMBNAIL)).max(1));
            Some((Sheet::new(context, image::imageops::thumbnail(&part, width, height)), text))
        });
        let (picture, text) = read.unzip();
        Self { picture, text: text.unwrap_or_else(|| "has errors".to_owned()), sources }
    }
}

/// A file's sheet, the rectangle of it that stands for the file, and a caption.
fn cover(path: &Path) -> Option<(String, [u32; 4], String)> {
    if is_terrain(path) {
        let terrain = load_terrain(path).ok()?;
        let side = terrain.image_size.min_element().min(2 * THUMBNAIL);
        return Some((terrain.image, [0, 0, side, side], TERRAIN.to_owned()));
    }
    let sprite = load_sprite(path).ok()?;
    let animations = sprite.animations.items();
    let shown =
        animations.iter().rev().max_by_key(|animation| animation.frames.iter().any(|frame| !frame.boxes.is_empty()))?;
    let frames: usize = animations.iter().map(|animation| animation.frames.len()).sum();
    let text = format!("{frames} frame{}", if frames == 1 { "" } else { "s" });
    Some((sprite.image.clone(), shown.frames[shown.frames.len() / 3].source, text))
}

pub struct Browser {
    /// The game's sprites.
    home: PathBuf,
    folder: PathBuf,
    search: String,
    files: Vec<(String, PathBuf)>,
    summaries: HashMap<PathBuf, Summary>,
}

impl Browser {
    pub fn new(folder: PathBuf) -> Self {
        Self { home: folder.clone(), folder, search: String::new(), files: Vec::new(), summaries: HashMap::new() }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn show_folder_of(&mut self, file: &Path) {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let homes = [self.home.clone(), self.home.with_file_name(TERRAIN)];
        let folder = if homes.iter().any(|home| path_within(home, file).is_some()) { &self.home } else { folder };
        if !files::is_same(folder, &self.folder) {
            *self = Self { folder: folder.to_owned(), ..Self::new(self.home.clone()) };
        }
        self.refresh();
    }

    pub fn refresh(&mut self) {
        let terrain = (self.folder == self.home).then(|| self.home.with_file_name(TERRAIN));
        let folders = terrain.iter().chain([&self.folder]);
        let list = if terrain.is_some() { list_files_below } else { list_files };
        self.files = folders.flat_map(|folder| list(folder, "toml").unwrap_or_default()).collect();
        self.summaries.retain(|_, summary| summary.sources.iter().all(|(path, then)| stamp(path) == *then));
    }
}

impl Editor {
    pub(super) fn browser(&mut self, ui: &mut Ui) {
        let open = self.open.file().map(|document| document.path().to_owned());
        if self.browser.folder != self.browser.home {
            ui.add(egui::Label::new(egui::RichText::new(self.browser.folder.display().to_string()).weak()).truncate());
            if ui.button("Back to the game's sprites").clicked() {
                self.browser = Browser::new(self.browser.home.clone());
                self.browser.refresh();
            }
        }
        let Browser { search, files, summaries, .. } = &mut self.browser;
        ui.add_space(6.0);
        let field = ui.horizontal(|ui| {
            let field = ui
                .add(egui::TextEdit::singleline(search).hint_text("Search").desired_width(ui.available_width() - 58.0));
            self.commands.extend(
                ui.button("New").on_hover_text("New sprite from a PNG").clicked().then_some(Command::NewSprite),
            );
            field
        });
        let wanted = search.trim().to_lowercase();
        let found: Vec<_> = files.iter().filter(|(name, _)| name.to_lowercase().contains(&wanted)).collect();
        let entered = field.inner.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let mut chosen = found.first().filter(|_| entered).map(|(_, path)| path.clone());
        if found.is_empty() {
            ui.weak("No sprite is found.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, found.len(), |ui, rows| {
            // A couple a frame, so that scrolling never waits for pictures.
            for (_, path) in
                found[rows.clone()].iter().filter(|(_, path)| !summaries.contains_key(path)).take(2).collect::<Vec<_>>()
            {
                summaries.insert(path.clone(), Summary::new(ui.ctx(), path));
                ui.ctx().request_repaint();
            }
            for (name, path) in &found[rows] {
                if row(ui, name, summaries.get(path), open.as_ref().is_some_and(|open| files::is_same(open, path))) {
                    chosen = Some(path.clone());
                }
            }
        });
        if let Some(path) = chosen {
            self.leave(Leave::Open(path, Cursor::default()));
        }
    }
}

/// Whether it was clicked.
fn row(ui: &mut Ui, name: &str, summary: Option<&Summary>, is_open: bool) -> bool {
    let (response, painter) = ui.allocate_painter(egui::vec2(ui.available_width(), ROW), Sense::click());
    describe(&response, format!("Sprite {name}"));
    let (rect, visuals) = (response.rect, ui.style().interact_selectable(&response, is_open));
    if is_open || response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 4.0, visuals.weak_bg_fill);
    }
    let well = egui::Rect::from_min_size(rect.min, egui::Vec2::splat(ROW)).shrink(2.0);
    painter.rect_filled(well, 3.0, STAGE);
    let text = egui::pos2(well.right() + 8.0, rect.center().y);
    painter.text(
        text + egui::vec2(0.0, 2.0),
        Align2::LEFT_BOTTOM,
        name,
        FontId::proportional(13.0),
        visuals.text_color(),
    );
    if let Some(Summary { picture, text: detail, .. }) = summary {
        let color = if picture.is_some() { DIM } else { ERROR };
        painter.text(text + egui::vec2(0.0, 3.0), Align2::LEFT_TOP, detail, FontId::proportional(11.0), color);
        for sheet in picture.iter() {
            let whole = Frame::default().with_source([0, 0, sheet.image.width(), sheet.image.height()]);
            sheet.draw(&painter, &whole, fitted(whole.picture(), well.shrink(1.0)), Color32::WHITE);
        }
    }
    response.clicked()
}
