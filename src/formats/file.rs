//! Reads text and pictures within the size limits, from the disk or the built-in assets.

use std::io::{ErrorKind, Read};
use std::path::Path;

use glam::UVec2;
use hitframe_core::files::Problem;
use image::{ImageReader, RgbaImage};

use super::spelling::{find_alike, look_alike, look_alike_in_any_case};
use crate::platform::{Source, open, size_of_unfetched_picture};

const MAX_BYTES: u64 = 64_000_000;
/// The limit on a picture's width and height, in pixels.
pub const MAX_IMAGE_SIDE: u32 = 8192;

/// If the file is missing, the problem names one that differs only in letter case.
fn open_file(path: &Path) -> Result<Box<dyn Source>, Problem> {
    open(path).map_err(|error| {
        let alike = if error.kind() == ErrorKind::NotFound { find_alike(path, look_alike_in_any_case) } else { None };
        match alike.filter(|alike| alike != path) {
            Some(alike) => Problem::with_file(path, format!("there is no such file, but there is {}", alike.display())),
            None => Problem::with_file(path, error),
        }
    })
}

pub fn read_text(path: &Path) -> Result<String, Problem> {
    hitframe_core::files::read_text(path, open_file(path)?)
}

/// Reads a whole binary file, such as a sound or a file to import.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    open_file(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(|error| Problem::with_file(path, error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Problem::with_file(path, "larger than the limit of 64 MB"));
    }
    Ok(bytes)
}

/// Whether the image that a data file names is opened for its size. An ignored image counts as having no size.
#[derive(Clone, Copy, PartialEq)]
pub enum Images {
    Measured,
    Ignored,
}

impl Images {
    pub(super) fn measure(self, image: &Path) -> Result<Option<UVec2>, Problem> {
        match self {
            Self::Measured => image_size(image).map(Some),
            Self::Ignored => Ok(None),
        }
    }
}

fn open_image(path: &Path) -> Result<ImageReader<Box<dyn Source>>, Problem> {
    // The path was typed in a data file, perhaps with its accents encoded in another way than on the disk.
    let file = open_file(path).or_else(|problem| open_file(&find_alike(path, look_alike).ok_or(problem)?))?;
    ImageReader::new(file).with_guessed_format().map_err(|error| Problem::with_file(path, error))
}

/// Reads an image's size from its header, without decoding it.
fn image_size(path: &Path) -> Result<UVec2, Problem> {
    if let Some(size) = size_of_unfetched_picture(path) {
        return Ok(size);
    }
    let (width, height) = open_image(path)?.into_dimensions().map_err(|error| Problem::with_file(path, error))?;
    if width.max(height) > MAX_IMAGE_SIDE {
        return Err(Problem::with_file(path, format!("{width} x {height} is past the limit of 8,192 x 8,192")));
    }
    Ok(UVec2::new(width, height))
}

pub fn load_image(path: &Path) -> Result<RgbaImage, Problem> {
    image_size(path)?;
    Ok(open_image(path)?.decode().map_err(|error| Problem::with_file(path, error))?.into_rgba8())
}

/// Decodes a sheet, which must still have the size that was measured when its data file was read.
pub fn load_sheet(path: &Path, size: UVec2) -> Result<RgbaImage, Problem> {
    let sheet = load_image(path)?;
    if sheet.dimensions() != size.into() {
        return Err(Problem::with_file(path, "it changed size while it was being read"));
    }
    Ok(sheet)
}
