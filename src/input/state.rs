//! What is held and what has just been pressed, on the keyboard, on every pad and on the screen.

use glam::{I8Vec2, Vec2};
use hitframe_core::geom::{degrees_of, heading};
use winit::keyboard::KeyCode;

use super::bindings::{Action, Bindings, Meaning, Nav, Source};
use super::labels::Labels;
use super::pad::{Button, PadEvent};
use super::pointers::{Cell, Gesture, Pointer, PointerEvent, Pointers};

/// In menus, a held direction first repeats after this many ticks, and then at the interval.
const REPEAT_DELAY: u32 = 22;
const REPEAT_INTERVAL: u32 = 5;
/// A stick steers in this many directions.
const HEADINGS: f32 = 32.0;
/// In menus, a stick counts as pressed beyond this share of its travel, and as released within the second.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.4;

/// What the player plays with. The mouse goes with any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Keys,
    Pad,
    Touch,
}

/// A key or a button going down, or a tap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub source: Source,
    /// The character that the key types, if any.
    pub text: Option<char>,
    pub is_repeat: bool,
    /// The cell that was tapped, if any.
    pub cell: Option<Cell>,
}

impl Press {
    fn of(source: Source) -> Self {
        Self { source, text: None, is_repeat: false, cell: None }
    }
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
    /// The device that was last pressed. Hints name its buttons.
    pub device: Device,
    pub pointers: Pointers,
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
            self.presses.push(Press { text, ..Press::of(source) });
            match source {
                Source::Key(_) => self.device = Device::Keys,
                Source::Pad(_) | Source::Stick(_) => self.device = Device::Pad,
                Source::Spot(_) => {}
            }
        }
    }

    /// `at` is in field units.
    pub fn point(&mut self, pointer: Pointer, event: PointerEvent, at: Vec2) {
        if pointer != Pointer::Mouse && event == PointerEvent::Down {
            self.device = Device::Touch;
        }
        match self.pointers.handle(pointer, event, at) {
            Some(Gesture::Tapped(spot)) => self.tap(spot.meaning, spot.cell),
            Some(Gesture::Held(spot)) => self.press(Source::Spot(spot.meaning), 0, None),
            Some(Gesture::Released(spot)) => self.held.retain(|held| held.source != Source::Spot(spot.meaning)),
            None => {}
        }
    }

    pub fn tap(&mut self, meaning: Meaning, cell: Option<Cell>) {
        self.presses.push(Press { cell, ..Press::of(Source::Spot(meaning)) });
    }

    pub fn pad(&mut self, device: usize, event: PadEvent) {
        let mut release = |released: &dyn Fn(Source) -> bool| {
            self.held.retain(|held| held.device != device || !released(held.source));
        };
        match event {
            PadEvent::Pressed(button) => self.press(Source::Pad(button), device, None),
            PadEvent::Released(button) => release(&|source| source == Source::Pad(button)),
            PadEvent::Unplugged => {
                release(&Source::is_on_pad);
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
        self.pointers.release_all();
    }

    /// Forgets this tick's presses, and adds the repeats that are due in the next.
    pub fn end_tick(&mut self) {
        self.presses.clear();
        self.pointers.end_tick();
        for held in &mut self.held {
            held.ticks += 1;
            let is_due =
                held.ticks.checked_sub(REPEAT_DELAY).is_some_and(|since| since.is_multiple_of(REPEAT_INTERVAL));
            if is_due && matches!(self.bindings.nav(held.source), Some(Nav::Step(_))) {
                self.presses.push(Press { is_repeat: true, ..Press::of(held.source) });
            }
        }
    }

    pub fn presses(&self) -> &[Press] {
        &self.presses
    }

    /// Whether the player has pressed or pointed at nothing in this tick.
    pub fn is_idle(&self) -> bool {
        self.presses.is_empty() && !self.pointers.is_in_use()
    }

    /// What this tick's presses mean in a menu.
    pub fn navs(&self) -> impl Iterator<Item = Nav> {
        self.presses.iter().filter_map(|press| self.bindings.nav(press.source))
    }

    pub fn was_pressed(&self, action: Action) -> bool {
        self.presses.iter().any(|press| !press.is_repeat && self.bindings.action(press.source) == Some(action))
    }

    /// Whether Pause was pressed, or the mouse's button for going back.
    pub fn asks_to_pause(&self) -> bool {
        let back = Source::Spot(Meaning::Nav(Nav::Back));
        self.was_pressed(Action::Pause) || self.presses.iter().any(|press| press.source == back)
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.was_pressed(action) || self.held.iter().any(|held| self.bindings.action(held.source) == Some(action))
    }

    /// Whether a pad's button is down or its stick is pushed far. A stick that only drifts does not count.
    pub fn is_pad_held(&self) -> bool {
        self.held.iter().any(|held| held.source.is_on_pad())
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
        if self.device == Device::Touch {
            return touch_button_name(action).to_owned();
        }
        let mut sources = self.bindings.sources(action);
        sources
            .find(|source| source.is_on_pad() == (self.device == Device::Pad))
            .map_or("-".to_owned(), |source| self.labels.of(source))
    }

    /// The key or the pad's button that does what a spot does.
    pub fn key_for(&self, meaning: Meaning) -> String {
        let is_on_pad = self.device == Device::Pad;
        match meaning {
            Meaning::Action(action) => self.hint(action),
            Meaning::Nav(Nav::Confirm) if is_on_pad => self.labels.of(Source::Pad(Button::South)),
            Meaning::Nav(Nav::Back) if is_on_pad => self.labels.of(Source::Pad(Button::East)),
            Meaning::Nav(Nav::Confirm) => "Enter".to_owned(),
            Meaning::Nav(Nav::Back) => "Esc".to_owned(),
            Meaning::Nav(Nav::Step(I8Vec2::NEG_X)) => "Left".to_owned(),
            Meaning::Nav(Nav::Step(I8Vec2::X)) => "Right".to_owned(),
            Meaning::Nav(Nav::Step(I8Vec2::NEG_Y)) => "Up".to_owned(),
            Meaning::Nav(Nav::Step(_)) => "Down".to_owned(),
            Meaning::Pick => "-".to_owned(),
        }
    }

    /// What to do to move.
    pub fn steering_hint(&self) -> String {
        match self.device {
            Device::Pad => return "Stick".to_owned(),
            Device::Touch => return "Drag".to_owned(),
            Device::Keys => {}
        }
        let keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| self.hint(action));
        if keys == ["Up", "Left", "Down", "Right"] { "Arrows".to_owned() } else { keys.concat() }
    }
}

/// What is written on the screen's button for an action.
fn touch_button_name(action: Action) -> &'static str {
    match action {
        Action::Shoot => "STRIKE",
        Action::Focus => "FOCUS",
        Action::Blade => "BLADE",
        Action::Bomb => "BOMB",
        // The pause menu offers the other two.
        Action::Pause | Action::WhatHitMe | Action::Retry => "Pause",
        _ => "-",
    }
}
