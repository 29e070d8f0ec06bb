//! Lists the files of one type in a folder, with or without its subfolders.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;

use crate::platform::{BUILT_IN, canonical_path, list_folder, list_subfolders};

/// How many levels of subfolders are read below a folder such as `enemies/`.
pub const MAX_SUBFOLDER_DEPTH: usize = 4;

/// Whether the path has this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The name of the thing that a file defines, which is the file's name without its extension.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A page holds the fallbacks in a real subfolder, which is none of the game's own.
fn is_hidden(path: &Path) -> bool {
    stem(path).starts_with('.') || path.ends_with(BUILT_IN)
}

/// The names and paths of the files of one type directly in a folder, in order of name. Hidden files are passed over.
pub fn list_files(folder: &Path, extension: &str) -> Result<Vec<(String, PathBuf)>, Problem> {
    list_files_with(folder, |path| has_extension(path, extension))
}

fn list_files_with(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Result<Vec<(String, PathBuf)>, Problem> {
    let paths = list_folder(folder).map_err(|error| Problem::with_file(folder, error))?;
    let wanted = paths.into_iter().filter(|path| is_wanted(path) && !is_hidden(path));
    let mut files: Vec<_> = wanted.map(|path| (stem(&path), path)).collect();
    files.sort();
    Ok(files)
}

/// Lists as [`list_files`] does, with the subfolders' files too. Of two files of one name, the one that the game uses
/// comes first.
pub fn list_files_below(folder: &Path, extension: &str) -> Result<Vec<(String, PathBuf)>, Problem> {
    let mut files = walk(folder, |path| has_extension(path, extension), &mut Vec::new())?;
    files.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(files)
}

/// The names and paths of the wanted files in and below a folder, level by level, and within a level in order of folder
/// and then of name. Each subfolder that is too deep or cannot be read adds a warning.
pub(super) fn walk(
    folder: &Path,
    is_wanted: impl Fn(&Path) -> bool,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<(String, PathBuf)>, Problem> {
    let mut files = list_files_with(folder, &is_wanted)?;
    // No link is followed to a folder that has been read already, or to one that holds `folder`.
    let mut visited: BTreeSet<_> = real_path(folder).ancestors().map(Path::to_owned).collect();
    let mut level = visible_subfolders(folder);
    for _ in 0..MAX_SUBFOLDER_DEPTH {
        let mut next_level = Vec::new();
        for subfolder in level {
            if !visited.insert(real_path(&subfolder)) {
                continue;
            }
            match list_files_with(&subfolder, &is_wanted) {
                Ok(found) => files.extend(found),
                Err(problem) => warnings.push(problem),
            }
            next_level.extend(visible_subfolders(&subfolder));
        }
        level = next_level;
    }
    for subfolder in level.iter().filter(|subfolder| !visited.contains(&real_path(subfolder))) {
        let cause = format!("it is not read, as subfolders may be only {MAX_SUBFOLDER_DEPTH} deep");
        warnings.push(Problem::with_file(subfolder, cause));
    }
    Ok(files)
}

/// A folder that cannot be read has none here. Listing its files reports why.
fn visible_subfolders(folder: &Path) -> Vec<PathBuf> {
    let mut subfolders = list_subfolders(folder).unwrap_or_default();
    subfolders.retain(|subfolder| !is_hidden(subfolder));
    subfolders.sort();
    subfolders
}

/// The path with its links followed. The built-in assets have no links, and keep their paths.
pub(super) fn real_path(path: &Path) -> PathBuf {
    canonical_path(path).unwrap_or_else(|_| path.to_owned())
}

/// The path of `file` from `folder`, with `/` between its parts, if the file lies in or below that folder. The two may
/// be spelled in different ways, such as one relative and one absolute.
pub fn path_within(folder: &Path, file: &Path) -> Option<String> {
    let folder = real_path(folder);
    let is_the_folder = |ancestor: &&Path| real_path(&ancestor.join(".")) == folder;
    [file.to_owned(), real_path(file)].iter().find_map(|file| {
        let rest = file.strip_prefix(file.ancestors().skip(1).find(is_the_folder)?).ok()?;
        (!rest.iter().any(|part| part == "..")).then(|| with_slashes(rest))
    })
}

/// The folder, or `.` in place of the empty path that is the parent of a bare file name.
pub(super) fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// A relative path as text, with `/` between its parts on every platform.
pub(super) fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
