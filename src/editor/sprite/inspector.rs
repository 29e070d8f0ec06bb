//! The right panel: its pages, the order of their sections, and the list of boxes.

use egui::{Color32, RichText, Sense, Ui};
use glam::{Vec2, vec2};
use hitframe_core::geom::{Rect, RoundedRect};
use hitframe_core::sprite::Hitbox;
use lucide_icons::Icon;

use super::boxes::box_label;
use super::cursor::Level;
use super::form::{Form, radius_of, size_of};
use super::options::Details;
use super::panels::SpritePanels;
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::to_vec2;
use crate::editor::shared::shapes::draw_box;
use crate::editor::shared::theme::box_color;
use crate::editor::shared::widgets::{heading, icon_button, name_field, set_accessible_label};
use crate::formats::Assets;

impl SpritePanels<'_> {
    pub(super) fn inspector(&mut self, ui: &mut Ui, assets: Option<&Assets>) {
        ui.add_space(6.0);
        ui.columns(3, |columns| {
            let pages = [(Details::Boxes, "Boxes"), (Details::Frame, "Frame"), (Details::Sprite, "Sprite")];
            for (ui, (details, name)) in columns.iter_mut().zip(pages) {
                let button = egui::Button::new(name).selected(self.options.details == details);
                let tab = ui.add_sized([ui.available_width(), 24.0], button);
                set_accessible_label(&tab, format!("{name} details"));
                if tab.clicked() {
                    self.options.details = details;
                }
            }
        });
        let area = egui::ScrollArea::vertical().id_salt(self.options.details as u8).auto_shrink(false);
        area.show(ui, |ui| match self.options.details {
            Details::Boxes => self.box_details(ui, assets),
            Details::Frame => self.frame_details(ui),
            Details::Sprite => self.sprite_details(ui),
        });
    }

    fn box_details(&mut self, ui: &mut Ui, assets: Option<&Assets>) {
        self.second_sprite_fields(ui);
        heading(ui, "Boxes");
        self.levels(ui);
        self.box_list(ui);
        self.selected_boxes(ui);
        self.warnings(ui, assets);
        heading(ui, "Across frames");
        self.across_frames(ui);
        heading(ui, "Auto-fit");
        self.auto_fit(ui);
    }

    fn levels(&mut self, ui: &mut Ui) {
        let document = &mut self.editor.document;
        let mut level = document.cursor.level;
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut level, Level::Frame, "This frame");
            ui.selectable_value(&mut level, Level::Character, "Character")
                .on_hover_text("While there are any, they replace every frame's");
            for (id, name, _) in document.sprite().overrides.iter() {
                ui.selectable_value(&mut level, Level::Override(id), name);
            }
            if level != document.cursor.level {
                document.cursor.level = level;
                document.cursor.selected.clear();
            }
            let hint = "Add an override: another character-level list, which a game can switch to";
            let add = icon_button(ui, Icon::Plus, "Add an override", None).on_hover_text(hint);
            if add.clicked() {
                document.edit().add_override();
            }
        });
        if let Level::Override(id) = document.cursor.level {
            ui.horizontal(|ui| {
                if let Some(name) = name_field(ui, "Override name", &document.sprite().overrides, id) {
                    document.edit().sprite.overrides.rename(id, name);
                }
                if ui.button("Delete override").clicked() {
                    document.edit().delete_override();
                }
            });
        }
    }

    /// The list always has the same height, so that what is below it stays put from frame to frame.
    fn box_list(&mut self, ui: &mut Ui) {
        let (cursor, sprite) = self.editor.document.cursor_and_contents();
        let boxes = cursor.boxes(sprite);
        egui::Frame::new().fill(ui.visuals().extreme_bg_color).corner_radius(4).inner_margin(3).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            egui::ScrollArea::vertical().id_salt("boxes").max_height(84.0).auto_shrink(false).show_rows(
                ui,
                21.0,
                boxes.len(),
                |ui, rows| {
                    for index in rows {
                        let hitbox = &boxes[index];
                        let is_selected = cursor.selected.contains(&index);
                        let color = box_color(&self.options.project, hitbox);
                        let can_edit = self.options.filter.can_edit(hitbox.kind_name());
                        if ui.add_enabled_ui(can_edit, |ui| box_row(ui, index, hitbox, color, is_selected)).inner {
                            if !ui.input(|input| input.modifiers.shift || input.modifiers.command) {
                                cursor.selected.clear();
                            }
                            cursor.toggle(index);
                        }
                    }
                },
            );
        });
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            self.icon(ui, Command::Duplicate, Icon::CopyPlus, None);
            self.icon(ui, Command::MirrorX, Icon::FlipVertical2, None);
            self.icon(ui, Command::Reorder { earlier: true }, Icon::ArrowUp, None);
            self.icon(ui, Command::Reorder { earlier: false }, Icon::ArrowDown, None);
            self.icon(ui, Command::Delete, Icon::Trash2, None);
        });
    }
}

/// Adds a box's row to the list, and returns whether it was clicked.
fn box_row(ui: &mut Ui, index: usize, hitbox: &Hitbox, color: Color32, selected: bool) -> bool {
    let row = ui.horizontal(|ui| {
        let (swatch, painter) = ui.allocate_painter(egui::vec2(22.0, 17.0), Sense::hover());
        let size = if Form::of(hitbox) == Form::Circle { vec2(15.0, 15.0) } else { vec2(20.0, 13.0) };
        let radius = radius_of(hitbox) / size_of(hitbox).min_element() * size.y;
        let shape = RoundedRect::new(Rect::around(to_vec2(swatch.rect.center()), size), Vec2::X, radius);
        draw_box(&painter, hitbox.kind, shape, color);
        let [_, _, width, height] = hitbox.rect;
        let angle = if hitbox.angle == 0.0 { String::new() } else { format!("  {}°", hitbox.angle) };
        let numbers = RichText::new(format!("{width} x {height}{angle}")).weak().size(11.0);
        let button = egui::Button::selectable(selected, box_label(index, hitbox)).right_text(numbers).truncate();
        ui.add_sized([ui.available_width(), 21.0], button).clicked()
    });
    row.inner
}
