//! Turns the time between frames into ticks, so that any refresh rate plays at the same speed.

use std::time::Duration;

use crate::content::TICKS_PER_SECOND;

/// A frame that took longer than this many ticks was a stall. The game does not catch up on it.
const STALL_TICKS: f32 = 12.0;
/// While frames average within this of one tick, the display is taken to run at 60 Hz.
const SYNC_TOLERANCE: f32 = 0.02;
/// The weight of the newest frame in that average.
const SMOOTHING: f32 = 0.05;
/// No frame counts in that average as further than this from one tick, so that one dropped frame does not end the sync.
const MAX_DEVIATION: f32 = 0.25;

pub struct Clock {
    /// How far the newest tick lies ahead of the time that is drawn, from 0 to 1.
    lag: f32,
    /// The average length of the recent frames, in ticks.
    frame_ticks: f32,
    /// At 60 Hz, the recent frames have taken this many ticks more than they ran.
    overrun: f32,
}

impl Default for Clock {
    fn default() -> Self {
        Self { lag: 0.0, frame_ticks: 1.0, overrun: 0.0 }
    }
}

impl Clock {
    /// Returns how many ticks to run for a frame, and how far before the newest one to draw it.
    pub fn advance(&mut self, elapsed: Duration) -> (u32, f32) {
        let mut elapsed = elapsed.as_secs_f32() * TICKS_PER_SECOND as f32;
        if elapsed > STALL_TICKS {
            elapsed = 1.0;
        }
        self.frame_ticks += (elapsed.clamp(1.0 - MAX_DEVIATION, 1.0 + MAX_DEVIATION) - self.frame_ticks) * SMOOTHING;
        let is_in_sync = (self.frame_ticks - 1.0).abs() < SYNC_TOLERANCE;
        let ticks = if is_in_sync { self.follow_frames(elapsed) } else { self.follow_time(elapsed) };
        (ticks as u32, self.lag)
    }

    /// Runs one tick for each frame, whatever the timer's jitter, and one more for each frame that was dropped.
    fn follow_frames(&mut self, elapsed: f32) -> f32 {
        let earlier_overrun = self.overrun;
        self.overrun = self.overrun * (1.0 - SMOOTHING) + elapsed - 1.0;
        // A late frame dropped none if the next one comes early, so an overrun counts only once it has lasted.
        let dropped = self.overrun.min(earlier_overrun).round().max(0.0);
        self.overrun -= dropped;
        // A lag from before the sync shrinks too slowly to see.
        self.lag = (self.lag - SYNC_TOLERANCE).max(0.0);
        1.0 + dropped
    }

    fn follow_time(&mut self, elapsed: f32) -> f32 {
        let due = elapsed + self.overrun.max(0.0) - self.lag;
        let ticks = due.ceil().max(0.0);
        self.overrun = 0.0;
        self.lag = ticks - due;
        ticks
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

    /// How far the drawn time moves in each frame, where frames at 60 Hz with jitter surround some of these lengths.
    fn steps_around(odd_frames: &[f32]) -> Vec<f32> {
        let steady = [0.92, 1.08].repeat(100);
        let mut clock = Clock::default();
        let mut last_lag = 0.0;
        let step = |length: &f32| {
            let (ticks, lag) = clock.advance(Duration::from_secs_f32(length / 60.0));
            ticks as f32 - lag + std::mem::replace(&mut last_lag, lag)
        };
        [&steady, odd_frames, &steady].concat().iter().map(step).collect()
    }

    fn uneven(mut steps: Vec<f32>) -> Vec<f32> {
        steps.retain(|&step| step != 1.0);
        steps
    }

    #[test]
    fn a_dropped_frame_at_60_hz_is_made_up_in_one_jump() {
        assert_eq!(uneven(steps_around(&[2.0])), [2.0]);
        assert_eq!(uneven(steps_around(&[4.0])), [4.0]);
    }

    #[test]
    fn a_late_frame_and_an_early_one_cause_no_jump() {
        for late in [1.3, 1.6, 1.9] {
            assert_eq!(uneven(steps_around(&[late, 2.0 - late])), [0.0; 0], "{late}");
        }
    }

    #[test]
    fn a_slow_stretch_keeps_its_speed_and_ends_with_no_jump() {
        let steps = steps_around(&[1.37; 50]);
        assert!((steps.iter().sum::<f32>() - (400.0 + 1.37 * 50.0)).abs() < 1.0);
        assert!(steps[250..].iter().all(|step| (step - 1.0).abs() < 0.1), "{steps:?}");
        assert_eq!(steps[400..], [1.0; 50]);
    }

    #[test]
    fn frames_that_are_often_dropped_do_not_slow_the_game() {
        for period in [3, 7, 20, 60] {
            let frames = [vec![2.0], vec![1.0; period - 1]].concat().repeat(20);
            let drawn: f32 = steps_around(&frames).iter().sum();
            let passed = 400.0 + frames.iter().sum::<f32>();
            assert!((drawn / passed - 1.0).abs() < 0.01, "{drawn} of {passed} ticks with one drop in {period}");
        }
    }

    #[test]
    fn a_stall_brings_no_burst() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(5)).0, 1);
        assert_eq!(clock.advance(Duration::from_secs(1) / 60).0, 1);
    }
}
