//! The rules of play, in small games that are made for each test.

mod boxes;
mod determinism;
mod lasers;
mod modes;
mod patterns;
mod play;
mod reload;
mod runaways;
mod timing;
mod turning;
mod two_players;
mod walls;
mod weapons;
