//! The game in a real window, driven by `xdotool`. Its title says which screen is up.

use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::commands::hitframe;
use crate::folder::{Folder, files_in};

/// The overlay's colour for the ship's `sensor` boxes, as X stores it.
const SENSOR_GREEN: [u8; 3] = [0x60, 0xf0, 0x30];

/// A round outline is smoothed, so few of its pixels have the very colour.
fn is_sensor_green(pixel: &[u8]) -> bool {
    pixel.iter().zip(SENSOR_GREEN).all(|(channel, green)| channel.abs_diff(green) < 32)
}

fn output_of(program: &str, arguments: &str) -> Vec<u8> {
    Command::new(program)
        .args(arguments.split_whitespace())
        .output()
        .unwrap_or_else(|error| panic!("{program}: {error}"))
        .stdout
}

fn xdotool(arguments: &str) -> String {
    String::from_utf8(output_of("xdotool", arguments)).unwrap().trim().to_owned()
}

/// Tries again and again until there is a result, and fails after a minute.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(Instant::now() < deadline, "waited in vain for {what}");
        sleep(Duration::from_millis(30));
    }
}

pub struct Game {
    pub process: Child,
    window: String,
    /// A scratch folder that takes the place of the user's own folders.
    pub home: Folder,
}

impl Game {
    fn start(arguments: &str) -> Self {
        Self::start_in(Folder::empty(), &mut hitframe(arguments))
    }

    pub fn start_in(home: Folder, command: &mut Command) -> Self {
        let folders = ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"].map(|name| (name, home.path("")));
        let mut game = Self { process: command.envs(folders).spawn().unwrap(), window: String::new(), home };
        let search = format!("search --all --onlyvisible --pid {} --name .", game.process.id());
        game.window = eventually("a window", || Some(xdotool(&search)).filter(|window| !window.is_empty()));
        game.send("windowsize --sync $W 480 640 windowfocus --sync $W");
        game
    }

    pub fn send(&self, commands: &str) {
        xdotool(&commands.replace("$W", &self.window));
    }

    pub fn title(&self) -> String {
        xdotool(&format!("getwindowname {}", self.window))
    }

    /// The window's pixels, in the format of `xwd`.
    pub fn dump(&self) -> Vec<u8> {
        output_of("xwd", &format!("-silent -nobdrs -id {}", self.window))
    }

    pub fn expect_title(&self, title: &str) {
        eventually(title, || (self.title() == title).then_some(()));
    }

    /// The leftmost column of the ship's overlay.
    pub fn ship_x(&self) -> usize {
        eventually("the ship", || {
            let dump = self.dump();
            let header = |field: usize| Some(u32::from_be_bytes(*dump.get(field * 4..)?.first_chunk()?) as usize);
            let rows = dump[header(0)? + header(19)? * 12..].chunks(header(12)?);
            let pixel = header(11)? / 8;
            rows.skip(500).filter_map(|row| row.chunks(pixel).position(is_sensor_green)).min()
        })
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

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
