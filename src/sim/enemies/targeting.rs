//! Which ship an actor aims at and goes for.

use glam::Vec2;

use super::actors::Actors;
use crate::content::Content;
use crate::sim::Handle;
use crate::sim::ship_positions::ShipPositions;

/// When ships take turns, each enemy starts with another than the enemy before it, and its parts go along with it.
pub(super) fn target_of(content: &Content, actors: &Actors, handle: Handle, ships: &ShipPositions) -> Vec2 {
    let in_turn = || {
        let turn_ticks = content.rules.two_players?.aim_turn_ticks?;
        let root = &actors[actors.root_of(handle)];
        ships.in_turn(root.number.wrapping_add(root.lifetime / turn_ticks))
    };
    in_turn().unwrap_or_else(|| ships.nearest_to(actors[handle].at))
}
