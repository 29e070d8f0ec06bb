//! Draws the firing range: the sprite, the ship and its shots, and what they have hit.

use egui::{Align2, Color32, Painter, Stroke, StrokeKind};
use glam::{Vec2, Vec4};
use hitframe_core::geom::{Placement, RoundedRect, heading};
use hitframe_core::sprite::BoxKind;

use super::firing_range::{FiringRangeState, MARK_TICKS, StrikeRecord};
use super::form::to_hundredths;
use super::panels::SpritePanels;
use super::view::SpriteView;
use crate::content::{Clip, FIELD};
use crate::editor::shared::paint::{draw_label, to_egui, to_pos2};
use crate::editor::shared::shapes::{draw_shape, outline_shape};
use crate::editor::shared::sheet::Sheets;
use crate::editor::shared::theme::{ACCENT, BACKDROP, DIM, GOOD, built_in_color};
use crate::editor::shared::words::counted;
use crate::formats::Assets;
use crate::sim::{BeamPhase, Gunner, Miss};

/// A box that has just been struck is outlined for this many ticks.
const FLASH_TICKS: u32 = 4;
/// The width of the coloured rim round a laser, in field units.
const LASER_RIM: f32 = 1.5;
/// The ring of a tell starts this many field units outside its window.
const RING_TRAVEL: f32 = 44.0;

impl SpritePanels<'_> {
    /// `field` carries the range's field to the screen.
    pub(super) fn draw_firing_range(
        &self,
        painter: &Painter,
        range: &FiringRangeState,
        field: Placement,
        gunner: Option<Gunner>,
        assets: &Assets,
        sheets: &mut Sheets,
    ) {
        painter.rect_filled(painter.clip_rect(), 4.0, BACKDROP);
        // Only what lies on the field can be shot, and bouncing shots turn at its sides.
        painter.rect_stroke(to_egui(field.rect(FIELD)), 0.0, Stroke::new(1.0, DIM), StrokeKind::Outside);
        self.draw_target(painter, range, field);
        draw_ship_and_shots(painter, range, field, gunner, assets, sheets);
        draw_lasers(painter, range, field);
        draw_marks(painter, range, field);
        draw_totals(painter, range);
        if range.weapon().strike.is_some() {
            self.draw_tell(painter, range, field);
            draw_strike_record(painter, range);
        }
        if let Some(note) = self.turn_note() {
            draw_label(painter, painter.clip_rect().shrink(6.0).left_bottom(), Align2::LEFT_BOTTOM, note, ACCENT);
        }
    }

    /// As in the game, a ring closes on the coming window.
    fn draw_tell(&self, painter: &Painter, range: &FiringRangeState, field: Placement) {
        let tell_ticks = range.tell_ticks();
        let Some((opens_in, hitbox)) = self.editor.coming_window(tell_ticks) else { return };
        let sprite = self.editor.document.sprite();
        let view = SpriteView::new(sprite, on_screen(field, range.field.pivot(), sprite.scale, self.editor.rotation()));
        let shape = view.shape(hitbox);
        if opens_in == 0 {
            draw_shape(painter, shape, Color32::WHITE, Stroke::NONE);
        } else {
            let travel = RING_TRAVEL * field.scale.x * opens_in as f32 / tell_ticks as f32;
            let radius = shape.rect().size().max_element() / 2.0 + travel;
            painter.circle_stroke(to_pos2(shape.center()), radius, Stroke::new(2.5, ACCENT));
        }
    }

    fn draw_target(&self, painter: &Painter, range: &FiringRangeState, field: Placement) {
        let document = &self.editor.document;
        let sprite = document.sprite();
        let frame = document.frame();
        let boxes = document.boxes_in_force();
        let view = SpriteView::new(sprite, on_screen(field, range.field.pivot(), sprite.scale, self.editor.rotation()));
        let opacity = if range.field.hp() > 0.0 { 1.0 } else { 0.25 };
        if let Some(sheet) = &self.sheet {
            sheet.draw(painter, frame, view.picture, Color32::WHITE.gamma_multiply(opacity));
        }
        self.draw_boxes(painter, boxes, view, opacity);
        let just_struck = range.marks.iter().filter(|mark| mark.age < FLASH_TICKS);
        for hitbox in just_struck.filter_map(|mark| boxes.get(mark.box_index)) {
            outline_shape(painter, view.shape(hitbox), Stroke::new(2.5, Color32::WHITE));
        }
    }
}

/// Where a sprite with its pivot `at` a place of the field lies on the screen.
fn on_screen(field: Placement, at: Vec2, scale: f32, rotation: Vec2) -> Placement {
    field.with_at(field.point(at)).with_scale(field.scale * scale).with_rotation(rotation)
}

fn draw_ship_and_shots(
    painter: &Painter,
    range: &FiringRangeState,
    field: Placement,
    gunner: Option<Gunner>,
    assets: &Assets,
    sheets: &mut Sheets,
) {
    let content = &*range.content;
    let mut draw = |clip: Clip, age: u32, at: Vec2, rotation: Vec2| {
        if let Ok(sheet) = sheets.get(painter.ctx(), &assets.sprite_sheet(clip.sprite)) {
            let view = on_screen(field, at, content.sprites[clip.sprite].scale, rotation);
            sheet.draw(painter, content.animation(clip).frame_at(age), view, Color32::WHITE);
        }
    };
    if let (Some(gunner), Some(ship)) = (gunner, range.weapon().ship) {
        draw(content.ships[ship].level_flight(), 0, gunner.at, heading(gunner.direction).perp());
    }
    let shots = range.field.world().player().shots();
    for (index, shot) in shots.items().iter().enumerate() {
        let kind = &content.bullets[shot.kind()];
        let rotation = if kind.turns { shots.moves().rotation(index) } else { Vec2::X };
        draw(kind.shaped_clip.clip, shots.age(index), shots.moves().end(index), rotation);
    }
    for shape in shots.world_boxes(content) {
        outline_shape(painter, field.rounded_rect(shape), Stroke::new(1.0, built_in_color(BoxKind::Attack)));
    }
}

/// As in the game, the white core of a laser is exactly the shape that hits.
fn draw_lasers(painter: &Painter, range: &FiringRangeState, field: Placement) {
    let content = range.field.world().content();
    let lasers = range.field.world().player().lasers();
    let fill = |shape: RoundedRect, color| draw_shape(painter, field.rounded_rect(shape), color, Stroke::NONE);
    for trail in lasers.trails() {
        let capsules = trail.capsules();
        capsules.clone().for_each(|capsule| fill(capsule.inflated(LASER_RIM), to_color(trail.kind().color)));
        capsules.for_each(|capsule| fill(capsule, Color32::WHITE));
    }
    for beam in lasers.beams() {
        let color = to_color(content.beams[beam.kind()].color);
        let line = RoundedRect::capsule(beam.origin(), beam.tip(), LASER_RIM / 2.0);
        match beam.phase(content) {
            BeamPhase::Warning(_) => fill(line, color),
            BeamPhase::Burning => {
                fill(beam.shape(content).inflated(LASER_RIM), color);
                fill(beam.shape(content), Color32::WHITE);
            }
            BeamPhase::Fading(share) => fill(line, color.gamma_multiply(share)),
        }
    }
}

fn to_color(color: Vec4) -> Color32 {
    let [red, green, blue, alpha] = color.to_array().map(|channel| (channel * 255.0).round() as u8);
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// Each recent hit is a spark that shrinks, and its damage floats up from there.
fn draw_marks(painter: &Painter, range: &FiringRangeState, field: Placement) {
    for mark in &range.marks {
        let at = field.point(mark.at);
        let life_left = 1.0 - mark.age as f32 / MARK_TICKS as f32;
        painter.circle_filled(to_pos2(at), 4.0 * life_left, Color32::WHITE);
        let (text, color) = if mark.damage > 0.0 {
            (format!("-{}", to_hundredths(mark.damage)), ACCENT)
        } else {
            ("0".to_owned(), DIM)
        };
        let label_at = to_pos2(at + Vec2::new(8.0, -50.0 * (1.0 - life_left)));
        draw_label(painter, label_at, Align2::LEFT_CENTER, text, color.gamma_multiply((life_left * 3.0).min(1.0)));
    }
}

fn draw_totals(painter: &Painter, range: &FiringRangeState) {
    let corner = painter.clip_rect().shrink(6.0).left_top();
    if range.totals.is_empty() {
        let hint = match range.weapon().strike {
            Some(_) => "Click to strike as the window opens. Space stops and starts the animation.",
            None => "Hold the mouse button to fire. Space stops and starts the animation.",
        };
        draw_label(painter, corner, Align2::LEFT_TOP, hint, ACCENT);
    }
    for (row, total) in range.totals.iter().enumerate() {
        let text =
            format!("{}: {}, {} damage", total.label, counted(total.hits as usize, "hit"), to_hundredths(total.damage));
        draw_label(
            painter,
            corner + egui::vec2(0.0, 18.0 * row as f32),
            Align2::LEFT_TOP,
            text,
            built_in_color(total.kind),
        );
    }
}

fn draw_strike_record(painter: &Painter, range: &FiringRangeState) {
    let StrikeRecord { strikes, hitframes, latest } = range.record;
    let (verdict, color) = match latest {
        Some(Ok(())) => ("HITFRAME".to_owned(), GOOD),
        Some(Err(Miss::Early(ticks))) => (format!("{ticks} early"), ACCENT),
        Some(Err(Miss::Late(ticks))) => (format!("{ticks} late"), ACCENT),
        Some(Err(Miss::Wide)) => ("Off target".to_owned(), ACCENT),
        None => (String::new(), DIM),
    };
    let is_charged = range.field.world().player().charge(&range.content) == 1.0;
    let state = format!("{}. {hitframes} of {strikes} in the window", if is_charged { "Charged" } else { "Charging" });
    let corner = painter.clip_rect().shrink(8.0).right_bottom();
    draw_label(painter, corner, Align2::RIGHT_BOTTOM, state, Color32::WHITE);
    painter.text(
        corner - egui::vec2(0.0, 22.0),
        Align2::RIGHT_BOTTOM,
        verdict,
        egui::FontId::proportional(26.0),
        color,
    );
}
