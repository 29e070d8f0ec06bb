//! Finishes a sound: it lowers the sample rate, sets the level and writes the file.

use std::f32::consts::PI;
use std::num::NonZero;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ebur128::{EbuR128, Mode};
use glam::Vec2;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use super::{RATE, Samples, gain};

const SAVED_RATE: u32 = RATE as u32 / 2;
/// The level above which music is softly limited toward [`CEILING`], which leaves room for what Vorbis adds.
const KNEE: f32 = 0.45;
const CEILING: f32 = 0.7;
/// The samples that the encoder is given at a time.
const BLOCK: usize = 4096;

/// What lies past the ends of a sound.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Silent,
    /// The sound loops, so each end leads to the other.
    Joined,
}

/// Resamples to half the rate through a windowed sinc.
pub fn halved(samples: &[Vec2], ends: Ends) -> Result<Samples> {
    const REACH: isize = 24;
    ensure!(
        samples.iter().all(|sample| sample.is_finite()),
        "the sound is not finite; look for a huge number, or a `nan`"
    );
    let tap = |offset: isize| {
        let angle = PI * offset as f32 * 0.45;
        let window = 0.5 + 0.5 * (PI * offset as f32 / REACH as f32).cos();
        (offset, 0.45 * window * if offset == 0 { 1.0 } else { angle.sin() / angle })
    };
    let taps: Vec<_> = (-REACH..=REACH).map(tap).collect();
    let length = samples.len() as isize;
    let at = |index: isize| {
        samples.get(if ends == Ends::Joined { index.rem_euclid(length) } else { index } as usize).copied()
    };
    let filtered =
        |middle: isize| taps.iter().map(|&(offset, weight)| at(middle + offset).unwrap_or_default() * weight).sum();
    Ok((0..length).step_by(2).map(filtered).collect())
}

/// Mixes to mono with the given peak, and cuts off the silence at the end.
pub fn at_peak(samples: &[Vec2], decibels: f32) -> Vec<f32> {
    let peak = samples.iter().map(|sample| sample.element_sum().abs()).fold(1e-9, f32::max);
    let heard = samples.iter().rposition(|sample| sample.element_sum().abs() > peak * 0.002).map_or(0, |last| last + 1);
    samples[..heard].iter().map(|sample| sample.element_sum() / peak * gain(decibels)).collect()
}

/// Scales to a loudness in LUFS, limits the peaks, and gives the left and the right channel.
pub fn at_loudness(samples: &[Vec2], lufs: f64) -> Result<[Vec<f32>; 2]> {
    let mut meter = EbuR128::new(2, SAVED_RATE, Mode::I)?;
    meter.add_frames_f32(bytemuck::cast_slice(samples))?;
    let loudness = meter.loudness_global()?;
    ensure!(loudness.is_finite(), "the piece is silent, or too short for its loudness to be measured");
    let level = gain((lufs - loudness) as f32);
    let peak = samples.iter().map(|sample| sample.abs().max_element() * level).fold(0.0, f32::max);
    println!("  peak {:.1} dB before the soft limit, which starts at -7", 20.0 * peak.log10());
    let limited = |sample: f32| {
        let over = (sample.abs() - KNEE).max(0.0);
        (sample.abs() - over + (CEILING - KNEE) * (over / (CEILING - KNEE)).tanh()).copysign(sample)
    };
    Ok([0, 1].map(|side| samples.iter().map(|sample| limited(sample[side] * level)).collect()))
}

/// Writes an Ogg Vorbis file. `quality` runs from -0.1 to 1.
pub fn save(path: &Path, channels: &[Vec<f32>], quality: f32) -> Result<()> {
    let rate = NonZero::new(SAVED_RATE).context("no rate")?;
    let count = NonZero::new(channels.len() as u8).context("no channel")?;
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: quality })
        .build()?;
    for start in (0..channels[0].len()).step_by(BLOCK) {
        let block: Vec<_> = channels.iter().map(|channel| &channel[start..channel.len().min(start + BLOCK)]).collect();
        encoder.encode_audio_block(block)?;
    }
    let file = encoder.finish()?;
    let written = std::fs::create_dir_all(path.with_file_name("")).and_then(|()| std::fs::write(path, file));
    written.with_context(|| path.display().to_string())?;
    println!("{}: {:.2} s", path.display(), channels[0].len() as f32 / SAVED_RATE as f32);
    Ok(())
}
