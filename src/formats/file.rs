//! Reads text, pictures and folders within the size limits, from the disk or the built-in assets.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use glam::UVec2;
use image::{ImageReader, RgbaImage};

use super::Problem;

const MOST_TEXT_BYTES: u64 = 8_000_000;
const MOST_BYTES: u64 = 64_000_000;
const LONGEST_IMAGE_SIDE: u32 = 8192;

trait Source: BufRead + Seek {}

impl<T: BufRead + Seek> Source for T {}

fn open(path: &Path) -> io::Result<Box<dyn Source>> {
    #[cfg(feature = "game")]
    if let Some(bytes) = super::built_in::read(path) {
        return Ok(Box::new(io::Cursor::new(bytes)));
    }
    Ok(Box::new(BufReader::new(File::open(path)?)))
}

/// The names and paths of a folder's files of one type, in order of name. Hidden files are passed over.
pub fn list_files(folder: &Path, extension: &str) -> Result<Vec<(String, PathBuf)>, Problem> {
    let paths = entries(folder).map_err(|error| Problem::with_file(folder, error))?;
    let wanted = paths.into_iter().filter(|path| has_extension(path, extension));
    let named = wanted.filter_map(|path| Some((path.file_stem()?.to_string_lossy().into_owned(), path)));
    let mut files: Vec<_> = named.filter(|(name, _)| !name.starts_with('.')).collect();
    files.sort();
    Ok(files)
}

/// In any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    #[cfg(feature = "game")]
    if super::is_built_in(folder) {
        return Ok(super::built_in::list(folder));
    }
    folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
}

pub fn read_text(path: &Path) -> Result<String, Problem> {
    let mut bytes = Vec::new();
    open(path)
        .and_then(|file| file.take(MOST_TEXT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::with_file(path, error))?;
    check_length(path, bytes.len())?;
    String::from_utf8(bytes).map_err(|error| {
        Problem::at(path, error.as_bytes(), error.utf8_error().valid_up_to(), "not UTF-8 text; save the file as UTF-8")
    })
}

/// Of a sound, or of a file to import.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Problem::with_file(path, error))?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Problem::with_file(path, "larger than the limit of 64 MB"));
    }
    Ok(bytes)
}

pub(super) fn check_length(path: &Path, bytes: usize) -> Result<(), Problem> {
    if bytes as u64 > MOST_TEXT_BYTES {
        return Err(Problem::with_file(path, "larger than the limit of 8 MB for a text file"));
    }
    Ok(())
}

fn open_image(path: &Path) -> Result<ImageReader<Box<dyn Source>>, Problem> {
    open(path)
        .and_then(|file| ImageReader::new(file).with_guessed_format())
        .map_err(|error| Problem::with_file(path, error))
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
