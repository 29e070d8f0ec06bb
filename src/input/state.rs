//! What is held and what has just been pressed, on the keyboard and on every pad.

use glam::{I8Vec2, Vec2};
use hitframe_core::geom::{degrees_of, heading};
use winit::keyboard::KeyCode;

use super::bindings::{Action, Bindings, Nav, Source};
use super::labels::Labels;
use super::pad::{Button, PadEvent};

/// In menus, a held direction first repeats after this many ticks, and then at the interval.
const REPEAT_DELAY: u32 = 22;
const REPEAT_INTERVAL: u32 = 5;
/// A stick steers in this many directions.
const HEADINGS: f32 = 32.0;
/// In menus, a stick counts as pressed beyond this share of its travel, and as released within the second.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.4;

/// A key or a button going down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub source: Source,
    /// The character that the key types, if any.
    pub text: Option<char>,
    pub is_repeat: bool,
}

struct Held {
    source: Source,
    /// The number of the pad. The keyboard shares 0 with the first pad.
    device: usize,
    ticks: u32,
}

#[derive(Default)]
pub struct Input {
    pub bindings: Bindings,
    pub labels: Labels,
    /// The share of a stick's travel that does nothing.
    pub dead_zone: f32,
    /// Whether the last press came from a pad. Hints name the buttons of the device in use.
    pub on_pad: bool,
    held: Vec<Held>,
    /// The presses since the last tick. A press and its release can fall in one frame, and must still count.
    presses: Vec<Press>,
    /// The number of each pad and the tilt of its stick. The last to move is last.
    sticks: Vec<(usize, Vec2)>,
}

impl Input {
    pub fn press_key(&mut self, key: KeyCode, text: Option<char>) {
        self.press(Source::Key(key), 0, text);
    }

    pub fn release_key(&mut self, key: KeyCode) {
        self.held.retain(|held| held.source != Source::Key(key));
    }

    fn press(&mut self, source: Source, device: usize, text: Option<char>) {
        if !self.held.iter().any(|held| (held.source, held.device) == (source, device)) {
            self.held.push(Held { source, device, ticks: 0 });
            self.presses.push(Press { source, text, is_repeat: false });
            self.on_pad = !matches!(source, Source::Key(_));
        }
    }

    pub fn pad(&mut self, device: usize, event: PadEvent) {
        let mut release = |released: &dyn Fn(Source) -> bool| {
            self.held.retain(|held| held.device != device || !released(held.source));
        };
        match event {
            PadEvent::Pressed(button) => self.press(Source::Pad(button), device, None),
            PadEvent::Released(button) => release(&|source| source == Source::Pad(button)),
            PadEvent::Unplugged => {
                release(&|source| !matches!(source, Source::Key(_)));
                self.sticks.retain(|stick| stick.0 != device);
            }
            PadEvent::Stick(tilt) => {
                release(&|source| matches!(source, Source::Stick(way) if tilt.dot(way.as_vec2()) < STICK_RELEASE));
                let ways = [I8Vec2::X, I8Vec2::NEG_X, I8Vec2::Y, I8Vec2::NEG_Y];
                if let Some(way) =
                    ways.into_iter().find(|way| tilt.dot(way.as_vec2()) > STICK_PRESS.max(tilt.length() * 0.8))
                {
                    self.press(Source::Stick(way), device, None);
                }
                self.sticks.retain(|stick| stick.0 != device);
                self.sticks.push((device, tilt));
            }
        }
    }

    /// Releases everything. No release would arrive once the window has lost the focus.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.presses.clear();
        self.sticks.clear();
    }

    /// Forgets this tick's presses, and adds the repeats that are due in the next.
    pub fn end_tick(&mut self) {
        self.presses.clear();
        for held in &mut self.held {
            held.ticks += 1;
            let is_due =
                held.ticks.checked_sub(REPEAT_DELAY).is_some_and(|since| since.is_multiple_of(REPEAT_INTERVAL));
            if is_due && matches!(self.bindings.nav(held.source), Some(Nav::Step(_))) {
                self.presses.push(Press { source: held.source, text: None, is_repeat: true });
            }
        }
    }

    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    /// What this tick's presses mean in a menu.
    pub fn navs(&self) -> impl Iterator<Item = Nav> {
        self.presses.iter().filter_map(|press| self.bindings.nav(press.source))
    }

    pub fn was_pressed(&self, action: Action) -> bool {
        self.presses.iter().any(|press| !press.is_repeat && self.bindings.action(press.source) == Some(action))
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.was_pressed(action) || self.held.iter().any(|held| self.bindings.action(held.source) == Some(action))
    }

    /// Whether a pad's button is down or its stick is pushed far. A stick that only drifts does not count.
    pub fn is_pad_held(&self) -> bool {
        self.held.iter().any(|held| !matches!(held.source, Source::Key(_)))
    }

    /// The direction to fly in, whose length means nothing. Keys and the d-pad come before sticks.
    pub fn steer(&self) -> I8Vec2 {
        let axis = |less, more| i8::from(self.is_down(more)) - i8::from(self.is_down(less));
        let digital = I8Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        match self.sticks.iter().rev().find(|(_, tilt)| tilt.length() > self.dead_zone) {
            Some(&(_, tilt)) if digital == I8Vec2::ZERO => {
                let degrees = (degrees_of(tilt) / 360.0 * HEADINGS).round() * 360.0 / HEADINGS;
                (heading(degrees) * 100.0).round().as_i8vec2()
            }
            _ => digital,
        }
    }

    /// What to press for an action, on the device that is in use.
    pub fn hint(&self, action: Action) -> String {
        let mut sources = self.bindings.sources(action);
        sources
            .find(|source| self.on_pad != matches!(source, Source::Key(_)))
            .map_or("-".to_owned(), |source| self.labels.of(source))
    }

    /// What to press to move, and in menus to confirm and to go back.
    pub fn hints(&self) -> [String; 3] {
        if self.on_pad {
            return [
                "Stick".to_owned(),
                self.labels.of(Source::Pad(Button::South)),
                self.labels.of(Source::Pad(Button::East)),
            ];
        }
        let keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| self.hint(action));
        let steer = if keys == ["Up", "Left", "Down", "Right"] { "Arrows".to_owned() } else { keys.concat() };
        [steer, "Enter".to_owned(), "Esc".to_owned()]
    }
}
