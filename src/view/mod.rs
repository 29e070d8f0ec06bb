//! Turns the world and its events into sprites: the field, particles and the HUD. It only reads the world.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "nothing here reaches the rules")]

mod art;
mod canvas;
mod field;
mod game_view;
mod gauge;
mod hud;
mod land;
mod notices;
mod overlay;
mod paint;
mod particles;
mod scenery;
mod skin;
mod sounds;
mod sprite_remap;
mod style;
mod text;
mod timings;

pub use art::Art;
pub use canvas::Canvas;
pub use game_view::GameView;
pub use hud::Hud;
pub use paint::{Paint, palette};
pub use scenery::Backdrop;
pub use sounds::{Sounds, music_of};
pub use style::{Style, box_color};
pub use text::{Pen, with_commas};
pub use timings::Timings;
