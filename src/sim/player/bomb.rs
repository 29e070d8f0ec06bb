//! A ship's bombs: how many it has, and the one that is going off.

use glam::Vec2;

use super::Status;
use super::ship::ShipState;
use super::victims::Victims;
use crate::content::{Content, Ship};
use crate::sim::tick::Tick;
use crate::sim::{Event, Handle, Pose};

/// A bomb that is going off.
#[derive(Clone, Debug)]
pub(super) struct Blast {
    at: Vec2,
    age: u32,
    victims: Victims<Handle>,
}

#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct BombState {
    pub(super) stock: u32,
    /// Whether the button was down in the last tick. Each bomb needs a fresh press.
    pub(super) was_held: bool,
    pub(super) blast: Option<Blast>,
}

impl BombState {
    /// Raises the stock to `stock`, if the ship has a bomb.
    pub(super) fn fill_to(&mut self, stock: u32, ship: &Ship) {
        if ship.bomb.is_some() {
            self.stock = self.stock.max(stock);
        }
    }

    /// Notes a blow on an enemy. Returns false if this blast has struck it before.
    pub fn add_victim(&mut self, enemy: Handle) -> bool {
        self.blast.as_mut().is_some_and(|blast| blast.victims.add(enemy))
    }

    pub(super) fn pose<'a>(&self, content: &'a Content, ship: &ShipState) -> Option<Pose<'a>> {
        let blast = self.blast.as_ref()?;
        Some(Pose::new(content, content.ships[ship.kind].bomb.as_ref()?.clip, blast.age, blast.at, None))
    }

    /// Moves the blast on by a tick, and sets off a bomb on a fresh press. Returns whether it did.
    pub(super) fn update(&mut self, tick: &mut Tick, ship: &mut ShipState, is_held: bool) -> bool {
        let Some(bomb) = &tick.content.ships[ship.kind].bomb else {
            // A live reload may have taken the ship's bomb away.
            *self = Self::default();
            return false;
        };
        if let Some(blast) = &mut self.blast {
            blast.age += 1;
            if blast.age >= tick.content.animation(bomb.clip).length() {
                self.blast = None;
            }
        }
        let is_pressed = is_held && !self.was_held;
        self.was_held = is_held;
        if !is_pressed || self.stock == 0 || self.blast.is_some() || !ship.is_on_field() {
            return false;
        }
        self.stock -= 1;
        self.blast = Some(Blast { at: ship.at, age: 0, victims: Victims::default() });
        // A bomb saves a ship that has just been struck.
        ship.status = Status::Flying;
        ship.invulnerable_ticks = ship.invulnerable_ticks.max(bomb.invulnerable_ticks);
        tick.events.push(Event::Bombed { at: ship.at });
        tick.tally.bombs_used += 1;
        true
    }
}
