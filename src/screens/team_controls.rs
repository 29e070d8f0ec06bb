//! The controls of all the players of a game in play, with their requests to join and to continue.

use super::ScreenContext;
use super::player_controls::PlayerControls;
use crate::input::Action;
use crate::sim::{MAX_PLAYERS, Request, TickControls, World};

/// One who is out can continue only after this many ticks, so that a press that was meant as a strike does not do it.
const CONTINUE_DELAY: u32 = 45;

pub struct TeamControls {
    players: [PlayerControls; MAX_PLAYERS],
    /// What each player asks for in the next tick.
    requests: [Option<Request>; MAX_PLAYERS],
    /// The ticks for which each player has been able to continue.
    out_ticks: [u32; MAX_PLAYERS],
}

impl Default for TeamControls {
    fn default() -> Self {
        Self {
            players: std::array::from_fn(PlayerControls::new),
            requests: Default::default(),
            out_ticks: Default::default(),
        }
    }
}

impl TeamControls {
    /// The second player joins in the next tick, with the ship that has this place in the game's list.
    pub fn join(&mut self, ship: u8) {
        self.requests[1] = Some(Request::Join { ship });
    }

    /// Whether the game has two players, or will in the next tick.
    pub fn is_for_two(&self, world: &World) -> bool {
        world.players().len() > 1 || self.requests[1].is_some()
    }

    pub fn offers_continue(&self, player: usize) -> bool {
        self.out_ticks[player] > CONTINUE_DELAY
    }

    /// Call it when the world has been replaced, as that may have fewer players.
    pub fn forget_offers(&mut self) {
        self.out_ticks = Default::default();
    }

    /// Call it on every tick of the screen.
    pub fn read(&mut self, context: &ScreenContext, world: &World) {
        for player in 0..world.players().len() {
            self.players[player].read(context);
            self.out_ticks[player] = if world.can_continue(player) { self.out_ticks[player] + 1 } else { 0 };
            if self.offers_continue(player) && context.input.of_player(player).was_pressed(Action::Shoot) {
                self.requests[player] = Some(Request::Continue);
            }
        }
    }

    /// The controls for one tick of the world.
    pub fn take(&mut self, world: &World) -> TickControls {
        let mut controls = TickControls::default();
        for player in 0..MAX_PLAYERS {
            if player < world.players().len() {
                controls[player] = self.players[player].take(world);
            }
            controls[player].request = self.requests[player].take();
        }
        controls
    }

    /// Call it on every tick of a menu. If the game `is_paused`, closing the menu must not loose a charged strike.
    pub fn wait_for_menu(&mut self, is_paused: bool) {
        for player in &mut self.players {
            player.wait_for_menu(is_paused);
        }
    }
}
