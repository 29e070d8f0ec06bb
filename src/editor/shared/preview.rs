//! What the previews of stages, enemies and patterns share. The game's own renderer draws them, beneath the panels.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align2, Color32, FontId, Painter, Stroke, StrokeKind, Ui};
use glam::Vec2;
use hitframe_core::geom::{Placement, Rect};
use lucide_icons::Icon;

use super::commands::Command;
use super::context::GameContext;
use super::paint::to_egui;
use super::pick::Pick;
use super::theme::{DARK, DIM, ERROR};
use super::widgets::icon_button;
use crate::content::{Content, Difficulty, FIELD, TICKS_PER_SECOND};
use crate::render::DrawList;
use crate::sim::World;
use crate::view::{Art, Canvas, DrawOptions, GameView, draw_ground_beyond};

/// A slow frame plays no more ticks than this.
const MAX_TICKS_A_FRAME: f32 = 6.0;

#[derive(Default)]
pub struct Preview {
    pub is_playing: bool,
    pub difficulty: Difficulty,
    pub options: DrawOptions,
    view: GameView,
    /// The share of the next tick that has passed.
    tick_due: f32,
    /// The content that was last seen.
    content: Option<Arc<Content>>,
    /// Where the field lies in the window, in pixels. There is none unless it shows in this frame.
    field_pixels: Option<Rect>,
    /// The heights of the field for which the ground is drawn above and below it.
    fields_beyond: i32,
}

impl Preview {
    /// Call it first in every frame. Returns the game's content if that differs from what it was the last time.
    pub fn begin_frame(&mut self, context: &GameContext) -> Option<Arc<Content>> {
        self.field_pixels = None;
        let content = &context.assets?.content;
        if self.content.as_ref().is_some_and(|seen| Arc::ptr_eq(seen, content)) {
            return None;
        }
        // The particles belong to the art of the load before.
        self.forget_effects();
        let old = self.content.replace(Arc::clone(content));
        (old.as_ref() != Some(content)).then(|| Arc::clone(content))
    }

    pub fn forget_effects(&mut self) {
        self.view = GameView::default();
    }

    /// Takes in what has just happened. Call it after each step.
    pub fn observe(&mut self, context: &GameContext, world: &World) {
        if let Some(art) = context.art {
            self.view.observe(art, world);
        }
    }

    /// The number of ticks to play in this frame.
    pub fn ticks_due(&mut self, ui: &Ui) -> u32 {
        if !self.is_playing {
            return 0;
        }
        ui.ctx().request_repaint();
        let passed = ui.input(|input| input.stable_dt) * TICKS_PER_SECOND as f32;
        self.tick_due = (self.tick_due + passed).min(MAX_TICKS_A_FRAME);
        // Rounding keeps to one tick a frame at 60 Hz, where the frames' times waver about a whole tick.
        let ticks = self.tick_due.round().max(0.0);
        self.tick_due -= ticks;
        ticks as u32
    }

    pub fn play_button(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        let (icon, label) = if self.is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, "Play") };
        if icon_button(ui, icon, label, None).on_hover_text(Command::Play.hint()).clicked() {
            commands.push(Command::Play);
        }
    }

    /// Returns whether another difficulty has been picked.
    pub fn difficulty_list(&mut self, ui: &mut Ui) -> bool {
        let words = Difficulty::NAMES.map(|(word, _)| word);
        let picked = Pick::new("Difficulty", &words, 78.0).show(ui, Some(self.difficulty.name())).flatten();
        let Some(index) = words.iter().position(|&word| Some(word) == picked.as_deref()) else { return false };
        self.difficulty = Difficulty::NAMES[index].1;
        true
    }

    /// Leaves the field clear for the renderer, and covers the rest of the painter's area. With `shows_ground`, the
    /// ground above and below the field is only dimmed.
    pub fn frame_field(&mut self, painter: &Painter, view: Placement, shows_ground: bool) {
        let area = painter.clip_rect();
        let on_screen = view.rect(FIELD);
        self.field_pixels = Some(Placement::new(Vec2::ZERO, painter.ctx().pixels_per_point()).rect(on_screen));
        let field = to_egui(on_screen);
        let beyond = (field.top() - area.top()).max(area.bottom() - field.bottom()) / field.height();
        self.fields_beyond = if shows_ground { beyond.ceil() as i32 } else { 0 };
        let over_ground = if shows_ground { DARK.gamma_multiply(0.55) } else { DARK };
        let column = area.with_min_x(field.left()).with_max_x(field.right());
        painter.rect_filled(column.with_max_y(field.top()), 0.0, over_ground);
        painter.rect_filled(column.with_min_y(field.bottom()), 0.0, over_ground);
        painter.rect_filled(area.with_max_x(field.left()), 0.0, DARK);
        painter.rect_filled(area.with_min_x(field.right()), 0.0, DARK);
        painter.rect_stroke(field, 0.0, Stroke::new(1.0, DIM), StrokeKind::Outside);
    }

    pub fn draw(&self, art: &Art, list: &mut DrawList, world: &World) {
        let Some(area) = self.field_pixels else { return };
        let mut canvas = Canvas::within(art, list, area);
        canvas.options = DrawOptions { shake: 0.0, ..self.options };
        draw_ground_beyond(&mut canvas, world, self.fields_beyond);
        self.view.draw_without_hud(&mut canvas, world, 0.0);
    }
}

/// Says why the preview is old or missing, if it is.
pub fn draw_state_of_preview(painter: &Painter, context: &GameContext, has_world: bool) {
    let area = painter.clip_rect();
    let Some(error) = context.errors.first() else {
        if !has_world || context.art.is_none() {
            painter.text(area.center(), Align2::CENTER_CENTER, "Loading...", FontId::proportional(15.0), DIM);
            painter.ctx().request_repaint_after(Duration::from_millis(50));
        }
        return;
    };
    let state = if has_world {
        "This is the last version that loaded."
    } else {
        "There is nothing to show until this is mended."
    };
    let error = error.clone().with_path(error.file.file_name().unwrap_or_default());
    draw_banner(painter, &format!("{error}\n{state}"));
}

/// Draws a red notice along the top of the painter's area.
pub fn draw_banner(painter: &Painter, text: &str) {
    let area = painter.clip_rect();
    let galley = painter.layout(text.to_owned(), FontId::proportional(13.0), Color32::WHITE, area.width() - 20.0);
    let plate = area.with_max_y(area.top() + galley.size().y + 12.0);
    painter.rect_filled(plate, 0.0, ERROR.lerp_to_gamma(DARK, 0.62));
    painter.galley(plate.min + egui::vec2(10.0, 6.0), galley, Color32::WHITE);
}
