//! Keeps the screen from blanking and locking. Desktops count keys and the mouse as activity, but not pads.

use std::sync::Arc;

use winit::window::Window;

#[derive(Default)]
pub struct WakeLock(Option<system::Hold>);

impl WakeLock {
    /// Holds the screen on until [`Self::release`]. Under X11 it only restarts the idle time, so it must be called
    /// again and again. Where the desktop offers no way, it does nothing.
    pub fn hold(&mut self, window: &Arc<Window>) {
        if self.0.is_none() {
            self.0 = system::hold(window);
        }
    }

    pub fn release(&mut self) {
        self.0 = None;
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::sync::Arc;

    use wayland_backend::sys::client::{Backend, ObjectId};
    use wayland_client::globals::{GlobalListContents, registry_queue_init};
    use wayland_client::protocol::wl_registry::{self, WlRegistry};
    use wayland_client::protocol::wl_surface::WlSurface;
    use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, delegate_noop};
    use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
    use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;
    use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
    use winit::window::Window;
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

    /// Wayland's inhibitor. The window comes last, because the other fields use its connection.
    pub struct Hold {
        inhibitor: ZwpIdleInhibitorV1,
        _queue: EventQueue<NoEvents>,
        _window: Arc<Window>,
    }

    pub fn hold(window: &Arc<Window>) -> Option<Hold> {
        let handles = (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(surface)) = handles else {
            restart_x11_idle_time();
            return None;
        };
        // SAFETY: Both pointers are the window's, and the hold keeps the window.
        let (backend, surface) = unsafe {
            let backend = Backend::from_foreign_display(display.display.as_ptr().cast());
            (backend, ObjectId::from_ptr(WlSurface::interface(), surface.surface.as_ptr().cast()).ok()?)
        };
        let connection = Connection::from_backend(backend);
        let surface = WlSurface::from_id(&connection, surface).ok()?;
        let (globals, queue) = registry_queue_init::<NoEvents>(&connection).ok()?;
        let manager: ZwpIdleInhibitManagerV1 = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
        let inhibitor = manager.create_inhibitor(&surface, &queue.handle(), ());
        manager.destroy();
        Some(Hold { inhibitor, _queue: queue, _window: Arc::clone(window) })
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            self.inhibitor.destroy();
        }
    }

    pub(super) fn restart_x11_idle_time() -> Option<()> {
        let (connection, _) = x11rb::connect(None).ok()?;
        connection.force_screen_saver(ScreenSaver::RESET).ok()?.check().ok()
    }

    struct NoEvents;

    delegate_noop!(NoEvents: ZwpIdleInhibitManagerV1);
    delegate_noop!(NoEvents: ZwpIdleInhibitorV1);

    impl Dispatch<WlRegistry, GlobalListContents> for NoEvents {
        fn event(
            _: &mut Self,
            _: &WlRegistry,
            _: wl_registry::Event,
            _: &GlobalListContents,
            _: &Connection,
            _: &QueueHandle<Self>,
        ) {
        }
    }
}

#[cfg(windows)]
mod system {
    use windows_sys::Win32::System::Power::{
        ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
    };

    pub struct Hold;

    pub fn hold(_: &winit::window::Window) -> Option<Hold> {
        // SAFETY: The call takes only flags.
        unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED) };
        Some(Hold)
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            // SAFETY: The call takes only flags.
            unsafe { SetThreadExecutionState(ES_CONTINUOUS) };
        }
    }
}

#[cfg(target_os = "macos")]
mod system {
    use objc2::rc::Retained;
    use objc2::runtime::{NSObjectProtocol, ProtocolObject};
    use objc2_foundation::{NSActivityOptions, NSProcessInfo, ns_string};

    pub struct Hold(Retained<ProtocolObject<dyn NSObjectProtocol>>);

    pub fn hold(_: &winit::window::Window) -> Option<Hold> {
        let options = NSActivityOptions::IdleDisplaySleepDisabled | NSActivityOptions::IdleSystemSleepDisabled;
        Some(Hold(
            NSProcessInfo::processInfo().beginActivityWithOptions_reason(options, ns_string!("Playing with a pad")),
        ))
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            // SAFETY: The object is the one that began the activity.
            unsafe { NSProcessInfo::processInfo().endActivity(&self.0) };
        }
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
mod system {
    pub enum Hold {}

    pub fn hold(_: &winit::window::Window) -> Option<Hold> {
        None
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{Blanking, ConnectionExt, Exposures, ImageFormat, ScreenSaver};

    #[test]
    #[ignore = "needs an X display"]
    fn the_screen_saver_of_x_is_sent_away() {
        let (x, screen) = x11rb::connect(None).unwrap();
        let root = &x.setup().roots[screen];
        x.set_screen_saver(600, 0, Blanking::NOT_PREFERRED, Exposures::ALLOWED).unwrap();
        // A white window shows whether the saver covers the screen.
        let window = x.generate_id().unwrap();
        let white =
            x11rb::protocol::xproto::CreateWindowAux::new().background_pixel(root.white_pixel).override_redirect(1);
        x.create_window(0, window, root.root, 0, 0, 8, 8, 0, Default::default(), 0, &white).unwrap();
        x.map_window(window).unwrap();
        let is_covered = || {
            let image = x.get_image(ImageFormat::Z_PIXMAP, root.root, 0, 0, 8, 8, !0).unwrap().reply().unwrap();
            image.data.chunks(4).any(|pixel| pixel[0] != 255)
        };
        x.force_screen_saver(ScreenSaver::ACTIVE).unwrap();
        assert!(is_covered());
        super::system::restart_x11_idle_time().unwrap();
        assert!(!is_covered());
    }
}
