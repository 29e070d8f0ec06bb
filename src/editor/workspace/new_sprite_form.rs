//! The form that cuts a PNG into a new sprite.

use std::path::{Path, PathBuf};

use egui::{Color32, Sense, Stroke, StrokeKind, Ui};
use glam::UVec2;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Animation, Frame, MAX_FRAME_TICKS, Play, Sprite, Table};
use image::RgbaImage;

use super::browser::Browser;
use super::new_file::{check_name, create_file, remove_forbidden_characters, typed_name};
use super::prompt::{FormState, Prompt};
use crate::editor::shared::paint::{fit_view, to_egui};
use crate::editor::shared::sheet::{Sheet, Sheets};
use crate::editor::shared::theme::{ACCENT, BACKDROP, ERROR};
use crate::editor::shared::widgets::{number_field, set_accessible_label};
use crate::editor::shared::words::counted;
use crate::formats::{AssetKind, Assets, look_alike, path_within, read_bytes, sprite_text};
use crate::import::Grid;
use crate::platform::{can_drop_files, exists, is_file, is_read_only, is_taken};

/// The form suggests at most this many pictures that have no sprite yet.
const MAX_SUGGESTIONS: usize = 24;
/// The form has a field for the name of this many rows. The others can be renamed afterwards.
const MAX_NAMED_ROWS: usize = 12;
const MAX_PREVIEW_HEIGHT: f32 = 240.0;

/// The rectangles of a grid's frames, or why the grid does not fit the picture.
type Cells = Result<Vec<[u32; 4]>, String>;

pub struct NewSpriteForm {
    path: String,
    /// The name of the sprite's file. While it is empty, the picture's name is used.
    name: String,
    /// How the picture at `path` is cut, once it has been read.
    cut: Option<(Grid, Cells)>,
    /// Whether each row becomes an animation, and the names that have been typed for the first rows.
    has_animation_for_each_row: bool,
    row_names: [String; MAX_NAMED_ROWS],
    /// Whether a picture from elsewhere is copied among the game's sprites, once the user has said.
    copies_into_game: Option<bool>,
    error: String,
}

impl NewSpriteForm {
    pub fn new(picture: Option<&Path>) -> Self {
        let path = picture.map(|path| path.display().to_string()).unwrap_or_default();
        Self {
            path,
            name: String::new(),
            cut: None,
            has_animation_for_each_row: false,
            row_names: Default::default(),
            copies_into_game: None,
            error: String::new(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        prompt: Prompt,
        browser: &Browser,
        sheets: &mut Sheets,
        assets: Option<&Assets>,
    ) -> FormState {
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
        let is_picture_read = matches!(sheet, Some(Ok(_)));
        let home = if is_picture_read && !browser.lists_tree() { self.choose_home(ui, &picture, assets) } else { None };
        let file = self.choose_file(ui, home.as_ref().unwrap_or(&picture));
        if is_picture_read && let Some(taken) = file_with_name_of(&file, assets) {
            ui.colored_label(ACCENT, format!("{} exists already. Open it, or type another name.", taken.display()));
            return match prompt.buttons(ui, &["Open it", "Cancel"]) {
                Some("Open it") => FormState::Created(taken),
                Some(_) => FormState::Cancelled,
                None => FormState::Open,
            };
        }
        if !self.error.is_empty() {
            ui.colored_label(ERROR, &self.error);
        }
        match (prompt.buttons(ui, &["Create", "Cancel"]), sheet, &self.cut) {
            (Some("Create"), Some(Ok(sheet)), Some((grid, _))) => {
                let copy = home.is_some().then(|| file.with_extension("png"));
                match self.create_sprite(*grid, &picture, copy, &sheet.image, &file) {
                    Ok(()) => FormState::Created(file),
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

    /// Offers to copy a picture into the game, and gives the path that it would have there. That is the usual thing for
    /// a game of the user's own, which is one that has an id.
    fn choose_home(&mut self, ui: &mut Ui, picture: &Path, assets: Option<&Assets>) -> Option<PathBuf> {
        let assets = assets?;
        let sprites = assets.folder.join(AssetKind::Sprite.folder());
        if is_read_only(&sprites) || path_within(&sprites, picture).is_some() {
            return None;
        }
        let mut copies = self.copies_into_game.unwrap_or(assets.content.rules.identity.id.is_some());
        if ui.checkbox(&mut copies, "Copy the picture into the game").changed() {
            self.copies_into_game = Some(copies);
        }
        if copies { Some(sprites.join(picture.file_name()?)) } else { None }
    }

    /// Adds the field for the sprite's name, and gives the path of its file, which lies beside the picture.
    fn choose_file(&mut self, ui: &mut Ui, picture: &Path) -> PathBuf {
        let stem = picture.file_stem().unwrap_or_default().to_string_lossy();
        ui.horizontal(|ui| {
            let label = ui.weak("Sprite name");
            ui.add(egui::TextEdit::singleline(&mut self.name).hint_text(&*stem)).labelled_by(label.id);
        });
        remove_forbidden_characters(&mut self.name);
        let typed = typed_name(&self.name);
        let name = if typed.is_empty() { &stem } else { typed };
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
        ui.horizontal_wrapped(|ui| {
            number_field(ui, "Margin x", &mut grid.margin.x, 0..=width).on_hover_text("Left of the first column");
            number_field(ui, "Margin y", &mut grid.margin.y, 0..=height).on_hover_text("Above the first row");
            number_field(ui, "Spacing x", &mut grid.spacing.x, 0..=width).on_hover_text("Between two columns");
            number_field(ui, "Spacing y", &mut grid.spacing.y, 0..=height).on_hover_text("Between two rows");
        });
        if self.cut.as_ref().is_some_and(|(old_grid, _)| *old_grid != grid) {
            self.cut = None;
        }
        let (_, cells) = self.cut.get_or_insert_with(|| (grid, grid.cells(&sheet.image)));

        let size = egui::vec2(
            ui.available_width(),
            (ui.available_width() * height as f32 / width as f32 + 16.0).min(MAX_PREVIEW_HEIGHT),
        );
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
            Ok(cells) => ui.weak(format!("{}. Blank cells are left out.", counted(cells.len(), "frame"))),
            Err(why) => ui.colored_label(ERROR, &*why),
        };
        let row_count = cells.as_deref().map_or(0, |cells| rows(cells).count());
        if row_count > 1 {
            self.row_fields(ui, row_count);
        }
    }

    fn row_fields(&mut self, ui: &mut Ui, row_count: usize) {
        ui.checkbox(&mut self.has_animation_for_each_row, "An animation for each row");
        if !self.has_animation_for_each_row {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for (row, name) in self.row_names.iter_mut().enumerate().take(row_count) {
                let field = egui::TextEdit::singleline(name).hint_text(row_name(row)).desired_width(72.0);
                set_accessible_label(&ui.add(field), format!("Name of row {}", row + 1));
            }
        });
    }

    /// Writes a sprite file at `path`, which lies beside the picture or the `copy` that is to be made of it.
    fn create_sprite(
        &self,
        grid: Grid,
        picture: &Path,
        copy: Option<PathBuf>,
        sheet: &RgbaImage,
        path: &Path,
    ) -> Result<(), String> {
        check_name(&path.file_name().unwrap_or_default().to_string_lossy())?;
        let cells = grid.cells(sheet)?;
        let animation = |cells: &[[u32; 4]]| {
            Animation::new(Play::Loop, cells.iter().map(|&source| Frame::new(source, grid.ticks)).collect())
        };
        let mut animations = Table::default();
        if self.has_animation_for_each_row {
            for (row, cells) in rows(&cells).enumerate() {
                let typed = self.row_names.get(row).map(|name| name.trim()).filter(|name| !name.is_empty());
                let name = animations.fresh_name(typed.unwrap_or(&row_name(row)));
                animations.add(name, animation(cells));
            }
        } else {
            animations.add("default", animation(&cells));
        }
        if let Some(copy) = &copy {
            create_file(copy, &read_bytes(picture).map_err(|problem| problem.to_string())?)?;
        }
        let image = copy.as_deref().unwrap_or(picture).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let sprite = Sprite::new(image, UVec2::ZERO).with_scale(grid.scale).with_animations(animations);
        create_file(path, sprite_text(&sprite).as_bytes())
    }
}

/// The file that has a new sprite's name already. In a game, that may lie in another of the sprites' folders.
fn file_with_name_of(file: &Path, assets: Option<&Assets>) -> Option<PathBuf> {
    if is_taken(file) {
        return Some(file.to_owned());
    }
    let assets = assets?;
    path_within(&assets.folder.join(AssetKind::Sprite.folder()), file)?;
    let name = file.file_stem()?.to_string_lossy();
    let known = assets.names_of(AssetKind::Sprite).find(|known| look_alike(known, &name))?;
    Some(assets.file_of(AssetKind::Sprite, known))
}

/// The cells of each row that has any.
fn rows(cells: &[[u32; 4]]) -> impl Iterator<Item = &[[u32; 4]]> {
    cells.chunk_by(|a, b| a[1] == b[1])
}

fn row_name(row: usize) -> String {
    format!("row-{}", row + 1)
}
