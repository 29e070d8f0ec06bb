//! A player's ship on the field: where it is, how it leans, and whether it can be hit.

use glam::Vec2;
use hitframe_core::sprite::{BoxKind, Id};

use crate::content::{Clip, Content, Ship};
use crate::sim::pose::OwnBoxes;
use crate::sim::recoil::Recoil;
use crate::sim::{Controls, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Flying,
    /// The ship has been hit, and has this many ticks left in which a bomb saves it.
    Struck(u32),
    /// The ship is off the field for this many more ticks.
    Lost(u32),
}

#[derive(Clone, Debug)]
pub(super) struct ShipState {
    pub kind: Id<Ship>,
    pub at: Vec2,
    pub step: Vec2,
    /// The cosine and sine of the angle by which its guns are turned. Only the firing range turns them.
    pub rotation: Vec2,
    /// The degrees by which its guns turned in the last tick.
    pub turn: f32,
    pub status: Status,
    pub invulnerable_ticks: u32,
    pub is_focused: bool,
    pub recoil: Recoil,
    /// The ticks that it has been steering to the right, or to the left if negative.
    lean: i32,
}

impl ShipState {
    pub fn new(content: &Content, kind: Id<Ship>) -> Self {
        Self {
            kind,
            at: content.rules.start,
            step: Vec2::ZERO,
            rotation: Vec2::X,
            turn: 0.0,
            status: Status::Flying,
            invulnerable_ticks: 0,
            is_focused: false,
            recoil: Recoil::default(),
            lean: 0,
        }
    }

    pub fn is_on_field(&self) -> bool {
        !matches!(self.status, Status::Lost(_))
    }

    /// How it stands on the game's tick `now`. There is no pose while it is lost.
    pub fn pose<'a>(&self, content: &'a Content, now: u32) -> Option<Pose<'a>> {
        if !self.is_on_field() {
            return None;
        }
        let ship = &content.ships[self.kind];
        let banks_to_the_right = self.lean / content.rules.bank_ticks as i32;
        let bank = (ship.banks.len() / 2).saturating_add_signed(banks_to_the_right as isize);
        let clip = Clip { sprite: ship.sprite, animation: ship.banks[bank.min(ship.banks.len() - 1)] };
        Some(Pose::new(content, clip, now, self.at, None))
    }

    /// Its `solid` boxes, measured from its pivot.
    pub fn hull(&self, content: &Content, now: u32) -> OwnBoxes {
        self.pose(content, now).map(|pose| pose.own_boxes(BoxKind::Solid)).unwrap_or_default()
    }

    /// Its move in one tick, if nothing is in the way.
    pub fn wanted_step(&self, content: &Content, controls: Controls) -> Vec2 {
        let ship = &content.ships[self.kind];
        controls.step(if controls.focus { ship.focus_speed } else { ship.speed })
    }

    /// Leans one tick further toward the side that it steers to.
    pub fn bank(&mut self, content: &Content, controls: Controls) {
        let full_lean = (content.ships[self.kind].banks.len() / 2) as i32 * content.rules.bank_ticks as i32;
        self.lean += (i32::from(controls.steer.x.signum()) * full_lean - self.lean).signum();
    }
}
