//! The event loop: it gives the window's and the pads' events to the app, and decides when to run a frame.

use std::mem;
use std::time::Duration;

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::clock::Clock;
use super::display::Display;
use super::keyboard::handle_key;
use super::pointing::Pointing;
use super::state::App;
use super::system_sound::play_through;
use crate::audio::MIX;
use crate::platform::{
    ABILITIES, Instant, SystemMixer, close_own_console, has_keyboard_libraries, has_left_fullscreen, keyboard_layout,
    new_event_loop, run_event_loop, show_failure, take_offered_files,
};
use crate::render::{Atlas, DrawList};

const NO_DISPLAY: &str = "no display could be opened. Run it in a desktop session, with X11's or Wayland's libraries; \
    on Debian or Ubuntu: sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0. \
    With no screen, the command `simulate` plays, and the package xvfb gives a virtual display";
/// The least time between two frames, which matters when vsync is off.
const MIN_FRAME: Duration = Duration::from_millis(2);
/// The least time after a frame that could not be shown, and so had no vsync to wait for.
const MIN_UNSHOWN_FRAME: Duration = Duration::from_millis(15);
/// The time between an idle editor's frames while it waits for a load, or for a frame to be shown.
const RETRY: Duration = Duration::from_millis(50);

/// Shows the app in a window, until it quits.
pub fn run(mut app: App) -> Result<()> {
    anyhow::ensure!(has_keyboard_libraries(), NO_DISPLAY);
    let event_loop = new_event_loop().ok().context(NO_DISPLAY)?;
    for (key, typed) in keyboard_layout().unwrap_or_default() {
        app.game.context.input.labels.learn(key, typed);
    }
    let proxy = event_loop.create_proxy();
    // Sending fails only once the loop has ended, when there is nothing left to wake.
    app.game.assets.set_waker(Box::new(move || _ = proxy.send_event(())));
    let handler = Handler {
        app,
        display: None,
        new_display: None,
        system_mixer: SystemMixer::open(&MIX),
        pointing: Pointing::default(),
        #[cfg(feature = "sound")]
        sound: super::sound::Sound::default(),
        #[cfg(feature = "pads")]
        pads: super::pads::PadInput::open(),
        modifiers: ModifiersState::empty(),
        list: DrawList::default(),
        clock: Clock::default(),
        last_frame: Instant::now(),
        next_frame: Some(Instant::now()),
        vsync_wait: Duration::ZERO,
        focus: Focus::NotYet,
        result: Ok(()),
    };
    run_event_loop(event_loop, handler)?.map_or(Ok(()), |handler| handler.result)
}

#[derive(PartialEq)]
enum Focus {
    /// With no window manager the focus may never come, and pads must still work.
    NotYet,
    Held,
    Lost,
}

struct Handler {
    app: App,
    display: Option<Display>,
    /// A window whose first graphics device is still opening.
    new_display: Option<Display>,
    system_mixer: Option<SystemMixer>,
    pointing: Pointing,
    #[cfg(feature = "sound")]
    sound: super::sound::Sound,
    #[cfg(feature = "pads")]
    pads: super::pads::PadInput,
    modifiers: ModifiersState,
    list: DrawList,
    clock: Clock,
    last_frame: Instant,
    /// An idle editor needs no frame until something happens.
    next_frame: Option<Instant>,
    /// How long the display kept the coming frame waiting.
    vsync_wait: Duration,
    focus: Focus,
    result: Result<()>,
}

impl Handler {
    fn frame(&mut self) {
        let now = Instant::now();
        let was_editing = self.app.is_editing();
        self.app.open_offered(&take_offered_files());
        if has_left_fullscreen() {
            self.app.game.context.change_settings(|settings| settings.fullscreen = false);
            self.app.game.interrupt();
        }
        let lag = self.run_ticks(now);
        self.app.hot_reload();
        let mut wait = Duration::ZERO;
        if let (Some(editor), Some(display)) = (&mut self.app.editor, &self.display) {
            wait = editor.run_frame(&mut self.app.game, display);
        }
        if self.app.is_editing() != was_editing {
            self.app.game.context.input.release_all();
            self.clock = Clock::default();
            wait = Duration::ZERO;
        }
        let is_shown = self.draw(lag);
        if !is_shown || self.app.game.assets.is_busy() {
            wait = wait.min(RETRY);
        }
        self.app.hand_over_if_ready();
        self.next_frame = now.checked_add(wait.max(if is_shown { MIN_FRAME } else { MIN_UNSHOWN_FRAME }));
    }

    /// Runs the ticks that are due. Returns how far before the newest tick the frame lies.
    fn run_ticks(&mut self, now: Instant) -> f32 {
        #[cfg(feature = "pads")]
        self.read_pads();
        let (ticks, lag) = self.clock.advance(now - self.last_frame);
        self.last_frame = now;
        for _ in 0..ticks {
            self.app.tick();
        }
        #[cfg(feature = "sound")]
        self.sound.update(&self.app);
        if let Some(mixer) = &self.system_mixer {
            play_through(mixer, &self.app);
        }
        self.app.game.context.cues.clear();
        lag
    }

    /// Returns whether the frame was shown.
    fn draw(&mut self, lag: f32) -> bool {
        let Some(display) = &mut self.display else { return false };
        let app = &mut self.app;
        if let Some(atlas) = app.game.assets.take_atlas()
            && let Err(error) = display.target.set_atlas(atlas)
        {
            crate::platform::print_error(format!("{error:#}"));
        }
        display.update(
            app.window_title(),
            app.game.context.settings(),
            app.is_editing() || self.pointing.has_mouse_moved_lately(),
        );

        let size = display.target.size();
        let start = Instant::now();
        app.draw(&mut self.list, size, lag);
        let listed = Instant::now();
        let top_layer = app.editor.as_mut().and_then(|editor| editor.top_layer());
        let is_shown = display.target.present(&self.list, top_layer);
        app.game.context.timings.end_frame(listed - start, listed.elapsed() + mem::take(&mut self.vsync_wait));
        for notice in display.target.take_notices() {
            app.game.context.notify_in_turn(notice);
        }
        if !display.target.has_device() {
            app.game.interrupt();
        }
        is_shown
    }

    /// Waits for vsync, and only then asks for a frame. The input that arrives during the wait is thus in that frame.
    fn start_frame(&mut self) {
        let Some(display) = &mut self.display else { return };
        if ABILITIES.paces_frames {
            let start = Instant::now();
            display.target.wait_for_frame();
            self.vsync_wait += start.elapsed();
        }
        display.window.request_redraw();
    }

    #[cfg(feature = "pads")]
    fn read_pads(&mut self) {
        self.pads.read(&mut self.app.game, self.focus != Focus::Lost);
        match &self.display {
            Some(display) if !self.app.is_editing() => {
                self.pads.keep_screen_on(&display.window, self.app.game.context.input.is_pad_held());
            }
            _ => self.pads.release_screen(),
        }
    }

    fn interrupt(&mut self) {
        self.app.game.context.input.release_all();
        self.app.game.interrupt();
        if !ABILITIES.hears_of_its_end {
            self.app.save_so_far();
        }
        #[cfg(feature = "pads")]
        self.pads.release_screen();
    }

    fn request_frame(&mut self) {
        self.next_frame = Some(Instant::now());
    }

    /// Puts the new window to use, if its device has opened.
    fn finish_opening(&mut self) -> Result<()> {
        if let Some(display) = &mut self.new_display
            && display.target.open_first_device()?
        {
            let display = self.new_display.take();
            self.set_display(display);
            close_own_console();
        }
        Ok(())
    }

    fn fail(&mut self, error: anyhow::Error) {
        show_failure(&format!("{error:#}"));
        self.result = Err(error);
    }

    fn set_display(&mut self, display: Option<Display>) {
        if let Some(editor) = &mut self.app.editor {
            editor.set_display(display.as_ref());
        }
        self.display = display;
    }
}

impl ApplicationHandler for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.request_frame();
        if self.display.is_none() && self.new_display.is_none() {
            let atlas = self.app.game.assets.take_atlas().unwrap_or_else(Atlas::blank);
            let icon = self.app.own_icon();
            match Display::open(event_loop, atlas, &self.app.program_name(), icon.as_deref()) {
                Ok(display) => self.new_display = Some(display),
                Err(error) => self.fail(error),
            }
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.interrupt();
        if let Some(display) = &mut self.display {
            display.target.lose_surface();
        }
    }

    /// The watcher of files sends this.
    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.request_frame();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(editor) = &mut self.app.editor
            && editor.window_event(&event)
        {
            self.request_frame();
        }
        if !self.app.is_editing() {
            self.pointing.handle(&mut self.app.game, &event);
        }
        match event {
            // An open editor has heard of this event through egui.
            WindowEvent::DroppedFile(file) if !self.app.is_editing() => self.app.open_offered(&[file]),
            WindowEvent::CloseRequested => self.app.request_quit(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested => self.frame(),
            // A synthetic press is a key that was down when the focus came back, so it was meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                handle_key(&mut self.app, &event, self.modifiers)
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Focused(true) => {
                if self.focus == Focus::Lost {
                    self.pointing.note_regained_focus();
                }
                self.focus = Focus::Held;
                // A network drive may send no notifications, and the user may have just edited a file there.
                self.app.game.assets.check_disk();
            }
            // A new window may be told that it has no focus before it ever had any.
            WindowEvent::Focused(false) if self.focus == Focus::Held => {
                self.focus = Focus::Lost;
                self.interrupt();
            }
            WindowEvent::Resized(size) => {
                if let Some(display) = self.display.as_mut().or(self.new_display.as_mut()) {
                    display.target.resize(size);
                }
            }
            WindowEvent::ScaleFactorChanged { scale_factor, inner_size_writer } => {
                if let Some(display) = &mut self.display {
                    display.rescale(scale_factor, inner_size_writer);
                }
            }
            WindowEvent::Occluded(true) => self.interrupt(),
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Err(error) = self.finish_opening() {
            self.fail(error);
        }
        if self.app.has_quit() || self.result.is_err() || event_loop.exiting() {
            event_loop.exit();
            return;
        }
        event_loop.set_control_flow(ControlFlow::Wait);
        match self.next_frame {
            _ if self.new_display.is_some() => {
                event_loop.set_control_flow(ControlFlow::WaitUntil(Instant::now() + RETRY))
            }
            Some(time) if time > Instant::now() => event_loop.set_control_flow(ControlFlow::WaitUntil(time)),
            Some(_) => self.start_frame(),
            None => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.shut_down();
        #[cfg(feature = "pads")]
        self.pads.release_screen();
        // The surface must go while the display is still connected.
        self.new_display = None;
        self.set_display(None);
    }
}
