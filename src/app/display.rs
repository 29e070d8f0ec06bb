//! The window, with what draws into it and what turns its events into egui's.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use egui::ViewportId;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use crate::render::{Atlas, Interface, WindowTarget};

/// In logical pixels, if the monitor has room.
const WINDOW_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 880.0);

pub struct Display {
    pub target: WindowTarget,
    egui: egui_winit::State,
    pub window: Arc<Window>,
    caption: String,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, atlas: &Atlas) -> Result<Self> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
        let fit = |room: f64, wanted: f64| (room * 0.9).clamp(wanted * 0.4, wanted);
        let size = room.map_or(WINDOW_SIZE, |room| {
            LogicalSize::new(fit(room.width, WINDOW_SIZE.width), fit(room.height, WINDOW_SIZE.height))
        });
        let window = Arc::new(
            event_loop.create_window(Window::default_attributes().with_title("Hitframe").with_inner_size(size))?,
        );
        let target = WindowTarget::new(Arc::clone(&window), event_loop.owned_display_handle(), atlas)?;
        let (scale, longest) = (window.scale_factor() as f32, target.longest_texture_side() as usize);
        let egui = egui_winit::State::new(
            egui::Context::default(),
            ViewportId::ROOT,
            &window,
            Some(scale),
            None,
            Some(longest),
        );
        Ok(Self { target, egui, window, caption: String::new() })
    }

    pub fn set_caption(&mut self, caption: String) {
        if self.caption != caption {
            let printable = caption.replace(char::is_control, " ");
            self.window.set_title(&if caption.is_empty() {
                "Hitframe".to_owned()
            } else {
                format!("Hitframe - {printable}")
            });
            self.caption = caption;
        }
    }

    pub fn toggle_fullscreen(&self) {
        self.window.set_fullscreen(self.window.fullscreen().is_none().then_some(Fullscreen::Borderless(None)));
    }

    pub fn tell_egui(&mut self, event: &WindowEvent) {
        let _ = self.egui.on_window_event(&self.window, event);
    }

    /// Runs one frame of egui. Also says how long it can wait for the next.
    pub fn run_egui(&mut self, ui: impl FnMut(&mut egui::Ui)) -> (Interface, Duration) {
        let input = self.egui.take_egui_input(&self.window);
        let output = self.egui.egui_ctx().run_ui(input, ui);
        self.egui.handle_platform_output(&self.window, output.platform_output);
        let wait =
            output.viewport_output.get(&ViewportId::ROOT).map_or(Duration::ZERO, |viewport| viewport.repaint_delay);
        let primitives = self.egui.egui_ctx().tessellate(output.shapes, output.pixels_per_point);
        (Interface { primitives, textures: output.textures_delta, pixels_per_point: output.pixels_per_point }, wait)
    }

    /// The pointer is hidden over a full-screen game.
    pub fn show_pointer(&self, editing: bool) {
        self.window.set_cursor(winit::window::CursorIcon::Default);
        self.window.set_cursor_visible(editing || self.window.fullscreen().is_none());
    }
}
