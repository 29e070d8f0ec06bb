//! The stage editor: a map that shows the real game at any moment, over a timeline of the waves.

pub mod editor;
mod flight;
mod inspector;
mod layout;
mod map;
mod playhead;
pub mod run;
mod timeline;
mod wave_handles;
mod waves;
