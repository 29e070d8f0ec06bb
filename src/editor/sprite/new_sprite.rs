//! The form that cuts a PNG into a new sprite.

use std::path::{Path, PathBuf};

use egui::{Color32, Sense, Stroke, StrokeKind, Ui};
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Frame, MAX_FRAME_TICKS};

use super::dialogs::Prompt;
use super::paint::{Sheet, Sheets, fitted, on_screen};
use super::theme::{ACCENT, ERROR, STAGE, number};
use crate::formats::list_files;
use crate::import::Grid;

type Cells = Result<Vec<[u32; 4]>, String>;

pub struct NewSprite {
    path: String,
    /// For the picture at `path`, once that has been read.
    cut: Option<(Grid, Cells)>,
    error: String,
}

impl NewSprite {
    pub fn new(picture: Option<PathBuf>) -> Self {
        Self {
            path: picture.map(|path| path.display().to_string()).unwrap_or_default(),
            cut: None,
            error: String::new(),
        }
    }

    /// `Some` when it is over, with the new file if one was made.
    pub fn show(&mut self, ui: &mut Ui, prompt: Prompt, folder: &Path, sheets: &mut Sheets) -> Option<Option<PathBuf>> {
        ui.heading("New sprite from a PNG");
        self.choose_picture(ui, folder);
        let picture = PathBuf::from(self.path.trim().trim_matches('"'));
        let sheet = picture.is_file().then(|| sheets.get(ui.ctx(), &picture));
        match &sheet {
            Some(Ok(sheet)) => self.cut_picture(ui, sheet),
            Some(Err(problem)) => drop(ui.colored_label(ERROR, &problem.cause)),
            None if self.path.is_empty() => {}
            None => drop(ui.weak("There is no such file.")),
        }
        if !self.error.is_empty() {
            ui.colored_label(ERROR, &self.error);
        }
        match (prompt.choose(ui, &["Create", "Cancel"])?, sheet, &self.cut) {
            (0, Some(Ok(sheet)), Some((grid, _))) => {
                grid.create(&picture, &sheet.image).map_err(|why| self.error = why).ok().map(Some)
            }
            (0, ..) => None,
            _ => Some(None),
        }
    }

    fn choose_picture(&mut self, ui: &mut Ui, folder: &Path) {
        let before = self.path.clone();
        let hint = "Type the picture's path, or drop it on this window";
        let field = ui.add(egui::TextEdit::singleline(&mut self.path).hint_text(hint).desired_width(f32::INFINITY));
        if before.is_empty() {
            field.request_focus();
            let pictures = list_files(folder, "png").unwrap_or_default().into_iter();
            ui.horizontal_wrapped(|ui| {
                for (name, path) in
                    pictures.filter(|(_, path)| path.is_file() && !path.with_extension("toml").exists()).take(24)
                {
                    if ui.button(format!("{name}.png")).clicked() {
                        self.path = path.display().to_string();
                    }
                }
            });
        }
        if self.path != before {
            (self.cut, self.error) = (None, String::new());
        }
    }

    fn cut_picture(&mut self, ui: &mut Ui, sheet: &Sheet) {
        let (width, height) = sheet.image.dimensions();
        let mut grid = self.cut.as_ref().map_or_else(|| Grid::guess(&sheet.image), |(grid, _)| *grid);
        ui.horizontal(|ui| {
            number(ui, "Cell width", &mut grid.cell.x, 1..=width);
            number(ui, "height", &mut grid.cell.y, 1..=height);
            number(ui, "Ticks a frame", &mut grid.ticks, 1..=MAX_FRAME_TICKS);
            number(ui, "Scale", &mut grid.scale, 0.01..=100.0).on_hover_text("Field units to a pixel");
        });
        self.cut.take_if(|(before, _)| *before != grid);
        let (_, cells) = self.cut.get_or_insert_with(|| (grid, grid.cells(&sheet.image)));

        let size =
            egui::vec2(ui.available_width(), (ui.available_width() * height as f32 / width as f32 + 16.0).min(280.0));
        let (response, painter) = ui.allocate_painter(size, Sense::hover());
        let whole = Frame::default().with_source([0, 0, width, height]);
        let lens = fitted(whole.picture(), response.rect.shrink(8.0));
        painter.rect_filled(response.rect, 4.0, STAGE);
        sheet.draw(&painter, &whole, lens, Color32::WHITE);
        for cell in cells.iter().flatten() {
            let cell = on_screen(lens.rect(Rect::from_xywh(cell.map(|number| number as f32))));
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
