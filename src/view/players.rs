//! How two players are told apart. Neither colour is one of the colour code's.

use super::{Paint, palette};
use crate::sim::{MAX_PLAYERS, World};

const COLORS: [Paint; MAX_PLAYERS] = [Paint::rgb(0x5cc0ff), Paint::rgb(0x8cff5a)];

pub fn player_color(player: usize) -> Paint {
    COLORS[player]
}

pub fn player_name(player: usize) -> &'static str {
    ["1P", "2P"][player]
}

/// A player's colour, unless that player is alone.
pub(super) fn color_among(world: &World, player: usize) -> Option<Paint> {
    (world.players().len() > 1).then(|| player_color(player))
}

/// The tint of a player's ship. Shots keep their colours, which are unlike any enemy bullet's.
pub(super) fn tint_of(world: &World, player: usize) -> Paint {
    color_among(world, player).map_or(palette::WHITE, Paint::paled)
}
