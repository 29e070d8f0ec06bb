//! The command line, one file for each command.

mod check;
mod export;
mod pattern;
mod play;
mod simulate;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::formats::Problems;
use crate::sim::SetupError;

/// A vertical shoot-'em-up about reading the animation. With no command, it plays.
#[derive(Parser)]
#[command(name = "hitframe", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    /// The folder of sprites, stages and other data [default: the checkout's assets/]
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Validate a sprite file or an asset folder, and list every problem
    Check(check::Args),
    /// Print a sprite as JSON, for other engines
    Export(export::Args),
    /// Play with the autopilot and no window, and print the result as JSON
    Simulate(simulate::Args),
    /// Preview a BulletML file, or print its shots
    Pattern(pattern::Args),
}

/// Runs the `hitframe` program. The status is 0 when done, 1 for bad input and 2 for a wrong call.
pub fn main() -> ExitCode {
    let Cli { command, play, assets } = Cli::parse();
    if command.is_some() && play != play::Args::default() {
        Cli::command().error(clap::error::ErrorKind::ArgumentConflict, "a command's flags go after its name").exit();
    }
    let assets = assets.unwrap_or_else(|| PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("assets"));
    let result = match command {
        None => play::run(&play, &assets),
        Some(Command::Check(args)) => check::run(&args, &assets),
        Some(Command::Export(args)) => export::run(&args, &assets),
        Some(Command::Simulate(args)) => simulate::run(&args, &assets),
        Some(Command::Pattern(args)) => pattern::run(&args, &assets),
    };
    result.map_or_else(|error| report(&error), |()| ExitCode::SUCCESS)
}

fn report(error: &anyhow::Error) -> ExitCode {
    // The reader of standard output has seen enough, as `head` does.
    if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    match error.downcast_ref::<Problems>() {
        Some(Problems(problems)) => problems.iter().for_each(|problem| eprintln!("error: {problem}")),
        None => eprintln!("error: {error:#}"),
    }
    ExitCode::from(if error.is::<SetupError>() { 2 } else { 1 })
}
