//! The code itself: its released API, its layers, and its geometry against another library's.

mod against_parry2d;
mod architecture;
mod first_release_api;
mod import_graph;
