//! The inspector's pages for the frame and for the sprite, and the lint.

use std::sync::Arc;

use egui::{RichText, Ui};
use glam::UVec2;
use hitframe_core::sprite::{Data, MAX_FRAME_TICKS};
use lucide_icons::Icon;

use super::box_fields::COORDINATES;
use super::editor::Lint;
use super::frames::move_pivot;
use super::options::Tab;
use super::panels::SpritePanels;
use crate::content::{BoxList, lint_sprite};
use crate::editor::shared::data_fields::data_fields;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::theme::ACCENT;
use crate::editor::shared::widgets::{aligned_number, heading, icon_button, name_field, number_field, number_pair};
use crate::formats::Assets;

const MAX_WARNINGS_SHOWN: usize = 8;

impl SpritePanels<'_> {
    pub(super) fn frame_details(&mut self, ui: &mut Ui) {
        heading(ui, &format!("Frame {}", self.editor.document.cursor.frame));
        self.frame_fields(ui);
        let document = &mut self.editor.document;
        if let Some(edit) = data_fields(ui, "frame", &document.cursor.frame(document.sprite()).data, &Data::default()) {
            document.edit().change_range(|frame| edit.apply(&mut frame.data));
        }
        heading(ui, "Points");
        self.points(ui);
    }

    pub(super) fn sprite_details(&mut self, ui: &mut Ui) {
        let document = &mut self.editor.document;
        let id = document.cursor.animation;
        heading(ui, &format!("Animation {}", document.sprite().animations.name(id)));
        if let Some(edit) = data_fields(ui, "animation", &document.sprite().animations[id].data, &Data::default()) {
            edit.apply(&mut document.edit().sprite.animations[id].data);
        }
        heading(ui, "Sprite");
        let mut scale = self.editor.document.sprite().scale;
        if ui.horizontal(|ui| number_field(ui, "Field units to a pixel", &mut scale, 0.01..=1000.0)).inner.changed() {
            self.editor.document.edit().sprite.scale = scale;
        }
        self.boxes_turn(ui);
        if let Some(edit) = data_fields(ui, "sprite", &self.editor.document.sprite().data, &Data::default()) {
            edit.apply(&mut self.editor.document.edit().sprite.data);
        }
    }

    fn boxes_turn(&mut self, ui: &mut Ui) {
        let mut boxes_turn = self.editor.document.sprite().boxes_turn;
        let hint = "For the whole sprite. Otherwise its boxes stay upright when the game turns it. Try the Turn dial";
        if ui.checkbox(&mut boxes_turn, "Boxes turn with the picture").on_hover_text(hint).changed() {
            self.editor.document.edit().sprite.boxes_turn = boxes_turn;
        }
    }

    /// A change to the ticks or the pivot goes to every frame of the range.
    fn frame_fields(&mut self, ui: &mut Ui) {
        let document = &mut self.editor.document;
        let frame = document.cursor.frame(document.sprite());
        let sheet = self.sheet.as_ref().map_or(document.sprite().image_size, |sheet| sheet.image.dimensions().into());
        let mut ticks = frame.ticks;
        let mut pivot = frame.pivot;
        let [mut x, mut y, mut width, mut height] = frame.source;
        if ui.horizontal(|ui| aligned_number(ui, "Ticks", &mut ticks, 1..=MAX_FRAME_TICKS)).inner.changed() {
            document.edit().change_range(|frame| frame.ticks = ticks);
        }
        if number_pair(ui, [("Pivot x", &mut pivot.x, COORDINATES), ("Pivot y", &mut pivot.y, COORDINATES)]) {
            document.edit().change_range(|frame| move_pivot(frame, pivot));
        }
        let room = sheet.saturating_sub(UVec2::new(width, height));
        let has_moved = number_pair(ui, [("Cut x", &mut x, 0..=room.x), ("Cut y", &mut y, 0..=room.y)]);
        let room = sheet.saturating_sub(UVec2::new(x, y)).max(UVec2::ONE);
        let has_grown = number_pair(ui, [("Width", &mut width, 1..=room.x), ("Height", &mut height, 1..=room.y)]);
        if has_moved || has_grown {
            let editing = document.edit();
            editing.cursor.frame_mut(editing.sprite).source = [x, y, width, height];
        }
    }

    fn points(&mut self, ui: &mut Ui) {
        let document = &mut self.editor.document;
        let points = document.cursor.frame(document.sprite()).points.clone();
        let mut deleted = None;
        for (id, name, &(mut at)) in points.iter() {
            ui.horizontal(|ui| {
                if (number_field(ui, "x", &mut at.x, COORDINATES) | number_field(ui, "y", &mut at.y, COORDINATES))
                    .changed()
                {
                    let editing = document.edit();
                    editing.cursor.frame_mut(editing.sprite).points[id] = at;
                }
                if let Some(new) = name_field(ui, "Point name", &points, id) {
                    document.edit().rename_point(name, &new);
                }
                if icon_button(ui, Icon::X, "Delete the point", None)
                    .on_hover_text("Delete it from every frame")
                    .clicked()
                {
                    deleted = Some(name);
                }
            });
        }
        if let Some(name) = deleted {
            document.edit().delete_point(name);
        }
        if ui.button("Add a point").on_hover_text("To every frame").clicked() {
            document.edit().add_point();
        }
    }

    /// Runs the lint again if the sprite or the assets have changed.
    fn update_lint(&mut self, assets: Option<&Assets>) {
        let document = &self.editor.document;
        let content = assets.map(|assets| &assets.content);
        let revision = Some(document.revision());
        let seen = content.map(Arc::downgrade).unwrap_or_default();
        if self.editor.lint.revision != revision || !self.editor.lint.content.ptr_eq(&seen) {
            // The enemies that show this sprite decide what an override hides.
            let users = content.and_then(|content| Some(content.users_of(content.sprites.find(&document.name())?)));
            let warnings = lint_sprite(document.sprite(), &users.unwrap_or_default());
            self.editor.lint = Lint { revision, content: seen, warnings };
        }
    }

    /// Lists the lint's warnings. Each is a link to its box.
    pub(super) fn warnings(&mut self, ui: &mut Ui, assets: Option<&Assets>) {
        if !ui.input(|input| input.pointer.any_down()) {
            self.update_lint(assets);
        }
        let document = &self.editor.document;
        let warnings = &self.editor.lint.warnings;
        let mut chosen = None;
        for warning in warnings.iter().take(MAX_WARNINGS_SHOWN) {
            let mut place = String::new();
            if let BoxList::Frame(animation, frame) = warning.list {
                // During a drag the warnings may be about an animation that has gone.
                let name = document.sprite().animations.names().get(animation.index()).map_or("", String::as_str);
                place = format!("{name} {frame}: ");
            }
            if ui.link(RichText::new(format!("Warning: {place}{}", warning.cause)).color(ACCENT)).clicked() {
                chosen = Some(document.cursor.on_box(warning.list, warning.index));
            }
        }
        if warnings.len() > MAX_WARNINGS_SHOWN {
            ui.weak(format!("and {} more", warnings.len() - MAX_WARNINGS_SHOWN));
        }
        if let Some(place) = chosen {
            self.editor.set_cursor(place);
            self.options.tab = Tab::Canvas;
        }
    }
}
