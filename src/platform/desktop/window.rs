//! What a window needs on each desktop.

use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::window::{Fullscreen, Window, WindowAttributes};

use crate::platform::Abilities;

pub const ABILITIES: Abilities = Abilities {
    quits: true,
    hears_of_its_end: true,
    paces_frames: true,
    has_threads: true,
    exchanges_files: false,
    fetches_editor: false,
};

pub fn new_event_loop() -> Result<EventLoop<()>, EventLoopError> {
    let mut builder = EventLoop::builder();
    // The default menu's Quit ends the program at once, with no chance to ask about unsaved edits.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    builder.build()
}

/// Gives the handler back when the loop has ended. In a page this returns `None` at once, and the loop goes on.
pub fn run_event_loop<H: ApplicationHandler + 'static>(
    event_loop: EventLoop<()>,
    mut handler: H,
) -> Result<Option<H>, EventLoopError> {
    event_loop.run_app(&mut handler)?;
    Ok(Some(handler))
}

/// The attributes of a window that the desktop knows as this program's.
pub fn window_attributes(size: LogicalSize<f64>) -> WindowAttributes {
    let attributes = Window::default_attributes().with_inner_size(size);
    // This is Wayland's `app_id`, and also X11's `WM_CLASS`.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "hitframe", "hitframe");
    attributes
}

pub fn set_title(window: &Window, title: &str) {
    window.set_title(title);
}

pub fn set_fullscreen(window: &Window, is_fullscreen: bool) {
    window.set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
}

/// The window's size in the pixels that its pointer events count in, given the size that it has reported.
pub fn size_in_pixels(reported: PhysicalSize<u32>) -> PhysicalSize<u32> {
    reported
}

/// Whether winit chooses Wayland.
#[cfg(any(target_os = "linux", feature = "editor"))]
pub(super) fn uses_wayland() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Whether the window hears of files that are dropped on it. Under Wayland, winit does not listen for them.
#[cfg(feature = "editor")]
pub fn can_drop_files() -> bool {
    !uses_wayland()
}

/// Closes the console that Windows opens for a program that was not started from one.
///
/// The program is built for the console all the same, or a shell would not wait for its commands.
#[cfg(windows)]
pub fn close_own_console() {
    use std::io::{IsTerminal, stderr, stdout};

    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };

    let mut processes = [0; 2];
    // SAFETY: The length is that of the list.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) } != 1 {
        return;
    }
    for (stream, is_console) in
        [(STD_OUTPUT_HANDLE, stdout().is_terminal()), (STD_ERROR_HANDLE, stderr().is_terminal())]
    {
        if is_console {
            // SAFETY: The standard library discards what is printed to a null handle. The closed one might be reused.
            unsafe { SetStdHandle(stream, std::ptr::null_mut()) };
        }
    }
    // SAFETY: Nothing writes to the console any more.
    unsafe { FreeConsole() };
}

#[cfg(not(windows))]
pub fn close_own_console() {}
