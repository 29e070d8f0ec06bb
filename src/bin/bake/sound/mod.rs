//! Bakes `source/sounds.toml` into `sounds/NAME.ogg`, and `source/music/NAME.toml` into `music/NAME.ogg`.

mod master;
mod mixing;
mod notation;
mod score;
mod voice;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use glam::Vec2;
use score::Score;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use voice::{Instrument, Layer, Note};

/// The samples per second while rendering. It is twice the saved rate, to keep aliasing low.
const RATE: f32 = 64_000.0;
/// The loudness of all music, in LUFS.
const MUSIC_LOUDNESS: f64 = -18.0;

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
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    let read = toml::from_str(&text).with_context(|| path.display().to_string())?;
    ensure!(format(&read) == 1, "{} needs `format = 1`", path.display());
    Ok(read)
}

pub fn bake_effects(path: &Path) -> Result<()> {
    for (name, effect) in read(path, |file: &Effects| file.format)?.sounds {
        let line =
            notation::parse(effect.notes.as_deref().unwrap_or("A4:1"), &BTreeMap::new(), None).context(name.clone())?;
        let mut samples = Samples::new();
        for note in &line.notes {
            let played = Note { start: note.start * effect.step, length: note.length * effect.step, ..*note };
            for layer in &effect.layers {
                layer.play(played, &mut samples);
            }
        }
        if effect.reverb > 0.0 {
            let tail = mixing::reverb(&samples, 1.2);
            mixing::mix(&mut samples, &tail, Vec2::splat(effect.reverb));
        }
        let mono = master::at_peak(&master::halved(&samples, false), effect.peak);
        master::save(&path.with_file_name("../sounds").join(name).with_extension("ogg"), &[mono], 0.3)?;
    }
    Ok(())
}

fn read_score(path: &Path) -> Result<Score> {
    let mut score = read(path, |score: &Score| score.format)?;
    let shared = read(&path.with_file_name("../instruments.toml"), |file: &Instruments| file.format)?;
    for (name, instrument) in shared.instruments {
        score.instruments.entry(name).or_insert(instrument);
    }
    Ok(score)
}

pub fn bake_music(path: &Path) -> Result<()> {
    let channels = master::at_loudness(&master::halved(&read_score(path)?.render()?, true), MUSIC_LOUDNESS)?;
    let name = path.file_name().context("not a file")?;
    master::save(&path.with_file_name("../../music").join(name).with_extension("ogg"), &channels, 0.0)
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
