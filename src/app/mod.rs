//! The window and the clock.

mod clock;

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::{Fullscreen, Window, WindowId};

use crate::input::{Action, Input};
use crate::render::{Atlas, DrawList, WindowTarget};
use crate::screens::Screen;
use crate::view::{Art, Canvas};
use clock::Clock;

const NO_DISPLAY: &str = "no display could be opened. Run it in a desktop session, with X11's or Wayland's libraries; \
    on Debian or Ubuntu: sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0. \
    With no screen, `hitframe simulate` plays, and the package xvfb gives a virtual display";
/// In logical pixels, if the monitor has room.
const WINDOW_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 880.0);
/// How long to rest after a frame that could not be shown, as there was no vsync to wait for.
const REST: Duration = Duration::from_millis(15);

/// Shows a screen in a window until it ends or the window is closed.
pub fn run(art: Art, atlas: Atlas, screen: impl Screen) -> Result<()> {
    anyhow::ensure!(has_keyboard_libraries(), NO_DISPLAY);
    let event_loop = EventLoop::new().ok().context(NO_DISPLAY)?;
    let mut app = App {
        art,
        atlas: Some(atlas),
        screen,
        display: None,
        input: Input::default(),
        list: DrawList::default(),
        clock: Clock::default(),
        last_frame: Instant::now(),
        next_frame: Instant::now(),
        focused: false,
        result: Ok(()),
    };
    event_loop.run_app(&mut app)?;
    app.result
}

/// winit panics without them.
fn has_keyboard_libraries() -> bool {
    #[cfg(target_os = "linux")]
    return xkbcommon_dl::xkbcommon_option().is_some()
        && (std::env::var_os("WAYLAND_DISPLAY").is_some() || xkbcommon_dl::x11::xkbcommon_x11_option().is_some());
    #[cfg(not(target_os = "linux"))]
    true
}

struct App<S> {
    art: Art,
    /// Until the window takes it.
    atlas: Option<Atlas>,
    screen: S,
    display: Option<Display>,
    input: Input,
    list: DrawList,
    clock: Clock,
    last_frame: Instant,
    next_frame: Instant,
    focused: bool,
    result: Result<()>,
}

struct Display {
    target: WindowTarget,
    window: Arc<Window>,
    caption: String,
}

impl Display {
    fn open(event_loop: &ActiveEventLoop, atlas: &Atlas) -> Result<Self> {
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
        let fit = room
            .map_or(1.0, |room| (room.width / WINDOW_SIZE.width).min(room.height / WINDOW_SIZE.height) * 0.88)
            .clamp(0.4, 1.0);
        let size = LogicalSize::new(WINDOW_SIZE.width * fit, WINDOW_SIZE.height * fit);
        let window = Arc::new(
            event_loop.create_window(Window::default_attributes().with_title("Hitframe").with_inner_size(size))?,
        );
        let target = WindowTarget::new(Arc::clone(&window), event_loop.owned_display_handle(), atlas)?;
        Ok(Self { target, window, caption: String::new() })
    }

    fn set_caption(&mut self, caption: &str) {
        if self.caption != caption {
            caption.clone_into(&mut self.caption);
            let printable = caption.replace(char::is_control, " ");
            self.window.set_title(&if caption.is_empty() {
                "Hitframe".to_owned()
            } else {
                format!("Hitframe - {printable}")
            });
        }
    }

    fn toggle_fullscreen(&self) {
        let windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(windowed.then_some(Fullscreen::Borderless(None)));
        self.window.set_cursor_visible(!windowed);
    }
}

impl<S: Screen> App<S> {
    fn frame(&mut self, event_loop: &ActiveEventLoop) {
        let Some(display) = &mut self.display else { return };
        let now = Instant::now();
        let (ticks, lag) = self.clock.advance(now - std::mem::replace(&mut self.last_frame, now));
        for _ in 0..ticks {
            if self.screen.tick(&self.art, &self.input).is_break() {
                return event_loop.exit();
            }
            self.input.end_tick();
        }
        display.set_caption(self.screen.caption());
        let size = display.target.size();
        self.screen.draw(&mut Canvas::new(&self.art, &mut self.list, size), lag);
        self.next_frame = if display.target.present(&self.list, size) { now } else { now + REST };
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        if event.state == ElementState::Released {
            self.input.release(key);
        } else if let (Some(Action::Fullscreen), Some(display)) = (self.input.press(key), &self.display) {
            display.toggle_fullscreen();
        }
    }

    fn interrupt(&mut self) {
        self.input.release_all();
        self.screen.interrupt();
    }
}

impl<S: Screen> ApplicationHandler for App<S> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(atlas) = self.atlas.take() else { return };
        match Display::open(event_loop, &atlas) {
            Ok(display) => self.display = Some(display),
            Err(error) => {
                self.result = Err(error);
                event_loop.exit();
            }
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.interrupt();
        self.display.iter_mut().for_each(|display| display.target.lose_surface());
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.frame(event_loop),
            // A synthetic press is a key that was down when focus came back: it was meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => self.key(&event),
            // A new window may be told that it has no focus before it ever had any.
            WindowEvent::Focused(focused) if std::mem::replace(&mut self.focused, focused) && !focused => {
                self.interrupt()
            }
            WindowEvent::Resized(size) => self.display.iter_mut().for_each(|display| display.target.resize(size)),
            WindowEvent::Occluded(true) => self.interrupt(),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let due = self.next_frame <= Instant::now();
        event_loop.set_control_flow(if due { ControlFlow::Wait } else { ControlFlow::WaitUntil(self.next_frame) });
        self.display.iter().filter(|_| due).for_each(|display| display.window.request_redraw());
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the display is still connected.
        self.display = None;
    }
}
