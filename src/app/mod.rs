//! The window and the clock.

mod clock;
mod display;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::window::WindowId;

use crate::editor::Studio;
use crate::input::{Action, Input};
use crate::render::{Atlas, DrawList};
use clock::Clock;
use display::Display;

const NO_DISPLAY: &str = "no display could be opened. Run it in a desktop session, with X11's or Wayland's libraries; \
    on Debian or Ubuntu: sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0. \
    With no screen, `hitframe simulate` plays, and the package xvfb gives a virtual display";
/// How long to rest after a frame that could not be shown, as there was no vsync to wait for.
const REST: Duration = Duration::from_millis(15);
/// An idle editor still draws this often, to show files that have changed.
const IDLE: Duration = Duration::from_millis(150);

/// Shows the game or the editor in a window, until that is closed.
pub fn run(studio: Studio) -> Result<()> {
    anyhow::ensure!(has_keyboard_libraries(), NO_DISPLAY);
    let event_loop = EventLoop::new().ok().context(NO_DISPLAY)?;
    let mut app = App {
        studio,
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

struct App {
    studio: Studio,
    display: Option<Display>,
    input: Input,
    list: DrawList,
    clock: Clock,
    last_frame: Instant,
    next_frame: Instant,
    focused: bool,
    result: Result<()>,
}

impl App {
    fn frame(&mut self) {
        let Some(display) = &mut self.display else { return };
        let (now, was_editing) = (Instant::now(), self.studio.is_editing());
        self.studio.follow_assets();
        if let Some(Err(error)) = self.studio.take_atlas().map(|atlas| display.target.set_atlas(&atlas)) {
            eprintln!("error: {error:#}");
        }
        let (ticks, lag) = self.clock.advance(now - std::mem::replace(&mut self.last_frame, now));
        for _ in 0..ticks {
            self.studio.tick(&self.input);
            self.input.end_tick();
        }
        let (interface, wait) = self.studio.is_editing().then(|| display.run_egui(|ui| self.studio.ui(ui))).unzip();
        if self.studio.is_editing() != was_editing {
            self.input.release_all();
            self.clock = Clock::default();
            display.show_pointer(!was_editing);
        }
        display.set_caption(self.studio.caption());

        let size = display.target.size();
        self.studio.draw(&mut self.list, size, lag);
        let shown = display.target.present(&self.list, interface, size);
        let wait = wait.filter(|_| self.studio.is_editing()).unwrap_or_default().min(IDLE);
        self.next_frame = now + if shown { wait } else { wait.max(REST) };
    }

    fn key(&mut self, event: &KeyEvent) {
        let PhysicalKey::Code(key) = event.physical_key else { return };
        if event.state == ElementState::Released {
            self.input.release(key);
        } else if let (Some(Action::Fullscreen), Some(display)) = (self.input.press(key), &self.display) {
            display.toggle_fullscreen();
            display.show_pointer(self.studio.is_editing());
        }
    }

    fn interrupt(&mut self) {
        self.input.release_all();
        self.studio.interrupt();
    }

    /// During play egui hears only of the window's state, and of releases, or it would take those keys for held.
    fn tell_egui(&mut self, event: &WindowEvent) {
        let always = matches!(
            event,
            WindowEvent::ModifiersChanged(_) | WindowEvent::Focused(_) | WindowEvent::ScaleFactorChanged { .. }
        ) || matches!(event, WindowEvent::KeyboardInput { event, .. } if event.state == ElementState::Released);
        if *event != WindowEvent::RedrawRequested && (always || self.studio.is_editing()) {
            if let Some(display) = &mut self.display {
                display.tell_egui(event);
            }
            self.next_frame = Instant::now();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.display.is_none() {
            let atlas = self.studio.take_atlas().unwrap_or_else(Atlas::blank);
            self.result = Display::open(event_loop, &atlas).map(|display| self.display = Some(display));
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.interrupt();
        if let Some(display) = &mut self.display {
            display.target.lose_surface();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.tell_egui(&event);
        match event {
            WindowEvent::CloseRequested => self.studio.close(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.frame(),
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
        if self.studio.is_finished() || self.result.is_err() {
            return event_loop.exit();
        }
        let due = self.next_frame <= Instant::now();
        event_loop.set_control_flow(if due { ControlFlow::Wait } else { ControlFlow::WaitUntil(self.next_frame) });
        self.display.iter().filter(|_| due).for_each(|display| display.window.request_redraw());
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the display is still connected.
        self.display = None;
    }
}
