//! Which key or button does what.

use std::collections::BTreeMap;

use glam::I8Vec2;
use winit::keyboard::KeyCode;

use super::pad::{Button, variant_named};
use crate::platform::ABILITIES;

/// Whether this build has the editor, or can fetch it.
pub const CAN_EDIT: bool = cfg!(feature = "editor") || ABILITIES.fetches_editor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Shoot,
    Focus,
    Blade,
    Bomb,
    WhatHitMe,
    Retry,
    Pause,
    Boxes,
    Edit,
    Timings,
    Fullscreen,
}

impl Action {
    /// What a key that is bound to this means in a menu.
    pub(super) fn nav(self) -> Option<Nav> {
        Some(match self {
            Self::Up => Nav::Step(I8Vec2::NEG_Y),
            Self::Down => Nav::Step(I8Vec2::Y),
            Self::Left => Nav::Step(I8Vec2::NEG_X),
            Self::Right => Nav::Step(I8Vec2::X),
            Self::Shoot => Nav::Confirm,
            Self::Bomb => Nav::Back,
            _ => return None,
        })
    }
}

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Pad(Button),
    /// A stick that is pushed far in this direction.
    Stick(I8Vec2),
    /// A spot on the screen, which a finger or the mouse has pressed.
    Spot(Meaning),
}

/// What a press of a spot on the screen does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Nav(Nav),
    Action(Action),
    /// It only picks the spot's cell.
    Pick,
}

/// What a press means in a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Step(I8Vec2),
    Confirm,
    Back,
}

/// What one action is bound to: two keys, and then a pad's button.
pub type Slots = [Option<Source>; 3];
const PAD_SLOT: usize = 2;

const fn slots(first: KeyCode, second: Option<KeyCode>, button: Button) -> Slots {
    let second = match second {
        Some(key) => Some(Source::Key(key)),
        None => None,
    };
    [Some(Source::Key(first)), second, Some(Source::Pad(button))]
}

/// The actions that can be rebound, each with its name in the settings and its default slots.
const DEFAULTS: [(Action, &str, Slots); 10] = [
    (Action::Up, "up", slots(KeyCode::ArrowUp, Some(KeyCode::KeyW), Button::DPadUp)),
    (Action::Down, "down", slots(KeyCode::ArrowDown, Some(KeyCode::KeyS), Button::DPadDown)),
    (Action::Left, "left", slots(KeyCode::ArrowLeft, Some(KeyCode::KeyA), Button::DPadLeft)),
    (Action::Right, "right", slots(KeyCode::ArrowRight, Some(KeyCode::KeyD), Button::DPadRight)),
    (Action::Shoot, "shoot", slots(KeyCode::KeyZ, Some(KeyCode::Space), Button::South)),
    (Action::Focus, "focus", slots(KeyCode::ShiftLeft, Some(KeyCode::ShiftRight), Button::RightBumper)),
    (Action::Blade, "blade", slots(KeyCode::KeyC, None, Button::West)),
    (Action::Bomb, "bomb", slots(KeyCode::KeyX, None, Button::East)),
    (Action::WhatHitMe, "what hit me", slots(KeyCode::KeyV, None, Button::North)),
    (Action::Retry, "retry", slots(KeyCode::KeyR, None, Button::Select)),
];

/// The keys and buttons that cannot be rebound.
const FIXED: &[(Action, Source)] = &[
    (Action::Pause, Source::Key(KeyCode::Escape)),
    (Action::Pause, Source::Pad(Button::Start)),
    (Action::Boxes, Source::Key(KeyCode::F1)),
    (Action::Edit, Source::Key(KeyCode::F2)),
    (Action::Timings, Source::Key(KeyCode::F3)),
    (Action::Fullscreen, Source::Key(KeyCode::F11)),
];

fn fixed() -> impl Iterator<Item = (Action, Source)> {
    FIXED.iter().copied().filter(|&(action, _)| CAN_EDIT || action != Action::Edit)
}

impl Source {
    pub fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_) | Self::Stick(_))
    }

    /// What this means in a menu whatever has been rebound, so that the player can never be locked out.
    pub fn fixed_nav(self) -> Option<Nav> {
        Some(match self {
            Self::Key(KeyCode::ArrowUp) | Self::Pad(Button::DPadUp) => Nav::Step(I8Vec2::NEG_Y),
            Self::Key(KeyCode::ArrowDown) | Self::Pad(Button::DPadDown) => Nav::Step(I8Vec2::Y),
            Self::Key(KeyCode::ArrowLeft) | Self::Pad(Button::DPadLeft) => Nav::Step(I8Vec2::NEG_X),
            Self::Key(KeyCode::ArrowRight) | Self::Pad(Button::DPadRight) => Nav::Step(I8Vec2::X),
            Self::Stick(way) => Nav::Step(way),
            Self::Spot(Meaning::Nav(nav)) => nav,
            Self::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Self::Pad(Button::South | Button::Start) => Nav::Confirm,
            Self::Key(KeyCode::Escape) | Self::Pad(Button::East) => Nav::Back,
            _ => return None,
        })
    }

    /// Whether this may be bound in that slot.
    pub(super) fn fits(self, slot: usize) -> bool {
        let is_right_kind = matches!((self, slot), (Self::Key(_), ..PAD_SLOT) | (Self::Pad(_), PAD_SLOT));
        is_right_kind && !fixed().any(|(_, source)| source == self)
    }
}

/// The slots of each action that can be rebound, in the order of [`DEFAULTS`].
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings([Slots; DEFAULTS.len()]);

impl Default for Bindings {
    fn default() -> Self {
        Self(DEFAULTS.map(|(.., slots)| slots))
    }
}

impl Bindings {
    /// Each action's name and slots.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (&'static str, Slots)> {
        DEFAULTS.iter().zip(self.0).map(|(default, slots)| (default.1, slots))
    }

    /// The action of each of the [`Self::rows`].
    pub fn actions() -> impl Iterator<Item = Action> {
        DEFAULTS.iter().map(|default| default.0)
    }

    fn all(&self) -> impl Iterator<Item = (Action, Source)> {
        let bound = DEFAULTS
            .iter()
            .zip(self.0)
            .flat_map(|(default, slots)| slots.into_iter().flatten().map(|source| (default.0, source)));
        bound.chain(fixed())
    }

    pub fn action(&self, source: Source) -> Option<Action> {
        if let Source::Spot(Meaning::Action(action)) = source {
            return Some(action);
        }
        self.all().find(|bound| bound.1 == source).map(|bound| bound.0)
    }

    pub fn sources(&self, action: Action) -> impl Iterator<Item = Source> {
        self.all().filter(move |bound| bound.0 == action).map(|bound| bound.1)
    }

    pub fn nav(&self, source: Source) -> Option<Nav> {
        if matches!(source, Source::Spot(_)) {
            return source.fixed_nav();
        }
        source.fixed_nav().or(self.action(source).and_then(Action::nav))
    }

    /// Binds a source, and returns false if it is reserved or of the wrong device. Any slot that had the source gets
    /// this slot's old one.
    pub fn bind(&mut self, row: usize, slot: usize, source: Source) -> bool {
        if !source.fits(slot) {
            return false;
        }
        let old = self.0[row][slot];
        for other in self.0.as_flattened_mut() {
            if *other == Some(source) {
                *other = old;
            }
        }
        self.0[row][slot] = Some(source);
        true
    }

    /// The bindings that differ from the defaults, as the settings store them.
    pub fn to_names(&self) -> BTreeMap<String, [Option<String>; 3]> {
        let name = |source| match source {
            Source::Key(key) => format!("{key:?}"),
            Source::Pad(button) => button.name(),
            Source::Stick(_) | Source::Spot(_) => String::new(),
        };
        let changed = self.rows().zip(DEFAULTS).filter(|((_, slots), default)| *slots != default.2);
        changed.map(|((action, slots), _)| (action.to_owned(), slots.map(|slot| slot.map(name)))).collect()
    }

    /// Reads the settings' bindings, each as [`Self::bind`] would make it, so that no source has two actions. It also
    /// returns the names that it does not know, which change nothing.
    pub fn from_names(names: &BTreeMap<String, [Option<String>; 3]>) -> (Self, Vec<String>) {
        let mut bindings = Self::default();
        let mut unknown = Vec::new();
        for (action, slots) in names {
            let Some(row) = DEFAULTS.iter().position(|default| default.1 == action) else {
                unknown.push(action.clone());
                continue;
            };
            for (slot, name) in slots.iter().enumerate() {
                let Some(name) = name else {
                    bindings.0[row][slot] = None;
                    continue;
                };
                let source = match slot {
                    PAD_SLOT => Button::from_name(name).map(Source::Pad),
                    _ => variant_named(name).map(Source::Key),
                };
                if !source.is_some_and(|source| bindings.bind(row, slot, source)) {
                    unknown.push(name.clone());
                }
            }
        }
        (bindings, unknown)
    }
}
