//! What all screens share: the input, the saves, the sounds to play and the notice on display.

use std::collections::VecDeque;
use std::path::PathBuf;

use glam::vec2;
use hitframe_core::geom::Rect;

use crate::audio::Cue;
use crate::content::{FIELD, Identity};
use crate::input::{Action, Bindings, Device, Input, Labels, SharedKeys};
use crate::platform::{prefers_touch, print_warning, user_folders};
use crate::saves::{Saves, Settings, TableId};
use crate::sim::World;
use crate::view::{Canvas, DrawOptions, Hud, Records, TextStyle, Timings, palette};

/// A notice shows for this many ticks.
const NOTICE_TICKS: u32 = 540;
/// The stick's dead zone at its highest setting, as a share of its travel.
const MAX_DEAD_ZONE: f32 = 0.5;

#[derive(Default)]
pub struct ScreenContext {
    pub input: Input,
    pub saves: Saves,
    /// There is none unless the saves are the user's own.
    saves_owner: Option<SavesOwner>,
    /// The sounds that the window has yet to play.
    pub cues: Vec<Cue>,
    pub timings: Timings,
    /// Whether the F1 overlay is on.
    pub boxes: bool,
    /// Whether a menu has asked for the editor.
    pub wants_editor: bool,
    /// A packed game is for players, so it has none of the makers' keys or menus.
    pub is_packed: bool,
    /// The ticks since the first screen opened.
    pub ticks: u32,
    /// The notice on display, and the tick on which it goes.
    notice: Option<(String, u32)>,
    waiting_notices: VecDeque<String>,
}

/// The id of the game whose saves are in use. Hitframe has none.
struct SavesOwner(Option<String>);

fn saves_of(game: &Identity) -> Saves {
    let own = |folder: PathBuf| match &game.id {
        Some(id) => folder.join(format!("game-{id}")),
        None => folder,
    };
    user_folders().map(|folders| Saves::in_folders(&own(folders.config), &own(folders.data))).unwrap_or_default()
}

impl ScreenContext {
    pub fn new(saves: Saves) -> Self {
        let mut context = Self { saves, ..Self::default() };
        let unknown = context.apply_input_settings();
        context.input.labels = Labels(context.settings().key_labels.clone());
        if !unknown.is_empty() {
            context.notify(format!("The settings bind what this Hitframe does not know: {}", unknown.join(", ")));
        }
        context
    }

    /// Reads the user's settings and scores. A game that has an id keeps its own, apart from every other's.
    pub fn for_this_user(game: &Identity) -> Self {
        let mut context = Self { saves_owner: Some(SavesOwner(game.id.clone())), ..Self::new(saves_of(game)) };
        if prefers_touch() {
            context.input.device = Device::Touch;
        }
        context
    }

    /// Takes the saves of a game that has been loaded in place of the last, if its id is another.
    pub fn follow_game(&mut self, game: &Identity) {
        if let Some(owner) = &mut self.saves_owner
            && owner.0 != game.id
        {
            owner.0.clone_from(&game.id);
            self.saves = saves_of(game);
            self.apply_input_settings();
        }
    }

    /// Whether the ship fires while Shoot is not held. It always does for fingers, as one has to steer.
    pub(super) fn has_auto_fire(&self) -> bool {
        self.settings().auto_fire || self.input.device == Device::Touch
    }

    pub fn settings(&self) -> &Settings {
        self.saves.settings.get()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.saves.settings.change(change);
        self.apply_input_settings();
    }

    /// Gives the bindings and the dead zone to the input. Returns the names in the bindings that are unknown.
    fn apply_input_settings(&mut self) -> Vec<String> {
        let (bindings, mut unknown) = Bindings::from_names(&self.settings().bindings);
        let (shared_keys, unknown_keys) = SharedKeys::from_names(&self.settings().shared_keys);
        unknown.extend(unknown_keys);
        self.input.shared_keys = shared_keys;
        self.input.bindings = bindings;
        self.input.dead_zone = self.settings().dead_zone.share() * MAX_DEAD_ZONE;
        unknown
    }

    pub(super) fn tick(&mut self) {
        self.ticks += 1;
        if !self.is_packed {
            self.boxes ^= self.input.was_pressed(Action::Boxes);
            self.timings.shown ^= self.input.was_pressed(Action::Timings);
        }
        self.notice.take_if(|(_, until)| *until <= self.ticks);
        if self.notice.is_none()
            && let Some(notice) = self.saves.take_notice()
        {
            self.notify(notice);
        }
        if self.notice.is_none() {
            self.notice = self.waiting_notices.pop_front().map(|notice| (notice, self.ticks + NOTICE_TICKS));
        }
    }

    /// Shows a warning at the top of the field, and prints it to standard error.
    pub fn notify(&mut self, notice: impl ToString) {
        print_warning(notice.to_string());
        self.notice = Some((notice.to_string(), self.ticks + NOTICE_TICKS));
    }

    /// Prints a warning now, and shows it once the other notices have been shown.
    pub fn notify_in_turn(&mut self, notice: String) {
        print_warning(&notice);
        if !self.waiting_notices.contains(&notice) {
            self.waiting_notices.push_back(notice);
        }
    }

    pub(super) fn play_sound(&mut self, name: &str) {
        self.cues.push(Cue::new(name));
    }

    pub(super) fn hud(&self, world: &World) -> Hud<'_> {
        let scores = self.saves.scores.get();
        let table = TableId::of(world);
        let records = Records { score: scores.best(&table), time: scores.best_time(&table), lead: None };
        Hud { records, input: &self.input, auto_fire: self.has_auto_fire() }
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
            ..DrawOptions::default()
        }
    }

    /// Draws what lies over every screen: the graph of timings and the notice.
    pub(super) fn draw_over(&self, canvas: &mut Canvas) {
        self.timings.draw(canvas);
        if let Some((notice, _)) = &self.notice {
            let style = TextStyle::small(1.0).max_width(452.0).paint(palette::AMBER);
            let lines = canvas.wrap(notice, style);
            let height = 12.0 + 15.0 * lines.len() as f32;
            // In a tall window it lies above the field, clear of the score and a mode's clock.
            let top = canvas.bounds.min.y.max(-height);
            canvas.clip(canvas.bounds);
            canvas.fill(Rect::from_xywh([0.0, top, FIELD.size().x, height]), palette::INK.faded(0.9));
            canvas.lines(&lines, vec2(14.0, top + 18.0), 15.0, style);
            canvas.clip(FIELD);
        }
    }
}
