//! The form that cuts a PNG into a new sprite.

use std::path::{Path, PathBuf};

use egui::{Color32, Sense, Stroke, StrokeKind, Ui};
use glam::UVec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, Frame, MAX_FRAME_TICKS, Play, Sprite};
use image::RgbaImage;

use super::browser::Browser;
use super::prompt::{FormState, Prompt};
use crate::editor::shared::paint::{fit_view, to_egui};
use crate::editor::shared::sheet::{Sheet, Sheets};
use crate::editor::shared::theme::{ACCENT, BACKDROP, ERROR};
use crate::editor::shared::widgets::number_field;
use crate::formats::{has_extension, is_terrain, load_sprite, load_terrain, sprite_text};
use crate::import::Grid;
use crate::platform::{can_drop_files, exists, is_file, is_same_file, is_taken, save_atomically};

/// The form suggests at most this many pictures that have no sprite yet.
const MAX_SUGGESTIONS: usize = 24;

/// The rectangles of a grid's frames, or why the grid does not fit the picture.
type Cells = Result<Vec<[u32; 4]>, String>;

pub struct NewSpriteForm {
    path: String,
    /// The name of the sprite's file. While it is empty, the picture's name is used.
    name: String,
    /// How the picture at `path` is cut, once it has been read.
    cut: Option<(Grid, Cells)>,
    error: String,
}

impl NewSpriteForm {
    pub fn new(picture: Option<&Path>) -> Self {
        let path = picture.map(|path| path.display().to_string()).unwrap_or_default();
        Self { path, name: String::new(), cut: None, error: String::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, prompt: Prompt, browser: &Browser, sheets: &mut Sheets) -> FormState {
        ui.heading("New sprite from a PNG");
        self.choose_picture(ui, browser);
        if self.path.is_empty() && ui.button("Choose a file...").clicked() {
            return FormState::WantsFile;
        }
        let picture = PathBuf::from(self.path.trim().trim_matches('"'));
        let sheet = is_file(&picture).then(|| sheets.get(ui.ctx(), &picture));
        match &sheet {
            Some(Ok(sheet)) => self.cut_picture(ui, sheet),
            Some(Err(missing)) => missing.show(ui),
            None if self.path.is_empty() => {}
            None => _ = ui.weak("There is no such file."),
        }
        let file = self.choose_file(ui, &picture);
        if matches!(sheet, Some(Ok(_))) && is_taken(&file) {
            ui.colored_label(ACCENT, format!("{} exists already. Open it, or type another name.", file.display()));
            return match prompt.buttons(ui, &["Open it", "Cancel"]) {
                Some("Open it") => FormState::Created(file),
                Some(_) => FormState::Cancelled,
                None => FormState::Open,
            };
        }
        if !self.error.is_empty() {
            ui.colored_label(ERROR, &self.error);
        }
        match (prompt.buttons(ui, &["Create", "Cancel"]), sheet, &self.cut) {
            (Some("Create"), Some(Ok(sheet)), Some((grid, _))) => {
                match create_sprite(*grid, &picture, &sheet.image, file) {
                    Ok(file) => FormState::Created(file),
                    Err(why) => {
                        self.error = why;
                        FormState::Open
                    }
                }
            }
            (Some("Cancel"), ..) => FormState::Cancelled,
            _ => FormState::Open,
        }
    }

    fn choose_picture(&mut self, ui: &mut Ui, browser: &Browser) {
        let old_path = self.path.clone();
        let hint = if can_drop_files() {
            "Type the picture's path, or drop it on this window"
        } else {
            "Type the picture's path"
        };
        let field = ui.add(egui::TextEdit::singleline(&mut self.path).hint_text(hint).desired_width(f32::INFINITY));
        if old_path.is_empty() {
            field.request_focus();
            let pictures = browser.pictures().into_iter();
            let unused = pictures.filter(|(_, path)| is_file(path) && !exists(&path.with_extension("toml")));
            ui.horizontal_wrapped(|ui| {
                for (name, path) in unused.take(MAX_SUGGESTIONS) {
                    if ui.button(format!("{name}.png")).clicked() {
                        self.path = path.display().to_string();
                    }
                }
            });
        }
        if self.path != old_path {
            self.cut = None;
            self.error.clear();
        }
    }

    /// Adds the field for the sprite's name, and gives the path of its file, which lies beside the picture.
    fn choose_file(&mut self, ui: &mut Ui, picture: &Path) -> PathBuf {
        let stem = picture.file_stem().unwrap_or_default().to_string_lossy();
        ui.horizontal(|ui| {
            let label = ui.weak("Sprite name");
            ui.add(egui::TextEdit::singleline(&mut self.name).hint_text(&*stem)).labelled_by(label.id);
        });
        self.name.retain(|character| !matches!(character, '/' | '\\' | ':'));
        let name = if self.name.trim().is_empty() { &stem } else { self.name.trim() };
        picture.with_file_name(format!("{name}.toml"))
    }

    /// Adds the grid's fields, and a preview of its cells on the picture.
    fn cut_picture(&mut self, ui: &mut Ui, sheet: &Sheet) {
        let (width, height) = sheet.image.dimensions();
        let mut grid = self.cut.as_ref().map_or_else(|| Grid::guess(&sheet.image), |(grid, _)| *grid);
        ui.horizontal_wrapped(|ui| {
            number_field(ui, "Cell width", &mut grid.cell.x, 1..=width);
            number_field(ui, "height", &mut grid.cell.y, 1..=height);
            number_field(ui, "Ticks a frame", &mut grid.ticks, 1..=MAX_FRAME_TICKS);
            number_field(ui, "Scale", &mut grid.scale, 0.01..=100.0).on_hover_text("Field units to a pixel");
        });
        if self.cut.as_ref().is_some_and(|(old_grid, _)| *old_grid != grid) {
            self.cut = None;
        }
        let (_, cells) = self.cut.get_or_insert_with(|| (grid, grid.cells(&sheet.image)));

        let size =
            egui::vec2(ui.available_width(), (ui.available_width() * height as f32 / width as f32 + 16.0).min(280.0));
        let (response, painter) = ui.allocate_painter(size, Sense::hover());
        let whole = Frame::default().with_source([0, 0, width, height]);
        let view = fit_view(whole.picture(), response.rect.shrink(8.0));
        painter.rect_filled(response.rect, 4.0, BACKDROP);
        sheet.draw(&painter, &whole, view, Color32::WHITE);
        for cell in cells.iter().flatten() {
            let cell = to_egui(view.rect(Rect::from_xywh(cell.map(|number| number as f32))));
            painter.rect_stroke(cell, 0.0, Stroke::new(1.0, ACCENT), StrokeKind::Middle);
        }
        match cells {
            Ok(cells) => ui.weak(format!(
                "{} frames. Blank cells are left out. The file is written beside the picture.",
                cells.len()
            )),
            Err(why) => ui.colored_label(ERROR, &*why),
        };
    }
}

/// The sprite or terrain that lies beside a PNG under the same name, unless that shows another picture.
pub fn file_made_from(picture: &Path) -> Option<PathBuf> {
    let file = picture.with_extension("toml");
    if !has_extension(picture, "png") || !is_file(&file) {
        return None;
    }
    let image = if is_terrain(&file) { load_terrain(&file).ok()?.image } else { load_sprite(&file).ok()?.image };
    is_same_file(&file.with_file_name(image), picture).then_some(file)
}

/// Writes a sprite file at `path`, which lies beside the picture, and returns that path.
fn create_sprite(grid: Grid, picture: &Path, sheet: &RgbaImage, path: PathBuf) -> Result<PathBuf, String> {
    let frame = |source| Frame::new(source, grid.ticks).with_pivot(grid.cell.as_vec2() / 2.0);
    let animation = Animation::new(Play::Loop, grid.cells(sheet)?.into_iter().map(frame).collect());
    let image = picture.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let animations = [("default", animation)].into_iter().collect();
    let sprite = Sprite::new(image, UVec2::ZERO).with_scale(grid.scale).with_animations(animations);
    save_atomically(&path, sprite_text(&sprite).as_bytes()).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(path)
}
