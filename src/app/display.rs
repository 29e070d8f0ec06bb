//! The window, with what draws into it and what turns its events into egui's.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use egui::ViewportId;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use crate::render::{Atlas, Interface, WindowTarget};
use crate::saves::Settings;

/// In logical pixels, if the monitor has room.
const WINDOW_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 880.0);

pub struct Display {
    pub target: WindowTarget,
    egui: egui_winit::State,
    pub window: Arc<Window>,
    caption: String,
    /// Whether it is full screen, and whether the editor is up.
    mode: (bool, bool),
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../assets/sprites/interface/icon.png")).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, atlas: &Atlas) -> Result<Self> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
        let fit = |room: f64, wanted: f64| (room * 0.9).clamp(wanted * 0.4, wanted);
        let size = room.map_or(WINDOW_SIZE, |room| {
            LogicalSize::new(fit(room.width, WINDOW_SIZE.width), fit(room.height, WINDOW_SIZE.height))
        });
        let window = Arc::new(event_loop.create_window(
            Window::default_attributes().with_title("Hitframe").with_inner_size(size).with_window_icon(icon()),
        )?);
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
        Ok(Self { target, egui, window, caption: String::new(), mode: (false, false) })
    }

    pub fn follow(&mut self, caption: String, settings: &Settings, is_editing: bool) {
        self.set_caption(caption);
        self.target.set_pacing(settings.vsync, settings.low_latency);
        let before = std::mem::replace(&mut self.mode, (settings.fullscreen, is_editing));
        if before.0 != settings.fullscreen {
            self.window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if before != self.mode {
            self.window.set_cursor(CursorIcon::Default);
            self.window.set_cursor_visible(is_editing || !settings.fullscreen);
        }
    }

    fn set_caption(&mut self, caption: String) {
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
}
