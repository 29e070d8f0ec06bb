//! A pack for the browser: a static site, made of the web player and a game.

mod output;
mod packs;
mod pages;
mod player;

pub use pages::pack_for_web;
pub use player::{Build, Player};
