//! Reads TOML so that every mistake is reported with its line. Sprite files are read with it, and a game can read its
//! own data files the same way.
//!
//! A value that is wrong or missing records a problem and gives a placeholder, so that reading goes on and finds the
//! rest. A file with any problem gives no result, so no placeholder gets out. A key that nobody asks for is a problem.
//!
//! ```
//! use hitframe_core::files::document::{Fields, parse_toml};
//!
//! let read_hp = |file: &Fields| file.need("hp").whole(1..=999);
//! assert_eq!(parse_toml("bat.toml".as_ref(), "format = 1\nhp = 3", read_hp), Ok(3));
//!
//! let problems = parse_toml("bat.toml".as_ref(), "format = 1\nhp = 0", read_hp).unwrap_err();
//! assert_eq!(problems.to_string(), "bat.toml:2: `hp` needs a whole number from 1 to 999, not `0`");
//! ```

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use glam::{UVec2, Vec2};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Problem, Problems, check_text_length, unknown_name};
use crate::geom::Rect;
use crate::sprite::{Datum, MAX_DATUM};

const FORMAT: i64 = 1;
const MAX_PROBLEMS: usize = 100;
/// The limit on any coordinate, on either side of zero.
pub const MAX_COORDINATE: f32 = 1e6;

/// Parses the text of the file at `path`, checks its `format`, and gives its top-level table to `read`.
pub fn parse_toml<T>(path: &Path, text: &str, read: impl FnOnce(&Fields) -> T) -> Result<T, Problems> {
    check_text_length(path, text.len())?;
    let root = parse_table(path, text)?;
    check_format(path, text, &root)?;
    let document = Document { path, text, problems: RefCell::default() };
    let result =
        read(&Fields { document: &document, table: Some(&root), offset: 0, asked: RefCell::new(vec!["format"]) });
    let mut problems = document.problems.into_inner();
    if problems.is_empty() {
        return Ok(result);
    }
    problems.sort_by_key(|problem| problem.line);
    Err(problems.into_iter().collect())
}

/// Gives the top-level table, or the first error of syntax.
fn parse_table<'a>(path: &Path, text: &'a str) -> Result<DeTable<'a>, Problem> {
    let (root, errors) = DeTable::parse_recoverable(text);
    let root = root.into_inner();
    for error in errors {
        let offset = error.span().map_or(0, |span| span.start);
        if root.get("image").is_some_and(|image| is_windows_path(text, image, offset)) {
            continue;
        }
        let mut problem = Problem::at(path, text.as_bytes(), offset, error.message());
        if text.lines().nth(problem.line.unwrap_or(1) - 1).is_some_and(|line| line.contains('\u{a0}')) {
            problem.cause += "; the line has a no-break space, which TOML does not take for a space";
        }
        return Err(problem);
    }
    Ok(root)
}

/// Whether a syntax error at `offset` is only a backslash in a complete string, which [`Value::file_path`] can read.
fn is_windows_path(text: &str, value: &Spanned<DeValue>, offset: usize) -> bool {
    let typed = &text[value.span()];
    value.span().contains(&offset) && typed.contains('\\') && typed.len() > 2 && typed.ends_with('"')
}

fn check_format(path: &Path, text: &str, root: &DeTable) -> Result<(), Problem> {
    let format = root.get("format");
    let cause = match format.and_then(|format| integer(format.get_ref())) {
        Some(FORMAT) => return Ok(()),
        Some(newer @ FORMAT..) => format!("format {newer} is newer than this Hitframe, which reads format {FORMAT}"),
        _ => format!("the file needs `format = {FORMAT}`, with no quotes"),
    };
    Err(Problem::at(path, text.as_bytes(), format.map_or(0, |format| format.span().start), cause))
}

fn integer(value: &DeValue) -> Option<i64> {
    value.as_integer().and_then(|integer| i64::from_str_radix(integer.as_str(), integer.radix()).ok())
}

struct Document<'a> {
    path: &'a Path,
    text: &'a str,
    problems: RefCell<Vec<Problem>>,
}

impl Document<'_> {
    fn report(&self, offset: usize, cause: impl FnOnce() -> String) {
        let mut problems = self.problems.borrow_mut();
        let cause = match problems.len() {
            ..MAX_PROBLEMS => cause(),
            MAX_PROBLEMS => format!("more problems follow these {MAX_PROBLEMS}"),
            _ => return,
        };
        problems.push(Problem::at(self.path, self.text.as_bytes(), offset, cause));
    }
}

/// A table with fixed keys. When it is dropped, it reports the keys that nobody asked for.
pub struct Fields<'a> {
    document: &'a Document<'a>,
    /// This is `None` once the table has been reported as missing or of the wrong type.
    table: Option<&'a DeTable<'a>>,
    offset: usize,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Fields<'a> {
    /// The value of a key that may be absent.
    pub fn get(&self, key: &'static str) -> Option<Value<'a>> {
        self.asked.borrow_mut().push(key);
        self.table?.get(key).map(|value| Value::new(self.document, key, value))
    }

    /// The value of a key that must be there.
    pub fn need(&self, key: &'static str) -> Value<'a> {
        self.get(key).unwrap_or_else(|| {
            self.refuse(format!("`{key}` is missing"));
            Value { document: self.document, key, raw: None, span: self.offset..self.offset }
        })
    }

    /// The items of an optional list.
    pub fn each(&self, key: &'static str) -> impl Iterator<Item = Value<'a>> + use<'a> {
        self.get(key).into_iter().flat_map(|list| list.items())
    }

    /// The entries of an optional table whose keys are names.
    pub fn each_named(&self, key: &'static str) -> impl Iterator<Item = (&'a str, Value<'a>)> + use<'a> {
        self.get(key).into_iter().flat_map(|table| table.entries())
    }

    /// The number at an optional key.
    pub fn number_or(&self, key: &'static str, default: f32, range: RangeInclusive<f32>) -> f32 {
        self.get(key).map_or(default, |value| value.number(range))
    }

    /// The whole number at an optional key.
    pub fn whole_or(&self, key: &'static str, default: u32, range: RangeInclusive<u32>) -> u32 {
        self.get(key).map_or(default, |value| value.whole(range))
    }

    /// The flag at an optional key, which is false when it is absent.
    pub fn flag(&self, key: &'static str) -> bool {
        self.get(key).and_then(|value| value.expect("true or false", DeValue::as_bool)).unwrap_or(false)
    }

    /// The word at an optional key, as [`Value::choice`] reads it.
    pub fn choice_or_default<T: Copy + Default>(&self, key: &'static str, choices: &[(&str, T)]) -> T {
        self.get(key).map_or_else(T::default, |value| value.choice(choices))
    }

    /// Reports a problem with the table as a whole.
    pub fn refuse(&self, cause: impl ToString) {
        if self.table.is_some() {
            self.document.report(self.offset, || cause.to_string());
        }
    }

    /// Reports a problem at a [`Value::offset`] of this file, and works out the cause only if it will be shown.
    pub fn refuse_at(&self, offset: usize, cause: impl FnOnce() -> String) {
        self.document.report(offset, cause);
    }

    /// A problem at a [`Value::offset`] of this file, for a check that has to wait for other files.
    pub fn problem_at(&self, offset: usize, cause: String) -> Problem {
        Problem::at(self.document.path, self.document.text.as_bytes(), offset, cause)
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        let asked = self.asked.get_mut();
        for key in self.table.into_iter().flat_map(DeTable::keys).filter(|key| !asked.contains(&&**key.get_ref())) {
            self.document.report(key.span().start, || unknown_name("key", key.get_ref(), asked.iter().copied()));
        }
    }
}

/// One value in a file. Each way of reading it reports a problem, and gives a placeholder, if it is something else.
pub struct Value<'a> {
    document: &'a Document<'a>,
    /// The key of the value, or of the list that it is in.
    key: &'a str,
    /// This is `None` once the value has been reported as missing.
    raw: Option<&'a DeValue<'a>>,
    span: Range<usize>,
}

impl<'a> Value<'a> {
    fn new(document: &'a Document<'a>, key: &'a str, value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { document, key, raw: Some(value.get_ref()), span: value.span() }
    }

    /// The byte of the file's text at which the value starts.
    pub fn offset(&self) -> usize {
        self.span.start
    }

    /// Reports a problem at this value.
    pub fn refuse(&self, cause: impl ToString) {
        self.refuse_with(|| cause.to_string());
    }

    /// Reports a problem at this value, and works out the cause only if it will be shown.
    pub fn refuse_with(&self, cause: impl FnOnce() -> String) {
        if self.raw.is_some() {
            self.document.report(self.span.start, cause);
        }
    }

    /// A problem at this value, for a check that has to wait for other files.
    pub fn problem(&self, cause: String) -> Problem {
        Problem::at(self.document.path, self.document.text.as_bytes(), self.span.start, cause)
    }

    fn expect<T>(&self, wanted: impl std::fmt::Display, read: impl FnOnce(&'a DeValue<'a>) -> Option<T>) -> Option<T> {
        let value = read(self.raw?);
        if value.is_none() {
            let typed = self.document.text[self.span.clone()].lines().next().unwrap_or_default();
            self.refuse_with(|| format!("`{}` needs {wanted}, not `{typed:.60}`", self.key));
        }
        value
    }

    /// The value as a table with fixed keys.
    pub fn fields(&self) -> Fields<'a> {
        let table = self.expect("a table", DeValue::as_table);
        Fields { document: self.document, table, offset: self.span.start, asked: RefCell::default() }
    }

    /// The value as a table whose keys are names.
    pub fn entries(&self) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        let document = self.document;
        let entries = self.expect("a table", DeValue::as_table).into_iter().flatten();
        entries.map(move |(key, value)| (&**key.get_ref(), Self::new(document, key.get_ref(), value)))
    }

    /// Whether the value is a list. Asking reports nothing.
    pub fn is_list(&self) -> bool {
        self.raw.is_some_and(DeValue::is_array)
    }

    /// The items of a list.
    pub fn items(&self) -> impl Iterator<Item = Self> + use<'a> {
        let (document, key) = (self.document, self.key);
        self.expect("a list", DeValue::as_array).into_iter().flatten().map(move |item| Self::new(document, key, item))
    }

    /// The items of a list that must not be empty.
    pub fn at_least_one(&self) -> impl Iterator<Item = Self> + use<'a> {
        if self.raw.and_then(DeValue::as_array).is_some_and(|list| list.is_empty()) {
            self.refuse(format!("`{}` needs at least one entry", self.key));
        }
        self.items()
    }

    /// The value as text.
    pub fn text(&self) -> Option<&'a str> {
        self.expect("text in quotes", DeValue::as_str)
    }

    /// The value as text, with an empty placeholder.
    pub fn string(&self) -> String {
        self.text().unwrap_or_default().to_owned()
    }

    /// The lines of a text that are not blank, trimmed, each with a value at which to report its problems.
    pub fn lines(&self) -> impl Iterator<Item = (&'a str, Self)> + use<'a> {
        let typed = self.text().map_or("", |_| &self.document.text[self.span.clone()]);
        let (document, key, raw, mut end) = (self.document, self.key, self.raw, self.span.start);
        typed.split_inclusive('\n').filter_map(move |line| {
            let span = end..end + line.len();
            end = span.end;
            let line = line.trim().trim_matches(['\'', '"']).trim();
            (!line.is_empty()).then_some((line, Self { document, key, raw, span }))
        })
    }

    /// A path with `/` between folders. People type `"art\tank.png"` without meaning an escape, so a lone backslash
    /// always separates folders.
    pub fn file_path(&self) -> Option<String> {
        let (text, typed) = (self.text()?, self.document.text[self.span.clone()].trim_matches('"'));
        // An escape such as `\u00e9` is meant as one, since it gives a letter that was not typed.
        let escaped_on_purpose = !text.is_ascii() && !typed.contains(|c: char| !c.is_ascii());
        let path = if typed.contains('\\') && !typed.starts_with('\'') && !escaped_on_purpose { typed } else { text };
        Some(path.replace(r"\\", "/").replace('\\', "/"))
    }

    /// The path of an image from this file's folder, and the size that `measure` gives for it.
    pub fn image(&self, measure: impl FnOnce(&Path) -> Result<Option<UVec2>, Problem>) -> (String, Option<UVec2>) {
        let Some(relative) = self.file_path() else { return (String::new(), None) };
        let size = measure(&self.document.path.with_file_name(&relative)).unwrap_or_else(|problem| {
            self.refuse(format!("image {problem}"));
            None
        });
        (relative, size)
    }

    /// The choice whose word the value is, in any letter case.
    pub fn choice<T: Copy + Default>(&self, choices: &[(&str, T)]) -> T {
        let Some(given) = self.text() else { return T::default() };
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(given));
        found.map(|&(_, choice)| choice).unwrap_or_else(|| {
            self.refuse_with(|| unknown_name(self.key, given, choices.iter().map(|&(name, _)| name)));
            T::default()
        })
    }

    /// A whole number within `range`.
    pub fn whole(&self, range: RangeInclusive<u32>) -> u32 {
        let wanted = format_args!("a whole number from {} to {}", range.start(), range.end());
        let read = |raw| real(raw).filter(|number| number.fract() == 0.0 && *number >= 0.0).map(|number| number as u32);
        self.expect(wanted, |raw| read(raw).filter(|whole| range.contains(whole))).unwrap_or(*range.start())
    }

    /// A number within `range`.
    pub fn number(&self, range: RangeInclusive<f32>) -> f32 {
        let wanted = format_args!("a number from {} to {}", range.start(), range.end());
        let read = |raw| real(raw).map(|number| number as f32).filter(|number| range.contains(number));
        self.expect(wanted, read).unwrap_or(1.0_f32.clamp(*range.start(), *range.end()))
    }

    /// A number above 0 and at most [`MAX_COORDINATE`].
    pub fn positive(&self) -> f32 {
        let read =
            |raw| real(raw).map(|number| number as f32).filter(|&number| number > 0.0 && number <= MAX_COORDINATE);
        self.expect(format_args!("a number above 0 and at most {MAX_COORDINATE}"), read).unwrap_or(1.0)
    }

    /// A number within [`MAX_COORDINATE`] of zero.
    pub fn coordinate(&self) -> f32 {
        self.number(-MAX_COORDINATE..=MAX_COORDINATE)
    }

    /// A list of just `N` items. `form` shows them, as in `[x, y]`.
    pub fn tuple<const N: usize>(&self, form: &str) -> Option<[Self; N]> {
        let items =
            self.expect(format_args!("the {N} numbers {form}"), |raw| raw.as_array().filter(|list| list.len() == N))?;
        Some(std::array::from_fn(|index| Self::new(self.document, self.key, &items[index])))
    }

    /// A rectangle written as `[x, y, width, height]`.
    pub fn area(&self) -> Rect {
        let sides = |[x, y, width, height]: [Self; 4]| {
            [x.coordinate(), y.coordinate(), width.number(0.0..=MAX_COORDINATE), height.number(0.0..=MAX_COORDINATE)]
        };
        Rect::from_xywh(self.tuple("[x, y, width, height]").map_or([1.0; 4], sides))
    }

    /// A rectangle `[x, y, width, height]` of whole pixels, which must lie within the `image` if its size is known.
    pub fn image_area(&self, image: Option<UVec2>) -> [u32; 4] {
        let Some([x, y, width, height]) = self.tuple("[x, y, width, height]") else { return [0; 4] };
        let max = MAX_COORDINATE as u32;
        let source = [x.whole(0..=max), y.whole(0..=max), width.whole(1..=max), height.whole(1..=max)];
        let [x, y, width, height] = source;
        if let Some(image) = image.filter(|image| x + width > image.x || y + height > image.y) {
            self.refuse(format!("source {source:?} reaches outside the image, which is {} x {}", image.x, image.y));
        }
        source
    }

    /// A number, text, a flag, or a list of such values. A wrong one gives `None`.
    pub fn datum(&self) -> Option<Datum> {
        match self.raw? {
            DeValue::String(text) => Some(Datum::Text(text.to_string())),
            DeValue::Boolean(flag) => Some(Datum::Flag(*flag)),
            DeValue::Array(_) => Some(Datum::List(self.items().filter_map(|item| item.datum()).collect())),
            DeValue::Integer(_) | DeValue::Float(_) => {
                let read = |raw| real(raw).filter(|number| number.abs() <= MAX_DATUM);
                self.expect(format_args!("a number within {MAX_DATUM} of zero"), read).map(Datum::Number)
            }
            _ => self.expect("a number, text in quotes, true or false, or a list", |_| None),
        }
    }

    /// A point written as `[x, y]`.
    pub fn point(&self) -> Vec2 {
        self.tuple("[x, y]").map_or(Vec2::ONE, |pair| pair.map(|value| value.coordinate()).into())
    }
}

fn real(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => integer(value).map(|integer| integer as f64),
    }
}
