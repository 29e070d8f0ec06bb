//! The game in a real window. Its title says which screen is up.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::support::folder::files_in;
use crate::support::program::hitframe;
use crate::support::window::{Game, eventually};

#[test]
#[ignore = "needs an X display with no window manager, xdotool and xwd"]
fn keys_lead_from_the_title_through_play_pause_and_retry_to_a_saved_replay_and_quit() {
    let mut game = Game::start("");
    game.send("key Return");
    game.expect_title("Hitframe - Choose your ship");
    game.send("key Return sleep 0.5 key Return");
    game.expect_title("Hitframe - Lesson");
    game.send("key Escape");
    game.expect_title("Hitframe - Briefing");
    game.send("key Return");
    game.expect_title("Hitframe - Coast at Dawn");
    game.send("sleep 6 key Escape");
    game.expect_title("Hitframe - Paused");
    game.send("key r");
    game.expect_title("Hitframe - Coast at Dawn");
    game.send("key Escape");
    game.expect_title("Hitframe - Paused");
    game.send("key Up sleep 0.5 key Return");
    game.expect_title("Hitframe");
    game.send("key Escape sleep 0.5 key Return");
    assert!(eventually("the game to quit", || game.process.try_wait().unwrap()).success());
    let replay = files_in(&game.home.path("hitframe/replays")).remove(0);
    assert!(hitframe("replay --verify").arg(replay).output().unwrap().status.success());
}

#[test]
#[ignore = "needs an X display with no window manager, xdotool and xwd"]
fn it_outlasts_lost_focus_hiding_a_tiny_window_and_a_stall() {
    let game = Game::start("--stage 1 --boxes");
    let start = game.ship_x();
    game.send("keydown shift keydown Left");
    eventually("the ship to move", || (game.ship_x() < start).then_some(()));
    game.send("windowunmap --sync $W keyup Left keyup shift windowmap --sync $W windowfocus --sync $W");
    game.expect_title("Hitframe - Paused");
    let paused_at = game.ship_x();
    assert!(paused_at > 0, "the ship reached the edge, where a stuck key would not show");
    game.send("key Escape");
    game.expect_title("Hitframe - Coast at Dawn");
    game.send("sleep 0.5");
    assert_eq!(game.ship_x(), paused_at, "a key stuck");

    game.send("windowsize --sync $W 1 1 sleep 0.3 windowsize --sync $W 480 640");
    for (signal, seconds) in [("STOP", 2), ("CONT", 0)] {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", game.process.id())])
                .status()
                .unwrap()
                .success()
        );
        sleep(Duration::from_secs(seconds));
    }
    game.send("key Escape");
    game.expect_title("Hitframe - Paused");
}

#[test]
#[cfg(feature = "editor")]
#[ignore = "needs an X display with no window manager, xdotool and xwd"]
fn f2_freezes_the_game_and_a_click_on_the_ship_opens_its_file_in_a_subfolder() {
    let game = Game::start("--stage 1 --boxes");
    game.ship_x();
    game.send("windowsize --sync $W 1280 880 sleep 2 key F2");
    eventually("the nearest thing's sprite", || game.title().starts_with("Hitframe - Editor - ").then_some(()));
    game.send("mousemove --window $W 218 530 sleep 1 click 1");
    game.expect_title("Hitframe - Editor - kestrel");
    game.send("key F2");
    game.expect_title("Hitframe - Coast at Dawn");
}
