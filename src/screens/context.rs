//! What outlasts every screen.

use glam::vec2;
use hitframe_core::geom::Rect;

use crate::audio::Cue;
use crate::content::Difficulty;
use crate::input::{Action, Bindings, Input, Labels};
use crate::saves::{Saves, Settings};
use crate::view::{Canvas, DrawOptions, Hud, TextStyle, Timings, palette};

/// Ticks for which a notice shows.
const NOTICE_TICKS: u32 = 540;
/// The dead zone at its highest setting.
const WIDEST_DEAD_ZONE: f32 = 0.5;

#[derive(Default)]
pub struct ScreenContext {
    pub input: Input,
    pub saves: Saves,
    /// For the window to play.
    pub cues: Vec<Cue>,
    pub timings: Timings,
    /// Whether the F1 overlay is on.
    pub boxes: bool,
    pub ticks: u32,
    notice: Option<(String, u32)>,
}

impl ScreenContext {
    pub fn new(saves: Saves) -> Self {
        let mut context = Self { saves, ..Self::default() };
        let unknown = context.follow_settings();
        context.input.labels = Labels(context.settings().key_labels.clone());
        if !unknown.is_empty() {
            context.notify(format!("The settings bind what this Hitframe does not know: {}", unknown.join(", ")));
        }
        context
    }

    pub fn settings(&self) -> &Settings {
        self.saves.settings.get()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.saves.settings.change(change);
        self.follow_settings();
    }

    /// Returns the names in the bindings that mean nothing.
    fn follow_settings(&mut self) -> Vec<String> {
        let (bindings, unknown) = Bindings::from_names(&self.settings().bindings);
        (self.input.bindings, self.input.dead_zone) = (bindings, self.settings().dead_zone.share() * WIDEST_DEAD_ZONE);
        unknown
    }

    pub(super) fn tick(&mut self) {
        self.ticks += 1;
        self.boxes ^= self.input.was_pressed(Action::Boxes);
        self.timings.shown ^= self.input.was_pressed(Action::Timings);
        self.notice.take_if(|(_, until)| *until <= self.ticks);
        if let Some(notice) = self.notice.is_none().then(|| self.saves.take_notice()).flatten() {
            self.notify(notice);
        }
    }

    /// On the field, and on standard error.
    pub fn notify(&mut self, notice: impl ToString) {
        eprintln!("warning: {}", notice.to_string());
        self.notice = Some((notice.to_string(), self.ticks + NOTICE_TICKS));
    }

    pub(super) fn play_sound(&mut self, name: &str) {
        self.cues.push(Cue::new(name));
    }

    pub(super) fn hud(&self, difficulty: Difficulty) -> Hud<'_> {
        Hud { best: self.saves.scores.get().best(difficulty), input: &self.input }
    }

    pub(super) fn draw_options(&self) -> DrawOptions {
        let settings = self.settings();
        DrawOptions {
            boxes: self.boxes,
            dimming: settings.dimming.share(),
            shake: settings.shake.share(),
            flash: settings.flash.share(),
            safe_colors: settings.safe_colors,
            hurt_box: settings.hurt_box,
        }
    }

    pub(super) fn draw_over(&self, canvas: &mut Canvas) {
        self.timings.draw(canvas);
        if let Some((notice, _)) = &self.notice {
            let style = TextStyle::small(1.0).max_width(452.0).paint(palette::AMBER);
            let lines = canvas.wrap(notice, style);
            canvas.fill(Rect::from_xywh([0.0, 0.0, 480.0, 12.0 + 15.0 * lines.len() as f32]), palette::INK.faded(0.9));
            canvas.lines(&lines, vec2(14.0, 18.0), 15.0, style);
        }
    }
}
