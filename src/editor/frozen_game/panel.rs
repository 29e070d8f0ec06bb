//! The frozen game's panel. The game's own renderer draws the field beneath it.

use egui::{Color32, Painter, Panel, RichText, Sense, Stroke, Ui};
use glam::Vec2;
use hitframe_core::geom::{Placement, Rect};

use super::commands::Command;
use super::dialogs::Leave;
use super::paint::{fitted, on_screen, place, pos, unplace};
use super::theme::{DIM, ERROR, GOOD, PANEL, WELL, describe};
use super::{Editor, Tab};
use crate::content::{FIELD, TICKS_PER_SECOND};
use crate::editor::cursor::Cursor;
use crate::editor::rewind::{Change, Rewind};
use crate::formats::{AssetKind, Assets};
use crate::sim::Impact;

/// The height of the controls and the list below the field.
const CONTROLS: f32 = 178.0;
/// Changes within this many ticks of the one that shows are marked in full.
const NEAR_TICKS: usize = 20;

fn color_of(change: &Change) -> Color32 {
    if change.appeared { GOOD } else { ERROR }
}

impl Editor {
    pub(super) fn game_panel(&mut self, ui: &mut Ui, rewind: &mut Rewind, assets: &Assets) {
        let width = ((ui.available_height() - CONTROLS) * FIELD.max.x / FIELD.max.y)
            .min(ui.available_width() * 0.34)
            .max(120.0);
        Panel::left("game").exact_size(width).resizable(false).frame(egui::Frame::NONE).show(ui, |ui| {
            let (response, painter) =
                ui.allocate_painter(egui::vec2(width, width * FIELD.max.y / FIELD.max.x), Sense::click());
            describe(&response, "Frozen game");
            let lens = fitted(FIELD, response.rect);
            let pixels = Placement::new(Vec2::ZERO, ui.pixels_per_point());
            self.field_pixels =
                Some(pixels.rect(Rect { min: place(response.rect.min), max: place(response.rect.max) }));
            mark_changes(&painter, rewind, lens);

            if let Some((clip, frame, picture)) =
                response.hover_pos().and_then(|pointer| rewind.thing_at(unplace(lens, pointer)))
            {
                painter.rect_stroke(
                    on_screen(lens.rect(picture)),
                    2.0,
                    Stroke::new(1.5, Color32::WHITE),
                    egui::StrokeKind::Outside,
                );
                let name = rewind.world().content().sprites.name(clip.sprite);
                if response.on_hover_text_at_pointer(name).clicked() {
                    let path = assets.file_of(AssetKind::Sprite, name);
                    self.tab = Tab::Canvas;
                    self.leave(Leave::Open(path, Cursor::at(clip.animation, frame)));
                }
            }
            ui.painter().rect_filled(ui.available_rect_before_wrap().expand2(egui::vec2(0.0, 5.0)), 0.0, PANEL);
            egui::Frame::NONE.inner_margin(6).show(ui, |ui| {
                self.rewind_controls(ui, rewind);
                list_changes(ui, rewind);
            });
        });
    }

    fn rewind_controls(&mut self, ui: &mut Ui, rewind: &mut Rewind) {
        let (response, painter) = ui.allocate_painter(egui::vec2(ui.available_width(), 24.0), Sense::click_and_drag());
        describe(&response, "Last seconds");
        let (track, length) = (response.rect.shrink2(egui::vec2(3.0, 0.0)), rewind.length().max(1) as f32);
        if let Some(pointer) = response.interact_pointer_pos() {
            rewind.seek(((pointer.x - track.left()) / track.width() * length).round() as usize);
        }
        let x_at = |tick: usize| track.left() + track.width() * tick as f32 / length;
        painter.rect_filled(response.rect, 3.0, WELL);
        for strike in &rewind.strikes {
            painter.vline(x_at(strike.tick), track.center().y - 2.0..=track.center().y + 2.0, Stroke::new(1.0, DIM));
        }
        for change in &rewind.changes {
            let (top, bottom) =
                if change.appeared { (track.top(), track.center().y) } else { (track.center().y, track.bottom()) };
            painter.vline(x_at(change.strike.tick), top..=bottom, Stroke::new(1.0, color_of(change)));
        }
        painter.vline(x_at(rewind.tick()), track.y_range(), Stroke::new(3.0, Color32::WHITE));
        ui.horizontal(|ui| {
            for command in [Command::Rewind(-1), Command::Rewind(1)] {
                let (name, keys) = command.label();
                self.commands.extend(ui.button(format!("{name} ({keys})")).clicked().then_some(command));
            }
            ui.weak(format!("{:.2} s ago", (rewind.length() - rewind.tick()) as f32 / TICKS_PER_SECOND as f32));
        });
    }
}

/// A ring where a hit appeared, and a cross where one vanished.
fn mark_changes(painter: &Painter, rewind: &Rewind, lens: Placement) {
    for change in &rewind.changes {
        let (at, near) = (lens.point(change.strike.at), change.strike.tick.abs_diff(rewind.tick()) <= NEAR_TICKS);
        if !near {
            painter.circle_filled(pos(at), 1.5, color_of(change));
            continue;
        }
        for stroke in [Stroke::new(4.0, WELL), Stroke::new(2.0, color_of(change))] {
            if change.appeared {
                painter.circle_stroke(pos(at), 7.0, stroke);
            } else {
                for arm in [Vec2::splat(5.0), Vec2::new(5.0, -5.0)] {
                    painter.line_segment([pos(at - arm), pos(at + arm)], stroke);
                }
            }
        }
    }
}

fn list_changes(ui: &mut Ui, rewind: &mut Rewind) {
    if rewind.changes.is_empty() {
        let text = if rewind.has_run_again {
            "No hit has changed."
        } else {
            "After an edit, they are played again to show which hits change."
        };
        ui.weak(format!(
            "{} hits in these {:.0} seconds. {text}",
            rewind.strikes.len(),
            rewind.length() as f32 / TICKS_PER_SECOND as f32
        ));
        return;
    }
    let appeared = rewind.changes.iter().filter(|change| change.appeared).count();
    ui.horizontal(|ui| {
        ui.label(RichText::new(format!("{} hits vanished", rewind.changes.len() - appeared)).color(ERROR).strong());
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
                let strike = &change.strike;
                let what = match strike.impact {
                    Impact::Armour => "armour",
                    Impact::Damage => "hurt",
                    Impact::WeakPoint => "weak point",
                };
                let ago = (rewind.length() - strike.tick) as f32 / TICKS_PER_SECOND as f32;
                let text = format!(
                    "{} {}, {what}, {ago:.2} s ago",
                    if change.appeared { "+" } else { "-" },
                    strike.victim.as_deref().unwrap_or("the ship")
                );
                if ui
                    .selectable_label(strike.tick == rewind.tick(), RichText::new(text).color(color_of(change)))
                    .clicked()
                {
                    chosen = Some(strike.tick);
                }
            }
        },
    );
    if let Some(tick) = chosen {
        rewind.seek(tick);
    }
}
