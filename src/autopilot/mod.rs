//! A bot that plays through a player's controls, with a player's lives and no advantage but looking ahead.
//!
//! Every few ticks it runs a copy of the world whose random draws are its own guess, maps where the danger will be,
//! and searches for a route that avoids it and leads under something to shoot.

mod blade;
mod cover;
mod crew;
mod danger_map;
mod goal;
mod horizon;
mod human;
mod masher;
mod openings;
mod pilot;
mod route;
mod sight;
mod style;
mod trigger;
mod wall_map;

pub use crew::Crew;
pub use pilot::Autopilot;
pub use style::Style;
