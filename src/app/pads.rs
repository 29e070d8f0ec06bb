//! Gives the pads' events to the game, and keeps the screen on while a pad is in use.

use std::sync::Arc;
use std::time::Duration;

use winit::window::Window;

use super::game::Game;
use crate::input::{PadEvent, Pads};
use crate::platform::{Instant, WakeLock};

/// While a pad is in use, the screen is held on anew this often. Desktops offer no shorter idle time.
const RENEWAL: Duration = Duration::from_secs(10);
/// The screen is let go when no pad has been used for about this long.
const PAD_IDLE: Duration = Duration::from_secs(120);

pub struct PadInput {
    pads: Option<Pads>,
    wake_lock: WakeLock,
    last_renewal: Option<Instant>,
}

impl PadInput {
    pub fn open() -> Self {
        Self { pads: Pads::open(), wake_lock: WakeLock::default(), last_renewal: None }
    }

    /// Without the focus, presses are meant for another window.
    pub fn read(&mut self, game: &mut Game, has_focus: bool) {
        while let Some((pad, event)) = self.pads.as_mut().and_then(Pads::poll) {
            if !has_focus && event != PadEvent::Unplugged {
                continue;
            }
            if event == PadEvent::Unplugged && game.context.input.is_pad_in_use(pad) {
                game.interrupt();
            }
            game.context.input.pad(pad, event);
        }
    }

    /// Holds the screen on if a pad is in use, and lets it go once none has been for a while.
    pub fn keep_screen_on(&mut self, window: &Arc<Window>, is_pad_held: bool) {
        let since_renewal = self.last_renewal.map_or(Duration::MAX, |time| time.elapsed());
        if is_pad_held && since_renewal > RENEWAL {
            self.wake_lock.hold(window);
            self.last_renewal = Some(Instant::now());
        } else if since_renewal > PAD_IDLE {
            self.release_screen();
        }
    }

    pub fn release_screen(&mut self) {
        self.wake_lock.release();
        self.last_renewal = None;
    }
}
