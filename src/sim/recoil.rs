//! Knock-back that is under way, for a ship or an enemy.

use glam::Vec2;

use crate::content::Knock;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Recoil {
    step: Vec2,
    /// The ticks that are left after this one. It is `None` once the knock-back is over.
    ticks: Option<u32>,
}

impl Recoil {
    /// A `share` of the knock, in the direction `away`. With no direction, it goes down the field.
    pub fn new(knock: Knock, share: f32, away: Vec2) -> Self {
        let step = away.normalize_or(Vec2::Y) * (knock.distance * share / knock.ticks as f32);
        Self { step, ticks: (step != Vec2::ZERO).then_some(knock.ticks) }
    }

    /// Uses up one tick, and gives that tick's move.
    pub fn spend(&mut self) -> Option<Vec2> {
        self.ticks = self.ticks?.checked_sub(1);
        self.is_active().then_some(self.step)
    }

    pub fn is_active(self) -> bool {
        self.ticks.is_some()
    }
}
