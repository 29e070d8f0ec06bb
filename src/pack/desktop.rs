//! A pack for the desktop: the program, the notices, and the game in `assets/`.

use anyhow::{Context, Result, ensure};

use super::contents::Contents;
use super::destination::Destination;
use super::game_files::GameFiles;
use super::manifest::ASSETS;
use super::notices::{NOTICES_FILE, notices_for};
use super::program::Program;
use crate::formats::{Assets, read_bytes};
use crate::platform::is_fallback;

/// Returns what it wrote.
pub fn pack_for_desktop(game: &GameFiles, program: Program, destination: Destination) -> Result<Contents> {
    let name = program.name_for(game.assets);
    let mut contents = Contents::default();
    contents.add(&name, program.bytes);
    contents.program = Some(name);
    contents.add(NOTICES_FILE, notices_for(game)?);
    // The program has the built-in files already.
    for (name, file) in game.needed.iter().filter(|(_, file)| !is_fallback(file)) {
        contents.add(format!("{ASSETS}/{name}"), read_bytes(file)?);
    }
    contents.folders = game.folders().map(|name| format!("{ASSETS}/{name}")).collect();
    destination.write(&contents, |pack| {
        let copy = Assets::load(&pack.join(ASSETS)).context("the game does not load from its packed files alone")?;
        ensure!(copy.rulebook == game.assets.rulebook, "the game's files changed while they were being packed");
        Ok(())
    })?;
    Ok(contents)
}
