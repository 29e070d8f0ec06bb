//! A vertical shoot-'em-up whose every animation frame carries its own boxes.
//!
//! The library of sprites and collision is the crate [`hitframe_core`]. New programs should use that.
//!
//! The modules here are that library as the first release gave it, and they keep working. [`files`] reads what the
//! editor saves, [`sprite`] animates it, [`geom`] puts its boxes in the world, and [`collide`] sweeps bullets and movers
//! against them. With `--no-default-features` they need no window, GPU or sound.
//!
//! ```
//! use hitframe::collide::{Bullets, Collider, Shapes, Targets};
//! use hitframe::geom::{Placement, Rect};
//! use hitframe::glam::vec2;
//!
//! let shell = hitframe::files::load_sprite("tests/fixture/sprites/shell.toml".as_ref())?;
//! let frame = shell.animations.items()[0].frame_at(0);
//! let placement = Placement::new(vec2(240.0, 100.0), shell.scale);
//! let boxes = frame.boxes_in_force(&shell.boxes);
//! let mut targets = Targets::default();
//! targets.push(boxes.iter().map(|hitbox| hitbox.placed(placement)).enumerate());
//!
//! let (mut shapes, mut bullets) = (Shapes::default(), Bullets::default());
//! let bolt = shapes.add([Rect::from_xywh([-2.0, -4.0, 4.0, 8.0])]).unwrap();
//! bullets.push(vec2(240.0, 140.0), vec2(0.0, -40.0), bolt);
//!
//! assert_eq!(Collider::default().find(&bullets, &shapes, &targets).len(), 1);
//! # Ok::<(), hitframe::files::Problems>(())
//! ```
//!
//! Only what these pages show is kept from release to release. The hidden modules are the game's own, and are public
//! only for its binary, tests and benchmarks.

// `eprintln!` panics when it cannot write, and escapes nothing. `platform::print_warning` takes its place.
#![warn(clippy::print_stderr)]

pub use glam;
pub use v0_1::{collide, files, geom, sprite};

mod v0_1;

#[doc(hidden)]
pub mod autopilot;
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod fit;
#[doc(hidden)]
pub mod formats;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod pack;
#[doc(hidden)]
pub mod pattern;
#[doc(hidden)]
pub mod platform;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod saves;
#[doc(hidden)]
pub mod sim;

#[cfg(feature = "play")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "play")]
mod audio;
// A page has no command line. `web/code` takes its place.
#[cfg(all(feature = "play", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "editor")]
#[doc(hidden)]
pub mod editor;
#[cfg(any(feature = "editor", all(feature = "play", not(target_family = "wasm"))))]
mod export;
#[cfg(feature = "play")]
#[doc(hidden)]
pub mod import;
#[cfg(feature = "play")]
mod input;
#[cfg(feature = "play")]
#[doc(hidden)]
pub mod render;
#[cfg(feature = "play")]
#[cfg_attr(not(feature = "editor"), allow(dead_code, reason = "only the editor resumes or replaces a game"))]
#[cfg_attr(target_family = "wasm", allow(unused, reason = "only the command line previews a pattern"))]
mod screens;
#[cfg(feature = "play")]
#[doc(hidden)]
pub mod view;
