//! Plays one note on one layer of an instrument, through oscillators, a filter and an envelope.

use std::f32::consts::{PI, TAU};

use anyhow::{Result, ensure};
use glam::{Vec2, vec2};
use hitframe::platform::print_warning;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Deserializer};

use super::{MAX_SECONDS, RATE, Samples, gain};

/// The samples between updates of the pitch and the filter.
const BLOCK: usize = 16;
/// The seconds in which a glide covers two thirds of its way.
const GLIDE: f32 = 0.04;
/// The time constants in which an exponential decay falls by 40 dB.
const TIMES_TO_40_DB: f32 = 4.6;
const MAX_UNISON: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f32,
    pub length: f32,
    /// The pitch, as a MIDI note number.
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

/// One voice of an instrument. `docs/sound.md` describes each key.
#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    wave: Wave,
    gain: f32,
    delay: f32,
    pitch: f32,
    hz: Option<f32>,
    width: f32,
    #[serde(deserialize_with = "read_unison")]
    unison: u32,
    detune: f32,
    spread: f32,
    /// The semitones by which a note starts off its pitch, and the seconds in which they fade.
    bend: [f32; 2],
    /// The depth in semitones, the rate in hertz, and the seconds before the vibrato is full.
    vibrato: [f32; 3],
    /// The modulator's frequency ratio, its index, and the seconds in which the index fades.
    fm: [f32; 3],
    /// The attack, decay, sustain and release. The sustain is a level, and the others are seconds.
    envelope: [f32; 4],
    filter: Option<Filter>,
    drive: f32,
}

fn read_unison<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let given = u32::deserialize(deserializer)?;
    let count = given.clamp(1, MAX_UNISON);
    if count != given {
        print_warning(format_args!("`unison` is from 1 to {MAX_UNISON}, so {given} counts as {count}"));
    }
    Ok(count)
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
    /// The octaves by which the filter starts off `hz`, and the seconds in which they fade.
    sweep: Option<[f32; 2]>,
    /// How much the filter follows the note's distance from middle C, where 1 is exactly.
    #[serde(default)]
    follow: f32,
}

/// One of the oscillators that a layer plays in unison.
struct Oscillator {
    /// The place in the wave's cycle, from 0 to 1.
    phase: f32,
    /// The phase of the sine that modulates it.
    modulator: f32,
    /// Its frequency as a multiple of the note's.
    ratio: f32,
    /// Its gain on the left and on the right.
    pan: Vec2,
}

/// What is left of an amount after `time`, if it decays exponentially with the time constant `seconds`.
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

    /// The envelope's level at a time, for a note that is `held` so many seconds. Decay and release each fall by 40 dB.
    fn level(&self, time: f32, held: f32) -> f32 {
        let [attack, decay, sustain, release] = self.envelope;
        let rising = (time.min(held) / attack.max(5e-4)).min(1.0);
        let decayed = sustain + fading([1.0 - sustain, decay / TIMES_TO_40_DB], (time.min(held) - attack).max(0.0));
        rising * decayed * fading([1.0, release / TIMES_TO_40_DB], (time - held).max(0.0))
    }

    fn hertz(&self, note: Note, time: f32) -> f32 {
        let [depth, rate, onset] = self.vibrato;
        let vibrato = depth * (time * rate * TAU).sin() * (time / onset.max(1e-4)).min(1.0).powi(2);
        let glide = fading([note.glides_from.unwrap_or(note.pitch) - note.pitch, GLIDE], time);
        let semitones =
            self.pitch + fading(self.bend, time) + vibrato + self.hz.map_or(note.pitch - 69.0 + glide, |_| 0.0);
        (self.hz.unwrap_or(440.0) * (semitones / 12.0).exp2()).min(RATE / 4.0)
    }

    /// Adds a note, whose times are seconds, to `out`, which grows to hold it. A layer with no sustain rings out like a
    /// drum, whatever the note's length.
    pub fn play(&self, note: Note, out: &mut Samples) -> Result<()> {
        let [attack, decay, sustain, release] = self.envelope;
        let held = if sustain == 0.0 { attack + decay * 1.5 } else { note.length };
        let seconds = held + if sustain == 0.0 { 0.0 } else { release * 1.5 };
        // A note may ring on well past the end of the longest piece.
        let end = (note.start + self.delay).max(0.0) + seconds.max(0.0);
        ensure!(end <= 2.0 * MAX_SECONDS, "a layer would sound until {end} seconds, past the limit of 20 minutes");
        let first = ((note.start + self.delay) * RATE) as usize;
        let length = (seconds * RATE) as usize;
        out.resize(out.len().max(first + length), Vec2::ZERO);

        let mut rng = Pcg32::seed_from_u64(first as u64 ^ note.pitch as u64);
        let count = self.unison;
        let oscillator = |index: u32| {
            let side = if count == 1 { 0.0 } else { index as f32 / (count - 1) as f32 * 2.0 - 1.0 };
            Oscillator {
                phase: if count == 1 { 0.0 } else { rng.random() },
                modulator: 0.0,
                ratio: (side * self.detune / 1200.0).exp2(),
                pan: vec2(1.0 - side * self.spread, 1.0 + side * self.spread) / (count as f32).sqrt(),
            }
        };
        let mut oscillators: Vec<_> = (0..count).map(oscillator).collect();
        let loudness = gain(self.gain) * note.loudness;
        let mut state = [Vec2::ZERO; 2];
        for (block, samples) in out[first..first + length].chunks_mut(BLOCK).enumerate() {
            let [time, next] = [block, block + 1].map(|block| (block * BLOCK) as f32 / RATE);
            let step = self.hertz(note, time) / RATE;
            let depth = fading([self.fm[1], self.fm[2]], time) / TAU;
            let [from, to] = [time, next].map(|time| self.level(time, held) * loudness);
            let filter = self.filter.map(|filter| (filter, filter.tuning(note, time)));
            for (index, out) in samples.iter_mut().enumerate() {
                let mut sum = Vec2::ZERO;
                for Oscillator { phase, modulator, ratio, pan } in &mut oscillators {
                    let bent =
                        if depth == 0.0 { *phase } else { (*phase + depth * (*modulator * TAU).sin()).rem_euclid(1.0) };
                    sum += *pan * self.sample(bent, step * *ratio, &mut rng);
                    *phase = (*phase + step * *ratio).fract();
                    *modulator = (*modulator + step * *ratio * self.fm[0]).fract();
                }
                if self.drive > 0.0 {
                    sum = (sum * (1.0 + self.drive)).map(f32::tanh);
                }
                let filtered = filter.map_or(sum, |(filter, tuning)| filter.run(tuning, &mut state, sum));
                *out += filtered * (from + (to - from) * index as f32 / BLOCK as f32);
            }
        }
        Ok(())
    }
}

impl Filter {
    fn tuning(self, note: Note, time: f32) -> f32 {
        let octaves = self.sweep.map_or(0.0, |sweep| fading(sweep, time)) + self.follow * (note.pitch - 60.0) / 12.0;
        (PI * (self.hz * octaves.exp2()).clamp(10.0, RATE * 0.4) / RATE).tan()
    }

    /// Filters one sample, with a state-variable filter of two trapezoidal integrators.
    fn run(self, tuning: f32, [first, second]: &mut [Vec2; 2], input: Vec2) -> Vec2 {
        let damping = 1.0 / self.q.unwrap_or(0.7).max(0.1);
        let high = (input - *first * (damping + tuning) - *second) / (1.0 + tuning * (damping + tuning));
        let band = high * tuning + *first;
        let low = band * tuning + *second;
        *first = band + high * tuning;
        *second = low + band * tuning;
        match self.pass {
            Pass::Low => low,
            Pass::Band => band * damping,
            Pass::High => high,
        }
    }
}
