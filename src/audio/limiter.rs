//! A limiter, which keeps a track from clipping.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// The gain recovers two thirds of the way in this many seconds.
const RELEASE: f64 = 0.12;

/// Turns down at once whatever would pass the ceiling, and recovers slowly.
pub struct Limiter {
    ceiling: f32,
    gain: f32,
}

impl Limiter {
    pub fn boxed(ceiling: f32) -> Box<dyn Effect> {
        Box::new(Self { ceiling, gain: 1.0 })
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], frame_seconds: f64, _: &Info) {
        for frame in frames {
            let max_gain = self.ceiling / frame.left.abs().max(frame.right.abs());
            self.gain = (self.gain + (1.0 - self.gain) * (frame_seconds / RELEASE) as f32).min(max_gain);
            *frame *= self.gain;
        }
    }
}
