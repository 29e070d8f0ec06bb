//! What is held and what has just been pressed, on the keyboard, on every pad and on the screen.

use glam::{I8Vec2, Vec2};
use winit::keyboard::KeyCode;

use super::bindings::{Action, Bindings, Meaning, Nav, Source};
use super::labels::Labels;
use super::pad::{Button, PadEvent};
use super::pointers::{Cell, Gesture, Pointer, PointerEvent, Pointers};
use super::seats::{RecentUse, Seat, Seats};
use super::shared_keys::SharedKeys;

/// In menus, a held direction first repeats after this many ticks, and then at the interval.
const REPEAT_DELAY: u32 = 22;
const REPEAT_INTERVAL: u32 = 5;
/// In menus, a stick counts as pressed beyond this share of its travel, and as released within the second.
const STICK_PRESS: f32 = 0.6;
const STICK_RELEASE: f32 = 0.4;
/// In menus, this share of a stick's tilt must lie along one axis, so that a diagonal presses nothing.
const STICK_ALIGNMENT: f32 = 0.8;
/// A second player joins with this key, unless it is bound to something, or with this button of another pad.
const JOIN_KEY: Source = Source::Key(KeyCode::Digit2);
const JOIN_BUTTON: Source = Source::Pad(Button::Start);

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
    /// The number of the pad, if it is on one.
    pub(super) pad: usize,
}

impl Press {
    fn of(source: Source) -> Self {
        Self { source, text: None, is_repeat: false, cell: None, pad: 0 }
    }
}

pub(super) struct Held {
    pub source: Source,
    /// The number of the pad. The keyboard shares 0 with the first pad.
    pub pad: usize,
    ticks: u32,
}

impl Held {
    fn is_repeat_due(&self) -> bool {
        self.ticks.checked_sub(REPEAT_DELAY).is_some_and(|since| since.is_multiple_of(REPEAT_INTERVAL))
    }
}

/// What is held or has been pressed in this tick, each with the number of its pad. The presses come last.
fn used_sources(held: &[Held], presses: &[Press]) -> impl DoubleEndedIterator<Item = (Source, usize)> {
    let held = held.iter().map(|held| (held.source, held.pad));
    held.chain(presses.iter().map(|press| (press.source, press.pad)))
}

#[derive(Default)]
pub struct Input {
    pub bindings: Bindings,
    pub shared_keys: SharedKeys,
    /// Who has which device, while two play.
    pub seats: Option<Seats>,
    pub labels: Labels,
    /// The share of a stick's travel that does nothing.
    pub dead_zone: f32,
    /// The device that was last pressed. Hints name its buttons.
    pub device: Device,
    pub pointers: Pointers,
    recent_use: RecentUse,
    /// The device with which a lone player last steered or fired in a game.
    flown_with: Option<Seat>,
    pub(super) held: Vec<Held>,
    /// The presses since the last tick. A press and its release can fall in one frame, and must still count.
    presses: Vec<Press>,
    /// The number of each pad and the tilt of its stick. The last to move is last.
    pub(super) sticks: Vec<(usize, Vec2)>,
}

impl Input {
    pub fn press_key(&mut self, key: KeyCode, text: Option<char>) {
        self.press(Source::Key(key), 0, text);
    }

    pub fn release_key(&mut self, key: KeyCode) {
        self.held.retain(|held| held.source != Source::Key(key));
    }

    fn press(&mut self, source: Source, pad: usize, text: Option<char>) {
        if !self.held.iter().any(|held| (held.source, held.pad) == (source, pad)) {
            self.held.push(Held { source, pad, ticks: 0 });
            self.presses.push(Press { text, pad, ..Press::of(source) });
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
            self.recent_use.note(Seat::Touch);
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

    pub fn pad(&mut self, pad: usize, event: PadEvent) {
        self.update_seats(pad, event);
        let mut release = |released: &dyn Fn(Source) -> bool| {
            self.held.retain(|held| held.pad != pad || !released(held.source));
        };
        match event {
            PadEvent::Pressed(button) => self.press(Source::Pad(button), pad, None),
            PadEvent::Released(button) => release(&|source| source == Source::Pad(button)),
            PadEvent::Unplugged => {
                release(&Source::is_on_pad);
                self.sticks.retain(|stick| stick.0 != pad);
            }
            PadEvent::Stick(tilt) => {
                release(&|source| matches!(source, Source::Stick(way) if tilt.dot(way.as_vec2()) < STICK_RELEASE));
                let threshold = STICK_PRESS.max(tilt.length() * STICK_ALIGNMENT);
                let ways = [I8Vec2::X, I8Vec2::NEG_X, I8Vec2::Y, I8Vec2::NEG_Y];
                if let Some(way) = ways.into_iter().find(|way| tilt.dot(way.as_vec2()) > threshold) {
                    self.press(Source::Stick(way), pad, None);
                }
                self.sticks.retain(|stick| stick.0 != pad);
                self.sticks.push((pad, tilt));
            }
        }
    }

    /// Hands out a pad that is pressed, and takes back one that is unplugged.
    fn update_seats(&mut self, pad: usize, event: PadEvent) {
        if event == PadEvent::Unplugged {
            self.recent_use.forget(Seat::Pad(pad));
            self.flown_with.take_if(|seat| *seat == Seat::Pad(pad));
        }
        match (event, &mut self.seats) {
            (PadEvent::Unplugged, Some(seats)) => seats.lose_pad(pad),
            (PadEvent::Pressed(_), Some(seats)) => seats.offer_pad(pad),
            _ => {}
        }
    }

    /// Whether someone is playing with this pad. A lone player may be, if any pad was the last thing pressed.
    pub fn is_pad_in_use(&self, pad: usize) -> bool {
        self.seats.map_or(self.device == Device::Pad, |seats| seats.player_on(pad).is_some())
    }

    /// Call it on each tick that a lone player flies. What is pressed in a menu then does not change which device is theirs.
    pub fn note_flight(&mut self) {
        let flies = |&(source, _): &(Source, usize)| {
            matches!(self.bindings.action(source).and_then(Action::nav), Some(Nav::Step(_) | Nav::Confirm))
        };
        let last_used = used_sources(&self.held, &self.presses).rfind(flies);
        if self.device == Device::Touch {
            self.flown_with = None;
        } else if let Some((source, pad)) = last_used {
            self.flown_with = Some(Seat::of(source, pad));
        }
    }

    /// Who would have which device, if a second player has just asked to join.
    pub fn join_request(&self) -> Option<Seats> {
        self.presses.iter().filter(|press| !press.is_repeat).find_map(|press| match press.source {
            JOIN_KEY if self.join_key().is_some() => {
                Some(Seats::new(self.flown_with.or(self.recent_use.latest()).unwrap_or_default(), Seat::Keys))
            }
            JOIN_BUTTON => {
                let joiner = Seat::Pad(press.pad);
                let other = self.recent_use.in_use_besides(joiner)?;
                Some(Seats::new(self.flown_with.filter(|&seat| seat != joiner).unwrap_or(other), joiner))
            }
            _ => None,
        })
    }

    /// The label of the key with which a second player joins, unless that key is bound to an action.
    pub fn join_key(&self) -> Option<String> {
        self.bindings.action(JOIN_KEY).is_none().then(|| self.labels.of(JOIN_KEY))
    }

    /// What a source does for either player. On a shared keyboard the players' own keys come first.
    pub(super) fn action(&self, source: Source) -> Option<Action> {
        self.shared_action(source).or_else(|| self.bindings.action(source))
    }

    fn shared_action(&self, source: Source) -> Option<Action> {
        if !self.seats?.share_keyboard() {
            return None;
        }
        (0..2).find_map(|player| self.shared_keys.action(player, source))
    }

    /// What a source means in a menu.
    pub fn nav(&self, source: Source) -> Option<Nav> {
        match self.shared_action(source) {
            Some(action) => source.fixed_nav().or(action.nav()),
            None => self.bindings.nav(source),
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
        self.recent_use.tick();
        for (source, pad) in used_sources(&self.held, &self.presses) {
            if !matches!(source, JOIN_KEY | JOIN_BUTTON | Source::Spot(_)) {
                self.recent_use.note(Seat::of(source, pad));
            }
        }
        self.presses.clear();
        self.pointers.end_tick();
        for held in &mut self.held {
            held.ticks += 1;
        }
        for held in &self.held {
            if held.is_repeat_due() && matches!(self.nav(held.source), Some(Nav::Step(_))) {
                self.presses.push(Press { is_repeat: true, pad: held.pad, ..Press::of(held.source) });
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
        self.presses.iter().filter_map(|press| self.nav(press.source))
    }

    /// The same, without the presses that the first of two players may have meant for their ship.
    pub fn navs_besides_first_player(&self) -> impl Iterator<Item = Nav> {
        let is_theirs = |press: &Press| match (self.seats, press.source) {
            (None, _) | (_, Source::Spot(_) | Source::Key(KeyCode::Enter | KeyCode::Escape)) => false,
            (Some(seats), source) if seats.share_keyboard() => self.shared_keys.action(0, source).is_some(),
            (Some(seats), source) => seats.of(0) == Seat::of(source, press.pad),
        };
        self.presses.iter().filter(move |press| !is_theirs(press)).filter_map(|press| self.nav(press.source))
    }

    /// Whether Pause was pressed, or the mouse's button for going back.
    pub fn asks_to_pause(&self) -> bool {
        let back = Source::Spot(Meaning::Nav(Nav::Back));
        self.was_pressed(Action::Pause) || self.presses.iter().any(|press| press.source == back)
    }

    /// Whether a pad's button is down or its stick is pushed far. A stick that only drifts does not count.
    pub fn is_pad_held(&self) -> bool {
        self.held.iter().any(|held| held.source.is_on_pad())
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
}
