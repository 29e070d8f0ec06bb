//! A piece of music: tracks, sections, and their mix as one seamless loop.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use glam::{Vec2, vec2};
use serde::Deserialize;

use super::notation::{Line, parse};
use super::voice::{Instrument, Note};
use super::{MAX_SECONDS, RATE, Samples, gain, mixing};

const STEPS_PER_BEAT: f32 = 4.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub format: u32,
    /// The beats per minute.
    tempo: f32,
    /// The steps in a bar.
    bar: Option<f32>,
    /// The fraction of a step by which every second step is late.
    #[serde(default)]
    swing: f32,
    /// The seconds in which the reverberation dies away.
    room: f32,
    /// The steps between echoes.
    echo: f32,
    order: Vec<String>,
    #[serde(default)]
    pub instruments: BTreeMap<String, Instrument>,
    tracks: BTreeMap<String, Track>,
    #[serde(default)]
    phrases: BTreeMap<String, String>,
    sections: BTreeMap<String, Section>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Track {
    instrument: String,
    gain: f32,
    pan: f32,
    reverb: f32,
    echo: f32,
    /// The fraction of each note's length that is silent.
    gap: f32,
    /// The track at whose notes this one dips, and the fraction by which it does.
    duck: Option<(String, f32)>,
}

#[derive(Deserialize)]
struct Section {
    bars: u16,
    /// The notes of each track, by the track's name.
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

impl Score {
    fn seconds(&self, steps: f32) -> f32 {
        let late = if steps % 2.0 == 1.0 { self.swing } else { 0.0 };
        (steps + late) * 60.0 / self.tempo / STEPS_PER_BEAT
    }

    /// Joins the sections into one line for each track. A line that is shorter than its section repeats.
    fn lines(&self) -> Result<BTreeMap<&str, Line>> {
        let bar = self.bar.unwrap_or(16.0);
        let mut lines: BTreeMap<_, _> = self.tracks.keys().map(|name| (name.as_str(), Line::default())).collect();
        let mut end = 0.0;
        for name in &self.order {
            let section = self.sections.get(name).with_context(|| format!("there is no section `{name}`"))?;
            let length = f32::from(section.bars) * bar;
            for (track, text) in &section.lines {
                let whole = lines.get_mut(track.as_str()).with_context(|| format!("there is no track `{track}`"))?;
                let line = parse(text, &self.phrases, Some(bar)).with_context(|| format!("`{track}` of `{name}`"))?;
                let times = length / line.length;
                let fits = (times - times.round()).abs() < 1e-3 && times > 0.5;
                ensure!(fits, "`{track}` of `{name}` has {} steps, which do not fill {length}", line.length);
                for _ in 0..times.round() as u32 {
                    whole.append(&line, 0.0);
                }
            }
            end += length;
            for line in lines.values_mut() {
                line.length = end;
            }
        }
        Ok(lines)
    }

    /// The notes of each track, with their times in seconds.
    pub fn notes(&self) -> Result<BTreeMap<&str, Vec<Note>>> {
        let timed = |track: &Track, note: &Note| {
            let (start, end) = (self.seconds(note.start), self.seconds(note.start + note.length));
            Note { start, length: (end - start) * (1.0 - track.gap), ..*note }
        };
        let lines = self.lines()?.into_iter();
        Ok(lines
            .map(|(name, line)| (name, line.notes.iter().map(|note| timed(&self.tracks[name], note)).collect()))
            .collect())
    }

    /// Mixes the piece. Sound that rings past the end is laid over the start.
    pub fn render(&self) -> Result<Samples> {
        let notes = self.notes()?;
        let steps = self.lines()?.values().next().map_or(0.0, |line| line.length);
        let seconds = self.seconds(steps);
        ensure!(
            (2.0 / RATE..=MAX_SECONDS).contains(&seconds),
            "a piece lasts more than nothing, and at most 10 minutes"
        );
        let echo_seconds = self.echo * 60.0 / self.tempo / STEPS_PER_BEAT;
        for (key, seconds) in [("room", self.room), ("echo", echo_seconds)] {
            ensure!((0.0..=MAX_SECONDS).contains(&seconds), "`{key}` must be a time from 0 to 10 minutes");
        }
        let [mut dry, mut to_reverb, mut to_echo] = [const { Samples::new() }; 3];
        for (name, track) in &self.tracks {
            let instrument =
                self.instruments.get(&track.instrument).with_context(|| format!("`{name}` has no known instrument"))?;
            ensure!((-1.0..=1.0).contains(&track.pan), "the `pan` of `{name}` must be from -1 to 1");
            let mut samples = Samples::new();
            for &note in &notes[name.as_str()] {
                for layer in &instrument.layers {
                    layer.play(note, &mut samples).with_context(|| format!("in the track `{name}`"))?;
                }
            }
            if let Some((other, depth)) = &track.duck {
                let hits = notes.get(other.as_str()).with_context(|| format!("there is no track `{other}`"))?;
                for hit in hits {
                    mixing::duck(&mut samples, hit.start, *depth);
                }
            }
            let level = vec2(1.0 - track.pan, 1.0 + track.pan).map(f32::sqrt) * gain(track.gain);
            println!("  {name}: {:.1} dB while it plays", mixing::level_while_playing(&samples) + track.gain);
            for (bus, send) in [(&mut dry, 1.0), (&mut to_reverb, track.reverb), (&mut to_echo, track.echo)] {
                mixing::mix(bus, &samples, level * send);
            }
        }
        mixing::mix(&mut dry, &mixing::reverb(&to_reverb, self.room), Vec2::ONE);
        mixing::mix(&mut dry, &mixing::echo(&to_echo, echo_seconds), Vec2::ONE);
        // The length is even, so that the loop stays seamless at half the rate.
        let length = (seconds * RATE / 2.0) as usize * 2;
        let mut looped = vec![Vec2::ZERO; length];
        for lap in dry.chunks(length) {
            mixing::mix(&mut looped, lap, Vec2::ONE);
        }
        Ok(looped)
    }
}
