//! Tiled's files. A tileset becomes a sprite, and a map becomes terrain.

mod map;
mod map_layers;
mod pictures;
mod shapes;
mod tile_data;
mod tileset;
mod xml;

pub use map::read_map;
pub use tileset::read_tileset;
