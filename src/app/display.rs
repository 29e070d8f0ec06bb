//! The window, and the target that draws into it.

use std::sync::Arc;

use anyhow::Result;
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Fullscreen, Icon, Window};

use crate::platform::window_attributes;
use crate::render::{Atlas, Pacing, WindowTarget};
use crate::saves::Settings;

/// The window opens at this size if the monitor has room.
const WINDOW_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 880.0);

pub struct Display {
    pub target: WindowTarget,
    pub window: Arc<Window>,
    /// These three are what the window was last told, so that it is told only of changes.
    caption: String,
    is_fullscreen: bool,
    is_editing: bool,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, atlas: Atlas) -> Result<Self> {
        let attributes =
            window_attributes().with_title("Hitframe").with_inner_size(first_size(event_loop)).with_window_icon(icon());
        let window = Arc::new(event_loop.create_window(attributes)?);
        let target = WindowTarget::new(Arc::clone(&window), event_loop.owned_display_handle(), atlas)?;
        Ok(Self { target, window, caption: String::new(), is_fullscreen: false, is_editing: false })
    }

    /// Brings the window's title, size, pacing and pointer up to date.
    pub fn update(&mut self, caption: String, settings: &Settings, is_editing: bool) {
        self.set_caption(caption);
        self.target.set_pacing(Pacing { vsync: settings.vsync, low_latency: settings.low_latency });
        if self.is_fullscreen != settings.fullscreen {
            self.window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if self.is_fullscreen != settings.fullscreen || self.is_editing != is_editing {
            self.window.set_cursor(CursorIcon::Default);
            self.window.set_cursor_visible(is_editing || !settings.fullscreen);
        }
        self.is_fullscreen = settings.fullscreen;
        self.is_editing = is_editing;
    }

    fn set_caption(&mut self, caption: String) {
        if self.caption == caption {
            return;
        }
        if caption.is_empty() {
            self.window.set_title("Hitframe");
        } else {
            self.window.set_title(&format!("Hitframe - {}", caption.replace(char::is_control, " ")));
        }
        self.caption = caption;
    }
}

fn first_size(event_loop: &ActiveEventLoop) -> LogicalSize<f64> {
    let Some(monitor) = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next()) else {
        return WINDOW_SIZE;
    };
    let room = monitor.size().to_logical::<f64>(monitor.scale_factor());
    let fit = |room: f64, wanted: f64| (room * 0.9).clamp(wanted * 0.4, wanted);
    LogicalSize::new(fit(room.width, WINDOW_SIZE.width), fit(room.height, WINDOW_SIZE.height))
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../assets/sprites/interface/icon.png")).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}
