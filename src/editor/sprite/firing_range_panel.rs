//! The firing range's tab: its controls, and the ticks that it plays. `firing_range_drawing.rs` draws it.

use std::sync::Arc;

use egui::{Color32, Sense, Ui};
use glam::Vec2;
use hitframe_core::geom::{Placement, Rect, degrees_of};

use super::firing_range::{FiringRangeState, RangeSetup, turned_boxes};
use super::form::to_hundredths;
use super::panels::SpritePanels;
use crate::content::FIELD;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::paint::{fit_view, from_screen};
use crate::editor::shared::sheet::Sheets;
use crate::editor::shared::widgets::{number_field, set_accessible_label};
use crate::formats::Assets;
use crate::sim::Gunner;

/// The HP of a sprite that belongs to no enemy with HP.
const DEFAULT_HP: f32 = 100.0;
/// The field units that show below the sprite, to shoot from.
const SPACE_BELOW: f32 = 130.0;

impl SpritePanels<'_> {
    pub(super) fn firing_range(&mut self, ui: &mut Ui, assets: Option<&Assets>, sheets: &mut Sheets) {
        let Some(assets) = assets else {
            ui.weak("The range uses the game's weapons, and the assets have not loaded.");
            return;
        };
        let mut range = self.take_range(assets);
        self.range_controls(ui, &mut range);
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
        set_accessible_label(&response, "Range");
        let pivot = range.field.pivot();
        let view = fit_view(self.shown_area().translated(pivot), response.rect);

        // A tap on a touchpad goes down and up within one frame.
        let was_tapped = response.hovered() && ui.input(|input| input.pointer.primary_pressed());
        range.is_triggered |= was_tapped || response.is_pointer_button_down_on();
        let gunner = response.hover_pos().or(response.interact_pointer_pos()).map(|pointer| {
            let at = from_screen(view, pointer);
            let direction = if self.options.aim_at_pivot { degrees_of(pivot - at) } else { 0.0 };
            Gunner { at, direction, is_firing: range.is_triggered }
        });
        range.ticks_due += self.ticks_passed(ui);
        while range.ticks_due >= 1.0 {
            self.tick_range(&mut range, gunner);
            range.ticks_due -= 1.0;
            range.is_triggered = false;
        }
        self.draw_firing_range(&painter, &range, view, gunner, assets, sheets);
        self.editor.firing_range = Some(range);
        ui.ctx().request_repaint();
    }

    /// The animation steps with the shots, so that the frame that is drawn is the frame that collides.
    fn tick_range(&mut self, range: &mut FiringRangeState, gunner: Option<Gunner>) {
        self.editor.play_for(1.0);
        let sprite = self.editor.document.sprite();
        let turn = if sprite.boxes_turn { self.editor.dial.unwrap_or(0.0) } else { 0.0 };
        range.opens_in = self.editor.coming_window(range.tell_ticks()).map(|(opens_in, _)| opens_in);
        let mut boxes = turned_boxes(self.editor.document.boxes_in_force(), turn);
        if self.editor.is_resting() {
            for hitbox in &mut boxes {
                hitbox.window = false;
            }
        }
        range.tick(&boxes, sprite.scale, gunner);
    }

    /// The part of the field that the tab shows, measured from the sprite's pivot.
    fn shown_area(&self) -> Rect {
        let document = &self.editor.document;
        let first_frame = &document.animation().frames[0];
        let picture = Placement::new(Vec2::ZERO, document.sprite().scale)
            .with_rotation(self.editor.rotation())
            .rect(first_frame.picture());
        Rect { max: picture.max + Vec2::Y * SPACE_BELOW, ..picture }.inflated(Vec2::splat(12.0))
    }

    /// The range as it stands, or a new one if there was none or the weapons may have changed.
    fn take_range(&mut self, assets: &Assets) -> FiringRangeState {
        let content = &assets.content;
        let setup = match self.editor.firing_range.take() {
            Some(range) if Arc::ptr_eq(&range.content, content) => return range,
            Some(old) => old.setup,
            None => {
                self.editor.play_ticks.get_or_insert(0.0);
                let users = content.sprites.find(&self.editor.document.name()).map(|id| content.users_of(id));
                let full_hp = users.into_iter().flatten().find_map(|enemy| enemy.hp).unwrap_or(DEFAULT_HP);
                RangeSetup { weapon: 0, full_hp, pivot: FIELD.center() - self.shown_area().center() }
            }
        };
        FiringRangeState::new(Arc::clone(content), setup)
    }

    fn range_controls(&mut self, ui: &mut Ui, range: &mut FiringRangeState) {
        let mut setup = range.setup;
        let mut is_reset = false;
        ui.horizontal_wrapped(|ui| {
            let name = &range.weapons[setup.weapon].name;
            let menu = egui::ComboBox::from_id_salt("weapon").width(170.0).height(400.0).selected_text(name);
            let menu = menu.show_ui(ui, |ui| {
                for (index, weapon) in range.weapons.iter().enumerate() {
                    ui.selectable_value(&mut setup.weapon, index, &weapon.name);
                }
            });
            set_accessible_label(&menu.response, "Weapon");
            ui.toggle_value(&mut self.options.aim_at_pivot, "Aim at the pivot")
                .on_hover_text("Otherwise shots fly up, as in the game");
            number_field(ui, "Full HP", &mut setup.full_hp, 1.0..=1e6);
            is_reset = ui.button("Reset").clicked();
            ui.separator();
            self.turn_dial(ui);
        });
        if is_reset || setup != range.setup {
            *range = FiringRangeState::new(Arc::clone(&range.content), setup);
        }
        let hp = range.field.hp();
        let text = format!("HP {} of {}", to_hundredths(hp), setup.full_hp);
        let fill = Color32::from_rgb(0xc0, 0x50, 0x20);
        ui.add(egui::ProgressBar::new(hp / setup.full_hp).text(text).fill(fill).corner_radius(3));
    }
}
