//! Starts a game in a folder, from the files that are built into the program.

use std::path::Path;
use std::{fs, io};

use hitframe_core::files::Problem;
use rust_embed::RustEmbed;

use super::built_in::Files;
use crate::platform::is_built_in;

#[derive(rust_embed::Embed)]
#[folder = "blank/"]
struct BlankGame;

/// Whether a file can be changed only in a copy, which [`copy_built_in_assets`] makes.
pub fn is_read_only(path: &Path) -> bool {
    is_built_in(path)
}

/// Copies every built-in file to a folder that is new or empty. If that fails, the folder is left empty.
pub fn copy_built_in_assets(to: &Path) -> Result<(), Problem> {
    fill_folder(to, || Files::iter().try_for_each(|name| copy_file::<Files>(&name, to)))
}

/// Copies the blank game, without its sources, as [`copy_built_in_assets`] does. `rewrite` is given the folder's own
/// name and the text of `game.toml`, and returns the text to write.
pub fn copy_blank_game(to: &Path, rewrite: impl FnOnce(&str, &str) -> String) -> Result<(), Problem> {
    fill_folder(to, || {
        let mut names = BlankGame::iter().filter(|name| !name.starts_with("source/"));
        names.try_for_each(|name| copy_file::<BlankGame>(&name, to))?;
        let folder = to.canonicalize()?;
        let name = to.file_name().or(folder.file_name()).unwrap_or_default().to_string_lossy();
        let game_file = to.join("game.toml");
        fs::write(&game_file, rewrite(&name, &fs::read_to_string(&game_file)?))
    })
}

fn fill_folder(to: &Path, fill: impl FnOnce() -> io::Result<()>) -> Result<(), Problem> {
    if to.as_os_str().is_empty() {
        return Err(Problem::with_file(Path::new("the folder"), "it needs a name"));
    }
    // The folder is made first, since a path such as `new/..` leads nowhere until then.
    fs::create_dir_all(to).map_err(|error| Problem::with_file(to, error))?;
    if !to.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Problem::with_file(to, "it exists and is not an empty folder; nothing was copied"));
    }
    if let Err(error) = fill() {
        empty_folder(to);
        return Err(Problem::with_file(to, error));
    }
    Ok(())
}

fn copy_file<Source: RustEmbed>(name: &str, to: &Path) -> io::Result<()> {
    let path = to.join(name);
    fs::create_dir_all(path.parent().unwrap_or(to))?;
    fs::write(path, Source::get(name).ok_or(io::ErrorKind::NotFound)?.data)
}

/// Removes what it can. Its failures are ignored, as the caller has an earlier one to report.
fn empty_folder(folder: &Path) {
    let Ok(entries) = folder.read_dir() else { return };
    for path in entries.flatten().map(|entry| entry.path()) {
        let _ = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
    }
}
