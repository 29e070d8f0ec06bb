pub mod geom;
pub mod collide;
pub mod pattern;
pub mod content;
pub mod formats;
pub mod sim;
