//! The command line of a packed game, which keeps only what is of use to a player.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, Command};

use crate::pack::STAMP;

const PLAYERS_COMMANDS: [&str; 3] = ["simulate", "replay", "notices"];
const MAKERS_FLAGS: [&str; 3] = ["assets", "boxes", "stress"];

/// Parses the arguments, or ends the program with the reason why not.
pub fn parse(full: Command) -> ArgMatches {
    let mut parser = full
        .about("With no command, it plays the game.")
        // The compiler must keep the stamp in one piece, for `pack` to find it in this program's file.
        .after_help(std::hint::black_box(STAMP))
        .mut_args(|arg| {
            let is_for_makers = MAKERS_FLAGS.contains(&arg.get_id().as_str());
            arg.hide(is_for_makers)
        })
        .mut_subcommands(|command| {
            if PLAYERS_COMMANDS.contains(&command.get_name()) {
                return command;
            }
            // Its help, or asking for a missing argument, would suggest that the command works.
            let help = refusal(command.get_name());
            command.hide(true).override_help(help).mut_args(|arg| arg.required(false))
        });
    let matches = parser.get_matches_mut();
    if let Some(part) = makers_part(&matches) {
        parser.error(ErrorKind::InvalidSubcommand, refusal(&part)).exit();
    }
    matches
}

fn refusal(part: &str) -> String {
    format!("this is a packed game, so it has no `{part}`. That is for making games, with Hitframe itself")
}

fn makers_part(matches: &ArgMatches) -> Option<String> {
    if let Some(command) = matches.subcommand_name().filter(|name| !PLAYERS_COMMANDS.contains(name)) {
        return Some(command.to_owned());
    }
    let is_given = |flag: &&str| matches.value_source(flag) == Some(ValueSource::CommandLine);
    MAKERS_FLAGS.into_iter().find(is_given).map(|flag| format!("--{flag}"))
}
