//! Draws instanced sprites from one atlas, to a window or offscreen. It knows nothing of the rules.

mod atlas;
mod copies;
#[cfg(test)]
mod crisp_tests;
mod cutout;
#[cfg(feature = "editor")]
mod egui_layer;
mod gpu;
mod instance;
mod list;
mod offscreen;
mod renderer;
mod swapchain;
mod window;
mod window_device;

pub use atlas::{Atlas, Region, Splits};
pub use copies::{Copies, MAX_STAMPS, StampRecord};
pub use cutout::Cutout;
#[cfg(feature = "editor")]
pub use egui_layer::{EguiFrame, EguiLayer};
pub use instance::{Edge, Instance};
pub use list::DrawList;
pub use offscreen::Offscreen;
pub use swapchain::Pacing;
pub use window::WindowTarget;
pub use window_device::TopLayer;
