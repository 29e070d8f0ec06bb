//! Drives the game in a real window, with `xdotool`.

use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::folder::Folder;
use super::program::hitframe;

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
    pub fn start(arguments: &str) -> Self {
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
