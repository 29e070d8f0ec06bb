//! Draws into a window, and replaces the graphics device when it is lost.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use glam::UVec2;
use winit::dpi::PhysicalSize;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::gpu::is_software;
use super::swapchain::Pacing;
use super::window_device::{TopLayer, WindowDevice};
use super::{Atlas, DrawList};
use crate::platform::{Awaited, Instant, graphics_generation, note_graphics, print_warning, size_in_pixels};

/// The least time between two tries to open a device. A driver may take seconds to restart.
const REOPEN_INTERVAL: Duration = Duration::from_millis(500);

pub struct WindowTarget {
    /// There is no device until one has opened, and from when one is lost until another has.
    device: Option<WindowDevice>,
    /// The device that is being opened, and the atlas that it will have.
    opening: Option<(Awaited<Result<WindowDevice>>, Arc<Atlas>)>,
    last_opened: Instant,
    /// Why the last try to open a device failed.
    failure: Option<String>,
    /// The atlas is kept for the next device.
    atlas: Arc<Atlas>,
    window: Arc<Window>,
    display: OwnedDisplayHandle,
    /// The window's size as it was last reported. Asking the window would panic once it has been destroyed.
    size: PhysicalSize<u32>,
    max_texture_side: u32,
    pacing: Pacing,
    notices: Vec<String>,
}

impl WindowTarget {
    /// It has no device until [`Self::open_first_device`] says so.
    pub fn new(window: Arc<Window>, display: OwnedDisplayHandle, atlas: Atlas) -> Self {
        Self {
            device: None,
            opening: None,
            last_opened: Instant::now(),
            failure: None,
            atlas: Arc::new(atlas),
            size: size_in_pixels(window.inner_size()),
            window,
            display,
            max_texture_side: 0,
            pacing: Pacing { vsync: true, low_latency: false },
            notices: Vec::new(),
        }
    }

    /// Returns false while the device is still opening, and must then be called again.
    pub fn open_first_device(&mut self) -> Result<bool> {
        self.open_device().transpose().map(|opened| opened.is_some())
    }

    /// Starts to open a device, unless that is under way. Gives the outcome once there is one.
    fn open_device(&mut self) -> Option<Result<()>> {
        let (opening, atlas) = self.opening.get_or_insert_with(|| {
            let opening = WindowDevice::open(Arc::clone(&self.window), self.display.clone(), Arc::clone(&self.atlas));
            (Awaited::start(opening), Arc::clone(&self.atlas))
        });
        let device = opening.take()?;
        let has_old_atlas = !Arc::ptr_eq(atlas, &self.atlas);
        self.opening = None;
        Some(device.and_then(|device| self.use_device(device, has_old_atlas)))
    }

    fn use_device(&mut self, mut device: WindowDevice, has_old_atlas: bool) -> Result<()> {
        if has_old_atlas {
            device.set_atlas(&self.atlas)?;
        }
        if is_software(&device.gpu.adapter) {
            let name = device.gpu.adapter.get_info().name;
            // A browser may keep the name to itself.
            let name = if name.is_empty() { "the system" } else { &name };
            self.notices.push(format!("No graphics card can be used, so {name} draws in software. It may be slow."));
        }
        self.max_texture_side = device.gpu.device.limits().max_texture_dimension_2d;
        self.device = Some(device);
        Ok(())
    }

    /// False from when the device is lost until another has been opened.
    pub fn has_device(&self) -> bool {
        self.device.is_some()
    }

    /// What the player has yet to be told about the device.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// On an error, the old atlas stays in use.
    pub fn set_atlas(&mut self, atlas: Atlas) -> Result<()> {
        if let Some(device) = self.device.as_mut().filter(|device| !device.gpu.is_lost()) {
            device.set_atlas(&atlas)?;
        }
        self.atlas = Arc::new(atlas);
        Ok(())
    }

    pub fn set_pacing(&mut self, pacing: Pacing) {
        self.pacing = pacing;
    }

    pub fn max_texture_side(&self) -> u32 {
        self.max_texture_side
    }

    pub fn resize(&mut self, size: PhysicalSize<u32>) {
        self.size = size_in_pixels(size);
    }

    /// The size to draw at, in pixels. A side is 0 while the window is minimised.
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.size.width, self.size.height).min(UVec2::splat(self.max_texture_side))
    }

    /// Waits for vsync, so that the next [`Self::present`] need not.
    pub fn wait_for_frame(&mut self) {
        let size = self.size();
        if let Some(device) = &mut self.device {
            device.wait_for_frame(size, self.pacing);
        }
    }

    /// Draws a frame, and returns whether it could be shown. If not, the next call tries again.
    pub fn present(&mut self, list: &DrawList, mut top_layer: Option<&mut dyn TopLayer>) -> bool {
        self.wait_for_frame();
        let Some(device) = &mut self.device else {
            self.reopen_device();
            return false;
        };
        let is_shown = device.present(list, top_layer.as_deref_mut());
        if device.gpu.is_lost() {
            // Nothing of the old device may be left, or the driver may refuse a new one.
            if let Some(layer) = top_layer {
                layer.forget_device();
            }
            self.device = None;
            self.notices.push("The graphics device stopped, and had to be restarted.".to_owned());
        }
        note_graphics(self.has_device());
        is_shown
    }

    fn reopen_device(&mut self) {
        if self.last_opened.elapsed() < REOPEN_INTERVAL || graphics_generation().is_none() {
            return;
        }
        let Some(outcome) = self.open_device() else { return };
        let failure = outcome.err().map(|error| format!("{error:#}"));
        if let Some(why) = &failure
            && failure != self.failure
        {
            print_warning(format!("waiting for a graphics device: {why}"));
        }
        self.failure = failure;
        self.last_opened = Instant::now();
    }

    /// Gives the surface up. The next frame makes another.
    pub fn lose_surface(&mut self) {
        if let Some(device) = &mut self.device {
            device.lose_surface();
        }
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use winit::event_loop::EventLoop;
    use winit::platform::x11::EventLoopBuilderExtX11;

    use super::*;

    #[test]
    #[ignore = "needs an X display"]
    #[expect(deprecated, reason = "a test has no use for a running event loop")]
    fn drawing_goes_on_after_a_lost_surface_and_a_size_of_zero() {
        let event_loop = EventLoop::builder().with_x11().with_any_thread(true).build().unwrap();
        let window = Arc::new(event_loop.create_window(Window::default_attributes()).unwrap());
        let mut target = WindowTarget::new(window, event_loop.owned_display_handle(), Atlas::blank());
        assert!(target.open_first_device().unwrap());
        let list = DrawList::default();
        let size = target.size;
        assert!(target.present(&list, None));
        target.wait_for_frame();
        target.lose_surface();
        assert!(target.present(&list, None));
        target.wait_for_frame();
        target.resize(PhysicalSize::new(0, 0));
        assert!(!target.present(&list, None));
        target.resize(size);
        assert!(target.present(&list, None));
    }
}
