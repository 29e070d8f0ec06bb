//! A gamepad's buttons and events.

use glam::Vec2;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// A button, named for its position on the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Button {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    LeftThumb,
    RightThumb,
    Select,
    Start,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
    /// The two further face buttons of a pad with six, and the one with the maker's logo.
    C,
    Z,
    Mode,
    /// A button with no known position, as on many arcade sticks. It goes by the system's code for it.
    #[serde(skip)]
    Other(u32),
}

impl Button {
    /// The name in the settings.
    pub(super) fn name(self) -> String {
        match self {
            Self::Other(code) => format!("Code{code}"),
            named => format!("{named:?}"),
        }
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        match name.strip_prefix("Code") {
            Some(code) => code.parse().ok().map(Self::Other),
            None => variant_named(name),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Pressed(Button),
    Released(Button),
    /// The left stick, with y down.
    Stick(Vec2),
    Unplugged,
}

/// The button or key whose variant has this name.
pub(super) fn variant_named<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}
