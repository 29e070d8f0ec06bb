//! What the autopilot met on its way through a stage, by the stage's clock.

use std::ops::Range;

use super::run::{Moment, TickRecord};
use crate::content::TICKS_PER_SECOND;
use crate::editor::shared::words::counted;

/// The ticks of the clock that one count of bullets covers.
pub const SAMPLE_TICKS: u32 = TICKS_PER_SECOND / 4;
/// A shorter lull than this is not dead air.
const MIN_DEAD_AIR_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Flight {
    pub deaths: Vec<Moment>,
    /// The stretches between the first wave and the last with nothing to shoot and nothing to dodge.
    pub dead_air: Vec<Range<u32>>,
    /// The most bullets that flew at once, in each stretch of [`SAMPLE_TICKS`].
    pub bullets: Vec<u32>,
    /// Whether the stage or the game has been edited since.
    pub is_stale: bool,
}

impl Flight {
    /// `last_wave` is the time at which the stage's last enemy enters.
    pub fn of(records: &[TickRecord], last_wave: u32) -> Self {
        let deaths = records.iter().filter(|record| record.has_death).map(|record| record.moment).collect();
        let mut dead_air = Vec::new();
        for stretch in records.chunk_by(|a, b| a.is_empty == b.is_empty).skip(1).filter(|stretch| stretch[0].is_empty) {
            let clocks = stretch[0].moment.clock..stretch[stretch.len() - 1].moment.clock.min(last_wave);
            if clocks.len() >= MIN_DEAD_AIR_TICKS as usize {
                dead_air.push(clocks);
            }
        }
        let samples = records.chunk_by(|a, b| a.moment.clock / SAMPLE_TICKS == b.moment.clock / SAMPLE_TICKS);
        let bullets = samples.map(|sample| sample.iter().map(|record| record.bullets).max().unwrap_or(0)).collect();
        Self { deaths, dead_air, bullets, is_stale: false }
    }

    pub fn most_bullets(&self) -> u32 {
        self.bullets.iter().copied().max().unwrap_or(0)
    }

    pub fn summary(&self) -> String {
        let dead_ticks: usize = self.dead_air.iter().map(ExactSizeIterator::len).sum();
        format!(
            "{}, {:.0} s of dead air, up to {} bullets{}",
            counted(self.deaths.len(), "death"),
            dead_ticks as f32 / TICKS_PER_SECOND as f32,
            self.most_bullets(),
            if self.is_stale { ", before the last edit" } else { "" }
        )
    }
}
