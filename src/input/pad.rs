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
