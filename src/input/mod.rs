//! Turns keys, by their position, pads, fingers and the mouse into actions. It knows nothing of the rules.

mod bindings;
#[cfg(feature = "pads")]
mod gamepads;
mod labels;
mod pad;
mod pointers;
mod state;
#[cfg(test)]
mod tests;

pub use bindings::{Action, Bindings, CAN_EDIT, Meaning, Nav, Source};
#[cfg(feature = "pads")]
pub use gamepads::Pads;
pub use labels::Labels;
pub use pad::{Button, PadEvent};
pub use pointers::{Cell, Pointer, PointerEvent, Spot};
pub use state::{Device, Input, Press};
