//! Turns the world and its events into sprites: the field, particles and the HUD. It only reads the world.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "nothing here reaches the rules")]

mod art;
mod banner;
mod boss_gauge;
mod box_overlay;
mod bullets;
mod bursts;
mod canvas;
mod draw_options;
mod field;
mod figures;
mod game_view;
mod ground_beyond;
mod hud;
mod hud_parts;
mod lasers;
mod lettering;
mod paint;
mod particles;
mod players;
mod popups;
mod project_colors;
mod race;
mod radio;
mod scenery;
mod ship_preview;
mod sounds;
mod sprite_remap;
mod strikes;
mod tells;
mod terrain;
mod text;
mod timings;
mod two_player_hud;
mod viewport;

pub use art::Art;
pub use canvas::Canvas;
pub use draw_options::{BoxColor, DrawOptions};
pub use figures::{format_duration, format_time, with_commas};
pub use game_view::GameView;
pub use ground_beyond::draw_ground_beyond;
pub use hud::Hud;
pub use paint::{Paint, palette};
pub use players::{player_color, player_name};
pub use project_colors::{box_rgb, kind_rgb};
pub use race::{Lead, Records};
pub use radio::with_keys;
pub use scenery::Backdrop;
pub use ship_preview::draw_ship_fire;
pub use sounds::{Sounds, ending_music, music_of};
pub use tells::draw_window;
pub use text::TextStyle;
pub use timings::Timings;
pub use two_player_hud::draw_player_keys;
pub use viewport::Viewport;
