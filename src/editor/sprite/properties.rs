//! The inspector's pages for the frame and for the sprite.

use egui::Ui;
use glam::UVec2;
use hitframe_core::sprite::{Data, MAX_FRAME_TICKS};
use lucide_icons::Icon;

use super::frames::move_pivot;
use super::panels::SpritePanels;
use crate::editor::shared::data_fields::data_fields;
use crate::editor::shared::field::COORDINATES;
use crate::editor::shared::widgets::{aligned_number, heading, icon_button, name_field, number_field, number_pair};

impl SpritePanels<'_> {
    pub(super) fn frame_details(&mut self, ui: &mut Ui) {
        heading(ui, &format!("Frame {}", self.editor.document.cursor.frame));
        self.frame_fields(ui);
        let document = &mut self.editor.document;
        if let Some(edit) = data_fields(ui, "frame", &document.frame().data, &Data::default()) {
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
        let frame = document.frame();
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
        let points = document.frame().points.clone();
        let mut deleted = None;
        for (id, name, &(mut at)) in points.iter() {
            ui.horizontal(|ui| {
                let x_field = number_field(ui, "x", &mut at.x, COORDINATES);
                let y_field = number_field(ui, "y", &mut at.y, COORDINATES);
                if x_field.changed() || y_field.changed() {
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
}
