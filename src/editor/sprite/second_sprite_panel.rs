//! Shows the second sprite on the canvas and in the inspector, and says which frames reach it.

use egui::{Color32, Painter, Stroke, Ui};
use hitframe_core::geom::{Placement, RoundedRect};
use hitframe_core::sprite::Frame;
use lucide_icons::Icon;

use super::cursor::Cursor;
use super::editor::{Reach, ReachInputs};
use super::panels::SpritePanels;
use super::second_sprite::reaches;
use super::view::SpriteView;
use crate::editor::shared::commands::Command;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::field::COORDINATES;
use crate::editor::shared::shapes::{draw_shape, outline_shape};
use crate::editor::shared::theme::GOOD;
use crate::editor::shared::widgets::{heading, icon_button, number_field, set_accessible_label};

impl SpritePanels<'_> {
    fn second_sprite_targets(&self) -> Vec<RoundedRect> {
        let other = self.options.second_sprite.as_ref();
        other.map(|other| other.targets(self.editor.document.sprite())).unwrap_or_default()
    }

    fn frame_reaches(&self, frame: &Frame, targets: &[RoundedRect]) -> bool {
        let character_boxes = self.editor.document.character_boxes();
        !targets.is_empty() && self.shown(frame.boxes_in_force(character_boxes)).any(|hitbox| reaches(hitbox, targets))
    }

    pub(super) fn reaches_second_sprite(&self, frame: &Frame) -> bool {
        self.frame_reaches(frame, &self.second_sprite_targets())
    }

    /// While a box is dragged, the result waits for the end of the drag.
    pub(super) fn update_reach(&mut self) {
        if self.options.second_sprite.is_none() || self.editor.canvas.drag.is_some() {
            return;
        }
        let document = &self.editor.document;
        let inputs = ReachInputs {
            revision: document.revision(),
            animation: document.cursor.animation,
            level: document.cursor.level,
            filter: self.options.filter.clone(),
            targets: self.second_sprite_targets(),
        };
        if self.editor.reach.inputs.as_ref() != Some(&inputs) {
            let frames = &document.sprite().animations[inputs.animation].frames;
            let first = frames.iter().position(|frame| self.frame_reaches(frame, &inputs.targets));
            let first = first.map(|index| (index, frames[..index].iter().map(|frame| frame.ticks).sum()));
            self.editor.reach = Reach { inputs: Some(inputs), first };
        }
    }

    /// Says when the animation first reaches the second sprite.
    pub(super) fn reach_note(&self) -> Option<String> {
        let name = self.options.second_sprite.as_ref()?.name();
        let targets = &self.editor.reach.inputs.as_ref()?.targets;
        Some(match self.editor.reach.first {
            Some((frame, ticks)) => format!("It reaches {name} on frame {frame}, after {ticks} ticks."),
            None if targets.is_empty() => format!("This frame of {name} has no hurt or guard box to reach."),
            None => format!("No frame reaches {name}. Drag it nearer."),
        })
    }

    /// It lies in the open sprite's own space, so it flips and turns with the view.
    pub(super) fn draw_second_sprite(&self, painter: &Painter, view: SpriteView) {
        let Some(other) = &self.options.second_sprite else { return };
        let document = &self.editor.document;
        let own = other.placement(document.sprite());
        let placement = Placement::new(view.picture.point(own.at), 1.0)
            .with_scale(own.scale * view.picture.scale)
            .with_rotation(view.picture.rotation);
        if let Some(sheet) = &self.second_sheet {
            sheet.draw(painter, other.frame(), placement, Color32::from_gray(215));
        }
        for hitbox in other.boxes() {
            let shape = placement.rounded_rect(hitbox.shape());
            if hitbox.stops_shots() && self.frame_reaches(document.frame(), &[hitbox.placed(own)]) {
                draw_shape(painter, shape, GOOD.gamma_multiply(0.3), Stroke::new(2.0, GOOD));
            } else {
                outline_shape(painter, shape, Stroke::new(1.0, self.color_of(hitbox)));
            }
        }
    }

    pub(super) fn second_sprite_fields(&mut self, ui: &mut Ui) {
        let Some(note) = self.reach_note() else { return };
        let Some(other) = &mut self.options.second_sprite else { return };
        heading(ui, &format!("Second sprite: {}", other.name()));
        ui.horizontal(|ui| {
            let animations = &other.sprite.animations;
            let list = egui::ComboBox::from_id_salt("pose").width(90.0).truncate();
            let list = list.selected_text(animations.name(other.pose.animation)).show_ui(ui, |ui| {
                for (id, name, _) in animations.iter() {
                    if ui.selectable_label(id == other.pose.animation, name).clicked() {
                        other.pose = Cursor::at(id, 0);
                    }
                }
            });
            set_accessible_label(&list.response, "Its animation");
            let last = animations[other.pose.animation].frames.len() - 1;
            number_field(ui, "Its frame", &mut other.pose.frame, 0..=last);
        });
        ui.horizontal(|ui| {
            number_field(ui, "Its x", &mut other.offset.x, COORDINATES);
            number_field(ui, "Its y", &mut other.offset.y, COORDINATES);
            let flip = icon_button(ui, Icon::FlipVertical2, "Turn it round", Some(other.is_flipped));
            other.is_flipped ^= flip.on_hover_text("Turn it round").clicked();
            if icon_button(ui, Icon::X, "Take it away", None).on_hover_text("Take it away").clicked() {
                self.commands.push(Command::SecondSprite);
            }
        });
        ui.weak(note);
    }
}
