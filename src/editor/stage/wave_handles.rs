//! The waves on the map: where their enemies start, the ways that they go, and the handles that change both.

use egui::{Align2, Color32, Painter, Response, Sense, Stroke, Ui};
use glam::{Vec2, vec2};
use hitframe_core::geom::Placement;

use super::editor::{StageEditor, Tool};
use crate::content::{Content, Difficulties, FIELD, Motion, Path};
use crate::editor::shared::context::GameContext;
use crate::editor::shared::enemy_list::draw_enemy;
use crate::editor::shared::paint::{draw_label, to_pos2, to_vec2};
use crate::editor::shared::theme::{ACCENT, DARK, POINT};
use crate::editor::shared::widgets::{primary_drag, set_accessible_label};
use crate::formats::compile_move;
use crate::formats::written::{Move, Place, StageFile, Wave};

/// At most this many of a wave's enemies are pictured.
const MAX_PICTURED: u32 = 24;
/// The units between two points of a drawn curve.
const CURVE_STEP: f32 = 6.0;
const MAX_CURVE_POINTS: f32 = 600.0;
/// A way with no end is drawn for this many units.
const OPEN_END: f32 = 110.0;
/// Half the side of the square in which a handle answers, in points.
const HANDLE_REACH: f32 = 10.0;
const UNSELECTED: Color32 = Color32::from_rgb(0xc8, 0xe0, 0xff);

/// The way of an enemy that starts at `start`, for the motions that do not depend on the ship.
fn trace(motion: &Motion, start: Vec2, mirroring: Vec2) -> Vec<Vec2> {
    match *motion {
        Motion::Follow { ref path, .. } => {
            let length = path.length() + OPEN_END;
            let count = (length / CURVE_STEP).min(MAX_CURVE_POINTS).ceil();
            (0..=count as u32).map(|index| start + path.place_at(length * index as f32 / count) * mirroring).collect()
        }
        Motion::Glide { to, .. } => vec![start, glide_target(to, mirroring)],
        Motion::Drift { velocity, .. } if velocity != Vec2::ZERO => {
            vec![start, start + velocity.normalize() * mirroring * OPEN_END]
        }
        _ => Vec::new(),
    }
}

fn glide_target(to: Vec2, mirroring: Vec2) -> Vec2 {
    FIELD.center() + (to - FIELD.center()) * mirroring
}

/// The wave's move, or else that of its enemy's first state.
fn motion_of(stage: &StageFile, wave: usize, content: Option<&Content>) -> Option<Motion> {
    if let Some(id) = stage.move_of(wave) {
        return Some(compile_move(&stage.moves[id]));
    }
    let enemy = content?.enemies.named(&stage.waves[wave].enemy.value)?;
    Some(content?.motions[enemy.states.items()[0].motion?].clone())
}

/// Draws a line with an arrow's head, over a darker one so that it reads on any ground.
fn draw_way(painter: &Painter, way: &[Vec2], view: Placement, stroke: Stroke) {
    let mut points: Vec<_> = way.iter().map(|&place| to_pos2(view.point(place))).collect();
    let [.., before, tip] = points[..] else { return };
    let back = (before - tip).normalized() * 9.0;
    points.extend([tip + back + back.rot90() * 0.55, tip, tip + back - back.rot90() * 0.55]);
    let (line, head) = points.split_at(points.len() - 3);
    let under = Stroke::new(stroke.width + 2.0, DARK.gamma_multiply(f32::from(stroke.color.a()) / 400.0));
    for stroke in [under, stroke] {
        painter.line(line.to_vec(), stroke);
        painter.line(head.to_vec(), stroke);
    }
}

impl StageEditor {
    /// Where one of a wave's enemies starts on the field, with the ground as it lies at the playhead.
    pub(super) fn start_on_map(&self, stage: &StageFile, wave: &Wave, index: u32) -> Vec2 {
        let start = wave.start_of(index);
        match wave.place {
            Place::Timed { .. } => start,
            Place::Ground { .. } => start.with_y(FIELD.max.y + self.scrolled(stage) - start.y),
        }
    }

    /// Shows the selected waves, those on the ground that is in view, and those that enter near the playhead.
    pub(super) fn show_waves(
        &mut self,
        ui: &Ui,
        painter: &Painter,
        stage: &mut StageFile,
        context: &mut GameContext,
        view: Placement,
    ) {
        let is_at_hand = |wave: &Wave| match wave.place {
            Place::Timed { .. } => self.is_near_playhead(stage, wave),
            Place::Ground { .. } => {
                painter.clip_rect().contains(to_pos2(view.point(self.start_on_map(stage, wave, 0))))
            }
        };
        let is_shown = |wave: &Wave| {
            self.shows_paths && Difficulties::of(&wave.on).has(self.playhead.preview.difficulty) && is_at_hand(wave)
        };
        let others =
            (0..stage.waves.len()).filter(|index| !self.selection.contains(index) && is_shown(&stage.waves[*index]));
        let shown: Vec<_> = others.chain(self.selection.iter().copied()).collect();
        for &wave in &shown {
            self.draw_wave(painter, stage, wave, context, view);
        }
        if let Some(wave) = self.only_selected() {
            self.step_handle(ui, painter, stage, wave, view);
            self.move_handles(ui, painter, stage, wave, view);
        }
        for wave in shown {
            self.start_handle(ui, painter, stage, wave, view);
        }
    }

    fn draw_wave(
        &self,
        painter: &Painter,
        stage: &StageFile,
        index: usize,
        context: &mut GameContext,
        view: Placement,
    ) {
        let wave = &stage.waves[index];
        let is_selected = self.selection.contains(&index);
        let motion = motion_of(stage, index, context.content());
        let pictured = if wave.step.is_some() { wave.size().min(MAX_PICTURED) } else { 1 };
        for member in (0..pictured).rev() {
            let start = self.start_on_map(stage, wave, member);
            let stroke = match (is_selected, member) {
                (true, 0) => Some(Stroke::new(2.0, ACCENT)),
                (true, _) => Some(Stroke::new(1.0, ACCENT.gamma_multiply(0.45))),
                (false, 0) => Some(Stroke::new(1.5, UNSELECTED.gamma_multiply(0.8))),
                (false, _) => None,
            };
            if let (Some(motion), Some(stroke)) = (&motion, stroke) {
                draw_way(painter, &trace(motion, start, wave.mirroring()), view, stroke);
            }
            // On the field, the game itself shows an enemy that stands on the ground.
            if is_selected || !FIELD.contains(start) {
                let tint = Color32::WHITE.gamma_multiply(if is_selected { 0.85 } else { 0.5 });
                let place = |scale| Placement::new(view.point(start), scale * view.scale.x);
                draw_enemy(painter, context, &wave.enemy.value, tint, |sprite, _| place(sprite.scale));
            }
        }
    }

    /// Adds a handle at a place on the screen. While a path is being drawn, it lets the clicks through.
    fn handle(&self, ui: &Ui, at: Vec2, label: &str) -> Response {
        let area = egui::Rect::from_center_size(to_pos2(at), egui::Vec2::splat(2.0 * HANDLE_REACH));
        let sense = if self.tool == Tool::Select { Sense::click_and_drag() } else { Sense::empty() };
        let response = ui.interact(area, ui.scope_id().with(label), sense);
        set_accessible_label(&response, label);
        response
    }

    /// While a handle is dragged, this puts the stage back as it was and gives the whole way of the drag, in units.
    fn dragged(&mut self, handle: &Response, stage: &mut StageFile, view: Placement) -> Option<Vec2> {
        let way = primary_drag(handle)?;
        stage.clone_from(self.before_drag.get_or_insert_with(|| stage.clone()));
        self.playhead.preview.is_playing = false;
        Some(to_vec2(way.to_pos2()) / view.scale)
    }

    fn start_handle(&mut self, ui: &Ui, painter: &Painter, stage: &mut StageFile, wave: usize, view: Placement) {
        // A start that is out of view keeps to the map's edge, so that it can still be reached.
        let start = to_pos2(view.point(self.start_on_map(stage, &stage.waves[wave], 0)));
        let at = painter.clip_rect().shrink(HANDLE_REACH).clamp(start);
        let handle = self.handle(ui, to_vec2(at), &format!("Start of wave {}", wave + 1));
        if handle.clicked() || (handle.drag_started() && !self.selection.contains(&wave)) {
            self.click_wave(ui, wave);
        }
        if let Some(way) = self.dragged(&handle, stage, view) {
            self.selection.iter().for_each(|&index| stage.waves[index].move_by(way));
        }
        let is_selected = self.selection.contains(&wave);
        let color = if is_selected { ACCENT } else { UNSELECTED };
        painter.circle(at, if handle.hovered() { 6.5 } else { 5.0 }, color, Stroke::new(1.5, DARK));
        if handle.hovered() || self.only_selected() == Some(wave) {
            draw_label(
                painter,
                at + egui::vec2(10.0, -8.0),
                Align2::LEFT_BOTTOM,
                &stage.waves[wave].enemy.value,
                color,
            );
        }
    }

    /// The handle at the last enemy's start spreads the wave out.
    fn step_handle(&mut self, ui: &Ui, painter: &Painter, stage: &mut StageFile, wave: usize, view: Placement) {
        let gaps = stage.waves[wave].size() - 1;
        if gaps == 0 {
            return;
        }
        // It hangs below its enemy, since with no spacing that lies under the first.
        let last = view.point(self.start_on_map(stage, &stage.waves[wave], gaps));
        let at = last + vec2(-2.0, 1.0) * HANDLE_REACH;
        let handle = self.handle(ui, at, "Spacing").on_hover_text("Drag to spread the wave out");
        if let Some(way) = self.dragged(&handle, stage, view) {
            let wave = &mut stage.waves[wave];
            let upward = vec2(1.0, if matches!(wave.place, Place::Ground { .. }) { -1.0 } else { 1.0 });
            let step = (wave.step.unwrap_or_default() + way * wave.mirroring() * upward / gaps as f32).round();
            wave.step = (step != Vec2::ZERO).then_some(step);
        }
        painter.line_segment([to_pos2(last), to_pos2(at)], Stroke::new(1.0, POINT));
        let square = egui::Rect::from_center_size(to_pos2(at), egui::Vec2::splat(9.0));
        painter.rect(square, 1.0, POINT, Stroke::new(1.5, DARK), egui::StrokeKind::Outside);
    }

    fn move_handles(&mut self, ui: &Ui, painter: &Painter, stage: &mut StageFile, wave: usize, view: Placement) {
        let Some(id) = stage.move_of(wave) else { return };
        let mirroring = stage.waves[wave].mirroring();
        match stage.moves[id].clone() {
            Move::Path { path, .. } => self.path_handles(ui, painter, stage, wave, &path, view),
            Move::Glide { glide, .. } => {
                let at = view.point(glide_target(glide, mirroring));
                let handle = self.handle(ui, at, "End of the glide");
                if let Some(way) = self.dragged(&handle, stage, view)
                    && let Move::Glide { glide, .. } = &mut stage.moves[id]
                {
                    *glide = (*glide + way * mirroring).round();
                }
                painter.circle(to_pos2(at), 5.0, DARK, Stroke::new(2.0, ACCENT));
            }
            _ => {}
        }
    }

    /// Adds a handle for each point, and a small one halfway along each stretch that puts a new point there.
    fn path_handles(
        &mut self,
        ui: &Ui,
        painter: &Painter,
        stage: &mut StageFile,
        wave: usize,
        path: &[Vec2],
        view: Placement,
    ) {
        let start = self.start_on_map(stage, &stage.waves[wave], 0);
        let mirroring = stage.waves[wave].mirroring();
        let on_screen = |point: Vec2| view.point(start + point * mirroring);
        // A point that is being dragged out must not shift the place from which it came.
        let before = self.before_drag.as_mut().and_then(|before| before.path_mut(wave).cloned());
        let settled = before.as_deref().unwrap_or(path);
        for index in 0..settled.len() {
            let middle = Path::place_on_span(settled, index, 0.5).round();
            let adder = self.handle(ui, on_screen(middle), &format!("Add a point before {}", index + 1));
            let way = self.dragged(&adder, stage, view);
            if (way.is_some() || adder.clicked())
                && let Some(path) = stage.path_mut(wave)
            {
                path.insert(index, (middle + way.unwrap_or_default() * mirroring).round());
                self.selected_point = Some(index);
            }
            if self.before_drag.is_none() {
                let radius = if adder.hovered() { 5.0 } else { 2.5 };
                painter.circle(to_pos2(on_screen(middle)), radius, ACCENT, Stroke::new(1.0, DARK));
            }
        }
        for (index, &point) in path.iter().enumerate() {
            let at = painter.clip_rect().shrink(HANDLE_REACH).clamp(to_pos2(on_screen(point)));
            let handle = self.handle(ui, to_vec2(at), &format!("Handle of point {}", index + 1));
            if handle.clicked() || handle.drag_started() {
                self.selected_point = Some(index);
            }
            let way = self.dragged(&handle, stage, view);
            match (stage.path_mut(wave), way) {
                (Some(path), Some(way)) => path[index] = (path[index] + way * mirroring).round(),
                (Some(path), None) if handle.secondary_clicked() && path.len() > 1 => {
                    path.remove(index);
                    self.selected_point = None;
                }
                _ => {}
            }
            let fill = if self.selected_point == Some(index) { Color32::WHITE } else { DARK };
            painter.circle(at, if handle.hovered() { 6.5 } else { 5.0 }, fill, Stroke::new(2.0, ACCENT));
        }
    }
}
