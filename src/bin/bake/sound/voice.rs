//! One note of one layer of an instrument: oscillators, a filter and an envelope.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::{RATE, Samples, gain};

/// Samples between updates of pitch and filter.
const BLOCK: usize = 16;
/// Seconds in which a glide covers two thirds of its way.
const GLIDE: f32 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    /// MIDI numbers.
    pub pitch: f32,
    pub glides_from: Option<f32>,
    pub loudness: f32,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    #[default]
    Sine,
    Triangle,
    Saw,
    Pulse,
    Noise,
}

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    wave: Wave,
    gain: f32,
    delay: f32,
    pitch: f32,
    hz: Option<f32>,
    width: f32,
    unison: u32,
    detune: f32,
    spread: f32,
    /// Semitones, and the seconds in which they fade.
    bend: [f32; 2],
    /// Semitones, hertz, and the seconds before it is full.
    vibrato: [f32; 3],
    /// Ratio, index, and the seconds in which the index fades.
    fm: [f32; 3],
    /// Attack, decay, sustain and release.
    envelope: [f32; 4],
    filter: Option<Filter>,
    drive: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            gain: 0.0,
            delay: 0.0,
            pitch: 0.0,
            hz: None,
            width: 0.5,
            unison: 1,
            detune: 0.0,
            spread: 0.0,
            bend: [0.0, 1.0],
            vibrato: [0.0, 5.0, 0.3],
            fm: [1.0, 0.0, 1.0],
            envelope: [0.003, 0.3, 0.7, 0.08],
            filter: None,
            drive: 0.0,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Pass {
    Low,
    Band,
    High,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Filter {
    pass: Pass,
    hz: f32,
    q: Option<f32>,
    /// Octaves, and the seconds in which they fade.
    sweep: Option<[f32; 2]>,
    /// The share of the pitch that it follows, from middle C.
    #[serde(default)]
    follow: f32,
}

fn fading([amount, seconds]: [f32; 2], time: f32) -> f32 {
    amount * (-time / seconds.max(1e-4)).exp()
}

/// Rounds off the jump of a wave that wraps at phase 0.
fn rounding(phase: f32, step: f32) -> f32 {
    match (phase / step, (1.0 - phase) / step) {
        (after @ ..1.0, _) => -(1.0 - after).powi(2),
        (_, before @ ..1.0) => (1.0 - before).powi(2),
        _ => 0.0,
    }
}

impl Layer {
    fn sample(&self, phase: f32, step: f32, rng: &mut Pcg32) -> f32 {
        let saw = |phase: f32| 2.0 * phase - 1.0 - rounding(phase, step);
        match self.wave {
            Wave::Sine => (phase * TAU).sin(),
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Saw => saw(phase),
            Wave::Pulse => saw(phase) - saw((phase + self.width).fract()),
            Wave::Noise => rng.random_range(-1.0..1.0),
        }
    }

    /// With no sustain it is a drum: it rings out whatever the note's length. Decay and release fall by 40 dB.
    fn level(&self, time: f32, held: f32) -> f32 {
        let [attack, decay, sustain, release] = self.envelope;
        let rising = (time.min(held) / attack.max(5e-4)).min(1.0);
        let decayed = sustain + fading([1.0 - sustain, decay / 4.6], (time.min(held) - attack).max(0.0));
        rising * decayed * fading([1.0, release / 4.6], (time - held).max(0.0))
    }

    fn hertz(&self, note: Note, time: f32) -> f32 {
        let [depth, rate, onset] = self.vibrato;
        let vibrato = depth * (time * rate * TAU).sin() * (time / onset.max(1e-4)).min(1.0).powi(2);
        let glide = fading([note.glides_from.unwrap_or(note.pitch) - note.pitch, GLIDE], time);
        let semitones =
            self.pitch + fading(self.bend, time) + vibrato + self.hz.map_or(note.pitch - 69.0 + glide, |_| 0.0);
        (self.hz.unwrap_or(440.0) * (semitones / 12.0).exp2()).min(RATE / 4.0)
    }

    /// Adds a note, in seconds, to `out`, which grows to hold it.
    pub fn play(&self, note: Note, out: &mut Samples) {
        let [attack, decay, sustain, release] = self.envelope;
        let held = if sustain == 0.0 { attack + decay * 1.5 } else { note.length };
        let seconds = held + if sustain == 0.0 { 0.0 } else { release * 1.5 };
        let (first, length) = (((note.start + self.delay) * RATE) as usize, (seconds * RATE) as usize);
        out.resize(out.len().max(first + length), Vec2::ZERO);

        let mut rng = Pcg32::seed_from_u64(first as u64 ^ note.pitch as u64);
        let count = self.unison.clamp(1, 9);
        // Its phase, its modulator's, its share of the pitch, and its loudness on each side.
        let oscillator = |index: u32| {
            let side = if count == 1 { 0.0 } else { index as f32 / (count - 1) as f32 * 2.0 - 1.0 };
            let pan = vec2(1.0 - side * self.spread, 1.0 + side * self.spread) / (count as f32).sqrt();
            (if count == 1 { 0.0 } else { rng.random() }, 0.0, (side * self.detune / 1200.0).exp2(), pan)
        };
        let mut oscillators: Vec<(f32, f32, f32, Vec2)> = (0..count).map(oscillator).collect();
        let (loudness, mut state) = (gain(self.gain) * note.loudness, [Vec2::ZERO; 2]);
        for (block, samples) in out[first..first + length].chunks_mut(BLOCK).enumerate() {
            let [time, next] = [block, block + 1].map(|block| (block * BLOCK) as f32 / RATE);
            let (step, depth) = (self.hertz(note, time) / RATE, fading([self.fm[1], self.fm[2]], time) / TAU);
            let [from, to] = [time, next].map(|time| self.level(time, held) * loudness);
            let filter = self.filter.map(|filter| (filter, filter.tuning(note, time)));
            for (index, out) in samples.iter_mut().enumerate() {
                let mut sum = Vec2::ZERO;
                for (phase, modulator, share, pan) in &mut oscillators {
                    let bent =
                        if depth == 0.0 { *phase } else { (*phase + depth * (*modulator * TAU).sin()).rem_euclid(1.0) };
                    sum += *pan * self.sample(bent, step * *share, &mut rng);
                    (*phase, *modulator) =
                        ((*phase + step * *share).fract(), (*modulator + step * *share * self.fm[0]).fract());
                }
                if self.drive > 0.0 {
                    sum = (sum * (1.0 + self.drive)).map(f32::tanh);
                }
                let filtered = filter.map_or(sum, |(filter, tuning)| filter.run(tuning, &mut state, sum));
                *out += filtered * (from + (to - from) * index as f32 / BLOCK as f32);
            }
        }
    }
}

impl Filter {
    fn tuning(self, note: Note, time: f32) -> f32 {
        let octaves = self.sweep.map_or(0.0, |sweep| fading(sweep, time)) + self.follow * (note.pitch - 60.0) / 12.0;
        (PI * (self.hz * octaves.exp2()).clamp(10.0, RATE * 0.4) / RATE).tan()
    }

    /// A state-variable filter of two trapezoidal integrators.
    fn run(self, tuning: f32, [first, second]: &mut [Vec2; 2], input: Vec2) -> Vec2 {
        let damping = 1.0 / self.q.unwrap_or(0.7).max(0.1);
        let high = (input - *first * (damping + tuning) - *second) / (1.0 + tuning * (damping + tuning));
        let band = high * tuning + *first;
        let low = band * tuning + *second;
        (*first, *second) = (band + high * tuning, low + band * tuning);
        match self.pass {
            Pass::Low => low,
            Pass::Band => band * damping,
            Pass::High => high,
        }
    }
}
