#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod collide;
pub mod files;
pub mod geom;
pub mod sprite;

pub use glam;
