//! What players ask for through their controls: to join, to continue, or to go on to the next stage.

use super::hit_stop::HitStop;
use super::projectiles::{EnemyBullets, Pickups};
use super::{Enemies, Event, MAX_PLAYERS, Outcome, Player, Request, TickControls, World};

impl World {
    /// The next stage comes first, so that a player can join it in the same tick.
    pub(super) fn grant_requests(&mut self, controls: TickControls) {
        if controls.0[..self.players.len()].iter().any(|own| own.request == Some(Request::NextStage)) {
            self.next_stage();
        }
        for (player, own) in controls.0.into_iter().enumerate() {
            match own.request {
                Some(Request::Join { ship }) if player == self.players.len() => self.join(ship.into()),
                Some(Request::Continue) if self.can_continue(player) => self.continue_player(player),
                _ => {}
            }
        }
    }

    /// The request that leads on from the present outcome, if there is one.
    pub fn request_to_go_on(&self) -> Option<Request> {
        Some(match self.outcome? {
            Outcome::Cleared => Request::NextStage,
            Outcome::GameOver => Request::Continue,
        })
    }

    /// After a cleared stage, goes on to the next with ships and scores as they are. Returns false if there is none.
    pub fn next_stage(&mut self) -> bool {
        if self.outcome != Some(Outcome::Cleared) || !self.has_next_stage() {
            return false;
        }
        let Ok(stage) = self.stage.following(&self.content) else { return false };
        self.stage = stage;
        self.hit_stop = HitStop::default();
        self.outcome = None;
        self.enemies = Enemies::default();
        self.bullets = EnemyBullets::new(&self.content);
        self.pickups = Pickups::default();
        for player in &mut self.players {
            player.start_stage(&self.content, self.ticks, self.enemies.barriers(&self.content, &self.stage));
        }
        true
    }

    /// Whether a second player can join now.
    pub fn can_join(&self) -> bool {
        self.content.rules.two_players.is_some() && self.players.len() < MAX_PLAYERS && self.outcome.is_none()
    }

    fn join(&mut self, ship: usize) {
        if !self.can_join() {
            return;
        }
        let is_at_start = self.ticks() == 0;
        let content = &*self.content;
        let (Some(rules), Some(&ship)) = (content.rules.two_players, content.rules.ships.get(ship)) else { return };
        let power = self.players[0].power().min(content.ships[ship].weapons.len() - 1);
        let mut second = Player::new(content, self.players.len(), ship, power);
        let barriers = self.enemies.barriers(content, &self.stage);
        self.players[0].shift_start(-rules.apart / 2.0);
        second.shift_start(rules.apart / 2.0);
        if is_at_start {
            self.players[0].start_stage(content, 0, barriers);
            second.start_stage(content, 0, barriers);
        } else {
            second.respawn(content, self.ticks(), barriers);
        }
        self.events.push(Event::Joined { at: second.at() });
        self.players.push(second);
    }

    /// Whether this player is out, and can take a continue now.
    pub fn can_continue(&self, player: usize) -> bool {
        self.allows_continues()
            && self.outcome != Some(Outcome::Cleared)
            && self.players.get(player).is_some_and(Player::is_out)
    }

    /// Goes on from the same moment with fresh lives and no score.
    fn continue_player(&mut self, player: usize) {
        self.outcome = None;
        self.tally.continues += 1;
        let now = self.ticks();
        let content = &*self.content;
        let least_power = content.stages[self.stage.schedule().stage()].power;
        self.players[player].continue_game(content, now, least_power, self.enemies.barriers(content, &self.stage));
    }

    /// After a game over, continues for every player, as their requests would. Returns false at any other time.
    pub fn continue_game(&mut self) -> bool {
        if self.outcome != Some(Outcome::GameOver) {
            return false;
        }
        self.grant_requests(TickControls::default().asking(Request::Continue));
        self.outcome.is_none()
    }
}
