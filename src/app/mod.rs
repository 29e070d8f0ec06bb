//! The window and the clock.

#![allow(clippy::disallowed_methods, reason = "nothing here reaches the rules")]

mod clock;
mod display;
#[cfg(feature = "sound")]
mod sound;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clock::Clock;
use display::Display;
use winit::application::ApplicationHandler;
use winit::event::{ElementState, KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::window::WindowId;

use crate::editor::Studio;
use crate::input::{Action, Source};
use crate::render::{Atlas, DrawList};

const NO_DISPLAY: &str = "no display could be opened. Run it in a desktop session, with X11's or Wayland's libraries; \
    on Debian or Ubuntu: sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0. \
    With no screen, `hitframe simulate` plays, and the package xvfb gives a virtual display";
/// How long to rest after a frame that could not be shown, as there was no vsync to wait for.
const REST: Duration = Duration::from_millis(15);
/// With vsync off, frames come no closer than this.
const SHORTEST_FRAME: Duration = Duration::from_millis(2);
/// An idle editor still draws this often, to show files that have changed.
const IDLE: Duration = Duration::from_millis(150);

/// Shows the game or the editor in a window, until that is closed.
pub fn run(mut studio: Studio) -> Result<()> {
    anyhow::ensure!(has_keyboard_libraries(), NO_DISPLAY);
    let event_loop = EventLoop::new().ok().context(NO_DISPLAY)?;
    studio.shared.input.labels.ask_the_system();
    let mut app = App {
        studio,
        display: None,
        #[cfg(feature = "sound")]
        sound: sound::Sound::default(),
        #[cfg(feature = "pads")]
        pads: crate::input::Pads::open(),
        list: DrawList::default(),
        clock: Clock::default(),
        last_frame: Instant::now(),
        next_frame: Instant::now(),
        focus: Focus::NotYet,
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

/// With no window manager it may never come, and pads must still work.
#[derive(PartialEq)]
enum Focus {
    NotYet,
    Held,
    Lost,
}

struct App {
    studio: Studio,
    display: Option<Display>,
    #[cfg(feature = "sound")]
    sound: sound::Sound,
    #[cfg(feature = "pads")]
    pads: Option<crate::input::Pads>,
    list: DrawList,
    clock: Clock,
    last_frame: Instant,
    next_frame: Instant,
    focus: Focus,
    result: Result<()>,
}

impl App {
    fn frame(&mut self) {
        let (now, was_editing) = (Instant::now(), self.studio.is_editing());
        let lag = self.advance(now);
        let Some(display) = &mut self.display else { return };
        let (interface, wait) = self.studio.is_editing().then(|| display.run_egui(|ui| self.studio.ui(ui))).unzip();
        if self.studio.is_editing() != was_editing {
            self.studio.shared.input.release_all();
            self.clock = Clock::default();
        }
        self.studio.follow_assets();
        if let Some(Err(error)) = self.studio.take_atlas().map(|atlas| display.target.set_atlas(&atlas)) {
            eprintln!("error: {error:#}");
        }
        display.follow(self.studio.caption(), self.studio.shared.settings(), self.studio.is_editing());

        let (size, drawing) = (display.target.size(), Instant::now());
        self.studio.draw(&mut self.list, size, lag);
        let drawn = Instant::now();
        let shown = display.target.present(&self.list, interface, size);
        self.studio.shared.timings.end_frame(drawn - drawing, drawn.elapsed());
        let wait = wait.filter(|_| self.studio.is_editing()).unwrap_or_default().min(IDLE);
        self.next_frame = now + wait.max(if shown { SHORTEST_FRAME } else { REST });
    }

    /// Runs the ticks that are due. Returns how far before the newest the frame lies.
    fn advance(&mut self, now: Instant) -> f32 {
        #[cfg(feature = "pads")]
        while let Some((pad, event)) = self.pads.as_mut().and_then(crate::input::Pads::poll) {
            if self.focus != Focus::Lost {
                self.studio.pad(pad, event);
            }
        }
        let (ticks, lag) = self.clock.advance(now - std::mem::replace(&mut self.last_frame, now));
        (0..ticks).for_each(|_| self.studio.tick());
        #[cfg(feature = "sound")]
        self.sound.follow(&self.studio);
        self.studio.shared.cues.clear();
        lag
    }

    fn key(&mut self, event: &KeyEvent) {
        let (PhysicalKey::Code(key), shared) = (event.physical_key, &mut self.studio.shared) else { return };
        if event.state == ElementState::Released {
            return shared.input.release_key(key);
        }
        let first = |text: Option<&str>| text?.chars().next();
        shared.input.press_key(key, first(event.logical_key.to_text()));
        if first(event.key_without_modifiers().to_text()).is_some_and(|typed| shared.input.labels.learn(key, typed)) {
            let labels = shared.input.labels.0.clone();
            shared.change_settings(|settings| settings.key_labels = labels);
        }
        if shared.input.bindings.action(Source::Key(key)) == Some(Action::Fullscreen) {
            shared.change_settings(|settings| settings.fullscreen ^= true);
        }
    }

    fn interrupt(&mut self) {
        self.studio.shared.input.release_all();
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
            WindowEvent::Focused(true) => self.focus = Focus::Held,
            WindowEvent::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                self.interrupt();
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
        self.studio.leave();
        // The surface must go while the display is still connected.
        self.display = None;
    }
}
