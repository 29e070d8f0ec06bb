//! A vertical shoot-'em-up whose every animation frame carries its own boxes, and its collision library.
//!
//! With `--no-default-features` the crate has no window, GPU or sound. [`files`] reads what the editor saves,
//! [`sprite`] animates it, [`geom`] puts its boxes in the world, and [`collide`] sweeps bullets and movers against them.
//!
//! ```
//! use hitframe::collide::{Bullets, Collider, Shapes, Targets};
//! use hitframe::geom::{Placement, Rect};
//! use hitframe::glam::vec2;
//!
//! let clam = hitframe::files::load_sprite("assets/sprites/clam.toml".as_ref())?;
//! let frame = clam.animations.named("open").unwrap().frame_at(10);
//! let placement = Placement::new(vec2(240.0, 100.0), clam.scale);
//! let boxes = frame.boxes_in_force(&clam.boxes);
//! let mut targets = Targets::default();
//! targets.push(boxes.iter().map(|hitbox| hitbox.placed(placement)).enumerate());
//!
//! let (mut shapes, mut bullets) = (Shapes::default(), Bullets::default());
//! let bolt = shapes.add([Rect::from_xywh([-2.0, -4.0, 4.0, 8.0])]).unwrap();
//! bullets.push(vec2(240.0, 140.0), vec2(0.0, -40.0), bolt);
//!
//! let hit = Collider::default().find(&bullets, &shapes, &targets)[0];
//! assert_eq!(boxes[hit.box_index].damage_from(1.0), 2.0);
//! # Ok::<(), hitframe::files::Problems>(())
//! ```
//!
//! Only what these pages show is kept from release to release. The hidden modules are the game's own, and are public
//! only for its binary, tests and benchmarks.

pub use glam;

/// Animations whose every frame carries boxes. Lengths are sheet pixels, and times are ticks of 1/60 s.
pub mod sprite {
    #[doc(inline)]
    pub use crate::content::{Animation, BoxKind, Frame, Hitbox, Id, Play, Sprite, Table};
}

/// Reads sprite and terrain files.
pub mod files {
    #[doc(inline)]
    pub use crate::formats::{Problem, Problems, load_sprite, load_walls, parse_sprite};
}

pub mod geom;

pub mod collide;
#[doc(hidden)]
pub mod pattern;

#[doc(hidden)]
pub mod content;

#[doc(hidden)]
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
#[doc(hidden)]
pub mod render;

#[cfg(feature = "game")]
#[doc(hidden)]
pub mod view;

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
