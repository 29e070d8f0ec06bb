//! The controls of all the players of a game in play, with their requests to join, to continue and to leave.

use std::ops::Range;

use glam::vec2;
use hitframe_core::geom::Rect;

use super::ScreenContext;
use super::player_controls::PlayerControls;
use crate::input::Action;
use crate::sim::{MAX_PLAYERS, Player, Request, TickControls, World};
use crate::view::{Canvas, TextStyle, palette, player_color, player_name};

/// One who is out is offered nothing for this many ticks, so that a press that was meant for the ship does not answer.
const OFFER_DELAY: u32 = 45;

pub struct TeamControls {
    players: [PlayerControls; MAX_PLAYERS],
    /// What each player asks for in the next tick.
    requests: [Option<Request>; MAX_PLAYERS],
    /// The ticks for which each player has been out.
    out_ticks: [u32; MAX_PLAYERS],
    /// The world keeps a second player who has left, as one who is out. Joining again is a continue.
    has_second_left: bool,
}

impl Default for TeamControls {
    fn default() -> Self {
        Self {
            players: std::array::from_fn(PlayerControls::new),
            requests: Default::default(),
            out_ticks: Default::default(),
            has_second_left: false,
        }
    }
}

fn is_second_out(world: &World) -> bool {
    world.players().get(1).is_some_and(Player::is_out)
}

impl TeamControls {
    pub fn can_join(&self, world: &World) -> bool {
        world.can_join() || self.has_second_left && world.outcome().is_none() && world.can_continue(1)
    }

    /// The second player joins in the next tick, with the ship that has this place in the game's list. One who has
    /// left comes back with the same ship.
    pub fn join(&mut self, ship: u8) {
        self.requests[1] = Some(if self.has_second_left { Request::Continue } else { Request::Join { ship } });
        self.players[1] = PlayerControls::new(1);
        self.has_second_left = false;
    }

    pub fn can_leave(&self, world: &World) -> bool {
        !self.has_second_left && is_second_out(world)
    }

    /// The second player leaves, and every device is the first player's again.
    pub fn leave(&mut self) {
        self.has_second_left = true;
        self.requests[1] = None;
        // The button that did it must not set off the first player's bomb.
        self.players[0].wait_for_menu(true);
    }

    pub fn has_second_left(&self) -> bool {
        self.has_second_left
    }

    /// The numbers of the players who have joined and not left.
    fn present(&self, world: &World) -> Range<usize> {
        if self.has_second_left { 0..1 } else { 0..world.players().len() }
    }

    /// Whether two are playing, or will be in the next tick.
    pub fn is_for_two(&self, world: &World) -> bool {
        self.present(world).len() > 1 || self.requests[1].is_some()
    }

    /// Call it when the world has been replaced, as that may have other players.
    pub fn follow(&mut self, world: &World) {
        self.out_ticks = Default::default();
        self.has_second_left &= is_second_out(world);
    }

    /// What a player who is out can press, and the word for what it does.
    fn offers(&self, world: &World, player: usize) -> Vec<(Action, &'static str)> {
        let mut offers = Vec::new();
        if self.out_ticks[player] > OFFER_DELAY && world.can_continue(player) {
            offers.push((Action::Shoot, "continue"));
        }
        if self.out_ticks[player] > OFFER_DELAY && player == 1 {
            offers.push((Action::Bomb, "leave"));
        }
        offers
    }

    /// Call it on every tick of the screen.
    pub fn read(&mut self, context: &ScreenContext, world: &World) {
        for player in self.present(world) {
            self.players[player].read(context);
            self.out_ticks[player] = if world.players()[player].is_out() { self.out_ticks[player] + 1 } else { 0 };
            let input = context.input.of_player(player);
            match self.offers(world, player).into_iter().find(|&(action, _)| input.was_pressed(action)) {
                Some((Action::Shoot, _)) => self.requests[player] = Some(Request::Continue),
                Some(_) => self.leave(),
                None => {}
            }
        }
    }

    /// The controls for one tick of the world.
    pub fn take(&mut self, world: &World) -> TickControls {
        let mut controls = TickControls::default();
        for player in 0..MAX_PLAYERS {
            if self.present(world).contains(&player) {
                controls[player] = self.players[player].take(world);
            }
            controls[player].request = self.requests[player].take();
        }
        controls
    }

    /// The controls that lead on from the world's outcome, for all who are playing.
    pub fn to_go_on(&self, world: &World) -> Option<TickControls> {
        let mut controls = TickControls::default().asking(world.request_to_go_on()?);
        if self.has_second_left {
            controls[1].request = None;
        }
        Some(controls)
    }

    /// Call it on every tick of a menu. If the game `is_paused`, closing the menu must not loose a charged strike.
    pub fn wait_for_menu(&mut self, is_paused: bool) {
        for player in &mut self.players {
            player.wait_for_menu(is_paused);
        }
    }

    /// Tells each player who is out what to press, in that player's bottom corner of the field.
    pub fn draw_offers(&self, canvas: &mut Canvas, context: &ScreenContext, world: &World) {
        for player in self.present(world) {
            let style = TextStyle::large(0.5).centred().max_width(220.0).paint(player_color(player));
            let mut at = vec2(120.0 + 240.0 * player as f32, 624.0);
            for (action, word) in self.offers(world, player).into_iter().rev() {
                let key = context.input.of_player(player).hint(action);
                canvas.fill(Rect::around(at, vec2(228.0, 24.0)), palette::INK.faded(0.75));
                canvas.text(&format!("{}  {key}: {word}", player_name(player)), at + vec2(0.0, 6.0), style);
                at.y -= 24.0;
            }
        }
    }
}
