//! Draws instanced sprites from one atlas, to a window or offscreen. It knows nothing of the rules.

mod atlas;
mod gpu;
mod interface;
mod list;
mod offscreen;
mod renderer;
mod window;

pub use atlas::{Atlas, Cutout, Region};
pub use interface::Interface;
pub use list::{DrawList, Instance};
pub use offscreen::Offscreen;
pub use window::WindowTarget;
