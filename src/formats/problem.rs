use std::fmt;
use std::path::{Path, PathBuf};

/// Something wrong with a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub file: PathBuf,
    /// From 1; `None` when it concerns the whole file.
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn with_file(file: &Path, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }

    /// At a byte offset in the file's text.
    pub(super) fn at(file: &Path, text: &[u8], offset: usize, cause: impl ToString) -> Self {
        let line = text.iter().take(offset).filter(|&&byte| byte == b'\n').count() + 1;
        Self { line: Some(line), ..Self::with_file(file, cause) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:", self.file.display())?;
        if let Some(line) = self.line {
            write!(f, "{line}:")?;
        }
        write!(f, " {}", printable(&self.cause))
    }
}

/// Text that quotes a file, whose control characters must not reach a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { c.escape_default().to_string() } else { c.to_string() }).collect()
}

impl std::error::Error for Problem {}

/// At least one problem. They print one to a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for Problems {}

/// Says that `given` is not among the names of some kind of thing, and which of them is nearest.
pub(super) fn unknown<'a>(what: &str, given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let given: String = given.chars().take(80).collect();
    let distance = |name: &&str| strsim::damerau_levenshtein(&given.to_lowercase(), name);
    match known.into_iter().min_by_key(distance) {
        Some(nearest) => format!("unknown {what} `{given}`; the nearest is `{nearest}`"),
        None => format!("unknown {what} `{given}`; there are none"),
    }
}
