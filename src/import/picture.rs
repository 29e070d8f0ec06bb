//! Reads a picture. An animated GIF or PNG keeps its frames, and any other is cut on a grid.

use std::path::Path;

use anyhow::{Result, ensure};
use glam::UVec2;
use hitframe_core::sprite::{Data, MAX_FRAMES, Play};
use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::metadata::{LoopCount, Orientation};
use image::{AnimationDecoder, Frames, ImageDecoder, ImageFormat, ImageReader};

use super::artwork::{Artwork, DEFAULT_MILLISECONDS, SourceAnimation, Step};
use super::grid::cut_on_grid;
use super::packing::MAX_PIXELS;
use super::pixels::picture_size;
use super::report::Report;
use crate::platform::open;

/// Browsers show a GIF's frame for 100 ms if its delay is no longer than this many.
const MAX_UNSET_GIF_DELAY: u32 = 10;

/// A picture's frames, each of which is decoded whole when it is asked for.
struct Movie {
    frames: Frames<'static>,
    /// How many times the frames play, unless they loop for ever.
    plays: Option<u32>,
    is_gif: bool,
}

pub fn read_picture(path: &Path, cell: Option<UVec2>, report: &mut Report) -> Result<Artwork> {
    let first = report.load_picture(path)?;
    warn_about_metadata(path, report)?;
    if is_animated(path) {
        if cell.is_none_or(|cell| cell == picture_size(&first))
            && let Some(movie) = open_movie(path)?
        {
            return read_movie(movie, report);
        }
        report.warn("it is animated, and --grid cuts only its first frame; the others are dropped");
    }
    cut_on_grid(&first, cell, report)
}

/// Whether a file is a GIF with several frames, or an animated PNG.
pub fn is_animated(path: &Path) -> bool {
    let has_frames = |mut movie: Movie| {
        !movie.is_gif || movie.frames.next().is_some_and(|first| first.is_ok()) && movie.frames.next().is_some()
    };
    open_movie(path).ok().flatten().is_some_and(has_frames)
}

fn open_movie(path: &Path) -> Result<Option<Movie>> {
    let count = |loops| match loops {
        LoopCount::Finite(count) => Some(u32::from(count)),
        LoopCount::Infinite => None,
    };
    match ImageReader::new(open(path)?).with_guessed_format()?.format() {
        Some(ImageFormat::Gif) => {
            let mut decoder = GifDecoder::new(open(path)?)?;
            // A GIF counts the repeats after its first play.
            let plays = count(decoder.loop_count()).map(|repeats| repeats + 1);
            decoder.set_limits(frame_limits())?;
            Ok(Some(Movie { frames: decoder.into_frames(), plays, is_gif: true }))
        }
        Some(ImageFormat::Png) => {
            let decoder = PngDecoder::with_limits(open(path)?, frame_limits())?;
            if !decoder.is_apng()? {
                return Ok(None);
            }
            let decoder = decoder.apng()?;
            Ok(Some(Movie { plays: count(decoder.loop_count()), frames: decoder.into_frames(), is_gif: false }))
        }
        _ => Ok(None),
    }
}

/// Leaves a decoder room for its few copies of the largest canvas, and for no frame that claims to be far larger.
fn frame_limits() -> image::Limits {
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 4);
    limits
}

fn read_movie(Movie { frames, plays, is_gif }: Movie, report: &mut Report) -> Result<Artwork> {
    let mut artwork = Artwork::default();
    let mut pass = Vec::new();
    let mut pixels = 0;
    for frame in frames {
        let frame = frame?;
        pixels += picture_size(frame.buffer()).as_u64vec2().element_product();
        ensure!(pixels <= MAX_PIXELS, "its frames have more pixels than the limit of 268 million");
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        let mut milliseconds = f64::from(numerator) / f64::from(denominator);
        if is_gif && milliseconds <= f64::from(MAX_UNSET_GIF_DELAY) {
            report.warn("frames of 10 ms or less last 100 ms, as they do in browsers");
            milliseconds = DEFAULT_MILLISECONDS.into();
        }
        pass.push((artwork.add_canvas(frame.buffer())?, milliseconds));
    }
    let mut passes = plays.unwrap_or(1) as usize;
    let mut play = if plays.is_some() { Play::Once } else { Play::Loop };
    if passes.saturating_mul(pass.len()) > MAX_FRAMES {
        report.warn(format!("its {passes} plays would pass the limit of 4,096 frames, so it loops for ever"));
        passes = 1;
        play = Play::Loop;
    }
    // A PNG's delays need not be whole milliseconds, so their running total is rounded.
    let mut elapsed = 0.0_f64;
    let mut steps = Vec::new();
    for (frame, milliseconds) in pass.repeat(passes) {
        let start = elapsed.round();
        elapsed += milliseconds;
        steps.push(Step { frame, milliseconds: (elapsed.round() - start) as u32 });
    }
    artwork.animations.push(SourceAnimation { name: "default".to_owned(), play, steps, data: Data::default() });
    Ok(artwork)
}

/// Warns about the two things beside its pixels that change how other programs show a picture.
fn warn_about_metadata(path: &Path, report: &mut Report) -> Result<()> {
    let mut decoder = ImageReader::new(open(path)?).with_guessed_format()?.into_decoder()?;
    if decoder.icc_profile().is_ok_and(|profile| profile.is_some()) {
        report.warn("its colour profile is not used, so its colours are taken as sRGB");
    }
    if decoder.orientation().is_ok_and(|orientation| orientation != Orientation::NoTransforms) {
        report.warn("its Exif orientation is not used, so it may lie on its side");
    }
    Ok(())
}
