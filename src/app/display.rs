//! The window, and the target that draws into it.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use image::DynamicImage;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::InnerSizeWriter;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorIcon, Icon, Window};

use crate::formats::load_image;
use crate::platform::{print_warning, set_fullscreen, set_title, window_attributes};
use crate::render::{Atlas, Pacing, WindowTarget};
use crate::saves::Settings;

/// The window opens at this size if the monitor has room.
const WINDOW_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 880.0);
/// A larger icon is shrunk until its longer side has this many pixels.
const MAX_ICON_SIDE: u32 = 256;

pub struct Display {
    pub target: WindowTarget,
    pub window: Arc<Window>,
    /// The monitor that the window was sized for, until the window has heard its own scale.
    first_monitor: Option<Monitor>,
    /// These three are what the window was last told, so that it is told only of changes.
    title: Option<String>,
    is_fullscreen: bool,
    wants_pointer: bool,
}

impl Display {
    pub fn open(event_loop: &ActiveEventLoop, atlas: Atlas, title: &str, own_icon: Option<&Path>) -> Result<Self> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let first_monitor = monitor.map(|monitor| Monitor { size: monitor.size(), scale: monitor.scale_factor() });
        let size = first_monitor.map_or(WINDOW_SIZE, Monitor::window_size);
        let attributes = window_attributes(size).with_title(title).with_window_icon(icon(own_icon));
        let window = Arc::new(event_loop.create_window(attributes)?);
        let target = WindowTarget::new(Arc::clone(&window), event_loop.owned_display_handle(), atlas);
        Ok(Self { target, window, first_monitor, title: None, is_fullscreen: false, wants_pointer: false })
    }

    /// Sizes the window anew if its first scale shows that the monitor's was rounded.
    pub fn rescale(&mut self, scale: f64, mut writer: InnerSizeWriter) {
        if let Some(monitor) = self.first_monitor.take().and_then(|monitor| monitor.with_exact_scale(scale))
            && !self.is_fullscreen
        {
            // A desktop that refuses leaves the window as it is.
            _ = writer.request_inner_size(monitor.window_size().to_physical(scale));
        }
    }

    /// Brings the window's title, size, pacing and pointer up to date. In full screen the pointer shows only if it is wanted.
    pub fn update(&mut self, title: String, settings: &Settings, wants_pointer: bool) {
        if self.title.as_ref() != Some(&title) {
            set_title(&self.window, &title);
            self.title = Some(title);
        }
        self.target.set_pacing(Pacing { vsync: settings.vsync, low_latency: settings.low_latency });
        if self.is_fullscreen != settings.fullscreen {
            set_fullscreen(&self.window, settings.fullscreen);
        }
        if self.is_fullscreen != settings.fullscreen || self.wants_pointer != wants_pointer {
            self.window.set_cursor(CursorIcon::Default);
            self.window.set_cursor_visible(wants_pointer || !settings.fullscreen);
        }
        self.is_fullscreen = settings.fullscreen;
        self.wants_pointer = wants_pointer;
    }
}

#[derive(Clone, Copy)]
struct Monitor {
    size: PhysicalSize<u32>,
    scale: f64,
}

impl Monitor {
    fn window_size(self) -> LogicalSize<f64> {
        let room = self.size.to_logical::<f64>(self.scale);
        let fit = |room: f64, wanted: f64| (room * 0.9).clamp(wanted * 0.4, wanted);
        LogicalSize::new(fit(room.width, WINDOW_SIZE.width), fit(room.height, WINDOW_SIZE.height))
    }

    /// Wayland rounds a monitor's scale up to a whole number, and tells only an open window the exact one.
    fn with_exact_scale(self, scale: f64) -> Option<Self> {
        (scale != self.scale && scale.ceil() == self.scale).then_some(Self { scale, ..self })
    }
}

/// The game's own icon, unless it has none or that cannot be read, and otherwise Hitframe's.
fn icon(own: Option<&Path>) -> Option<Icon> {
    let built_in = || image::load_from_memory(include_bytes!("../../assets/sprites/interface/icon.png")).ok();
    let own = own.and_then(|path| load_image(path).inspect_err(|problem| print_warning(problem)).ok());
    let mut picture = own.map(DynamicImage::from).or_else(built_in)?;
    if picture.width().max(picture.height()) > MAX_ICON_SIDE {
        picture = picture.thumbnail(MAX_ICON_SIDE, MAX_ICON_SIDE);
    }
    Icon::from_rgba(picture.to_rgba8().into_raw(), picture.width(), picture.height()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_monitor_whose_scale_was_rounded_up_gets_a_larger_window() {
        let reported = Monitor { size: PhysicalSize::new(1600, 1000), scale: 2.0 };
        assert_eq!(reported.window_size(), LogicalSize::new(720.0, 450.0));
        assert_eq!(reported.with_exact_scale(1.25).map(Monitor::window_size), Some(LogicalSize::new(1152.0, 720.0)));
        assert!(reported.with_exact_scale(2.0).is_none() && reported.with_exact_scale(1.0).is_none());
    }
}
