//! Mixing, ducking, reverberation and echo.

use glam::{Vec2, Vec2Swizzles};

use super::{RATE, Samples};

/// The lengths in seconds of the reverberation's eight delay lines, which share no factor.
const LINES: [f32; 8] = [0.0297, 0.0371, 0.0411, 0.0437, 0.0533, 0.0619, 0.0731, 0.0797];
/// The coefficient of a one-pole low-pass filter whose corner is near 4.5 kHz.
const DULLING: f32 = 0.36;
const ECHO_FEEDBACK: f32 = 0.38;

/// Adds the samples to `bus`, which grows to hold them.
pub fn mix(bus: &mut Samples, samples: &[Vec2], level: Vec2) {
    bus.resize(bus.len().max(samples.len()), Vec2::ZERO);
    for (sum, &sample) in bus.iter_mut().zip(samples) {
        *sum += sample * level;
    }
}

/// The mean level in dB of the samples that are not silent.
pub fn level_while_playing(samples: &[Vec2]) -> f32 {
    let powers = samples.iter().map(|sample| f64::from(sample.length_squared() / 2.0)).filter(|&power| power > 1e-6);
    let (sum, count) = powers.fold((0.0, 0.0), |(sum, count), power| (sum + power, count + 1.0));
    10.0 * (sum / count).log10() as f32
}

/// Lowers the volume by the fraction `depth` at a time in seconds, and lets it recover.
pub fn duck(samples: &mut [Vec2], seconds: f32, depth: f32) {
    let (fall, rise) = (0.008 * RATE, 0.2 * RATE);
    for (age, sample) in samples.iter_mut().skip((seconds * RATE) as usize).take(rise as usize).enumerate() {
        *sample *= 1.0 - depth * (age as f32 / fall).min(1.0) * (1.0 - age as f32 / rise).powi(2);
    }
}

fn with_silence(input: &[Vec2], seconds: f32) -> impl Iterator<Item = (usize, Vec2)> {
    input.iter().copied().chain(std::iter::repeat_n(Vec2::ZERO, (seconds * RATE) as usize)).enumerate()
}

/// Gives the reverberation without the input. It comes from a feedback delay network that falls by 60 dB in `seconds`.
pub fn reverb(input: &[Vec2], seconds: f32) -> Samples {
    let mut lines = LINES.map(|delay| vec![0.0; (delay * RATE) as usize]);
    let kept = LINES.map(|delay| 0.001_f32.powf(delay / seconds));
    let mut dulled = [0.0; 8];
    let mut rumble = Vec2::ZERO;
    let wet = with_silence(input, seconds).map(|(time, sample)| {
        rumble += (sample - rumble) * 0.02;
        for (index, line) in lines.iter().enumerate() {
            dulled[index] += (line[time % line.len()] * kept[index] - dulled[index]) * DULLING;
        }
        let shared = dulled.iter().sum::<f32>() / 4.0;
        for (index, line) in lines.iter_mut().enumerate() {
            let place = time % line.len();
            line[place] = (sample - rumble)[index % 2] + dulled[(index + 3) % 8] - shared;
        }
        let [a, b, c, d, e, f, g, h] = dulled;
        Vec2::new(a - c + e - g, b - d + f - h) * 0.35
    });
    wet.collect()
}

/// Gives the echoes without the input. They change sides and grow duller.
pub fn echo(input: &[Vec2], seconds: f32) -> Samples {
    let mut line = vec![Vec2::ZERO; ((seconds * RATE) as usize).max(1)];
    let mut dulled = Vec2::ZERO;
    let wet = with_silence(input, seconds * 8.0).map(|(time, sample)| {
        let place = time % line.len();
        dulled += (line[place] - dulled) * DULLING;
        line[place] = Vec2::X * sample.element_sum() / 2.0 + dulled.yx() * ECHO_FEEDBACK;
        dulled
    });
    wet.collect()
}
