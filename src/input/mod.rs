//! Turns keys, by their position, pads, fingers and the mouse into actions. It knows nothing of the rules.

mod bindings;
#[cfg(feature = "pads")]
mod gamepads;
mod labels;
mod pad;
mod player_input;
mod pointers;
mod seats;
mod shared_keys;
mod state;
#[cfg(test)]
mod tests;

pub use bindings::{Action, Bindings, CAN_EDIT, Meaning, Nav, Source};
#[cfg(feature = "pads")]
pub use gamepads::Pads;
pub use labels::Labels;
pub use pad::Button;
#[cfg(any(feature = "pads", test))]
pub use pad::PadEvent;
pub use player_input::PlayerInput;
pub use pointers::{Cell, Pointer, PointerEvent, Spot};
pub use seats::{Seat, Seats};
pub use shared_keys::SharedKeys;
pub use state::{Device, Input, Press};
