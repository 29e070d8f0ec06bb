//! An autopilot for each player of a game.

use super::{Autopilot, Style};
use crate::sim::{MAX_PLAYERS, Request, TickControls, World};

pub struct Crew {
    pilots: [Autopilot; MAX_PLAYERS],
    /// The place in the game's list of the ship with which a second autopilot joins.
    second_ship: Option<u8>,
}

impl Crew {
    /// `pilot` is [`Autopilot::new`] or [`Autopilot::human`]. Each player's draws from a seed of its own.
    pub fn new(pilot: fn(Style, u64) -> Autopilot, style: Style, seed: u64, second_ship: Option<u8>) -> Self {
        let pilots = std::array::from_fn(|player| pilot(style, seed ^ ((player as u64) << 32)).for_player(player));
        Self { pilots, second_ship }
    }

    /// Call it once before each step of the world. It asks to join, but never to continue or for the next stage.
    pub fn controls(&mut self, world: &World) -> TickControls {
        let mut controls = TickControls::default();
        if world.outcome().is_some() {
            return controls;
        }
        for (player, pilot) in self.pilots[..world.players().len()].iter_mut().enumerate() {
            controls[player] = pilot.controls(world);
        }
        if world.can_join() {
            controls[1].request = self.second_ship.map(|ship| Request::Join { ship });
        }
        controls
    }
}
