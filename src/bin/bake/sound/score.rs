//! A piece of music: tracks, sections, and their mix as one seamless loop.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use glam::{Vec2, vec2};
use serde::Deserialize;

use super::notation::{Line, parse};
use super::voice::{Instrument, Note};
use super::{RATE, Samples, gain, space};

const STEPS_A_BEAT: f32 = 4.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub format: u32,
    /// Beats a minute.
    tempo: f32,
    /// Steps.
    bar: Option<f32>,
    /// The share of a step by which every second one is late.
    #[serde(default)]
    swing: f32,
    /// Seconds in which the reverberation dies away, and steps between echoes.
    room: f32,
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
    /// The share of each note's length that is silent.
    gap: f32,
    /// It dips at each note of that track, by this share.
    duck: Option<(String, f32)>,
}

#[derive(Deserialize)]
struct Section {
    bars: u16,
    /// By track.
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

impl Score {
    fn seconds(&self, steps: f32) -> f32 {
        let late = if steps % 2.0 == 1.0 { self.swing } else { 0.0 };
        (steps + late) * 60.0 / self.tempo / STEPS_A_BEAT
    }

    /// A line that is shorter than its section repeats.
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
                (0..times.round() as u32).for_each(|_| whole.append(&line, 0.0));
            }
            end += length;
            lines.values_mut().for_each(|line| line.length = end);
        }
        Ok(lines)
    }

    /// By track, in seconds.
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

    /// All that rings past the end is laid over the start.
    pub fn render(&self) -> Result<Samples> {
        let (notes, steps) = (self.notes()?, self.lines()?.values().next().map_or(0.0, |line| line.length));
        let length = (self.seconds(steps) * RATE / 2.0) as usize * 2;
        ensure!((1..=600 * RATE as usize).contains(&length), "a piece lasts more than nothing, and at most 10 minutes");
        let [mut dry, mut to_reverb, mut to_echo] = [const { Samples::new() }; 3];
        for (name, track) in &self.tracks {
            let instrument =
                self.instruments.get(&track.instrument).with_context(|| format!("`{name}` has no known instrument"))?;
            let mut samples = Samples::new();
            for &note in &notes[name.as_str()] {
                instrument.layers.iter().for_each(|layer| layer.play(note, &mut samples));
            }
            if let Some((other, depth)) = &track.duck {
                let hits = notes.get(other.as_str()).with_context(|| format!("there is no track `{other}`"))?;
                hits.iter().for_each(|hit| space::duck(&mut samples, hit.start, *depth));
            }
            let level = vec2(1.0 - track.pan, 1.0 + track.pan).map(f32::sqrt) * gain(track.gain);
            println!("  {name}: {:.1} dB while it plays", space::level_while_playing(&samples) + track.gain);
            for (bus, send) in [(&mut dry, 1.0), (&mut to_reverb, track.reverb), (&mut to_echo, track.echo)] {
                space::mix(bus, &samples, level * send);
            }
        }
        space::mix(&mut dry, &space::reverb(&to_reverb, self.room), Vec2::ONE);
        space::mix(&mut dry, &space::echo(&to_echo, self.echo * 60.0 / self.tempo / STEPS_A_BEAT), Vec2::ONE);
        let mut looped = vec![Vec2::ZERO; length];
        dry.chunks(length).for_each(|lap| space::mix(&mut looped, lap, Vec2::ONE));
        Ok(looped)
    }
}
