//! Loads one pattern without the rest of its game, and finds the patterns that it uses.

use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;
use hitframe_core::sprite::Table;

use super::compile::compile_pattern;
use super::link::{LinkError, PatternFile, PatternFiles, link};
use crate::formats::enclosing_game::is_game;
use crate::formats::file::read_text;
use crate::formats::kind::AssetKind;
use crate::formats::listing::{list_files, list_files_below, or_here, stem};
use crate::formats::spelling::look_alike;
use crate::pattern::Pattern;
use crate::platform::canonical_path;

/// Loads a pattern. One that other patterns use needs no top action.
pub fn load_pattern(path: &Path) -> Result<Pattern, Problem> {
    let own = read(path)?;
    let name = stem(path);
    let uses_it = |(_, other): &(String, PathBuf)| {
        read(other).is_ok_and(|other| other.used_patterns().any(|used| look_alike(used, &name)))
    };
    if let Some(mut problem) = own.lack_of_top()
        && !neighbours(path)?.iter().any(uses_it)
    {
        problem.cause += ", and no other pattern uses this one";
        return Err(problem);
    }
    link_with_neighbours(own)
}

fn read(path: &Path) -> Result<PatternFile, Problem> {
    compile_pattern(path, &read_text(path)?)
}

fn link_with_neighbours(own: PatternFile) -> Result<Pattern, Problem> {
    if own.imports.is_empty() {
        return Ok(own.pattern);
    }
    let neighbours = neighbours(&own.path)?;
    let mut wanted: Vec<_> = own.used_patterns().map(str::to_owned).collect();
    // Every name is entered, for the message about a mistyped one. Only the files that are used are read.
    let mut files: PatternFiles = Table::default();
    let own_id = files.add(stem(&own.path), Some(own));
    let mut unread = Vec::new();
    for (name, path) in neighbours {
        if files.find(&name).is_none() {
            unread.push((files.add(name, None), path));
        }
    }
    while let Some(name) = wanted.pop() {
        for (id, path) in unread.extract_if(.., |(_, path)| look_alike(&stem(path), &name)) {
            let file = read(&path)?;
            wanted.extend(file.used_patterns().map(str::to_owned));
            files[id] = Some(file);
        }
    }
    let linked = files[own_id].as_ref().map(|own| link(own, &files));
    match linked {
        Some(Ok(pattern)) => Ok(pattern),
        Some(Err(LinkError::Problem(problem))) => Err(problem),
        Some(Err(LinkError::BrokenFile)) | None => unreachable!("every file that is used has been read"),
    }
}

/// The names and paths of the patterns that a file can use: those of its game, or else those in its folder.
fn neighbours(path: &Path) -> Result<Vec<(String, PathBuf)>, Problem> {
    let kind = AssetKind::Pattern;
    let is_a_games =
        |folder: &&Path| folder.ends_with(kind.folder()) && folder.parent().map(or_here).is_some_and(is_game);
    // The path as it was given is tried first, so that problems are named as the user would name them.
    let real = canonical_path(path).unwrap_or_default();
    match path.ancestors().chain(real.ancestors()).find(is_a_games) {
        Some(folder) => list_files_below(folder, kind.extension()),
        None => list_files(or_here(path.parent().unwrap_or(Path::new(""))), kind.extension()),
    }
}
