//! The right panel's upper part: the box list, the selected boxes' numbers, and the tools that fill other frames.

use egui::{RichText, Sense, Ui};
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::boxes::Scope;
use super::cursor::Level;
use super::panels::SpritePanels;
use super::range::box_label;
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::draw_box;
use crate::editor::shared::sheet::Sheet;
use crate::editor::shared::theme::kind_color;
use crate::editor::shared::widgets::{heading, name_field, number_field, set_accessible_label};
use crate::fit::{Coverage, Silhouette};
use crate::formats::Assets;

/// The limits of what can be typed as a position and as a size, in sheet pixels.
pub const COORDINATES: std::ops::RangeInclusive<f32> = -1e6..=1e6;
const SIZES: std::ops::RangeInclusive<f32> = 0.01..=1e6;

impl SpritePanels<'_> {
    pub(super) fn inspector(&mut self, ui: &mut Ui, assets: Option<&Assets>) {
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            heading(ui, "Boxes");
            self.levels(ui);
            self.box_list(ui);
            self.selected_boxes(ui);
            self.warnings(ui, assets);
            heading(ui, "Across frames");
            self.across_frames(ui);
            heading(ui, "Auto-fit");
            self.auto_fit(ui);
            self.properties(ui);
        });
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
            let add = ui
                .button("+ Override")
                .on_hover_text("Another character-level list, which an enemy's state can choose");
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
            egui::ScrollArea::vertical().id_salt("boxes").max_height(105.0).auto_shrink(false).show_rows(
                ui,
                21.0,
                boxes.len(),
                |ui, rows| {
                    for index in rows {
                        if box_row(ui, index, &boxes[index], cursor.selected.contains(&index)) {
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
            self.button(ui, Command::Duplicate, "Duplicate");
            self.button(ui, Command::Mirror(0), "Mirror");
            self.button(ui, Command::Reorder { earlier: true }, "Up");
            self.button(ui, Command::Reorder { earlier: false }, "Down");
            self.button(ui, Command::Delete, "Delete");
        });
    }

    /// Shows the first selected box. A change to any one of its values goes to every selected box.
    fn selected_boxes(&mut self, ui: &mut Ui) {
        let document = &mut self.editor.document;
        let first =
            document.cursor.selected.first().map(|&index| document.cursor.boxes(document.sprite())[index].clone());
        let mut shown = first.clone().unwrap_or(Hitbox::new(BoxKind::Hurt, [0.0; 4]));
        ui.add_enabled_ui(first.is_some(), |ui| box_fields(ui, &mut shown));
        if let Some(first) = first.filter(|first| *first != shown) {
            document.edit().change_selected(|hitbox| {
                for side in 0..4 {
                    if shown.rect[side] != first.rect[side] {
                        hitbox.rect[side] = shown.rect[side];
                    }
                }
                if shown.kind != first.kind {
                    hitbox.kind = shown.kind;
                }
                if shown.damage != first.damage {
                    hitbox.damage = shown.damage;
                }
                if shown.name != first.name {
                    hitbox.name.clone_from(&shown.name);
                }
            });
        }
    }

    fn across_frames(&mut self, ui: &mut Ui) {
        let cursor = &self.editor.document.cursor;
        let what = if cursor.selected.is_empty() { "this whole list" } else { "the selected boxes" };
        let (range, hint) = match cursor.range().into_inner() {
            (first, last) if first < last => {
                (format!("frames {first} to {last}"), "Tween fills in between the range's ends.")
            }
            _ => ("a range".to_owned(), "Shift+click a frame to select a range."),
        };
        ui.weak(format!("Put {what} on:"));
        ui.horizontal(|ui| {
            self.button(ui, Command::Apply(Scope::Range), &range);
            self.button(ui, Command::Apply(Scope::Animation), "the animation");
            self.button(ui, Command::Apply(Scope::Sprite), "all");
        });
        ui.horizontal(|ui| {
            self.button(ui, Command::Tween, "Tween");
            ui.label(RichText::new(hint).weak().size(11.0));
        });
    }

    fn auto_fit(&mut self, ui: &mut Ui) {
        let Some(sheet) = self.sheet.clone() else { return };
        let fit = &mut self.options.fit;
        ui.horizontal(|ui| {
            kind_choice(ui, "Kind to fit", &mut fit.fit.kind);
            number_field(ui, "At most", &mut fit.fit.max_boxes, 1..=32);
            number_field(ui, "Within", &mut fit.tolerance, 0.0..=32.0)
                .on_hover_text("How many pixels a box's outline may be from the picture's");
        });
        let fit = *fit;
        ui.horizontal(|ui| {
            self.button(ui, Command::Fit, "Fit this frame");
            for (text, all) in [("animation", false), ("all frames", true)] {
                let button = ui.add_enabled(self.editor.document.cursor.level == Level::Frame, egui::Button::new(text));
                if button.clicked() {
                    self.editor.document.edit().fit_frames(fit, &sheet.image, all);
                }
            }
        });
        self.coverage(ui, &sheet, fit.fit.kind);
    }

    /// Says how well the list's boxes of one kind cover the picture.
    fn coverage(&self, ui: &mut Ui, sheet: &Sheet, kind: BoxKind) {
        let cursor = &self.editor.document.cursor;
        let frame = cursor.frame(self.editor.document.sprite());
        let boxes = cursor.boxes(self.editor.document.sprite());
        // Measuring is slow, so it is done again only when its inputs have changed, and not during a drag.
        let tolerance = self.options.fit.tolerance;
        let inputs = (sheet.texture.id(), kind, tolerance, frame.source, frame.pivot, boxes.to_vec());
        let is_dragging = ui.input(|input| input.pointer.any_down());
        let measured = match ui.data(|data| data.get_temp::<(_, Coverage)>(ui.scope_id())) {
            Some((old_inputs, measured)) if inputs.eq(&old_inputs) || is_dragging => measured,
            _ => {
                let shapes: Vec<_> =
                    boxes.iter().filter(|hitbox| hitbox.kind == kind).map(|hitbox| hitbox.shape()).collect();
                let measured = Silhouette::of_frame(&sheet.image, frame, tolerance).coverage(&shapes);
                ui.data_mut(|data| data.insert_temp(ui.scope_id(), (inputs, measured)));
                measured
            }
        };
        let text = format!(
            "{} boxes: {:.0}% missed, {:.0}% spare",
            kind.name(),
            measured.missed() * 100.0,
            measured.spare() * 100.0
        );
        ui.label(text).on_hover_text("Missed: opaque pixels in no such box. Spare: boxed pixels that are clear");
    }
}

/// Adds a box's row to the list, and returns whether it was clicked.
fn box_row(ui: &mut Ui, index: usize, hitbox: &Hitbox, selected: bool) -> bool {
    let row = ui.horizontal(|ui| {
        let (swatch, painter) = ui.allocate_painter(egui::vec2(22.0, 17.0), Sense::hover());
        draw_box(&painter, hitbox.kind, swatch.rect.shrink(1.0), 1.0);
        let [x, y, width, height] = hitbox.rect;
        let numbers = RichText::new(format!("{x}, {y}  {width} x {height}")).weak().size(11.0);
        let button = egui::Button::selectable(selected, box_label(index, hitbox)).right_text(numbers).truncate();
        ui.add_sized([ui.available_width(), 21.0], button).clicked()
    });
    row.inner
}

fn kind_choice(ui: &mut Ui, id: &str, kind: &mut BoxKind) {
    let text = |kind: BoxKind| RichText::new(kind.name()).color(kind_color(kind));
    let menu = egui::ComboBox::from_id_salt(id).width(70.0).selected_text(text(*kind)).show_ui(ui, |ui| {
        for &(_, choice) in BoxKind::NAMES {
            ui.selectable_value(kind, choice, text(choice));
        }
    });
    set_accessible_label(&menu.response, id);
}

fn box_fields(ui: &mut Ui, hitbox: &mut Hitbox) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for ((label, range), value) in
            [("X", COORDINATES), ("Y", COORDINATES), ("W", SIZES), ("H", SIZES)].into_iter().zip(&mut hitbox.rect)
        {
            number_field(ui, label, value, range);
        }
    });
    ui.horizontal(|ui| {
        kind_choice(ui, "Kind", &mut hitbox.kind);
        let mut name = hitbox.name.clone().unwrap_or_default();
        if ui.add(egui::TextEdit::singleline(&mut name).hint_text("Name").desired_width(66.0)).changed() {
            hitbox.name = Some(name).filter(|name| !name.is_empty());
        }
        number_field(ui, "Damage", &mut hitbox.damage, 0.0..=1e6)
            .on_hover_text("Multiplies the damage that a hurt box takes");
    });
}
