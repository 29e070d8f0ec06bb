//! The part of the input that is one player's. A lone player has every device.

use glam::I8Vec2;
use hitframe_core::geom::{degrees_of, heading};

use super::bindings::{Action, Source};
use super::seats::{Seat, Seats};
use super::state::{Device, Input};

/// A stick steers in this many directions.
const HEADINGS: f32 = 32.0;

#[derive(Clone, Copy)]
pub struct PlayerInput<'a> {
    input: &'a Input,
    player: usize,
    /// Without seats, every device counts.
    seats: Option<Seats>,
}

impl Input {
    pub fn of_player(&self, player: usize) -> PlayerInput<'_> {
        PlayerInput { input: self, player, seats: self.seats }
    }

    fn of_anyone(&self) -> PlayerInput<'_> {
        PlayerInput { input: self, player: 0, seats: None }
    }

    pub fn was_pressed(&self, action: Action) -> bool {
        self.of_anyone().was_pressed(action)
    }

    pub fn is_down(&self, action: Action) -> bool {
        self.of_anyone().is_down(action)
    }

    /// What to press for an action, on the device that is in use.
    pub fn hint(&self, action: Action) -> String {
        self.of_anyone().hint(action)
    }

    pub fn steering_hint(&self) -> String {
        self.of_anyone().steering_hint()
    }
}

impl PlayerInput<'_> {
    fn has(self, device: Seat) -> bool {
        self.seats.is_none_or(|seats| seats.of(self.player) == device)
    }

    fn shares_keyboard(self) -> bool {
        self.seats.is_some_and(Seats::share_keyboard)
    }

    pub fn device(self) -> Device {
        match self.seats.map(|seats| seats.of(self.player)) {
            Some(Seat::Keys) => Device::Keys,
            Some(Seat::Pad(_)) => Device::Pad,
            Some(Seat::Touch) => Device::Touch,
            None => self.input.device,
        }
    }

    /// What a source does for this player. `pad` is the number of the pad, if it is on one.
    fn action(self, source: Source, pad: usize) -> Option<Action> {
        if self.shares_keyboard() {
            self.input.shared_keys.action(self.player, source)
        } else if self.has(Seat::of(source, pad)) {
            self.input.action(source)
        } else {
            None
        }
    }

    pub fn was_pressed(self, action: Action) -> bool {
        let mut presses = self.input.presses().iter();
        presses.any(|press| !press.is_repeat && self.action(press.source, press.pad) == Some(action))
    }

    pub fn is_down(self, action: Action) -> bool {
        self.was_pressed(action)
            || self.input.held.iter().any(|held| self.action(held.source, held.pad) == Some(action))
    }

    /// The direction to fly in, whose length means nothing. Keys and the d-pad come before sticks.
    pub fn steer(self) -> I8Vec2 {
        let axis = |less, more| i8::from(self.is_down(more)) - i8::from(self.is_down(less));
        let digital = I8Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down));
        let mut sticks = self.input.sticks.iter();
        match sticks.rfind(|&&(pad, tilt)| self.has(Seat::Pad(pad)) && tilt.length() > self.input.dead_zone) {
            Some(&(_, tilt)) if digital == I8Vec2::ZERO => {
                let degrees = (degrees_of(tilt) / 360.0 * HEADINGS).round() * 360.0 / HEADINGS;
                (heading(degrees) * 100.0).round().as_i8vec2()
            }
            _ => digital,
        }
    }

    /// What to press for an action.
    pub fn hint(self, action: Action) -> String {
        let source = match self.device() {
            Device::Touch => return touch_button_name(action).to_owned(),
            _ if self.shares_keyboard() => self.input.shared_keys.source(self.player, action),
            device => self.input.bindings.sources(action).find(|source| source.is_on_pad() == (device == Device::Pad)),
        };
        source.map_or("-".to_owned(), |source| self.input.labels.of(source))
    }

    /// What to do to move.
    pub fn steering_hint(self) -> String {
        match self.device() {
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
