//! A game that has its own title, icon and saves.

use std::fs;
use std::process::Command;

use crate::commands::{hitframe, outcome};
use crate::folder::Folder;
use crate::window::{Game, eventually};

fn with_keys(folder: Folder, keys: &str) -> Folder {
    folder.edited("game.toml", "format = 1", &format!("format = 1\n{keys}"))
}

#[test]
fn a_wrong_key_of_the_games_identity_is_an_error_with_its_line() {
    let many = format!("credits = [{}]", "{ role = 'a', name = 'b' },".repeat(8));
    for (keys, cause) in [
        ("id = '../other'", "`id` needs from 1 to 64 lower-case letters"),
        ("id = ''", "`id` needs from 1 to 64"),
        ("icon = 'icon.ico'", "`icon` needs the path of a PNG file"),
        ("help = [{ title = 'Fly', tips = [] }]", "`tips` needs at least one entry"),
        (&many, "more credits than the limit of 7"),
    ] {
        let problems = with_keys(Folder::fixture(), keys).load().unwrap_err();
        assert!(
            problems.len() == 1 && problems[0].line.is_some() && problems[0].cause.starts_with(cause),
            "{problems}"
        );
    }
}

#[test]
fn a_title_needs_no_logo_and_a_missing_logo_or_icon_is_reported() {
    let folder = with_keys(Folder::copy_of("assets"), "title = 'Crab Attack'");
    fs::remove_file(folder.path("sprites/interface/logo.toml")).unwrap();
    let check = |folder: &Folder| outcome(hitframe("check").arg(folder.path("")));
    assert_eq!(check(&folder).0, 0);
    let folder = with_keys(folder, "icon = 'crab.png'");
    assert!(check(&folder).2.contains("crab.png"));
    assert!(check(&with_keys(folder, "logo = 'claw'")).2.contains("claw.toml"));
}

#[test]
fn a_program_plays_the_game_that_lies_beside_it() {
    let (game, folder) = (Folder::fixture(), Folder::empty());
    let expected = outcome(hitframe("simulate --ticks 200 --assets").arg(game.path("")));
    fs::rename(game.path(""), folder.path("assets")).unwrap();
    let program = folder.path("crab");
    fs::copy(env!("CARGO_BIN_EXE_hitframe"), &program).unwrap();
    // Another test's child may hold the new file open for a moment, and it cannot run until then.
    let output =
        eventually("the copy to run", || Command::new(&program).args(["simulate", "--ticks", "200"]).output().ok());
    assert_eq!((expected.0, String::from_utf8(output.stdout).unwrap()), (0, expected.1));
}

#[test]
#[ignore = "needs an X display with no window manager, xdotool and xwd"]
fn a_game_shows_its_own_title_and_keeps_its_saves_apart() {
    let folder = with_keys(Folder::copy_of("assets"), "title = 'Crab Attack'\nid = 'crab-attack'");
    let game = Game::start_in(Folder::empty(), hitframe("--ship 2 --assets").arg(folder.path("")));
    game.expect_title("Crab Attack");
    assert!(game.home.path("hitframe/game-crab-attack/settings.json").exists());
    assert!(!game.home.path("hitframe/settings.json").exists());
}
