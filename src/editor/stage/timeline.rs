//! The timeline: a ruler to scrub on, what the autopilot met, and a bar for each wave.

use egui::{Align2, Color32, FontId, Painter, Rect, Response, Sense, Stroke, Ui, pos2};

use super::axis::Axis;
use super::editor::{StageEditor, TOP_OF_FIELD};
use super::flight_marks::show_flight;
use super::run::TAIL_TICKS;
use super::waves::seconds_in;
use crate::content::TICKS_PER_SECOND;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::enemy_list::DraggedEnemy;
use crate::editor::shared::theme::{ACCENT, DARK, DIM, PANEL};
use crate::editor::shared::widgets::set_accessible_label;
use crate::formats::written::StageFile;

const RULER_HEIGHT: f32 = 20.0;
const SCROLL_BAR_HEIGHT: f32 = 9.0;
const FLIGHT_HEIGHT: f32 = 30.0;
/// The most points to a second.
const MAX_ZOOM: f32 = 400.0;
/// The ruler's marks lie at least this many points apart.
const MIN_MARK_GAP: f32 = 56.0;

impl StageEditor {
    pub(super) fn timeline_panel(&mut self, ui: &mut Ui, stage: &mut StageFile, context: &mut GameContext) {
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| self.transport(ui, context));
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        set_accessible_label(&response, "Timeline");
        let area = response.rect;
        ui.set_clip_rect(area);
        // The scale must not change under a drag of the last wave.
        let end = self.before_drag.as_ref().unwrap_or(stage).last_entrance() + TAIL_TICKS;
        let axis = self.scroll_timeline(ui, &response, end);
        painter.rect_filled(area, 3.0, DARK);
        draw_ruler(&painter, axis);
        if let Some(pointer) = response.interact_pointer_pos() {
            self.playhead.go_to(axis.clock_at(pointer.x).min(end));
        }
        let track = area.with_min_y(area.bottom() - SCROLL_BAR_HEIGHT);
        self.scroll_bar(ui, &painter, track, axis, end);
        let mut lanes = area.with_min_y(area.top() + RULER_HEIGHT + 2.0).with_max_y(track.top());
        if let Some(flight) = &self.playhead.flight {
            let band = lanes.with_max_y(lanes.top() + FLIGHT_HEIGHT);
            lanes.min.y = band.bottom() + 2.0;
            self.playhead.moment = show_flight(ui, &painter, flight, band, axis).unwrap_or(self.playhead.moment);
        }
        self.wave_bars(ui, &painter, stage, context.content(), lanes, axis);

        if let Some(pointer) = ui.ctx().pointer_latest_pos() {
            if response.dnd_hover_payload::<DraggedEnemy>().is_some() {
                painter.vline(pointer.x, area.y_range(), Stroke::new(2.0, ACCENT));
            }
            if let Some(dropped) = response.dnd_release_payload::<DraggedEnemy>() {
                let clock = axis.clock_at(pointer.x);
                self.add_wave(stage, context.content(), &dropped.0, TOP_OF_FIELD, clock);
                self.playhead.go_to(clock);
            }
        }
        let x = axis.x_of(self.playhead.moment.clock);
        painter.vline(x, area.y_range(), Stroke::new(1.5, Color32::WHITE));
        let head = vec![pos2(x - 5.0, area.top()), pos2(x + 5.0, area.top()), pos2(x, area.top() + 8.0)];
        painter.add(egui::Shape::convex_polygon(head, Color32::WHITE, Stroke::NONE));
    }

    /// The wheel scrolls, and zooms with Ctrl. A playhead that has moved is kept in view.
    fn scroll_timeline(&mut self, ui: &Ui, response: &Response, end: u32) -> Axis {
        let area = response.rect.shrink2(egui::vec2(8.0, 0.0));
        let fitting_zoom = (area.width() / seconds_in(end)).clamp(0.01, MAX_ZOOM);
        let mut zoom = self.timeline_zoom.max(fitting_zoom);
        if let Some(pointer) = ui.ctx().pointer_hover_pos()
            && response.contains_pointer()
        {
            let (scroll, factor) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
            let under_pointer = self.timeline_start + (pointer.x - area.left()) / zoom;
            if factor != 1.0 {
                zoom = (zoom * factor).clamp(fitting_zoom, MAX_ZOOM);
                self.timeline_zoom = zoom;
            }
            self.timeline_start = under_pointer - (pointer.x - area.left() + scroll.x + scroll.y) / zoom;
        }
        let shown = area.width().max(1.0) / zoom;
        let clock = self.playhead.moment.clock;
        if std::mem::replace(&mut self.followed_clock, clock) != clock {
            let margin = if response.is_pointer_button_down_on() { 0.0 } else { shown * 0.1 };
            self.timeline_start =
                self.timeline_start.clamp(seconds_in(clock) - shown + margin, seconds_in(clock) - margin);
        }
        self.timeline_start = self.timeline_start.min(seconds_in(end) - shown).max(0.0);
        Axis { origin: area.left() - self.timeline_start * zoom, points_a_second: zoom }
    }

    /// It shows only if the stage is longer than the timeline is wide.
    fn scroll_bar(&mut self, ui: &Ui, painter: &Painter, track: Rect, axis: Axis, end: u32) {
        let length = seconds_in(end);
        let shown = track.width() / axis.points_a_second;
        if shown >= length {
            return;
        }
        let response = ui.interact(track, ui.scope_id().with("scroll bar"), Sense::drag());
        set_accessible_label(&response, "Scroll the timeline");
        if let Some(pointer) = response.interact_pointer_pos() {
            self.timeline_start = (pointer.x - track.left()) / track.width() * length - shown / 2.0;
        }
        let [left, right] = [self.timeline_start, self.timeline_start + shown]
            .map(|second| track.left() + track.width() * second / length);
        let color = DIM.gamma_multiply(if response.hovered() { 0.8 } else { 0.45 });
        painter.rect_filled(Rect::from_x_y_ranges(left..=right, track.y_range()).shrink(1.5), 3.0, color);
    }
}

fn draw_ruler(painter: &Painter, axis: Axis) {
    let area = painter.clip_rect();
    painter.rect_filled(area.with_max_y(area.top() + RULER_HEIGHT), 3.0, PANEL.lerp_to_gamma(Color32::WHITE, 0.07));
    let steps = [1, 2, 5, 10, 30, 60, 300, 1800];
    let step = steps.into_iter().find(|&step| step as f32 * axis.points_a_second >= MIN_MARK_GAP).unwrap_or(36_000);
    let [first, last] = [area.left(), area.right()].map(|x| axis.clock_at(x) / TICKS_PER_SECOND / step);
    for second in (first..=last).map(|index| index * step) {
        let x = axis.x_of(second * TICKS_PER_SECOND);
        painter.vline(x, area.y_range(), Stroke::new(1.0, DIM.gamma_multiply(0.18)));
        let at = pos2(x + 4.0, area.top() + RULER_HEIGHT / 2.0);
        painter.text(at, Align2::LEFT_CENTER, format!("{second} s"), FontId::proportional(11.0), DIM);
    }
}
