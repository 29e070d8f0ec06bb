//! The frozen game's panel. The game's own renderer draws the field beneath it.

use egui::{Color32, Painter, Panel, RichText, Sense, Stroke, Ui};
use glam::Vec2;
use hitframe_core::geom::{Placement, Rect};

use super::rewind::{Change, Rewind};
use crate::content::{Clip, FIELD, TICKS_PER_SECOND};
use crate::editor::shared::commands::Command;
use crate::editor::shared::paint::{fit_view, from_screen, to_pos2, to_vec2};
use crate::editor::shared::panes::is_narrow;
use crate::editor::shared::shapes::outline_shape;
use crate::editor::shared::theme::{DARK, DIM, ERROR, GOOD, PANEL};
use crate::editor::shared::widgets::set_accessible_label;
use crate::editor::shared::words::counted;
use crate::sim::Impact;

/// The height of the controls and the list below the field.
const CONTROLS_HEIGHT: f32 = 178.0;
/// The panel takes at most this share of a wide window.
const MAX_WIDTH_SHARE: f32 = 0.34;
/// Changes within this many ticks of the one that shows are marked in full.
const NEAR_TICKS: usize = 20;

fn color_of(change: &Change) -> Color32 {
    if change.appeared { GOOD } else { ERROR }
}

pub struct FrozenGameResponse {
    /// Where in the window the game's renderer is to draw the field.
    pub field_pixels: Rect,
    /// The clip and the index of the frame that the user clicked on.
    pub clicked: Option<(Clip, usize)>,
}

pub fn show_frozen_game(ui: &mut Ui, rewind: &mut Rewind, commands: &mut Vec<Command>) -> FrozenGameResponse {
    let widest = (ui.available_height() - CONTROLS_HEIGHT) * FIELD.max.x / FIELD.max.y;
    let share = if is_narrow(ui.ctx()) { 1.0 } else { MAX_WIDTH_SHARE };
    let width = widest.min(ui.available_width() * share).max(120.0);
    let panel = Panel::left("game").exact_size(width).resizable(false).frame(egui::Frame::NONE);
    let shown = panel.show(ui, |ui| {
        let response = field(ui, rewind, width);
        ui.painter().rect_filled(ui.available_rect_before_wrap().expand2(egui::vec2(0.0, 5.0)), 0.0, PANEL);
        egui::Frame::NONE.inner_margin(6).show(ui, |ui| {
            rewind_controls(ui, rewind, commands);
            list_changes(ui, rewind);
        });
        response
    });
    shown.inner
}

/// Leaves room for the field, and marks on it the changed hits and the thing under the pointer.
fn field(ui: &mut Ui, rewind: &Rewind, width: f32) -> FrozenGameResponse {
    let (response, painter) = ui.allocate_painter(egui::vec2(width, width * FIELD.max.y / FIELD.max.x), Sense::click());
    set_accessible_label(&response, "Frozen game");
    let view = fit_view(FIELD, response.rect);
    let to_pixels = Placement::new(Vec2::ZERO, ui.pixels_per_point());
    let field_pixels = to_pixels.rect(Rect { min: to_vec2(response.rect.min), max: to_vec2(response.rect.max) });
    mark_changes(&painter, rewind, view);

    let mut clicked = None;
    if let Some(pointer) = response.hover_pos()
        && let Some((clip, frame, picture)) = rewind.thing_at(from_screen(view, pointer))
    {
        outline_shape(&painter, view.rounded_rect(picture), Stroke::new(1.5, Color32::WHITE));
        if response.on_hover_text_at_pointer(rewind.world().content().sprites.name(clip.sprite)).clicked() {
            clicked = Some((clip, frame));
        }
    }
    FrozenGameResponse { field_pixels, clicked }
}

/// Adds the track of the last seconds, with a mark for each hit, and the buttons that step through them.
fn rewind_controls(ui: &mut Ui, rewind: &mut Rewind, commands: &mut Vec<Command>) {
    let (response, painter) = ui.allocate_painter(egui::vec2(ui.available_width(), 24.0), Sense::click_and_drag());
    set_accessible_label(&response, "Last seconds");
    let track = response.rect.shrink2(egui::vec2(3.0, 0.0));
    let length = rewind.length().max(1) as f32;
    if let Some(pointer) = response.interact_pointer_pos() {
        rewind.seek(((pointer.x - track.left()) / track.width() * length).round() as usize);
    }
    let x_at = |tick: usize| track.left() + track.width() * tick as f32 / length;
    painter.rect_filled(response.rect, 3.0, DARK);
    for hit in rewind.hits() {
        painter.vline(x_at(hit.tick), track.center().y - 2.0..=track.center().y + 2.0, Stroke::new(1.0, DIM));
    }
    for change in &rewind.changes {
        let (top, bottom) =
            if change.appeared { (track.top(), track.center().y) } else { (track.center().y, track.bottom()) };
        painter.vline(x_at(change.hit.tick), top..=bottom, Stroke::new(1.0, color_of(change)));
    }
    painter.vline(x_at(rewind.tick()), track.y_range(), Stroke::new(3.0, Color32::WHITE));
    ui.horizontal(|ui| {
        for command in [Command::Rewind(-1), Command::Rewind(1)] {
            let (name, keys) = command.label();
            if ui.button(format!("{name} ({keys})")).clicked() {
                commands.push(command);
            }
        }
        ui.weak(format!("{:.2} s ago", (rewind.length() - rewind.tick()) as f32 / TICKS_PER_SECOND as f32));
    });
}

/// Draws a ring where a hit appeared, and a cross where one vanished.
fn mark_changes(painter: &Painter, rewind: &Rewind, view: Placement) {
    for change in &rewind.changes {
        let at = view.point(change.hit.at);
        if change.hit.tick.abs_diff(rewind.tick()) > NEAR_TICKS {
            painter.circle_filled(to_pos2(at), 1.5, color_of(change));
            continue;
        }
        for stroke in [Stroke::new(4.0, DARK), Stroke::new(2.0, color_of(change))] {
            if change.appeared {
                painter.circle_stroke(to_pos2(at), 7.0, stroke);
            } else {
                for arm in [Vec2::splat(5.0), Vec2::new(5.0, -5.0)] {
                    painter.line_segment([to_pos2(at - arm), to_pos2(at + arm)], stroke);
                }
            }
        }
    }
}

/// The line of the list for a change. `last_tick` is the tick at which the game was frozen.
fn describe(change: &Change, last_tick: usize) -> String {
    let hit = &change.hit;
    let sign = if change.appeared { "+" } else { "-" };
    let victim = hit.victim.as_deref().unwrap_or("the ship");
    let impact = match hit.impact {
        Impact::Armour => "armour",
        Impact::Damage => "hurt",
        Impact::WeakPoint => "weak point",
    };
    let seconds = (last_tick - hit.tick) as f32 / TICKS_PER_SECOND as f32;
    format!("{sign} {victim}, {impact}, {seconds:.2} s ago")
}

fn list_changes(ui: &mut Ui, rewind: &mut Rewind) {
    if rewind.changes.is_empty() {
        let text = if rewind.has_run_again {
            "No hit has changed."
        } else {
            "After an edit, they are played again to show which hits change."
        };
        ui.weak(format!(
            "{} in these {:.0} seconds. {text}",
            counted(rewind.hits().len(), "hit"),
            rewind.length() as f32 / TICKS_PER_SECOND as f32
        ));
        return;
    }
    let appeared = rewind.changes.iter().filter(|change| change.appeared).count();
    ui.horizontal(|ui| {
        ui.label(
            RichText::new(format!("{} vanished", counted(rewind.changes.len() - appeared, "hit")))
                .color(ERROR)
                .strong(),
        );
        ui.label(RichText::new(format!("{appeared} appeared")).color(GOOD).strong());
    });
    let mut chosen = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show_rows(
        ui,
        20.0,
        rewind.changes.len(),
        |ui, rows| {
            for change in &rewind.changes[rows] {
                let text = RichText::new(describe(change, rewind.length())).color(color_of(change));
                if ui.selectable_label(change.hit.tick == rewind.tick(), text).clicked() {
                    chosen = Some(change.hit.tick);
                }
            }
        },
    );
    if let Some(tick) = chosen {
        rewind.seek(tick);
    }
}
