//! Tiled's files, in XML or in JSON. A tileset becomes a sprite, and a map becomes terrain.

mod canvas;
mod custom_properties;
mod layers;
mod map;
mod map_tilesets;
mod object;
mod painter;
mod pictures;
mod shapes;
mod sprite;
mod tile_data;
mod tileset;
mod wall_marks;

pub use map::read_map;
pub use sprite::read_tileset_as_sprite;
