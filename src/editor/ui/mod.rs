//! The editor's window: its state, and how its panels fit together.

#[path = "../workspace/bars.rs"]
mod bars;
#[path = "../workspace/browser.rs"]
mod browser;
#[path = "../sprite/canvas.rs"]
mod canvas;
#[path = "../shared/commands.rs"]
pub(super) mod commands;
#[path = "../workspace/dialogs.rs"]
mod dialogs;
#[path = "../workspace/files.rs"]
mod files;
#[path = "../frozen_game/panel.rs"]
mod game;
#[path = "../workspace/import.rs"]
mod import;
#[path = "../sprite/inspector.rs"]
mod inspector;
#[path = "../terrain/map.rs"]
mod map;
#[path = "../sprite/new_sprite.rs"]
mod new_sprite;
#[path = "../workspace/run_command.rs"]
mod obey;
#[path = "../sprite/overview.rs"]
mod overview;
#[path = "../shared/paint.rs"]
mod paint;
#[path = "../sprite/properties.rs"]
mod properties;
#[path = "../sprite/range_panel.rs"]
mod range;
#[path = "../shared/theme.rs"]
mod theme;
#[path = "../sprite/timeline.rs"]
mod timeline;
#[path = "../terrain/editor.rs"]
mod yard;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use browser::Browser;
use canvas::Canvas;
use commands::Command;
use dialogs::{Dialog, Prompt};
use egui::{CentralPanel, Panel, Ui};
use files::{Open, Upkeep};
use glam::{Vec2, vec2};
use hitframe_core::files::Problem;
use hitframe_core::geom::Rect;
use hitframe_core::sprite::{Hitbox, Play};
use paint::{Sheet, Sheets};

use super::Recovery;
use super::cursor::{Cursor, Level};
use super::document::{Document, OpenFile};
use super::drag::Tool;
use super::fit::Fit;
use super::range::Range;
use super::rewind::Rewind;
use crate::content::{Content, TICKS_PER_SECOND, Warning};
use crate::formats::Assets;

/// What the editor sees of the program around it.
pub struct Surroundings<'a> {
    /// With unsaved edits in them, once those have loaded.
    pub assets: Option<&'a Assets>,
    pub errors: &'a [Problem],
    pub warnings: &'a [Problem],
    pub rewind: Option<&'a mut Rewind>,
    pub has_game: bool,
}

/// What it asks of that program.
pub enum Request {
    PlayOn,
    /// The name of a terrain, and a distance along it.
    PlayFrom(String, f32),
    Quit,
    UseFolder(PathBuf),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Canvas,
    Sheet,
    Range,
}

/// Choices that outlast any one document.
struct Options {
    tool: Tool,
    snap: bool,
    grid: bool,
    onion: bool,
    flip_x: bool,
    flip_y: bool,
    speed: f32,
    aim_at_pivot: bool,
    fit: Fit,
    /// The left panel lists sprites although there is a frozen game.
    browse: bool,
}

impl Options {
    fn flip(&self) -> Vec2 {
        vec2(if self.flip_x { -1.0 } else { 1.0 }, if self.flip_y { -1.0 } else { 1.0 })
    }
}

/// The document's revision, and which loading of the assets.
type Version = (u64, Option<*const Content>);

/// An open document, and all that belongs to it alone.
pub struct Workbench {
    document: Document,
    canvas: Canvas,
    /// Ticks into the animation, while it plays.
    playing: Option<f32>,
    range: Option<Range>,
    doubts: (Option<Version>, Vec<Warning>),
}

impl Workbench {
    fn new(document: Document) -> Self {
        Self { document, canvas: Canvas::default(), playing: None, range: None, doubts: (None, Vec::new()) }
    }

    /// Stops, on another frame. The list and the selection stay if they still mean something.
    fn go_to(&mut self, place: Cursor) {
        let (cursor, sprite) = self.document.presentation();
        let keeps = cursor.level != Level::Frame || cursor.boxes(sprite).len() == place.boxes(sprite).len();
        *cursor =
            Cursor { level: cursor.level, selected: if keeps { cursor.selected.clone() } else { Vec::new() }, ..place };
        self.playing = None;
    }

    fn tick_of_cursor(&self) -> f32 {
        let cursor = &self.document.cursor;
        self.document.sprite().animations[cursor.animation].frames[..cursor.frame]
            .iter()
            .map(|frame| frame.ticks)
            .sum::<u32>() as f32
    }

    fn play_for(&mut self, ticks: f32) {
        let (Some(age), (cursor, sprite)) = (&mut self.playing, self.document.presentation()) else { return };
        let animation = &sprite.animations[cursor.animation];
        // One that plays once rests on its last frame before it is shown again.
        let rest = if animation.play == Play::Once { TICKS_PER_SECOND / 2 } else { 0 };
        *age = (*age + ticks) % (animation.length() + rest) as f32;
        cursor.frame = animation.index_at(*age as u32);
        cursor.anchor = cursor.frame;
        cursor.clamp(sprite);
    }
}

pub struct Editor {
    open: Open,
    upkeep: Upkeep,
    /// The system's file dialog, while it is up.
    chooser: Option<std::thread::JoinHandle<Option<PathBuf>>>,
    browser: Browser,
    sheets: Sheets,
    recovery: Recovery,
    options: Options,
    tab: Tab,
    clipboard: Vec<Hitbox>,
    dialog: Option<Dialog>,
    prompt: Prompt,
    pub status: String,
    /// Asked for in this frame, and run at its end.
    commands: Vec<Command>,
    request: Option<Request>,
    field_pixels: Option<Rect>,
    /// In egui's seconds.
    next_upkeep: f64,
    themed: bool,
}

impl Editor {
    pub fn new(sprites: PathBuf, recovery: Recovery) -> Self {
        let options = Options {
            tool: Tool::Select,
            snap: true,
            grid: true,
            onion: false,
            flip_x: false,
            flip_y: false,
            speed: 1.0,
            aim_at_pivot: false,
            fit: Fit::default(),
            browse: false,
        };
        Self {
            open: Open::default(),
            upkeep: Upkeep::default(),
            chooser: None,
            browser: Browser::new(sprites),
            sheets: Sheets::default(),
            recovery,
            options,
            tab: Tab::default(),
            clipboard: Vec::new(),
            dialog: None,
            prompt: Prompt { entered: false },
            status: String::new(),
            commands: Vec::new(),
            request: None,
            field_pixels: None,
            next_upkeep: 0.0,
            themed: false,
        }
    }

    /// The open file, if it is one of those assets.
    pub fn file_in(&self, assets: &Path) -> Option<&dyn OpenFile> {
        self.open.file().filter(|file| crate::formats::path_within(&assets.join(file.folder()), file.path()).is_some())
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.open.file().is_some_and(OpenFile::is_unsaved)
    }

    pub fn caption(&self) -> String {
        let name = |document: &dyn OpenFile| {
            format!("Editor - {}{}", document.name(), if document.is_unsaved() { " *" } else { "" })
        };
        self.open.file().map_or("Editor".to_owned(), name)
    }

    /// Where the game's renderer is to draw the frozen field.
    pub fn field_pixels(&self) -> Option<Rect> {
        self.field_pixels
    }

    pub fn show(&mut self, ui: &mut Ui, mut around: Surroundings) -> Option<Request> {
        if !std::mem::replace(&mut self.themed, true) {
            theme::apply(ui.ctx());
        }
        let typing = ui.ctx().text_edit_focused();
        let dragging = ui.input(|input| input.pointer.primary_down());
        if self.dialog.is_none() && !dragging {
            self.commands = Command::from_keys(ui, typing);
        }
        if typing && !self.commands.is_empty() {
            // What has been typed takes effect as its field loses focus, before the command runs.
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        self.prompt.entered = self.dialog.is_some() && !typing && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let revision = self.open.file().map(OpenFile::revision);
        self.keep_up(ui);
        self.panels(ui, &mut around);
        self.dialogs(ui.ctx());
        for command in std::mem::take(&mut self.commands) {
            self.dispatch(command, ui.ctx(), &mut around);
        }
        // Edits would otherwise land on whichever frames were passing.
        self.open
            .bench
            .iter_mut()
            .filter(|bench| Some(bench.document.revision()) != revision)
            .for_each(|bench| bench.playing = None);
        // A drag, or all that is typed into one field, is one step.
        if !dragging && !ui.ctx().text_edit_focused() {
            self.open.commit();
        }
        self.open.yard.iter_mut().filter(|_| !dragging).for_each(|yard| yard.painting = None);
        self.open.bench.iter_mut().filter(|_| !dragging).for_each(|bench| bench.canvas.end_drag());
        self.request.take()
    }

    fn dispatch(&mut self, command: Command, context: &egui::Context, around: &mut Surroundings) {
        self.open.commit();
        match (command, &mut around.rewind) {
            (Command::PlayOn, _) => self.request = around.has_game.then_some(Request::PlayOn),
            (Command::Rewind(by), Some(rewind)) => rewind.seek(rewind.tick().saturating_add_signed(by)),
            _ if self.is_enabled(command) => self.run(command, context),
            _ => {}
        }
        context.request_repaint();
    }

    fn panels(&mut self, ui: &mut Ui, around: &mut Surroundings) {
        Panel::top("menus").show(ui, |ui| self.menus(ui, around));
        Panel::bottom("status").show(ui, |ui| self.status_bar(ui, around));
        self.field_pixels = None;
        match (around.rewind.as_deref_mut(), around.assets) {
            (Some(rewind), Some(assets)) if !self.options.browse => self.game_panel(ui, rewind, assets),
            _ => drop(
                Panel::left("sprites").default_size(210.0).size_range(210.0..=420.0).show(ui, |ui| self.browser(ui)),
            ),
        }
        if let Some(yard) = &mut self.open.yard {
            let sheet = self.sheets.get(ui.ctx(), &yard.document.image_path());
            let panel = Panel::right("inspector").default_size(296.0).size_range(296.0..=620.0);
            panel.show(ui, |ui| yard.tools(ui, sheet.as_deref().ok(), &mut self.commands));
            CentralPanel::default().show(ui, |ui| {
                sheet.is_err().then(|| ui.colored_label(theme::ERROR, "Its picture cannot be read."));
                yard.map(ui, sheet.as_deref().ok());
            });
            return;
        }
        let Some(mut bench) = self.open.bench.take() else {
            CentralPanel::default().show(ui, |ui| self.welcome(ui, around.rewind.is_some()));
            return;
        };
        if bench.range.take_if(|_| self.tab != Tab::Range).is_some() {
            bench.playing = None;
        }
        if bench.playing.is_some() && bench.range.is_none() {
            bench.play_for(ui.input(|input| input.stable_dt).min(0.1) * TICKS_PER_SECOND as f32 * self.options.speed);
            ui.ctx().request_repaint();
        }
        let sheet = self.sheets.get(ui.ctx(), &bench.document.image_path());
        let enabled = commands::entries()
            .map(|entry| entry.0)
            .filter(|&command| bench.allows(command, &self.clipboard))
            .collect();
        let mut desk = Desk {
            bench: &mut bench,
            options: &mut self.options,
            commands: &mut self.commands,
            tab: &mut self.tab,
            sheet: sheet.as_ref().ok().cloned(),
            enabled,
        };
        Panel::right("inspector")
            .default_size(296.0)
            .size_range(296.0..=420.0)
            .show(ui, |ui| desk.inspector(ui, around.assets));
        Panel::bottom("timeline").resizable(false).show(ui, |ui| desk.timeline(ui));
        CentralPanel::default().frame(egui::Frame::central_panel(ui.style()).inner_margin(6)).show(ui, |ui| {
            if let Some(problem) = sheet.err() {
                ui.colored_label(theme::ERROR, problem.to_string());
            }
            match *desk.tab {
                Tab::Canvas => desk.canvas(ui),
                Tab::Sheet => desk.overview(ui),
                Tab::Range => desk.range(ui, around.assets, &mut self.sheets),
            }
        });
        self.open.bench = Some(bench);
    }
}

/// What the panels of an open document work with.
struct Desk<'a> {
    bench: &'a mut Workbench,
    options: &'a mut Options,
    commands: &'a mut Vec<Command>,
    tab: &'a mut Tab,
    /// Unless the picture cannot be read.
    sheet: Option<Rc<Sheet>>,
    enabled: Vec<Command>,
}

impl Desk<'_> {
    /// A button for a command, with its keys as a hint.
    fn button(&mut self, ui: &mut Ui, command: Command, text: &str) {
        let (name, keys) = command.label();
        let hint = format!("{name}   {keys}");
        if ui.add_enabled(self.enabled.contains(&command), egui::Button::new(text)).on_hover_text(&hint).clicked() {
            self.commands.push(command);
        }
    }
}
