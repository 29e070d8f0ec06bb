//! Texture atlases, which are a packed sheet and a file that says where each frame lies on it.

mod frame_names;
mod json;
mod json_schema;
mod sheet;

pub use json::read_json_atlas;
