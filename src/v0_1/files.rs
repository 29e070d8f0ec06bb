//! Reads sprite and terrain files.

use std::fmt;
use std::path::{Path, PathBuf};

use hitframe_core::collide::CellMask;
use hitframe_core::files as core;

use super::sprite::Sprite;
use crate::content::Cell;
use crate::formats;

/// Reads a sprite file, and the size of its image.
pub fn load_sprite(path: &Path) -> Result<Sprite, Problems> {
    formats::load_sprite(path).map(|sprite| Sprite::from_core(&sprite)).map_err(Problems::from_core)
}

/// Reads `text` as though it were the file at `path`.
pub fn parse_sprite(path: &Path, text: &str) -> Result<Sprite, Problems> {
    formats::parse_sprite(path, text).map(|sprite| Sprite::from_core(&sprite)).map_err(Problems::from_core)
}

/// The walls and bricks of a terrain file. Its first row is the stage's end.
pub fn load_walls(path: &Path) -> Result<CellMask, Problems> {
    formats::load_terrain(path).map(|terrain| terrain.mask(Cell::is_solid)).map_err(Problems::from_core)
}

/// Something wrong with a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub file: PathBuf,
    /// The line, counted from 1. It is `None` when the problem concerns the whole file.
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn with_file(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }

    fn to_core(&self) -> core::Problem {
        let mut problem = core::Problem::with_file(&self.file, &self.cause);
        problem.line = self.line;
        problem
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.to_core().fmt(f)
    }
}

impl std::error::Error for Problem {}

/// At least one problem. They print one to a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    fn from_core(problems: core::Problems) -> Self {
        let convert = |core::Problem { file, line, cause, .. }| Problem { file, line, cause };
        Self(problems.into_iter().map(convert).collect())
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().map(Problem::to_core).collect::<core::Problems>().fmt(f)
    }
}

impl std::error::Error for Problems {}
