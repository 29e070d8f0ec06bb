//! The timeline's lanes, with a bar wherever a box is active, and the count of start-up, active and recovery ticks.

use std::ops::Range;
use std::rc::Rc;

use egui::{Align2, Color32, CursorIcon, FontId, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use hitframe_core::sprite::{BoxKind, Frame};
use lucide_icons::Icon;

use super::cursor::{Cursor, Level};
use super::editor::LanesState;
use super::lanes::{Lane, Timing};
use super::panels::SpritePanels;
use super::strip::CELL;
use crate::editor::shared::document::AnyDocument;
use crate::editor::shared::theme::{DARK, DIM, built_in_color};
use crate::editor::shared::widgets::{icon_face, set_accessible_label};

/// The height of a lane, and the width of the grip at each end of a bar, in points.
const ROW: f32 = 20.0;
const GRIP: f32 = 12.0;

/// Where the frames lie on the screen.
#[derive(Clone, Copy)]
struct Columns {
    left: f32,
    count: usize,
}

impl Columns {
    fn span(self, frames: &Range<usize>, row: Rect) -> Rect {
        let [left, right] = [frames.start, frames.end].map(|index| self.left + CELL * index as f32);
        Rect::from_x_y_ranges(left..=right, row.y_range())
    }

    fn frame_at(self, x: f32) -> usize {
        (((x - self.left) / CELL) as usize).min(self.count - 1)
    }

    /// The nearest place between two frames.
    fn gap_at(self, x: f32) -> usize {
        (((x - self.left) / CELL).round() as usize).min(self.count)
    }
}

impl SpritePanels<'_> {
    /// During a drag, the lanes wait for its end.
    pub(super) fn update_lanes(&mut self, ui: &Ui) {
        let document = &self.editor.document;
        let revision = document.revision();
        let animation = document.cursor.animation;
        let is_dragging = ui.input(|input| input.pointer.primary_down());
        let is_fresh = |(known, shown)| shown == animation && (known == revision || is_dragging);
        if !self.editor.lanes.version.is_some_and(is_fresh) {
            let lanes = Lane::all_of(&document.sprite().animations[animation]).into();
            self.editor.lanes = LanesState { version: Some((revision, animation)), lanes, timings: Vec::new() };
        }
    }

    fn is_selected(&self, lane: &Lane) -> bool {
        let document = &self.editor.document;
        let has_selection = document.cursor.level == Level::Frame && !document.cursor.selected.is_empty();
        has_selection && lane.index_in(document.frame()).is_some_and(|index| document.cursor.selected.contains(&index))
    }

    /// Counts the ticks of the selected box, or else of all `attack` boxes together.
    pub(super) fn timing(&mut self, ui: &mut Ui, size: egui::Vec2) {
        let lanes = Rc::clone(&self.editor.lanes.lanes);
        let chosen = lanes.iter().position(|lane| self.is_selected(lane));
        let is_active = |frame: &Frame| match chosen {
            Some(lane) => lanes[lane].index_in(frame).is_some(),
            None => frame.boxes.iter().any(|hitbox| hitbox.kind == BoxKind::Attack),
        };
        let timings = &mut self.editor.lanes.timings;
        let timing = timings.iter().find(|(lane, _)| *lane == chosen).map(|&(_, timing)| timing).unwrap_or_else(|| {
            let document = &self.editor.document;
            timings.push((chosen, Timing::of(document.animation(), is_active)));
            timings[timings.len() - 1].1
        });

        let (response, painter) = ui.allocate_painter(size, Sense::hover());
        let area = response.rect.shrink2(vec2(6.0, 3.0));
        let write = |row: f32, x: f32, anchor, text: &str, color| {
            painter.text(pos2(x, area.top() + 16.5 * row), anchor, text, FontId::proportional(12.0), color);
        };
        let Some(Timing { start_up, active, gaps, recovery }) = timing else {
            write(1.0, area.left(), Align2::LEFT_TOP, "Select a box to\ncount its ticks.", DIM);
            return;
        };
        let (title, color) = match chosen {
            Some(lane) => (lanes[lane].label(), self.color_of(&lanes[lane].first)),
            None => ("attack".to_owned(), built_in_color(BoxKind::Attack)),
        };
        write(0.0, area.left(), Align2::LEFT_TOP, &title, color);
        let active = if gaps == 0 { active.to_string() } else { format!("{active} in {}", active + gaps) };
        let rows = [("Start-up", start_up.to_string()), ("Active", active), ("Recovery", recovery.to_string())];
        for (row, (name, ticks)) in rows.iter().enumerate() {
            write(row as f32 + 1.0, area.left(), Align2::LEFT_TOP, name, DIM);
            write(row as f32 + 1.0, area.right() - 4.0, Align2::RIGHT_TOP, ticks, Color32::WHITE);
        }
        let words = rows.map(|(name, ticks)| format!("{name} {ticks}")).join(", ");
        set_accessible_label(&response.on_hover_text("In ticks, of which a second has 60"), words);
    }

    /// `left` is where on the screen the first frame's left edge lies.
    pub(super) fn lanes(&mut self, ui: &mut Ui, names_width: f32, left: f32) {
        let lanes = Rc::clone(&self.editor.lanes.lanes);
        let document = &self.editor.document;
        let columns = Columns { left, count: document.animation().frames.len() };
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = egui::ScrollArea::vertical().id_salt("lanes").auto_shrink(false).min_scrolled_height(0.0);
        area.show_rows(ui, ROW, lanes.len(), |ui, rows| {
            for index in rows {
                let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
                let (name, track) = row.split_left_right_at_x(row.left() + names_width);
                let id = ui.scope_id().with(index);
                self.lane_name(ui, id, &lanes[index], name);
                self.lane_track(ui, id, &lanes[index], track, columns);
            }
        });
    }

    /// Adds the switches of the lane's kind, and its name. A click on that selects the box on all its frames.
    fn lane_name(&mut self, ui: &Ui, id: egui::Id, lane: &Lane, area: Rect) {
        let kind = lane.first.kind_name();
        let filter = &mut self.options.filter;
        let switch = |column: f32, icon, label: String| {
            let rect = Rect::from_min_size(area.min + vec2(ROW * column, 0.0), egui::Vec2::splat(ROW));
            let response = ui.interact(rect, id.with(column as u8), Sense::click());
            icon_face(ui, rect, response, icon, &label, None).on_hover_text(label).clicked()
        };
        let (icon, verb) = if filter.shows(kind) { (Icon::Eye, "Hide") } else { (Icon::EyeOff, "Show") };
        if switch(0.0, icon, format!("{verb} {kind} boxes")) {
            filter.toggle_shown(kind);
        }
        let (icon, verb) = if filter.is_locked(kind) { (Icon::Lock, "Unlock") } else { (Icon::LockOpen, "Lock") };
        if switch(1.0, icon, format!("{verb} {kind} boxes")) {
            filter.toggle_locked(kind);
        }
        let rect = area.with_min_x(area.left() + 2.0 * ROW + 4.0);
        let response = ui.interact(rect, id.with("name"), Sense::click());
        set_accessible_label(&response, format!("Lane {}", lane.label()));
        let font = FontId::proportional(12.0);
        let color = self.color_of(&lane.first);
        ui.painter_at(rect).text(rect.left_center(), Align2::LEFT_CENTER, lane.label(), font, color);
        if response.on_hover_text("Select it on all its frames").clicked() {
            self.select_lane(lane, lane.frames());
        }
    }

    fn select_lane(&mut self, lane: &Lane, frames: Range<usize>) {
        let animation = self.editor.document.cursor.animation;
        self.editor.set_cursor(Cursor { anchor: frames.end - 1, ..Cursor::at(animation, frames.start) });
        let (cursor, sprite) = self.editor.document.cursor_and_contents();
        cursor.selected = Vec::from_iter(lane.index_in(cursor.frame(sprite)));
    }

    fn lane_track(&mut self, ui: &Ui, id: egui::Id, lane: &Lane, track: Rect, columns: Columns) {
        let painter = ui.painter_at(track);
        let selected = self.editor.document.cursor.range();
        painter.rect_filled(columns.span(&(0..columns.count), track).shrink2(vec2(2.0, 1.0)), 0.0, DARK);
        let highlight = ui.visuals().selection.bg_fill.gamma_multiply(0.35);
        painter.rect_filled(columns.span(&(*selected.start()..selected.end() + 1), track), 0.0, highlight);
        let seen = columns.frame_at(track.left())..columns.frame_at(track.right()) + 1;
        let first = lane.runs.partition_point(|run| run.end <= seen.start);
        for run in lane.runs[first..].iter().take_while(|run| run.start < seen.end) {
            self.bar(ui, id.with(("run", run.start)), lane, run, track, columns);
        }
    }

    /// Adds the bar of one run. A drag of one of its ends shows at once, and is made when it is let go.
    fn bar(&mut self, ui: &Ui, id: egui::Id, lane: &Lane, run: &Range<usize>, track: Rect, columns: Columns) {
        let can_edit = self.options.filter.can_edit(lane.first.kind_name());
        let area = columns.span(run, track);
        let body = ui.interact(area.intersect(track), id, Sense::click());
        set_accessible_label(&body, format!("{} on frames {} to {}", lane.label(), run.start, run.end - 1));
        if body.double_clicked() {
            self.select_lane(lane, run.clone());
        } else if body.clicked()
            && let Some(pointer) = body.interact_pointer_pos()
        {
            let frame = columns.frame_at(pointer.x);
            self.select_lane(lane, frame..frame + 1);
        } else if body.secondary_clicked() {
            self.select_lane(lane, run.clone());
        }
        body.context_menu(|ui| self.box_menu(ui));

        let mut shown = run.clone();
        let grips = [("Start", area.with_max_x(area.left() + GRIP)), ("End", area.with_min_x(area.right() - GRIP))];
        for (end, grip) in grips.into_iter().filter(|(_, grip)| can_edit && grip.intersects(track)) {
            let response = ui.interact(grip.intersect(track), id.with(end), Sense::drag());
            set_accessible_label(&response, format!("{end} of {} at {}", lane.label(), run.start));
            let response = response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
            let Some(gap) = response.interact_pointer_pos().map(|pointer| columns.gap_at(pointer.x)) else { continue };
            shown = if end == "Start" { gap.min(run.end - 1)..run.end } else { run.start..gap.max(run.start + 1) };
            if response.drag_stopped() && ui.input(|input| input.pointer.primary_released()) && shown != *run {
                self.editor.document.edit().resize_run(lane, run.clone(), shown.clone());
                ui.ctx().request_repaint();
            }
        }

        let bar = columns.span(&shown, track).shrink(2.0);
        let color = self.color_of(&lane.first).gamma_multiply(if can_edit { 1.0 } else { 0.3 });
        let is_lit = self.is_selected(lane) && run.contains(&self.editor.document.cursor.frame);
        let rim = Stroke::new(1.0, if is_lit { Color32::WHITE } else { color });
        let painter = ui.painter_at(track);
        painter.rect(bar, 4.0, color.gamma_multiply(if is_lit { 0.7 } else { 0.45 }), rim, StrokeKind::Inside);
        if !can_edit {
            return;
        }
        for x in [bar.left() + 5.0, bar.right() - 5.0] {
            painter.vline(x, bar.y_range().shrink(4.0), Stroke::new(2.0, Color32::from_white_alpha(190)));
        }
    }
}
