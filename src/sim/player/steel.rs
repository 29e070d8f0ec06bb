//! Notices sustained fire on armour. Fire that also does damage does not count.

use glam::Vec2;

/// Fire is sustained while no more than this many ticks lie between two shots on armour.
const MAX_GAP_TICKS: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::sim) struct SteelFire {
    /// The ticks for which the fire has been sustained.
    ticks: u32,
    /// The ticks for which it still counts as sustained without another shot.
    gap_left: u32,
    /// Where the latest shot struck.
    at: Vec2,
}

impl SteelFire {
    pub fn ticks(self) -> u32 {
        self.ticks
    }

    pub fn count_shot(&mut self, at: Vec2) {
        self.gap_left = MAX_GAP_TICKS;
        self.at = at;
    }

    /// Counts a tick. Each time that the fire has lasted `drain_ticks`, it returns where the latest shot struck.
    pub fn advance(&mut self, drain_ticks: u32) -> Option<Vec2> {
        if self.gap_left == 0 {
            self.ticks = 0;
            return None;
        }
        self.gap_left -= 1;
        self.ticks += 1;
        self.ticks.is_multiple_of(drain_ticks).then_some(self.at)
    }
}
