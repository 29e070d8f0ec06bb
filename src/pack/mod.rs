//! Packs a game for its players: as a folder with a program at its top, or as a web site.

mod contents;
mod desktop;
mod destination;
mod game_files;
mod manifest;
mod notices;
mod program;
mod site;

pub use contents::Contents;
pub use desktop::pack_for_desktop;
pub use destination::Destination;
pub use game_files::GameFiles;
pub use manifest::packed_game;
pub use notices::NOTICES;
pub use program::{Program, STAMP};
pub use site::{Build, Player, pack_for_web};
