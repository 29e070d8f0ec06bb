//! The game as a window holds it: its screens, what they share, and the assets that they show.

use std::path::{Path, PathBuf};

use glam::{UVec2, Vec2, Vec2Swizzles, vec2};
use hitframe_core::files::Problem;
use hitframe_core::geom::Rect;

use super::fetching::Fetching;
use super::live_assets::LiveAssets;
use crate::input::{Device, Nav, Pointer, PointerEvent};
use crate::render::{Atlas, DrawList};
use crate::replay::Replay;
use crate::saves::Rotation;
use crate::screens::{Destination, Play, Scene, ScreenContext, ScreenStack, draw_loading};
use crate::sim::SetupError;
use crate::view::{Art, Canvas, TextStyle, Viewport, palette};

pub struct Game {
    /// There are no screens while only the editor has been opened.
    pub(super) screens: ScreenStack,
    pub(crate) context: ScreenContext,
    pub(super) assets: LiveAssets,
    /// The stage that the editor previews. Its pictures are packed in place of those of the screens.
    pub(super) previewed_stage: Option<String>,
    fetching: Fetching,
    /// The window's size in pixels, as it was last drawn.
    size: UVec2,
}

impl Game {
    pub(crate) fn new(art: Art, atlas: Atlas, screens: ScreenStack, context: ScreenContext) -> Self {
        let mut assets = LiveAssets::with_art(art, atlas);
        if context.is_packed {
            assets.stop_reloading();
        }
        Self::with_assets(assets, screens, context)
    }

    /// A game that has not been started, for the editor to work on.
    pub fn not_started(folder: &Path) -> Self {
        Self::with_assets(LiveAssets::in_folder(folder), ScreenStack::default(), ScreenContext::default())
    }

    fn with_assets(assets: LiveAssets, screens: ScreenStack, context: ScreenContext) -> Self {
        Self { screens, context, assets, previewed_stage: None, fetching: Fetching::default(), size: UVec2::ONE }
    }

    /// Puts the game that a replay leads to in play, paused.
    pub(super) fn go_on_after(&mut self, replay: &Replay, practice: Option<f32>) -> Result<(), SetupError> {
        let Some(art) = self.assets.art() else { return Ok(()) };
        let play = Play::after(art, &mut self.context, replay, practice)?;
        self.screens.cut_to(&mut self.context, play);
        Ok(())
    }

    /// Pauses, and shows a replay over whatever is open.
    pub(super) fn watch_replay(&mut self, file: PathBuf) {
        self.interrupt();
        if let Some(art) = self.assets.art() {
            self.screens.open(Destination::ReplayViewer(file), art, &mut self.context);
        }
    }

    /// What the window's title says after the program's name.
    pub(super) fn caption(&self) -> &str {
        if self.fetching.awaited().is_some() { "Loading" } else { self.screens.caption() }
    }

    /// Runs one tick of the screen on top. Returns false when the player has left the last screen.
    pub(super) fn tick(&mut self) -> bool {
        let Some(art) = self.assets.art() else { return true };
        if self.fetching.awaited().is_some() {
            if self.context.input.navs().any(|nav| nav == Nav::Back) {
                self.screens.give_up_waiting(&mut self.context);
            }
            return true;
        }
        // A replay could not hold edits that are not saved.
        if self.assets.has_edits()
            && let Some(play) = self.screens.play()
        {
            play.run.mark_unranked();
        }
        self.screens.tick(art, &mut self.context)
    }

    /// Hands newly loaded assets to the screens, and packs the pictures of a stage that has come up. Returns whether
    /// there were new assets.
    pub(super) fn hot_reload(&mut self) -> bool {
        let could_watch = self.assets.watch_failure().is_none();
        let has_reloaded = self.assets.update();
        if could_watch && let Some(failure) = self.assets.watch_failure() {
            self.context.notify(failure);
        }
        if has_reloaded && let Some(assets) = self.assets.assets() {
            self.context.follow_game(&assets.content.rules.identity);
        }
        if let (Some(stage), None) = (&self.previewed_stage, self.assets.art()) {
            self.assets.show_stage(stage);
        }
        let Some(art) = self.assets.art() else { return has_reloaded };
        if has_reloaded {
            for screen in self.screens.iter_mut() {
                screen.hot_reload(art);
            }
        }
        let scene = match &self.previewed_stage {
            Some(stage) => Scene { stage, ..Scene::default() },
            None => self.screens.scene(art),
        };
        self.fetching.update(&art.assets, scene);
        // A backdrop makes do with the pictures that it has, as packing more would stall its menus.
        let is_due = if scene.is_backdrop { art.stage != scene.stage } else { self.fetching.awaited().is_none() };
        if is_due {
            let stage = scene.stage.to_owned();
            self.assets.show_stage(&stage);
        }
        has_reloaded
    }

    /// Pauses play, because the player cannot see or steer it.
    pub(super) fn interrupt(&mut self) {
        for screen in self.screens.iter_mut() {
            screen.interrupt();
        }
    }

    /// Lets the screens save what they hold, as the program ends.
    pub(super) fn shut_down(&mut self) {
        for screen in self.screens.iter_mut() {
            screen.shut_down(&mut self.context);
        }
        while let Some(notice) = self.context.saves.take_notice() {
            crate::platform::print_warning(&notice);
        }
    }

    /// The window's size as the player sees it, on a monitor that may lie on its side.
    fn upright_size(&self) -> UVec2 {
        if self.context.settings().rotation == Rotation::None { self.size } else { self.size.yx() }
    }

    fn viewport(&self) -> Viewport {
        let centred = Viewport::new(Rect { min: Vec2::ZERO, max: self.upright_size().as_vec2() });
        if self.context.input.device == Device::Touch { centred.at_top() } else { centred }
    }

    /// `pixel` is where the pointer is in the window.
    pub(super) fn point(&mut self, pointer: Pointer, event: PointerEvent, pixel: Vec2) {
        let size = self.size.as_vec2();
        let upright = match self.context.settings().rotation {
            Rotation::None => pixel,
            Rotation::Left => vec2(size.y - pixel.y, pixel.x),
            Rotation::Right => vec2(pixel.y, size.x - pixel.x),
        };
        let was_touch = self.context.input.device == Device::Touch;
        if pointer != Pointer::Mouse && !was_touch {
            // The first touch moves the field and changes the menus, so it presses nothing.
            self.context.input.device = Device::Touch;
            self.context.input.pointers.spots.clear();
        }
        let at = self.viewport().to_units(upright);
        self.context.input.point(pointer, event, at);
    }

    /// `lag` is how far before the newest tick the frame lies, from 0 to 1.
    pub(super) fn draw(&mut self, list: &mut DrawList, size: UVec2, lag: f32) {
        self.size = size;
        let Some(art) = self.assets.art() else { return };
        let mut canvas = Canvas::with_viewport(art, list, self.viewport());
        match self.fetching.awaited() {
            Some(fetch) => draw_loading(&mut canvas, &self.context, fetch, self.screens.can_give_up_waiting()),
            None => self.screens.draw(&mut canvas, &self.context, lag),
        }
        if let Some(error) = self.assets.errors().first() {
            self.draw_load_error(&mut canvas, error);
        }
        self.context.input.pointers.spots = canvas.spots;
        let rotation = self.context.settings().rotation;
        if rotation != Rotation::None {
            list.turn(self.upright_size(), rotation == Rotation::Right);
        }
    }

    fn draw_load_error(&self, canvas: &mut Canvas, error: &Problem) {
        let file = error.file.strip_prefix(self.assets.folder()).unwrap_or(&error.file).to_owned();
        let style = TextStyle::small(1.0).max_width(452.0);
        let lines = canvas.wrap(&error.clone().with_path(file).to_string(), style);
        canvas.fill(Rect::from_xywh([0.0, 76.0, 480.0, 29.0 + 15.0 * lines.len() as f32]), palette::INK.faded(0.85));
        let heading = if self.context.is_packed {
            "A file of the game is missing or damaged."
        } else {
            "Not reloaded; the last good version is in use."
        };
        canvas.text(heading, vec2(14.0, 95.0), style.paint(palette::RED));
        canvas.lines(&lines, vec2(14.0, 110.0), 15.0, style);
    }
}
