//! Draws instanced sprites from one atlas, to a window or offscreen. It knows nothing of the rules.

mod atlas;
#[cfg(feature = "editor")]
mod egui_layer;
mod gpu;
mod list;
mod offscreen;
mod renderer;
mod swapchain;
mod window;
mod window_device;

pub use atlas::{Atlas, Cutout, Region, Splits};
#[cfg(feature = "editor")]
pub use egui_layer::{EguiFrame, EguiLayer};
pub use list::{DrawList, Edge, Instance};
pub use offscreen::Offscreen;
pub use swapchain::Pacing;
pub use window::WindowTarget;
pub use window_device::TopLayer;
