//! The timeline's bars, one for each wave, which are clicked to select it and dragged to change its time.

use egui::{Align2, Color32, FontId, Painter, Rect, Sense, Stroke, StrokeKind, Ui};

use super::axis::Axis;
use super::editor::StageEditor;
use super::waves::seconds_in;
use crate::content::{Content, Difficulties};
use crate::editor::shared::theme::{ACCENT, DARK, DIM};
use crate::editor::shared::widgets::{primary_drag, set_accessible_label};
use crate::formats::written::{Place, StageFile, Wave};

const MAX_LANE_HEIGHT: f32 = 22.0;
/// A lane that is lower than this has no room for names.
const MIN_NAMED_LANE_HEIGHT: f32 = 12.0;
/// The fewest points to a second at which the bars have names.
const MIN_NAMED_ZOOM: f32 = 16.0;
const MIN_BAR_WIDTH: f32 = 6.0;
/// The mean width of a letter of a bar's name, in points.
const LETTER_WIDTH: f32 = 5.6;
const AIR: Color32 = Color32::from_rgb(0x35, 0x6c, 0xc4);
const GROUND: Color32 = Color32::from_rgb(0x2f, 0x86, 0x5c);
const BOSS: Color32 = Color32::from_rgb(0xb4, 0x3c, 0x52);

impl StageEditor {
    pub(super) fn wave_bars(
        &mut self,
        ui: &Ui,
        painter: &Painter,
        stage: &mut StageFile,
        content: Option<&Content>,
        area: Rect,
        axis: Axis,
    ) {
        let bars = lay_out_bars(stage, area, axis);
        for (index, bar, label) in bars {
            let is_selected = self.selection.contains(&index);
            if !is_selected && !bar.intersects(area) {
                continue;
            }
            let response = ui.interact(bar, ui.scope_id().with(("wave", index)), Sense::click_and_drag());
            set_accessible_label(&response, format!("Wave {}", index + 1));
            if response.clicked() || (response.drag_started() && !is_selected) {
                self.click_wave(ui, index);
            }
            if response.clicked() {
                self.show_wave(stage, index);
            }
            if let Some(way) = primary_drag(&response) {
                stage.clone_from(self.before_drag.get_or_insert_with(|| stage.clone()));
                let first = self.selection.iter().map(|&index| *stage.span_of(&stage.waves[index]).start()).min();
                let seconds = (way.x / axis.points_a_second).max(-seconds_in(first.unwrap_or(0)));
                self.selection.iter().for_each(|&index| stage.waves[index].delay(seconds, stage.scroll));
            }
            let wave = &stage.waves[index];
            let is_on = Difficulties::of(&wave.on).has(self.playhead.preview.difficulty);
            let color = bar_color(wave, content).lerp_to_gamma(DARK, if is_on { 0.0 } else { 0.65 });
            // The full colour lasts as long as its enemies enter. The rest is room for its name.
            painter.rect_filled(bar, 3.0, color.lerp_to_gamma(DARK, if response.hovered() { 0.3 } else { 0.5 }));
            let entering = axis.x_of(*stage.span_of(wave).end()).clamp(bar.left() + 3.0, bar.right());
            painter.rect_filled(bar.with_max_x(entering), 3.0, color);
            if is_selected {
                painter.rect_stroke(bar, 3.0, Stroke::new(1.5, ACCENT), StrokeKind::Inside);
            }
            if axis.points_a_second >= MIN_NAMED_ZOOM && bar.height() + 1.0 >= MIN_NAMED_LANE_HEIGHT {
                let at = bar.left_center() + egui::vec2(6.0, 0.0);
                painter.text(
                    at,
                    Align2::LEFT_CENTER,
                    label,
                    FontId::proportional(11.0),
                    if is_on { Color32::WHITE } else { DIM },
                );
            } else {
                response.on_hover_text(label);
            }
        }
    }
}

/// Gives each wave's index, bar and label. A bar goes in the first lane that has room for it.
fn lay_out_bars(stage: &StageFile, area: Rect, axis: Axis) -> Vec<(usize, Rect, String)> {
    let mut lane_ends: Vec<f32> = Vec::new();
    let mut bars = Vec::new();
    for index in stage.waves_by_time() {
        let wave = &stage.waves[index];
        let name = &wave.enemy.value;
        let label = if wave.size() > 1 { format!("{name} × {}", wave.size()) } else { name.clone() };
        let label_width = if axis.points_a_second < MIN_NAMED_ZOOM {
            0.0
        } else {
            12.0 + LETTER_WIDTH * label.chars().count() as f32
        };
        let span = stage.span_of(wave);
        let left = axis.x_of(*span.start());
        let right = axis.x_of(*span.end()).max(left + label_width.max(MIN_BAR_WIDTH));
        let lane = lane_ends.iter().position(|&end| end + 2.0 <= left).unwrap_or(lane_ends.len());
        lane_ends.resize(lane_ends.len().max(lane + 1), 0.0);
        lane_ends[lane] = right;
        bars.push((index, left..=right, lane, label));
    }
    let height = (area.height() / lane_ends.len() as f32).min(MAX_LANE_HEIGHT);
    let rows = |lane: usize| area.top() + height * lane as f32..=area.top() + height * (lane + 1) as f32 - 1.0;
    bars.into_iter().map(|(index, xs, lane, label)| (index, Rect::from_x_y_ranges(xs, rows(lane)), label)).collect()
}

fn bar_color(wave: &Wave, content: Option<&Content>) -> Color32 {
    let enemy = content.and_then(|content| content.enemies.named(&wave.enemy.value));
    match wave.place {
        _ if enemy.is_some_and(|enemy| enemy.boss.is_some()) => BOSS,
        Place::Ground { .. } => GROUND,
        Place::Timed { .. } => AIR,
    }
}
