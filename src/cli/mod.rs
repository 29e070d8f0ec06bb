//! The command line, one file for each command.

mod check;
#[cfg(feature = "editor")]
mod edit;
mod export;
mod import;
mod new;
mod output;
mod pack;
mod packed;
mod pattern;
mod play;
mod replay;
mod simulate;
mod size;
#[cfg(feature = "sound")]
mod sound_check;
mod summary;
mod wrong_call;

use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::wrong_call::WrongCall;
use crate::pack::{NOTICES, packed_game};
use crate::platform::{default_assets, print_error};
use crate::sim::{MAX_BULLETS, SetupError};

/// A vertical shoot-'em-up about reading the animation. With no command, it plays.
#[derive(Parser)]
#[command(name = "hitframe", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    /// Start the stress test, with this many live bullets
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_BULLETS as i64), conflicts_with = "play")]
    stress: Option<u32>,
    /// The folder of sprites, stages and other data [default: assets/ beside the program or in its checkout, or the built-in copy]
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Edit sprites and their boxes, terrain, stages, enemies and bullet patterns
    #[cfg(feature = "editor")]
    Edit(edit::Args),
    /// Make a sprite or terrain from a file of Aseprite, TexturePacker or Tiled, or a plain picture
    Import(import::Args),
    /// Start a game in a folder: a copy of the built-in one, or a blank one
    New(new::Args),
    /// Validate a data file, an asset folder or a folder of sprites, and list every problem
    Check(check::Args),
    /// Make a folder or a web site that plays a game, to hand to its players
    Pack(pack::Args),
    /// Print a sprite as JSON for other engines, or export a whole folder
    Export(export::Args),
    /// Play with the autopilot and no window, and print the result as JSON
    Simulate(simulate::Args),
    /// Play a replay, or verify it
    Replay(replay::Args),
    /// Print a script of completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Preview a BulletML file, or print its shots
    Pattern(pattern::Args),
    /// Print the licences of this program and of all that is built into it
    Notices,
}

/// Runs the `hitframe` program. The status is 0 when done, 1 for bad input and 2 for a wrong call.
pub fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => report(&error),
    }
}

fn run() -> anyhow::Result<()> {
    let packed_game = packed_game()?;
    let is_packed = packed_game.is_some();
    let Cli { command, play, stress, assets } =
        if is_packed { Cli::from_arg_matches(&packed::parse(Cli::command()))? } else { Cli::parse() };
    if command.is_some() && (play != play::Args::default() || stress.is_some()) {
        Cli::command().error(clap::error::ErrorKind::ArgumentConflict, "a command's flags go after its name").exit();
    }
    let assets = packed_game.or(assets).unwrap_or_else(default_assets);
    match command {
        None => play::run(&play, stress, &assets, is_packed),
        #[cfg(feature = "editor")]
        Some(Command::Edit(args)) => edit::run(&args, &assets),
        Some(Command::Import(args)) => import::run(&args),
        Some(Command::New(args)) => new::run(&args),
        Some(Command::Check(args)) => check::run(&args, &assets),
        Some(Command::Pack(args)) => pack::run(&args),
        Some(Command::Export(args)) => export::run(&args, &assets),
        Some(Command::Simulate(args)) => simulate::run(&args, &assets),
        Some(Command::Replay(args)) => replay::run(&args, &assets, is_packed),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Pattern(args)) => pattern::run(&args, &assets),
        Some(Command::Notices) => Ok(std::io::stdout().write_all(NOTICES.as_bytes())?),
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hitframe", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

/// Prints an error, and gives the exit status for it.
fn report(error: &anyhow::Error) -> ExitCode {
    // The reader of standard output has seen enough, as `head` does.
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    print_error(format!("{error:#}"));
    ExitCode::from(if error.is::<SetupError>() || error.is::<WrongCall>() { 2 } else { 1 })
}
