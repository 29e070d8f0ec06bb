//! The stage editor: a map that shows the real game at any moment, over a timeline of the waves.

mod axis;
pub mod editor;
mod flight;
mod flight_marks;
mod inspector;
mod layout;
mod map;
mod playhead;
pub mod run;
mod timeline;
mod transport;
mod wave_bars;
mod wave_handles;
mod waves;
