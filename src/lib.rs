//! A vertical shoot-'em-up whose every animation frame carries its own boxes.
//!
//! With `--no-default-features` this is a library with no window or GPU: [`formats::load_sprite`] reads a sprite,
//! [`content::Frame::boxes_in_force`] and [`geom::Placement`] give its world boxes, and [`collide`] sweeps bullets
//! against them. Hidden modules are the game's own, public only for its binary and benchmarks; they may change.

pub mod geom;

pub mod collide;
#[doc(hidden)]
pub mod pattern;

pub mod content;

pub mod formats;
#[doc(hidden)]
pub mod sim;

#[doc(hidden)]
pub mod autopilot;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod saves;

#[cfg(feature = "game")]
mod import;

#[cfg(feature = "game")]
mod audio;
#[cfg(feature = "game")]
mod input;
#[cfg(feature = "game")]
mod render;

#[cfg(feature = "game")]
mod view;

#[cfg(feature = "game")]
#[doc(hidden)]
pub mod editor;
#[cfg(feature = "game")]
mod screens;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod cli;
