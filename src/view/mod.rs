//! Turns the world and its events into sprites: the field, particles and the HUD. It only reads the world.

mod art;
mod canvas;
mod costume;
mod field;
mod gauge;
mod hud;
mod land;
mod notices;
mod overlay;
mod paint;
mod particles;
mod scenery;
mod show;
mod skin;
mod sounds;
mod style;
mod text;
mod timings;

pub use art::Art;
pub use canvas::Canvas;
pub use hud::Hud;
pub use paint::{Paint, palette};
pub use scenery::Backdrop;
pub use show::Show;
pub use sounds::music_of;
pub use style::{Style, box_color};
pub use text::{Pen, with_commas};
pub use timings::Timings;
