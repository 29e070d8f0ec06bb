//! Binds the program's builds to the browser and packs the site, for `web/build`.
//!
//! It takes `KIND OUT ASSETS [GAME_WASM [EDITOR_WASM]]`. With no build, it checks the folders and writes nothing. A
//! site of the kind `game` is for one game's players, and one of the kind `hitframe` has the editor too. The kind
//! `player` is not a site, but the web player alone.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use hitframe::formats::{Assets, overlooked_files};
use hitframe::pack::{Build, Destination, GameFiles, Player, pack_for_web};
use hitframe::platform::{print_error, print_warning};
use wasm_bindgen_cli_support::Bindgen;

const PAGE_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../page");

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match run(&args) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_error(format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[PathBuf]) -> Result<()> {
    let [kind, out, assets, builds @ ..] = args else { bail!("use web/build") };
    let destination = Destination::new(out, &[assets])?;
    if kind == "player" {
        return builds.first().map_or(Ok(()), |build| write_player(build, destination));
    }
    let assets = Assets::load(assets)?;
    let game = GameFiles::of(&assets)?;
    let Some(build) = builds.first() else { return Ok(game.check_decodable()?) };
    overlooked_files(&assets.folder).iter().for_each(print_warning);
    if kind == "game" {
        game.warnings().iter().for_each(print_warning);
    }
    let editor = builds.get(1).map(|build| bind(build)).transpose()?;
    let size = pack_for_web(&game, &player(build)?, editor.as_ref(), destination)?.size();
    println!("{}Packed {size}. To try the site, open http://localhost:8000 after:", game.report());
    println!("python3 -m http.server --bind localhost --directory {}", out.display());
    Ok(())
}

fn write_player(build: &Path, destination: Destination) -> Result<()> {
    let contents = player(build)?.into_contents();
    destination.write(&contents, |_| Ok(()))?;
    println!("Wrote the web player: {}. `hitframe pack` takes its folder after --web.", contents.size());
    Ok(())
}

fn player(build: &Path) -> Result<Player> {
    Player::new(Path::new(PAGE_FOLDER), bind(build)?)
}

fn bind(build: &Path) -> Result<Build> {
    let bound = tempfile::tempdir()?;
    Bindgen::new().input_path(build).out_name("code").web(true)?.remove_name_section(true).generate(bound.path())?;
    Ok(Build { script: fs::read(bound.path().join("code.js"))?, wasm: fs::read(bound.path().join("code_bg.wasm"))? })
}
