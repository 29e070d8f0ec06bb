//! Turns the time between frames into ticks, so that any refresh rate plays at the same speed.

use std::time::Duration;

use crate::content::TICKS_PER_SECOND;

/// A frame that took longer than this many ticks was a stall. The game does not catch up on it.
const STALL_TICKS: f32 = 12.0;
/// While frames average within this of one tick, the display is taken to run at 60 Hz.
const SYNC_TOLERANCE: f32 = 0.02;
/// The weight of the newest frame in that average.
const SMOOTHING: f32 = 0.05;

pub struct Clock {
    /// This many ticks are due and have not run. It is negative when the newest tick lies ahead of the clock.
    due_ticks: f32,
    /// The average length of the recent frames, in ticks.
    frame_ticks: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { due_ticks: 0.0, frame_ticks: 1.0 }
    }
}

impl Clock {
    /// Returns how many ticks to run for a frame, and how far before the newest one to draw it.
    pub fn advance(&mut self, elapsed: Duration) -> (u32, f32) {
        let mut elapsed = elapsed.as_secs_f32() * TICKS_PER_SECOND as f32;
        if elapsed > STALL_TICKS {
            elapsed = 1.0;
        }
        self.frame_ticks += (elapsed - self.frame_ticks) * SMOOTHING;
        if (self.frame_ticks - 1.0).abs() < SYNC_TOLERANCE {
            // Each frame runs one tick and draws it, whatever the timer's jitter.
            return (1, 0.0);
        }
        self.due_ticks += elapsed;
        let ticks = self.due_ticks.ceil().max(0.0);
        self.due_ticks -= ticks;
        (ticks as u32, -self.due_ticks)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refresh_rate_plays_at_the_same_speed() {
        for hertz in [20, 30, 50, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..hertz * 10).map(|_| clock.advance(Duration::from_secs(1) / hertz).0).sum();
            assert!(ticks.abs_diff(600) <= 2, "{ticks} ticks in 10 seconds at {hertz} Hz");
        }
    }

    #[test]
    fn at_60_hz_every_frame_draws_one_new_tick_despite_jitter() {
        let mut clock = Clock::default();
        assert!((0..600).all(|frame| clock.advance(Duration::from_micros([15_200, 18_100][frame % 2])) == (1, 0.0)));
    }

    #[test]
    fn at_other_rates_drawn_time_advances_evenly() {
        let mut clock = Clock::default();
        let mut ticks = 0;
        let mut next = || {
            let (more, lag) = clock.advance(Duration::from_secs(1) / 144);
            ticks += more;
            ticks as f32 - lag
        };
        let drawn: Vec<_> = (0..100).map(|_| next()).collect();
        assert!(drawn.windows(2).all(|pair| (pair[1] - pair[0] - 60.0 / 144.0).abs() < 1e-3));
    }

    #[test]
    fn a_stall_brings_no_burst() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(5)).0, 1);
        assert_eq!(clock.advance(Duration::from_secs(1) / 60).0, 1);
    }
}
