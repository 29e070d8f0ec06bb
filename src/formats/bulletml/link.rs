//! Makes a pattern whole, by copying into it the actions, fires and bullets that it uses from other files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use hitframe_core::files::{Problem, unknown_name};
use hitframe_core::sprite::{Id, Table};

use crate::formats::spelling::find_in_any_encoding;
use crate::pattern::{Bullet, Call, Fire, Op, Pattern};

/// One pattern may copy this many commands, fires and bullets from other files.
const MAX_COPIED: usize = 10_000;

pub const NO_TOP: &str = "nothing would run: no <action> has a label that starts with `top`";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Action,
    Fire,
    Bullet,
}

impl Kind {
    fn noun(self) -> &'static str {
        match self {
            Self::Action => "action",
            Self::Fire => "fire",
            Self::Bullet => "bullet",
        }
    }
}

/// An action, a fire or a bullet of one file, by its index among those of its kind.
pub type Element = (Kind, usize);

/// A reference to a labelled element of another file.
#[derive(Debug)]
pub struct Import {
    pub pattern: String,
    pub label: String,
    pub line: usize,
}

/// One compiled file. A call whose target is a key of `imports` leads out of it.
#[derive(Debug)]
pub struct PatternFile {
    pub path: PathBuf,
    /// The line of its `<bulletml>`.
    pub line: usize,
    pub pattern: Pattern,
    pub labels: BTreeMap<(Kind, String), usize>,
    pub imports: BTreeMap<Element, Import>,
}

impl PatternFile {
    /// The names of the patterns that it refers to.
    pub fn used_patterns(&self) -> impl Iterator<Item = &str> {
        self.imports.values().map(|import| import.pattern.as_str())
    }

    /// The problem that it is for something to run this file, if it has no top action.
    pub fn lack_of_top(&self) -> Option<Problem> {
        self.pattern.tops.is_empty().then(|| Problem::on_line(&self.path, self.line, NO_TOP))
    }
}

/// Pattern files by name. One that is broken is `None`, and has been reported.
pub type PatternFiles = Table<Option<PatternFile>>;

/// Why a pattern cannot be made whole.
pub enum LinkError {
    Problem(Problem),
    /// It uses a file that is broken.
    BrokenFile,
}

/// The pattern of `own`, with all that it reaches in the other `files`.
pub fn link(own: &PatternFile, files: &PatternFiles) -> Result<Pattern, LinkError> {
    let mut linker = Linker { own, files, pattern: own.pattern.clone(), copies: BTreeMap::new(), waiting: Vec::new() };
    let counts = [
        (Kind::Action, own.pattern.actions.len()),
        (Kind::Fire, own.pattern.fires.len()),
        (Kind::Bullet, own.pattern.bullets.len()),
    ];
    if !own.imports.is_empty() {
        for (kind, count) in counts {
            for index in 0..count {
                linker.copy(own, (kind, index), index)?;
            }
        }
    }
    let mut copied = 0;
    while let Some((file, element, to)) = linker.waiting.pop() {
        copied += if element.0 == Kind::Action { file.pattern.actions[element.1].len().max(1) } else { 1 };
        if copied > MAX_COPIED {
            let cause = format!("it uses more than the limit of {MAX_COPIED} elements from other patterns");
            return Err(LinkError::Problem(Problem::on_line(&own.path, own.line, cause)));
        }
        linker.copy(file, element, to)?;
    }
    Ok(linker.pattern)
}

struct Linker<'a> {
    own: &'a PatternFile,
    files: &'a PatternFiles,
    pattern: Pattern,
    /// The index in `pattern` of each element of another file. Each is copied once, so files may use each other.
    copies: BTreeMap<(&'a PathBuf, Element), usize>,
    /// The elements that have an index in `pattern`, and are still to be copied there.
    waiting: Vec<(&'a PatternFile, Element, usize)>,
}

impl<'a> Linker<'a> {
    /// Copies an element of `file` to the index `to` in the pattern, with its calls leading to the pattern's elements.
    fn copy(&mut self, file: &'a PatternFile, (kind, index): Element, to: usize) -> Result<(), LinkError> {
        match kind {
            Kind::Action => {
                let mut ops = file.pattern.actions[index].clone();
                for op in &mut ops {
                    match op {
                        Op::Action(call) | Op::Repeat { action: call, .. } => {
                            self.redirect(file, Kind::Action, call)?
                        }
                        Op::Fire(call) => self.redirect(file, Kind::Fire, call)?,
                        Op::ChangeDirection { .. }
                        | Op::ChangeSpeed { .. }
                        | Op::Accel { .. }
                        | Op::Wait(_)
                        | Op::Vanish => {}
                    }
                }
                self.pattern.actions[to] = ops;
            }
            Kind::Fire => {
                let mut fire = file.pattern.fires[index].clone();
                self.redirect(file, Kind::Bullet, &mut fire.bullet)?;
                self.pattern.fires[to] = fire;
            }
            Kind::Bullet => {
                let mut bullet = file.pattern.bullets[index].clone();
                bullet.action = bullet.action.map(|action| self.index_of(file, (Kind::Action, action)));
                self.pattern.bullets[to] = bullet;
            }
        }
        Ok(())
    }

    fn redirect(&mut self, file: &'a PatternFile, kind: Kind, call: &mut Call) -> Result<(), LinkError> {
        let (file, index) = match file.imports.get(&(kind, call.target)) {
            Some(import) => self.follow(file, kind, import)?,
            None => (file, call.target),
        };
        call.target = self.index_of(file, (kind, index));
        Ok(())
    }

    /// The file and the index that an import of `file` names.
    fn follow(&self, file: &PatternFile, kind: Kind, import: &Import) -> Result<(&'a PatternFile, usize), LinkError> {
        let refuse = |cause| LinkError::Problem(Problem::on_line(&file.path, import.line, cause));
        let name = &import.pattern;
        let Some(other) = find_in_any_encoding(self.files, name) else {
            return Err(refuse(unknown_name("pattern", name, self.files.names().iter().map(String::as_str))));
        };
        let other = self.files[other].as_ref().ok_or(LinkError::BrokenFile)?;
        let Some(&index) = other.labels.get(&(kind, import.label.clone())) else {
            let known = other.labels.keys().filter(|key| key.0 == kind).map(|key| key.1.as_str());
            return Err(refuse(format!(
                "in the pattern `{name}`: {}",
                unknown_name(kind.noun(), &import.label, known)
            )));
        };
        if other.pattern.horizontal != file.pattern.horizontal {
            return Err(refuse(format!("this pattern and `{name}` must both have type=\"horizontal\", or neither")));
        }
        Ok((other, index))
    }

    /// The index that an element of `file` has in the pattern. One that is new there gets a place, and waits.
    fn index_of(&mut self, file: &'a PatternFile, element: Element) -> usize {
        if file.path == self.own.path {
            return element.1;
        }
        *self.copies.entry((&file.path, element)).or_insert_with(|| {
            let index = match element.0 {
                Kind::Action => push(&mut self.pattern.actions, Vec::new()),
                Kind::Fire => push(&mut self.pattern.fires, Fire::default()),
                Kind::Bullet => push(&mut self.pattern.bullets, Bullet::default()),
            };
            self.waiting.push((file, element, index));
            index
        })
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

/// Links every file. One that cannot be linked gives a placeholder, and each problem is listed once.
pub fn link_all(files: &PatternFiles, problems: &mut Vec<Problem>) -> Table<Pattern> {
    let mut patterns = Table::default();
    for (_, name, file) in files.iter() {
        let pattern = match file.as_ref().map(|file| link(file, files)) {
            Some(Ok(pattern)) => pattern,
            Some(Err(LinkError::Problem(problem))) if !problems.contains(&problem) => {
                problems.push(problem);
                Pattern::default()
            }
            _ => Pattern::default(),
        };
        patterns.add(name, pattern);
    }
    patterns
}

/// A problem for each of the patterns that guns `run` which is only for other patterns to use.
pub fn unrunnable(files: &PatternFiles, run: impl Iterator<Item = Id<Pattern>>) -> Vec<Problem> {
    let indices: BTreeSet<_> = run.map(Id::index).collect();
    indices.into_iter().filter_map(|index| files.items().get(index)?.as_ref()?.lack_of_top()).collect()
}
