//! What every part of the rules is given for one tick.

use hitframe_core::sprite::Id;

use super::random::Random;
use super::rules_version::Corrections;
use super::{Event, Tally};
use crate::content::{BulletKind, Content, Difficulty};

/// The most live bullets of both sides, by their [`BulletKind::weight`]. Further shots are dropped, and counted.
pub const MAX_BULLETS: usize = 250_000;

pub(super) struct Tick<'a> {
    pub content: &'a Content,
    pub corrections: Corrections,
    pub difficulty: Difficulty,
    /// BulletML's `$rank` in this stage.
    pub rank: f32,
    /// The number of this tick in the whole game, counted from 1.
    pub number: u32,
    /// The bullets of both sides that are alive, or have been fired in this tick.
    pub live_bullets: usize,
    pub random: &'a mut Random,
    pub events: &'a mut Vec<Event>,
    pub tally: &'a mut Tally,
}

impl Tick<'_> {
    /// Counts one more bullet, if it fits. One that does not fit counts as dropped.
    pub fn admit_bullet(&mut self, kind: Id<BulletKind>) -> bool {
        if self.live_bullets >= MAX_BULLETS {
            self.tally.dropped_shots += 1;
            return false;
        }
        self.live_bullets += self.content.bullets[kind].weight();
        true
    }
}
