//! The window, which is the page's canvas.

use std::sync::Arc;

use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::platform::web::{EventLoopExtWebSys, WindowAttributesExtWebSys};
use winit::window::{Window, WindowAttributes};

use super::page::page;
use crate::platform::Abilities;

pub const ABILITIES: Abilities = Abilities {
    quits: false,
    hears_of_its_end: false,
    paces_frames: false,
    has_threads: false,
    exchanges_files: true,
    fetches_editor: true,
};

pub fn new_event_loop() -> Result<EventLoop<()>, EventLoopError> {
    EventLoop::new()
}

pub fn run_event_loop<H: ApplicationHandler + 'static>(
    event_loop: EventLoop<()>,
    handler: H,
) -> Result<Option<H>, EventLoopError> {
    event_loop.spawn_app(handler);
    Ok(None)
}

/// The page sizes the canvas.
pub fn window_attributes(_: LogicalSize<f64>) -> WindowAttributes {
    Window::default_attributes().with_canvas(Some(page().screen().canvas()))
}

pub fn set_title(_: &Window, title: &str) {
    page().screen().set_title(title);
}

pub fn set_fullscreen(_: &Window, is_fullscreen: bool) {
    page().screen().set_fullscreen(is_fullscreen);
}

pub fn has_left_fullscreen() -> bool {
    page().screen().has_left_fullscreen()
}

/// What is reported is exact, except where a browser only pretends to have a phone's pixels.
pub fn size_in_pixels(reported: PhysicalSize<u32>) -> PhysicalSize<u32> {
    match page().screen().size_in_pixels()[..] {
        [width, height] if width.abs_diff(reported.width) > 1 => PhysicalSize::new(width, height),
        _ => reported,
    }
}

pub fn prefers_touch() -> bool {
    page().screen().prefers_touch()
}

pub fn show_failure(why: &str) {
    page().fail(why);
}

pub fn close_own_console() {}

#[derive(Default)]
pub struct WakeLock {
    is_held: bool,
}

impl WakeLock {
    pub fn hold(&mut self, _: &Arc<Window>) {
        self.is_held = true;
        page().screen().keep_awake(true);
    }

    pub fn release(&mut self) {
        if std::mem::take(&mut self.is_held) {
            page().screen().keep_awake(false);
        }
    }
}
