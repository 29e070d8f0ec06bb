//! Draws the rows of the tree of files.

use egui::{Align2, Color32, FontId, Sense, Ui};
use hitframe_core::sprite::Frame;
use lucide_icons::Icon;

use super::file_list::Entry;
use super::thumbnail::{Thumbnail, icon_of};
use crate::editor::shared::paint::fit_view;
use crate::editor::shared::theme::{BACKDROP, DIM, ERROR};
use crate::editor::shared::widgets::set_accessible_label;
use crate::formats::AssetKind;

pub const FILE_HEIGHT: f32 = 42.0;
pub const FOLDER_HEIGHT: f32 = 24.0;
/// Each level of the tree is set in by this many points, up to that many levels.
const INDENT: f32 = 10.0;
const MAX_INDENTS: usize = 5;

pub fn indented(rect: egui::Rect, depth: usize) -> egui::Rect {
    rect.with_min_x(rect.left() + INDENT * depth.min(MAX_INDENTS) as f32)
}

/// Adds a folder's row, and returns whether it was clicked.
pub fn folder_row(ui: &Ui, rect: egui::Rect, path: &str, name: &str, is_open: bool) -> bool {
    let response = ui.interact(rect, ui.scope_id().with(("folder", path)), Sense::click());
    set_accessible_label(&response, format!("Folder {path}"));
    let painter = ui.painter_at(rect);
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 4.0, ui.visuals().widgets.hovered.weak_bg_fill);
    }
    let arrow = char::from(if is_open { Icon::ChevronDown } else { Icon::ChevronRight });
    let font = FontId::proportional(13.0);
    painter.text(rect.left_center() + egui::vec2(8.0, 0.0), Align2::CENTER_CENTER, arrow, font.clone(), DIM);
    painter.text(
        rect.left_center() + egui::vec2(18.0, 0.0),
        Align2::LEFT_CENTER,
        name,
        font,
        ui.visuals().text_color(),
    );
    response.clicked()
}

/// Adds a file's row, and returns whether it was clicked.
pub fn file_row(ui: &Ui, rect: egui::Rect, entry: &Entry, thumbnail: Option<&Thumbnail>, is_current: bool) -> bool {
    let response = ui.interact(rect, ui.scope_id().with(&entry.path), Sense::click());
    let name = &entry.name;
    let painter = ui.painter_at(rect);
    let what = match entry.kind {
        Some(AssetKind::Stage) => "Stage",
        Some(AssetKind::Enemy) => "Enemy",
        Some(AssetKind::Pattern) => "Pattern",
        Some(AssetKind::Terrain) => "Terrain",
        Some(_) => "Sprite",
        None => "Picture",
    };
    set_accessible_label(&response, format!("{what} {name}"));
    let visuals = ui.style().interact_selectable(&response, is_current);
    if is_current || response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 4.0, visuals.weak_bg_fill);
    }
    let square = egui::Rect::from_min_size(rect.min, egui::Vec2::splat(FILE_HEIGHT)).shrink(2.0);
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
        } else if let Some(kind) = entry.kind {
            painter.text(
                square.center(),
                Align2::CENTER_CENTER,
                char::from(icon_of(kind)),
                FontId::proportional(20.0),
                DIM,
            );
        }
    }
    response.clicked()
}
