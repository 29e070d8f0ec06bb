//! The `new` command, which starts a game in a folder: a copy of the built-in one, or a blank one.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::Result;
use toml_writer::ToTomlValue;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::formats::{MAX_ID_LENGTH, title_from_name};
use crate::platform::{copy_blank_game, copy_built_in_assets};

/// These stand in the blank game's `game.toml`. They stay if the folder's name has no letter or digit.
const BLANK_TITLE: &str = "\"My Game\"";
const BLANK_ID: &str = "\"my-game\"";

#[derive(clap::Args)]
pub struct Args {
    /// A folder that is new or empty
    dir: PathBuf,
    /// Start a small game of your own, named after the folder, in place of a copy of Hitframe's
    #[arg(long)]
    blank: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let dir = args.dir.display();
    if args.blank {
        copy_blank_game(&args.dir, named)?;
        writeln!(
            stdout(),
            "Made a game in {dir}. Play it with --assets {dir}, and change it with: hitframe edit --assets {dir}"
        )?;
    } else {
        copy_built_in_assets(&args.dir)?;
        writeln!(stdout(), "Copied the assets to {dir}. Use them with --assets {dir}")?;
    }
    Ok(())
}

/// The text of the game file, with a title and an id made from the folder's name.
fn named(folder: &str, game_file: &str) -> String {
    let id = id_from(folder);
    if id.is_empty() {
        return game_file.to_owned();
    }
    game_file.replacen(BLANK_ID, &id.to_toml_value(), 1).replacen(
        BLANK_TITLE,
        &title_from_name(folder).to_toml_value(),
        1,
    )
}

/// Accents are dropped. Any other letter outside ASCII is written as its number, so that such names still differ.
fn id_from(folder: &str) -> String {
    let spell = |letter: char| match letter {
        _ if letter.is_ascii_alphanumeric() => letter.to_string(),
        _ if letter.is_alphanumeric() => format!("{:x}", u32::from(letter)),
        _ => " ".to_owned(),
    };
    let spelled: String = folder.to_lowercase().nfd().filter(|&mark| !is_combining_mark(mark)).map(spell).collect();
    spelled.split_whitespace().collect::<Vec<_>>().join("-").chars().take(MAX_ID_LENGTH).collect()
}
