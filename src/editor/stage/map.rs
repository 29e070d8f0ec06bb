//! The map: the game at the playhead, with the ground above and below it. Enemies are dropped and paths drawn on it.

use egui::{Align2, Color32, Painter, Response, Sense, Stroke, Ui};
use glam::{Vec2, vec2};
use hitframe_core::geom::Placement;

use super::editor::{StageEditor, Tool};
use super::run::TAIL_TICKS;
use crate::content::FIELD;
use crate::editor::shared::context::GameContext;
use crate::editor::shared::enemy_list::{DraggedEnemy, draw_enemy};
use crate::editor::shared::paint::{draw_label, fit_view, from_screen, to_pos2, to_vec2};
use crate::editor::shared::preview::{draw_banner, draw_state_of_preview};
use crate::editor::shared::theme::{ACCENT, DIM};
use crate::editor::shared::widgets::set_accessible_label;
use crate::formats::written::StageFile;

/// The units around the field that show at first, since enemies start out there.
const MARGIN: Vec2 = vec2(70.0, 70.0);
/// The wheel moves the ground with it, as if the stage scrolled at least this fast.
const MIN_WHEEL_SCROLL: f32 = 1.0;

impl StageEditor {
    pub(super) fn map(&mut self, ui: &mut Ui, stage: &mut StageFile, context: &mut GameContext) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
        set_accessible_label(&response, "Map");
        ui.set_clip_rect(response.rect);
        let shown = FIELD.inflated((FIELD.size() / 2.0 + MARGIN) / self.map_zoom - FIELD.size() / 2.0);
        let view = fit_view(shown, response.rect);
        self.scroll_map(ui, &response, stage, view);
        self.playhead.preview.frame_field(&painter, view, true);
        self.show_waves(ui, &painter, stage, context, view);

        if self.tool != Tool::Select {
            self.draw_path(&response, &painter, stage, view);
        } else if response.clicked() {
            self.select(Vec::new());
        }
        if let Some(pointer) = ui.ctx().pointer_latest_pos()
            && response.contains_pointer()
        {
            let place = from_screen(view, pointer);
            let corner = response.rect.left_bottom() + egui::vec2(6.0, -6.0);
            draw_label(&painter, corner, Align2::LEFT_BOTTOM, format!("{:.0}, {:.0}", place.x, place.y), DIM);
            if let Some(dragged) = response.dnd_hover_payload::<DraggedEnemy>() {
                let at = to_vec2(pointer);
                draw_enemy(&painter, context, &dragged.0, Color32::WHITE, |sprite, _| {
                    Placement::new(at, sprite.scale * view.scale.x)
                });
            }
            if let Some(dropped) = response.dnd_release_payload::<DraggedEnemy>() {
                self.add_wave(stage, context.content(), &dropped.0, place, self.playhead.moment.clock);
            }
        }
        if let Some(run) = self.playhead.run()
            && run.is_cut_short()
            && run.records().last().is_some_and(|last| last.moment.clock <= self.playhead.moment.clock)
        {
            draw_banner(&painter, "The preview ends here, as the stage is too long or has too many bullets.");
        }
        draw_state_of_preview(&painter, context, self.world().is_some());
    }

    /// The wheel and a drag move the playhead, so that the ground follows them. With Ctrl, the wheel zooms.
    fn scroll_map(&mut self, ui: &Ui, response: &Response, stage: &StageFile, view: Placement) {
        let mut points = response.drag_delta().y;
        if response.contains_pointer() {
            points += ui.input(|input| input.smooth_scroll_delta.y);
            self.map_zoom = (self.map_zoom * ui.input(|input| input.zoom_delta())).clamp(0.25, 1.2);
        }
        let ticks = (points / view.scale.y / stage.scroll.max(MIN_WHEEL_SCROLL)).round() as i32;
        if ticks != 0 && self.tool == Tool::Select {
            let clock = self.playhead.moment.clock.saturating_add_signed(ticks);
            self.playhead.go_to(clock.min(stage.last_entrance() + TAIL_TICKS));
        }
    }

    /// Each click adds a point to the selected wave's path.
    fn draw_path(&mut self, response: &Response, painter: &Painter, stage: &mut StageFile, view: Placement) {
        let wave = match self.only_selected() {
            Some(wave) if !response.secondary_clicked() => wave,
            _ => {
                self.tool = Tool::Select;
                return;
            }
        };
        let hint = "Click each point of the path. Escape or a right-click ends it.";
        draw_label(painter, response.rect.center_top() + egui::vec2(0.0, 6.0), Align2::CENTER_TOP, hint, ACCENT);
        let Some(pointer) = response.hover_pos() else { return };
        let start = self.start_on_map(stage, &stage.waves[wave], 0);
        let mirroring = stage.waves[wave].mirroring();
        let point = ((from_screen(view, pointer) - start) * mirroring).round();
        let path = if self.tool == Tool::ExtendPath { stage.path_mut(wave) } else { None };
        let last = path.as_ref().and_then(|path| path.last().copied()).unwrap_or_default();
        let line = [to_pos2(view.point(start + last * mirroring)), pointer];
        painter.extend(egui::Shape::dashed_line(&line, Stroke::new(1.5, ACCENT), 5.0, 4.0));
        painter.ctx().set_cursor_icon(egui::CursorIcon::Crosshair);
        if response.clicked() || response.drag_stopped() {
            match path {
                Some(path) => path.push(point),
                None => stage.begin_path(wave, point),
            }
            self.tool = Tool::ExtendPath;
        }
    }
}
