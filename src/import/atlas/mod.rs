//! Texture atlases, which are packed sheets and a file that says where each frame lies on them.
//!
//! `json`, `starling` and `libgdx` each read one format into `region`s. An export from Aseprite counts its tags and
//! slices by the frames of the sprites that it came from, and the modules in `exported` work those out again.

mod contents;
mod exported;
mod frame_names;
mod json;
mod libgdx;
mod region;
mod sheet;
mod starling;

pub use json::read_json_atlas;
pub use libgdx::read_libgdx_atlas;
pub use starling::read_starling_atlas;
