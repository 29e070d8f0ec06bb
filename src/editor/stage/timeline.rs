//! The timeline: a ruler to scrub on, what the autopilot met, and a bar for each wave.

use egui::{Align2, Color32, FontId, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, pos2};
use glam::vec2;
use lucide_icons::Icon;

use super::editor::StageEditor;
use super::flight::{Flight, SAMPLE_TICKS};
use super::run::{Moment, TAIL_TICKS};
use super::waves::seconds_in;
use crate::content::{Content, Difficulties, FIELD, TICKS_PER_SECOND};
use crate::editor::shared::commands::Command;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::enemy_list::DraggedEnemy;
use crate::editor::shared::field::small_button;
use crate::editor::shared::theme::{ACCENT, DARK, DIM, ERROR, PANEL};
use crate::editor::shared::widgets::{primary_drag, set_accessible_label};
use crate::formats::written::{Place, StageFile, Wave};

const RULER_HEIGHT: f32 = 20.0;
const SCROLL_BAR_HEIGHT: f32 = 9.0;
const FLIGHT_HEIGHT: f32 = 30.0;
const MAX_LANE_HEIGHT: f32 = 22.0;
/// A lane that is lower than this has no room for names.
const MIN_NAMED_LANE_HEIGHT: f32 = 12.0;
/// The most points to a second, and the fewest at which the bars have names.
const MAX_ZOOM: f32 = 400.0;
const MIN_NAMED_ZOOM: f32 = 16.0;
const MIN_BAR_WIDTH: f32 = 6.0;
const AIR: Color32 = Color32::from_rgb(0x35, 0x6c, 0xc4);
const GROUND: Color32 = Color32::from_rgb(0x2f, 0x86, 0x5c);
const BOSS: Color32 = Color32::from_rgb(0xb4, 0x3c, 0x52);
const BULLETS: Color32 = Color32::from_rgb(0xb0, 0x70, 0xff);

/// Where the times lie along the timeline.
#[derive(Clone, Copy)]
struct Axis {
    /// The x of the stage's start.
    origin: f32,
    points_a_second: f32,
}

impl Axis {
    fn x_of(self, clock: u32) -> f32 {
        self.origin + seconds_in(clock) * self.points_a_second
    }

    fn clock_at(self, x: f32) -> u32 {
        ((x - self.origin) / self.points_a_second * TICKS_PER_SECOND as f32).round() as u32
    }
}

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
                self.add_wave(stage, context.content(), &dropped.0, vec2(FIELD.center().x, 1.0), clock);
                self.playhead.go_to(clock);
            }
        }
        let x = axis.x_of(self.playhead.moment.clock);
        painter.vline(x, area.y_range(), Stroke::new(1.5, Color32::WHITE));
        let head = vec![pos2(x - 5.0, area.top()), pos2(x + 5.0, area.top()), pos2(x, area.top() + 8.0)];
        painter.add(egui::Shape::convex_polygon(head, Color32::WHITE, Stroke::NONE));
    }

    fn transport(&mut self, ui: &mut Ui, context: &mut GameContext) {
        if small_button(ui, Icon::SkipBack, "Back to the start") {
            context.commands.push(Command::Restart);
        }
        self.playhead.preview.play_button(ui, context.commands);
        ui.add_sized([54.0, 20.0], egui::Label::new(format!("{:.1} s", seconds_in(self.playhead.moment.clock))));
        if self.playhead.preview.difficulty_list(ui)
            && let Some(content) = context.content()
        {
            self.playhead.start_run(content, &self.document.name(), None);
        }
        ui.separator();
        if ui.button("Autopilot").on_hover_text(Command::FlyStage.hint()).clicked() {
            context.commands.push(Command::FlyStage);
        }
        ui.checkbox(&mut self.flies_perfectly, "Expert")
            .on_hover_text("Otherwise it is as late and imprecise as a person");
        if let Some(flight) = &self.playhead.flight {
            let is_flying = self.playhead.run().is_some_and(|run| run.has_pilot() && !run.is_complete());
            ui.weak(if is_flying { "Flying...".to_owned() } else { flight.summary() });
        }
        self.fight_slider(ui);
    }

    /// The clock stands still in a fight, so that has a slider of its own.
    fn fight_slider(&mut self, ui: &mut Ui) {
        let Some(run) = self.playhead.run() else { return };
        let near = self.playhead.moment.clock.saturating_sub(TICKS_PER_SECOND / 2)
            ..=self.playhead.moment.clock + TICKS_PER_SECOND / 2;
        let held = near.filter_map(|clock| Some((run.ticks_at(clock)?.len() as u32, clock))).max();
        let Some((length @ TICKS_PER_SECOND.., clock)) = held else { return };
        ui.separator();
        let label = ui.weak("In the fight");
        let mut seconds = seconds_in(self.playhead.moment.held);
        ui.spacing_mut().slider_width = 180.0;
        let slider = egui::Slider::new(&mut seconds, 0.0..=seconds_in(length - 1)).fixed_decimals(1).suffix(" s");
        if ui.add(slider.clamping(egui::SliderClamping::Edits)).labelled_by(label.id).changed() {
            self.playhead.moment = Moment { clock, held: (seconds * TICKS_PER_SECOND as f32) as u32 };
        }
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

    fn wave_bars(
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
        let label_width =
            if axis.points_a_second < MIN_NAMED_ZOOM { 0.0 } else { 12.0 + 5.6 * label.chars().count() as f32 };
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

fn draw_ruler(painter: &Painter, axis: Axis) {
    let area = painter.clip_rect();
    painter.rect_filled(area.with_max_y(area.top() + RULER_HEIGHT), 3.0, PANEL.lerp_to_gamma(Color32::WHITE, 0.07));
    let steps = [1, 2, 5, 10, 30, 60, 300, 1800];
    let step = steps.into_iter().find(|&step| step as f32 * axis.points_a_second >= 56.0).unwrap_or(36_000);
    let [first, last] = [area.left(), area.right()].map(|x| axis.clock_at(x) / TICKS_PER_SECOND / step);
    for second in (first..=last).map(|index| index * step) {
        let x = axis.x_of(second * TICKS_PER_SECOND);
        painter.vline(x, area.y_range(), Stroke::new(1.0, DIM.gamma_multiply(0.18)));
        let at = pos2(x + 4.0, area.top() + RULER_HEIGHT / 2.0);
        painter.text(at, Align2::LEFT_CENTER, format!("{second} s"), FontId::proportional(11.0), DIM);
    }
}

/// Draws the counts of bullets, the dead air and the deaths. Returns a moment just before a death that has been clicked.
fn show_flight(ui: &Ui, painter: &Painter, flight: &Flight, band: Rect, axis: Axis) -> Option<Moment> {
    let mut painter = painter.clone();
    painter.set_opacity(if flight.is_stale { 0.45 } else { 1.0 });
    let most = flight.most_bullets().max(1) as f32;
    for (sample, &bullets) in (0..).zip(&flight.bullets) {
        let xs = axis.x_of(sample * SAMPLE_TICKS)..=axis.x_of((sample + 1) * SAMPLE_TICKS);
        // A root keeps the waves' counts readable beside a boss's.
        let top = band.bottom() - band.height() * (bullets as f32 / most).sqrt();
        painter.rect_filled(Rect::from_x_y_ranges(xs, top..=band.bottom()), 0.0, BULLETS.lerp_to_gamma(DARK, 0.35));
    }
    for stretch in &flight.dead_air {
        let area = Rect::from_x_y_ranges(axis.x_of(stretch.start)..=axis.x_of(stretch.end), band.y_range());
        painter.rect_filled(area, 3.0, ACCENT.gamma_multiply(0.22));
        let font = FontId::proportional(11.0);
        painter.with_clip_rect(area).text(area.center(), Align2::CENTER_CENTER, "dead air", font, ACCENT);
    }
    if let Some(pointer) = ui.ctx().pointer_hover_pos().filter(|&pointer| band.contains(pointer))
        && let Some(bullets) = flight.bullets.get((axis.clock_at(pointer.x) / SAMPLE_TICKS) as usize)
    {
        let at = pos2(pointer.x + 12.0, band.top());
        painter.text(at, Align2::LEFT_TOP, format!("{bullets} bullets"), FontId::proportional(11.0), Color32::WHITE);
    }
    let mut clicked = None;
    let mut free_x = f32::NEG_INFINITY;
    for (index, &death) in flight.deaths.iter().enumerate() {
        // The deaths of one fight have the same time on the clock, so they line up beside it.
        let at = pos2(axis.x_of(death.clock).max(free_x), band.center().y);
        free_x = at.x + 16.0;
        let response = ui.interact(
            Rect::from_center_size(at, egui::Vec2::splat(16.0)),
            ui.scope_id().with(("death", index)),
            Sense::click(),
        );
        set_accessible_label(&response, format!("Death {}", index + 1));
        painter.circle_filled(at, 8.0, ERROR);
        painter.text(at, Align2::CENTER_CENTER, char::from(Icon::X), FontId::proportional(12.0), DARK);
        if response.on_hover_text("A death. Click to go to a second before it.").clicked() {
            clicked = Some(match death.held.checked_sub(TICKS_PER_SECOND) {
                Some(held) => Moment { held, ..death },
                None => Moment { clock: death.clock.saturating_sub(TICKS_PER_SECOND), held: 0 },
            });
        }
    }
    clicked
}
