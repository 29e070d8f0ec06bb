//! The firing range's tab.

use std::sync::Arc;

use egui::{Align2, Color32, Painter, Sense, Stroke, StrokeKind, Ui};
use glam::Vec2;
use hitframe_core::geom::{Placement, Rect, degrees_of, heading};

use super::panels::SpritePanels;
use super::range::{MARK_TICKS, Range};
use crate::content::{Clip, TICKS_PER_SECOND};
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::paint::{draw_boxes, draw_label, fit_view, from_screen, to_egui, to_pos2};
use crate::editor::shared::sheet::Sheets;
use crate::editor::shared::theme::{ACCENT, BACKDROP, DIM, kind_color};
use crate::editor::shared::widgets::{number_field, set_accessible_label};
use crate::formats::Assets;

/// For a sprite that no enemy with HP has.
const DEFAULT_HP: f32 = 100.0;
/// Field units that show below the sprite, to shoot from.
const RUN_UP: f32 = 130.0;

impl SpritePanels<'_> {
    pub(super) fn range(&mut self, ui: &mut Ui, assets: Option<&Assets>, sheets: &mut Sheets) {
        let Some(assets) = assets else {
            return drop(ui.weak("The range uses the game's weapons, and the assets have not loaded."));
        };
        let mut range = self.range_for(assets);
        controls(ui, &mut range, &mut self.options.aim_at_pivot);
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::drag());
        set_accessible_label(&response, "Range");
        let (cursor, sprite) = (&self.editor.document.cursor, self.editor.document.sprite());
        let placement = Placement::new(Vec2::ZERO, sprite.scale);
        let picture = placement.rect(sprite.animations[cursor.animation].frames[0].picture());
        let view = fit_view(
            Rect { max: picture.max + Vec2::Y * RUN_UP, ..picture }.inflated(Vec2::splat(12.0)),
            response.rect,
        );

        let pointer =
            response.hover_pos().or(response.interact_pointer_pos()).map(|pointer| from_screen(view, pointer));
        let gun = pointer.map(|at| (at, if self.options.aim_at_pivot { degrees_of(-at) } else { 0.0 }));
        range.trigger |= response.is_pointer_button_down_on() || response.drag_stopped();
        range.owed += ui.input(|input| input.stable_dt).min(0.1) * TICKS_PER_SECOND as f32 * self.options.speed;
        while range.owed >= 1.0 {
            // The animation steps with the shots, so that the frame that is drawn is the frame that collides.
            self.editor.play_for(1.0);
            let (cursor, sprite) = (&self.editor.document.cursor, self.editor.document.sprite());
            let boxes = cursor.frame(sprite).boxes_in_force(cursor.character_boxes(sprite));
            range.tick(boxes, sprite.scale, gun.filter(|_| range.trigger));
            range.owed -= 1.0;
            range.trigger &= range.owed >= 1.0;
        }
        painter.rect_filled(response.rect, 4.0, BACKDROP);
        self.draw_target(&painter, &range, view);
        draw_fire(&painter, &range, view, gun, assets, sheets);
        draw_counts(&painter, &range);
        self.editor.range = Some(range);
        ui.ctx().request_repaint();
    }

    /// The range as it stands, or a new one if there was none or the weapons may have changed.
    fn range_for(&mut self, assets: &Assets) -> Range {
        let content = &assets.content;
        match self.editor.range.take() {
            Some(range) if Arc::ptr_eq(&range.content, content) => range,
            Some(old) => old.with_content(Arc::clone(content)),
            None => {
                self.editor.play_ticks.get_or_insert(0.0);
                let users = content.sprites.find(&self.editor.document.name()).map(|id| content.users_of(id));
                Range::new(
                    Arc::clone(content),
                    users.into_iter().flatten().find_map(|enemy| enemy.hp).unwrap_or(DEFAULT_HP),
                )
            }
        }
    }

    fn draw_target(&self, painter: &Painter, range: &Range, field: Placement) {
        let (cursor, sprite) = (&self.editor.document.cursor, self.editor.document.sprite());
        let (frame, view) = (cursor.frame(sprite), field.with_scale(field.scale * sprite.scale));
        let (boxes, opacity) =
            (frame.boxes_in_force(cursor.character_boxes(sprite)), if range.hp > 0.0 { 1.0 } else { 0.25 });
        if let Some(sheet) = &self.sheet {
            sheet.draw(painter, frame, view, Color32::WHITE.gamma_multiply(opacity));
        }
        draw_boxes(painter, boxes, view, opacity);
        for hitbox in range.marks.iter().filter(|mark| mark.age < 4).filter_map(|mark| boxes.get(mark.box_index)) {
            painter.rect_stroke(
                to_egui(hitbox.placed(view)),
                0.0,
                Stroke::new(2.0, Color32::WHITE),
                StrokeKind::Outside,
            );
        }
    }
}

fn controls(ui: &mut Ui, range: &mut Range, aim_at_pivot: &mut bool) {
    ui.horizontal_wrapped(|ui| {
        let name = range.weapons.get(range.weapon).map_or("", |weapon| &weapon.name);
        egui::ComboBox::from_id_salt("weapon").width(170.0).height(400.0).selected_text(name).show_ui(ui, |ui| {
            for (index, weapon) in range.weapons.iter().enumerate() {
                ui.selectable_value(&mut range.weapon, index, &weapon.name);
            }
        });
        ui.toggle_value(aim_at_pivot, "Aim at the pivot").on_hover_text("Otherwise shots fly up, as in the game");
        if number_field(ui, "Full HP", &mut range.full_hp, 1.0..=1e6).changed() | ui.button("Reset").clicked() {
            range.reset();
        }
    });
    let text = format!("HP {} of {}", (range.hp * 100.0).round() / 100.0, range.full_hp);
    ui.add(
        egui::ProgressBar::new(range.hp / range.full_hp)
            .text(text)
            .fill(Color32::from_rgb(0xc0, 0x50, 0x20))
            .corner_radius(3),
    );
}

fn draw_fire(
    painter: &Painter,
    range: &Range,
    field: Placement,
    gun: Option<(Vec2, f32)>,
    assets: &Assets,
    sheets: &mut Sheets,
) {
    let mut draw = |clip: Clip, age: u32, at: Vec2, rotation: Vec2, tint: Color32| {
        let sprite = &range.content.sprites[clip.sprite];
        let view = field.with_at(field.point(at)).with_scale(field.scale * sprite.scale);
        let sheet = sheets.get(painter.ctx(), &assets.sprite_sheet(clip.sprite));
        sheet.iter().for_each(|sheet| {
            sheet.draw_turned(painter, range.content.animation(clip).frame_at(age), view, rotation, tint)
        });
    };
    if let (Some((at, direction)), Some(ship)) = (gun, range.weapons.get(range.weapon).and_then(|weapon| weapon.ship)) {
        draw(ship, 0, at, heading(direction).perp(), Color32::WHITE);
    }
    for (index, &(kind, age)) in range.shots.iter().enumerate() {
        let (kind, at) = (&range.content.bullets[kind], range.moves.end(index));
        let rotation = if kind.turns { range.moves.step(index).normalize_or(Vec2::Y).perp() } else { Vec2::X };
        draw(kind.shaped_clip.clip, age, at, rotation, Color32::WHITE);
        for rect in range.content.shapes.boxes(range.moves.shape(index)) {
            let stroke = Stroke::new(1.0, kind_color(hitframe_core::sprite::BoxKind::Attack));
            painter.rect_stroke(to_egui(field.rect(rect.translated(at))), 0.0, stroke, StrokeKind::Inside);
        }
    }
    for mark in &range.marks {
        let (at, left) = (field.point(mark.at), 1.0 - mark.age as f32 / MARK_TICKS as f32);
        painter.circle_filled(to_pos2(at), 4.0 * left, Color32::WHITE);
        let (text, color) =
            if mark.damage > 0.0 { (format!("-{}", mark.damage), ACCENT) } else { ("0".to_owned(), DIM) };
        draw_label(
            painter,
            to_pos2(at + Vec2::new(8.0, -50.0 * (1.0 - left))),
            Align2::LEFT_CENTER,
            text,
            color.gamma_multiply((left * 3.0).min(1.0)),
        );
    }
}

fn draw_counts(painter: &Painter, range: &Range) {
    let corner = painter.clip_rect().shrink(6.0).left_top();
    if range.counts.is_empty() {
        draw_label(
            painter,
            corner,
            Align2::LEFT_TOP,
            "Hold the mouse button to fire. Space stops and starts the animation.",
            ACCENT,
        );
    }
    for (row, count) in range.counts.iter().enumerate() {
        let text = format!("{}: {} hits, {} damage", count.label, count.hits, (count.damage * 100.0).round() / 100.0);
        draw_label(
            painter,
            corner + egui::vec2(0.0, 18.0 * row as f32),
            Align2::LEFT_TOP,
            text,
            kind_color(count.kind),
        );
    }
}
