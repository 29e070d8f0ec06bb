//! Bakes `source/sounds.toml` into `sounds/NAME.ogg`, and `source/music/NAME.toml` into `music/NAME.ogg`.

mod master;
mod mixing;
mod notation;
mod score;
#[cfg(test)]
mod tests;
mod voice;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use glam::Vec2;
use master::Ends;
use score::Score;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use voice::{Instrument, Layer, Note};

/// The samples per second while rendering. It is twice the saved rate, to keep aliasing low.
const RATE: f32 = 64_000.0;
/// The longest that a piece of music can be, in seconds.
const MAX_SECONDS: f32 = 600.0;
/// The loudness of all music, in LUFS.
const MUSIC_LOUDNESS: f64 = -18.0;
/// The seconds in which the reverberation of an effect dies away.
const EFFECT_ROOM: f32 = 1.2;
/// The qualities with which Vorbis encodes, from -0.1 to 1.
const EFFECT_QUALITY: f32 = 0.3;
const MUSIC_QUALITY: f32 = 0.0;

/// Stereo samples, with the left in `x` and the right in `y`.
type Samples = Vec<Vec2>;

fn gain(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effects {
    format: u32,
    sounds: BTreeMap<String, Effect>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effect {
    layers: Vec<Layer>,
    /// The notes to play, in the notation of a score.
    notes: Option<String>,
    /// The length of one step of those notes, in seconds.
    step: f32,
    /// The level of the loudest sample, in dB.
    peak: f32,
    #[serde(default)]
    reverb: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Instruments {
    format: u32,
    instruments: BTreeMap<String, Instrument>,
}

fn read<T: DeserializeOwned>(path: &Path, format: impl Fn(&T) -> u32) -> Result<T> {
    let read = toml::from_str(&std::fs::read_to_string(path)?)?;
    ensure!(format(&read) == 1, "the file needs `format = 1`");
    Ok(read)
}

impl Effect {
    /// The effect in mono, at the rate at which it is saved.
    fn render(&self) -> Result<Vec<f32>> {
        let line = notation::parse(self.notes.as_deref().unwrap_or("A4:1"), &BTreeMap::new(), None)?;
        let mut samples = Samples::new();
        for note in &line.notes {
            let played = Note { start: note.start * self.step, length: note.length * self.step, ..*note };
            for layer in &self.layers {
                layer.play(played, &mut samples)?;
            }
        }
        if self.reverb > 0.0 {
            let tail = mixing::reverb(&samples, EFFECT_ROOM);
            mixing::mix(&mut samples, &tail, Vec2::splat(self.reverb));
        }
        Ok(master::at_peak(&master::halved(&samples, Ends::Silent)?, self.peak))
    }
}

pub fn bake_effects(path: &Path) -> Result<()> {
    for (name, effect) in read(path, |file: &Effects| file.format)?.sounds {
        let mono = effect.render().with_context(|| format!("in the sound `{name}`"))?;
        master::save(&path.with_file_name("../sounds").join(format!("{name}.ogg")), &[mono], EFFECT_QUALITY)?;
    }
    Ok(())
}

fn read_score(path: &Path) -> Result<Score> {
    let mut score = read(path, |score: &Score| score.format)?;
    let shared_path = path.with_file_name("../instruments.toml");
    let shared =
        read(&shared_path, |file: &Instruments| file.format).with_context(|| shared_path.display().to_string())?;
    for (name, instrument) in shared.instruments {
        score.instruments.entry(name).or_insert(instrument);
    }
    Ok(score)
}

pub fn bake_music(path: &Path) -> Result<()> {
    let samples = master::halved(&read_score(path)?.render()?, Ends::Joined)?;
    let channels = master::at_loudness(&samples, MUSIC_LOUDNESS)?;
    let name = path.file_name().context("not a file")?;
    master::save(&path.with_file_name("../../music").join(name).with_extension("ogg"), &channels, MUSIC_QUALITY)
}

/// Prints `track seconds length pitch loudness` for each note of a score, from which a piano roll can be drawn.
pub fn print_notes(path: &Path) -> Result<()> {
    for (track, notes) in read_score(path)?.notes()? {
        for note in notes {
            println!("{track} {:.3} {:.3} {} {}", note.start, note.length, note.pitch, note.loudness);
        }
    }
    Ok(())
}
