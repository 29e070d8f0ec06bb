//! Drives the editor's interface, finding widgets by their labels.

use std::fs;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use hitframe::app::{App, Game};
use hitframe::editor::Recovery;
use hitframe::formats::load_sprite;
use hitframe_core::sprite::{BoxKind, Sprite};
use image::{Rgba, RgbaImage};

use super::folder::Folder;

pub const FILE: &str = "sprites/strip.toml";

/// A plain strip of 8 frames, 32 pixels a side. Frame `n` shows a bar `8 + 2n` wide and 4 high, from its middle.
pub fn with_strip() -> Folder {
    let folder = Folder::fixture();
    let opaque = |x: u32, y: u32| (4..12 + 2 * (x / 32)).contains(&(x % 32)) && (16..20).contains(&y);
    RgbaImage::from_fn(256, 32, |x, y| Rgba([200, 0, 0, 255 * u8::from(opaque(x, y))]))
        .save(folder.path("sprites/strip.png"))
        .unwrap();
    folder
}

pub struct Session<'a> {
    pub ui: Harness<'static, App>,
    folder: &'a Folder,
}

impl<'a> Session<'a> {
    pub fn on(folder: &'a Folder, file: Option<&str>) -> Self {
        Self::in_assets(folder, "", file)
    }

    pub fn in_assets(folder: &'a Folder, assets: &str, file: Option<&str>) -> Self {
        let app = App::editing(
            Game::not_started(&folder.path(assets)),
            file.map(|file| folder.path(file)).as_deref(),
            Recovery::in_folder(&folder.path(".state")),
        );
        let frame = |ui: &mut egui::Ui, app: &mut App| {
            app.hot_reload();
            app.show_editor(ui);
        };
        let mut ui = Harness::builder().with_size([1280.0, 720.0]).with_step_dt(0.05).build_ui_state(frame, app);
        ui.run_steps(4);
        Self { ui, folder }
    }

    /// Opens a sprite that is newly cut from the strip.
    pub fn on_strip(folder: &'a Folder) -> Self {
        let mut session = Self::on(folder, Some("sprites/strip.png"));
        session.click("Create");
        session
    }

    pub fn click(&mut self, label: &str) {
        self.ui.get_by_label(label).click();
        self.ui.run_steps(4);
    }

    pub fn shift_click(&mut self, label: &str) {
        self.ui.get_by_label(label).click_modifiers(Modifiers::SHIFT);
        self.ui.run_steps(4);
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.ui.key_press_modifiers(modifiers, key);
        self.ui.run_steps(4);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.press(Modifiers::NONE, key);
        }
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.ui.event(Event::PointerMoved(pos));
        self.ui.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.ui.run_steps(2);
    }

    /// The points on the screen to a pixel of the strip, while the canvas fits its frame.
    pub fn zoom(&self) -> f32 {
        ((self.ui.get_by_label("Drawing area").rect().size().min_elem() - 56.0) / 32.0).floor()
    }

    /// Drags on the canvas in many small moves. The ends are in sheet pixels from the pivot.
    pub fn drag(&mut self, from: [f32; 2], to: [f32; 2]) {
        let area = self.ui.get_by_label("Drawing area").rect();
        let zoom = self.zoom();
        let [from, to] = [from, to].map(|[x, y]| area.center() + vec2(x, y) * zoom);
        self.drag_on_screen(from, to);
    }

    pub fn middle_of(&self, label: &str) -> Pos2 {
        self.ui.get_by_label(label).rect().center()
    }

    pub fn drag_by(&mut self, label: &str, way: [f32; 2]) {
        let from = self.middle_of(label);
        self.drag_on_screen(from, from + way.into());
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.button(pos, true);
        self.button(pos, false);
    }

    pub fn drag_on_screen(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        for step in 1..=8 {
            self.ui.event(Event::PointerMoved(from.lerp(to, step as f32 / 8.0)));
        }
        self.button(to, false);
    }

    pub fn type_into(&mut self, label: &str, text: &str) {
        self.ui.get_by_role_and_label(egui::accesskit::Role::SpinButton, label).click();
        self.ui.run_steps(3);
        self.ui.event(Event::Text(text.to_owned()));
        self.keys(&[Key::Enter]);
    }

    /// Picks a name from the list with this label.
    pub fn pick(&mut self, label: &str, name: &str) {
        self.ui.get_by_role_and_label(egui::accesskit::Role::ComboBox, label).click();
        self.ui.run_steps(4);
        self.ui.get_all_by_label(name).last().unwrap().click();
        self.ui.run_steps(4);
    }

    pub fn replace_text(&mut self, label: &str, text: &str) {
        self.ui.get_by_role_and_label(egui::accesskit::Role::TextInput, label).focus();
        self.ui.run_steps(2);
        self.press(Modifiers::COMMAND, Key::A);
        self.ui.event(Event::Text(text.to_owned()));
        self.keys(&[Key::Enter]);
    }

    /// Saves every open file, and gives the text of this one.
    pub fn save_all(&mut self, file: &str) -> String {
        self.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::S);
        fs::read_to_string(self.folder.path(file)).unwrap()
    }

    /// Runs frames until the game has been loaded with the latest edits.
    pub fn settle(&mut self) {
        let deadline = Instant::now() + Duration::from_secs(30);
        self.ui.run_steps(2);
        while self.ui.state().is_loading() {
            assert!(Instant::now() < deadline, "the assets did not load");
            self.ui.step();
        }
        self.ui.run_steps(3);
    }

    pub fn shows(&self, text: &str) -> bool {
        self.ui.query_all_by_label_contains(text).next().is_some()
    }

    /// Runs frames until a text shows or has gone, for what a load or a change on the disk brings.
    pub fn wait_for(&mut self, text: &str, shown: bool) {
        let deadline = Instant::now() + Duration::from_secs(30);
        while self.shows(text) != shown {
            assert!(Instant::now() < deadline, "waited in vain about `{text}`");
            self.ui.step();
        }
    }

    pub fn save(&mut self) -> Sprite {
        self.press(Modifiers::COMMAND, Key::S);
        load_sprite(&self.folder.path(FILE)).unwrap()
    }

    /// Saves, and gives the boxes of each frame in the file.
    pub fn saved_boxes(&mut self) -> Vec<Vec<(BoxKind, [f32; 4])>> {
        let sprite = self.save();
        sprite.animations.items()[0]
            .frames
            .iter()
            .map(|frame| frame.boxes.iter().map(|hitbox| (hitbox.kind, hitbox.rect)).collect())
            .collect()
    }

    pub fn draw(&mut self, tool: Key, from: [f32; 2], to: [f32; 2]) {
        self.keys(&[tool]);
        self.drag(from, to);
    }

    pub fn text(&self) -> String {
        fs::read_to_string(self.folder.path(FILE)).unwrap()
    }
}
