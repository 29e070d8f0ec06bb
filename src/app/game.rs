//! The game as a window holds it: its screens, what they share, and the assets that they show.

use std::path::Path;

use glam::{UVec2, Vec2Swizzles, vec2};
use hitframe_core::files::Problem;
use hitframe_core::geom::Rect;

use super::live_assets::LiveAssets;
use crate::render::{Atlas, DrawList};
use crate::saves::Rotation;
use crate::screens::{ScreenContext, ScreenStack};
use crate::view::{Art, Canvas, TextStyle, palette};

pub struct Game {
    /// There are no screens while only the editor has been opened.
    pub(super) screens: ScreenStack,
    pub(crate) context: ScreenContext,
    pub(super) assets: LiveAssets,
}

impl Game {
    pub(crate) fn new(art: Art, atlas: Atlas, screens: ScreenStack, context: ScreenContext) -> Self {
        Self { screens, context, assets: LiveAssets::with_art(art, atlas) }
    }

    /// A game that has not been started, for the editor to work on.
    pub fn not_started(folder: &Path) -> Self {
        Self {
            screens: ScreenStack::default(),
            context: ScreenContext::default(),
            assets: LiveAssets::in_folder(folder),
        }
    }

    /// Runs one tick of the screen on top. Returns false when the player has left the last screen.
    pub(super) fn tick(&mut self) -> bool {
        let Some(art) = self.assets.art() else { return true };
        // A replay could not hold edits that are not saved.
        if self.assets.has_draft()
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
        let Some(art) = self.assets.art() else { return has_reloaded };
        if has_reloaded {
            for screen in self.screens.iter_mut() {
                screen.hot_reload(art);
            }
        }
        let stage = self.screens.scene(art).stage.to_owned();
        self.assets.show_stage(&stage);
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

    /// `lag` is how far before the newest tick the frame lies, from 0 to 1.
    pub(super) fn draw(&self, list: &mut DrawList, size: UVec2, lag: f32) {
        let Some(art) = self.assets.art() else { return };
        let rotation = self.context.settings().rotation;
        let upright = if rotation == Rotation::None { size } else { size.yx() };
        let mut canvas = Canvas::new(art, list, upright);
        self.screens.draw(&mut canvas, &self.context, lag);
        if let Some(error) = self.assets.errors().first() {
            self.draw_load_error(&mut canvas, error);
        }
        if rotation != Rotation::None {
            list.turn(upright, rotation == Rotation::Right);
        }
    }

    fn draw_load_error(&self, canvas: &mut Canvas, error: &Problem) {
        let file = error.file.strip_prefix(self.assets.folder()).unwrap_or(&error.file).to_owned();
        let style = TextStyle::small(1.0).max_width(452.0);
        let lines = canvas.wrap(&error.clone().with_path(file).to_string(), style);
        canvas.fill(Rect::from_xywh([0.0, 76.0, 480.0, 29.0 + 15.0 * lines.len() as f32]), palette::INK.faded(0.85));
        canvas.text("Not reloaded; the last good version is in use.", vec2(14.0, 95.0), style.paint(palette::RED));
        canvas.lines(&lines, vec2(14.0, 110.0), 15.0, style);
    }
}
