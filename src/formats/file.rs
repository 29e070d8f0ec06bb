//! Reads text and pictures within the size limits.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use glam::UVec2;
use image::{ImageReader, RgbaImage};

use super::Problem;

const MOST_TEXT_BYTES: u64 = 8_000_000;
const LONGEST_IMAGE_SIDE: u32 = 8192;

pub(super) fn read_text(path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_TEXT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::with_file(path, error))?;
    if bytes.len() as u64 > MOST_TEXT_BYTES {
        return Err(Problem::with_file(path, "larger than the limit of 8 MB for a text file"));
    }
    String::from_utf8(bytes).map_err(|error| {
        Problem::at(path, error.as_bytes(), error.utf8_error().valid_up_to(), "not UTF-8 text; save the file as UTF-8")
    })
}

fn open_image(path: &Path) -> Result<ImageReader<BufReader<File>>, Problem> {
    let reader = ImageReader::open(path).and_then(ImageReader::with_guessed_format);
    reader.map_err(|error| Problem::with_file(path, error))
}

/// Reads only the header.
pub(super) fn image_size(path: &Path) -> Result<UVec2, Problem> {
    let (width, height) = open_image(path)?.into_dimensions().map_err(|error| Problem::with_file(path, error))?;
    if width.max(height) > LONGEST_IMAGE_SIDE {
        return Err(Problem::with_file(path, format!("{width} x {height} is past the limit of 8,192 x 8,192")));
    }
    Ok(UVec2::new(width, height))
}

pub fn load_image(path: &Path) -> Result<RgbaImage, Problem> {
    image_size(path)?;
    Ok(open_image(path)?.decode().map_err(|error| Problem::with_file(path, error))?.into_rgba8())
}
