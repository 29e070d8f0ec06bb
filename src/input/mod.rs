//! Turns keys, by their position, and pads into actions. It knows nothing of the rules.

mod bindings;
#[cfg(feature = "pads")]
mod gamepads;
mod labels;
mod pad;
mod state;
#[cfg(test)]
mod tests;

pub use bindings::{Action, Bindings, Nav, Source};
#[cfg(feature = "pads")]
pub use gamepads::Pads;
pub use labels::Labels;
pub use pad::{Button, PadEvent};
pub use state::{Input, Press};
