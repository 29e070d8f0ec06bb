//! The `pack` command, which makes a folder to hand to a game's players.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::check::game_warnings;
use crate::formats::Assets;
use crate::pack::{Destination, GameFiles, Player, Program, pack_for_desktop, pack_for_web};
use crate::platform::{CAN_MARK_EXECUTABLE, print_warning};

#[derive(clap::Args)]
pub struct Args {
    /// The game's folder
    dir: PathBuf,
    /// A folder that is new, is empty or holds an earlier pack
    #[arg(long, value_name = "OUT")]
    out: PathBuf,
    /// The program to pack: a build of this version of Hitframe for any platform [default: this one]
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
    /// Make a web site instead, with Hitframe's web player from this folder
    #[arg(long, value_name = "PLAYER", conflicts_with = "program")]
    web: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let assets = Assets::load(&args.dir)?;
    let sources: Vec<_> = [Some(args.dir.as_path()), args.web.as_deref()].into_iter().flatten().collect();
    let destination = Destination::new(&args.out, &sources)?;
    let mut warnings = game_warnings(&assets)?;
    let game = GameFiles::of(&assets)?;
    warnings.extend(game.warnings());
    warnings.iter().for_each(print_warning);
    let result = match &args.web {
        Some(player) => for_web(args, &game, player, destination)?,
        None => for_desktop(args, &assets, &game, destination)?,
    };
    writeln!(stdout(), "{}{result}", game.report())?;
    Ok(())
}

/// Returns what to tell the maker.
fn for_web(args: &Args, game: &GameFiles, player: &Path, destination: Destination) -> Result<String> {
    let size = pack_for_web(game, &Player::read(player)?, None, destination)?.size();
    Ok(format!("Packed {size}. Put the contents of {} on any web server.", args.out.display()))
}

/// Returns what to tell the maker.
fn for_desktop(args: &Args, assets: &Assets, game: &GameFiles, destination: Destination) -> Result<String> {
    let program = args.program.as_deref().map_or_else(Program::running, Program::read)?;
    let name = program.name_for(assets);
    if !CAN_MARK_EXECUTABLE && !program.is_for_windows() {
        print_warning(format!("this system cannot mark a file as a program, so players must run `chmod +x {name}`"));
    }
    let size = pack_for_desktop(game, program, destination)?.size();
    let mut result = format!("Packed {size}. Hand on the whole folder; {} plays it.", args.out.join(name).display());
    if cfg!(debug_assertions) && args.program.is_none() {
        result += "\nThis is a development build, which is large and reads Hitframe's own art from its checkout. \
            For other machines, pack with a release build.";
    }
    Ok(result)
}
