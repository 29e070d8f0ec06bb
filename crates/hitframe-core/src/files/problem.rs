//! What is wrong with a file, and where.

use std::fmt;
use std::ops::Deref;
use std::path::{Path, PathBuf};

/// Something wrong with a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Problem {
    /// The path of the file.
    pub file: PathBuf,
    /// The line, counted from 1. It is `None` when the problem concerns the whole file.
    pub line: Option<usize>,
    /// What is wrong, in words for the person who wrote the file.
    pub cause: String,
}

impl Problem {
    /// A problem with the file as a whole.
    pub fn with_file(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }

    /// A problem on a line, counted from 1.
    pub fn on_line(file: &Path, line: usize, cause: impl ToString) -> Self {
        Self { line: Some(line), ..Self::with_file(file, cause) }
    }

    /// The same problem with another path for its file, such as a shorter one to show.
    pub fn with_path(self, file: impl Into<PathBuf>) -> Self {
        Self { file: file.into(), ..self }
    }

    /// A problem on the line that holds the byte `offset` of the file's `text`.
    pub fn at(file: &Path, text: &[u8], offset: usize, cause: impl ToString) -> Self {
        let line = text.iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1;
        Self::on_line(file, line, cause)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:", printable(&self.file.to_string_lossy()))?;
        if let Some(line) = self.line {
            write!(f, "{line}:")?;
        }
        write!(f, " {}", printable(&self.cause))
    }
}

/// Escapes control characters, so that text from a file is safe to show in a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}

impl std::error::Error for Problem {}

/// The problems that a reader found, of which it gives at least one. They print one to a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Problems(Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl FromIterator<Problem> for Problems {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        Self(problems.into_iter().collect())
    }
}

impl Deref for Problems {
    type Target = [Problem];

    fn deref(&self) -> &[Problem] {
        &self.0
    }
}

impl IntoIterator for Problems {
    type Item = Problem;
    type IntoIter = std::vec::IntoIter<Problem>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}

/// A cause which says that `given` is not among the `known` names of some kind of thing, and which of them is nearest.
pub fn unknown_name<'a>(what: &str, given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let given: String = given.chars().take(80).collect();
    let distance = |name: &&str| strsim::damerau_levenshtein(&given.to_lowercase(), name);
    match known.into_iter().min_by_key(distance) {
        Some(nearest) => format!("unknown {what} `{given}`; the nearest is `{nearest}`"),
        None => format!("unknown {what} `{given}`; there are none"),
    }
}
