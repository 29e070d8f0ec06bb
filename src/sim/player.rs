//! The player's ship: flying, being lost, and coming back.

use glam::Vec2;
use hitframe_core::sprite::Id;

use super::solids::Recoil;
use super::{Controls, Event, Outcome, Pose, World};
use crate::content::{Clip, Content, FIELD, Rules, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Flying,
    /// Hit, with this many ticks left in which a bomb saves it.
    Struck(u32),
    /// Off the field for this many more ticks.
    Lost(u32),
}

#[derive(Clone, Debug)]
pub struct Player {
    pub ship: Id<Ship>,
    pub at: Vec2,
    /// Its move in the last tick.
    pub step: Vec2,
    pub status: Status,
    /// Ticks for which nothing can hit it.
    pub safety: u32,
    /// With the one in play.
    pub lives: u32,
    pub bombs: u32,
    /// From 0.
    pub power: usize,
    pub focused: bool,
    /// Ticks until it can swing again.
    pub blade_cooldown: u32,
    pub(super) recoil: Recoil,
    /// Ticks of steering to the right; negative to the left.
    lean: i32,
    /// Ticks until each barrel can fire again.
    pub(super) reloads: Vec<u32>,
    pub(super) bomb_was_held: bool,
}

impl Player {
    pub(super) fn new(ship: Id<Ship>, rules: &Rules) -> Self {
        Self {
            ship,
            at: rules.start,
            step: Vec2::ZERO,
            status: Status::Flying,
            safety: 0,
            lives: rules.lives,
            bombs: rules.bombs,
            power: 0,
            focused: false,
            blade_cooldown: 0,
            recoil: Recoil::default(),
            lean: 0,
            reloads: Vec::new(),
            bomb_was_held: false,
        }
    }

    /// Its move in one tick, if the field's edge is not in the way.
    pub fn wanted_step(&self, content: &Content, controls: Controls) -> Vec2 {
        let ship = &content.ships[self.ship];
        controls.direction() * if controls.focus { ship.focus_speed } else { ship.speed }
    }
}

impl World {
    /// `None` while the ship is lost.
    pub fn ship_pose<'a>(&self, content: &'a Content) -> Option<Pose<'a>> {
        let ship = &content.ships[self.player.ship];
        let bank =
            (ship.banks.len() / 2).saturating_add_signed((self.player.lean / content.rules.bank_ticks as i32) as isize);
        let clip = Clip { sprite: ship.sprite, animation: ship.banks[bank.min(ship.banks.len() - 1)] };
        (!matches!(self.player.status, Status::Lost(_)))
            .then(|| Pose::new(content, clip, self.ticks, self.player.at, None))
    }

    pub(super) fn fly_ship(&mut self, content: &Content, controls: Controls) {
        self.player.step = Vec2::ZERO;
        self.player.safety = self.player.safety.saturating_sub(1);
        match &mut self.player.status {
            Status::Flying => self.steer(content, controls),
            Status::Struck(0) => self.lose_ship(content),
            Status::Lost(0) if self.player.lives == 0 => self.outcome = Some(Outcome::GameOver),
            Status::Lost(0) => self.respawn(content),
            Status::Struck(ticks) | Status::Lost(ticks) => *ticks -= 1,
        }
    }

    fn steer(&mut self, content: &Content, controls: Controls) {
        let step = self.player.wanted_step(content, controls) + self.player.recoil.spend().unwrap_or_default();
        let (to, player) = (self.slide_ship(content, step), &mut self.player);
        (player.step, player.at, player.focused) = (to - player.at, to, controls.focus);
        let most = (content.ships[player.ship].banks.len() / 2) as i32 * content.rules.bank_ticks as i32;
        player.lean += (i32::from(controls.steer.x.signum()) * most - player.lean).signum();
    }

    fn lose_ship(&mut self, content: &Content) {
        let at = self.player.at;
        self.player.status = Status::Lost(content.rules.respawn);
        self.player.lives -= 1;
        if self.player.power > 0 {
            self.player.power -= 1;
            self.toss_pickup(content, content.rules.lost_power, at.with_y(at.y.min(FIELD.center().y)));
        }
        self.tally.deaths += 1;
        self.events.push(Event::ShipLost { at });
        self.score.break_chain();
        self.spoil_no_miss_bonus();
        self.cancel_bullets(content, false);
    }

    pub(super) fn respawn(&mut self, content: &Content) {
        let rules = &content.rules;
        let Player { ship, lives, power, bombs, .. } = self.player;
        self.player =
            Player { lives, power, bombs: bombs.max(rules.bombs), safety: rules.safety, ..Player::new(ship, rules) };
        self.place_ship(content);
    }
}
