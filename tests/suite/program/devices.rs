//! The game in a real window, on a graphics driver that fails or stalls when it is told to.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::support::folder::{Folder, files_in, in_checkout};
use crate::support::program::hitframe;
use crate::support::window::{Game, eventually};

const IN_SOFTWARE: &str = "draws in software";
/// Each of these Vulkan functions may be the first to find that the device is lost.
const FUNCTIONS: [&str; 5] = [
    "vkQueueSubmit",
    "vkAcquireNextImageKHR",
    "vkQueuePresentKHR",
    "vkGetSemaphoreCounterValue",
    "vkCreateSwapchainKHR",
];

/// The manifest of the driver in `tests/faulty_driver`, which is built on first use.
static DRIVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let library = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libfaulty_driver.so");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", "-o"]).arg(&library);
    assert!(rustc.arg(in_checkout("tests/faulty_driver/driver.rs")).status().unwrap().success());
    let manifest = library.with_extension("json");
    let driver = serde_json::json!({ "library_path": library, "api_version": "1.3.0" });
    fs::write(&manifest, serde_json::json!({ "file_format_version": "1.0.0", "ICD": driver }).to_string()).unwrap();
    manifest
});

/// `home` takes the driver's files and the game's messages.
fn start(home: Folder, command: &mut Command) -> Game {
    command.env("VK_ICD_FILENAMES", &*DRIVER).env("FAULTS", home.path(""));
    command.stderr(File::create(home.path("messages")).unwrap());
    Game::start_in(home, command)
}

impl Game {
    fn messages(&self) -> String {
        fs::read_to_string(self.home.path("messages")).unwrap()
    }

    fn expect_messages(&self, text: &str, count: usize) {
        eventually(text, || {
            let messages = self.messages();
            assert!(!messages.contains("panicked"), "{messages}");
            (messages.matches(text).count() == count).then_some(())
        });
    }

    fn write(&self, file: &str) {
        fs::write(self.home.path(file), "").unwrap();
    }

    fn remove(&self, file: &str) {
        fs::remove_file(self.home.path(file)).unwrap();
    }

    fn expect_file(&self, file: &str) {
        eventually(file, || self.home.path(file).exists().then_some(()));
    }

    /// Loses the device, and waits until another is open. A change of size makes even an idle window draw.
    fn lose_device_in(&self, function: &str) {
        let devices = self.messages().matches(IN_SOFTWARE).count();
        let fault = format!("lose-in-{function}");
        self.write(&fault);
        // A busy window may miss a size that is changed back at once, so this goes on until the driver has failed.
        eventually(function, || {
            self.send("windowsize --sync $W 482 640 sleep 0.1 windowsize --sync $W 480 640");
            (!self.home.path(&fault).exists()).then_some(())
        });
        self.expect_messages(IN_SOFTWARE, devices + 1);
    }

    fn expect_clean_exit(&mut self) {
        let status = eventually("the program to end", || self.process.try_wait().unwrap());
        assert!(status.success() && !self.messages().contains("panicked"), "{}", self.messages());
    }
}

#[test]
#[ignore = "needs an X display with no window manager, xdotool, xwd and Mesa"]
fn a_run_is_paused_when_the_device_is_lost_and_goes_on_with_the_next() {
    // With OpenGL to turn to, the game would never have to wait for a device.
    let mut game = start(Folder::empty(), hitframe("--stage 1 --boxes").env("WGPU_BACKEND", "vulkan"));
    game.expect_messages(IN_SOFTWARE, 1);
    let start = game.ship_x();
    for function in FUNCTIONS {
        game.lose_device_in(function);
        game.expect_title("Hitframe - Paused");
        game.send("key Escape");
        game.expect_title("Hitframe - Coast at Dawn");
    }
    game.send("keydown shift keydown Left");
    eventually("the new device to show the ship moving", || (game.ship_x() + 20 < start).then_some(()));
    game.send("keyup Left keyup shift");

    game.write("no-device");
    game.write("lose-in-vkQueueSubmit");
    game.expect_messages("waiting for a graphics device", 1);
    game.remove("no-device");
    game.expect_messages(IN_SOFTWARE, FUNCTIONS.len() + 2);
    game.expect_messages("had to be restarted", FUNCTIONS.len() + 1);
    game.send("key Escape");
    game.expect_title("Hitframe - Coast at Dawn");
    assert!(game.ship_x() + 20 < start, "the run started again");

    game.send("sleep 6 windowclose $W");
    game.expect_clean_exit();
    let replays = files_in(&game.home.path("hitframe/replays"));
    assert_eq!(replays.len(), 1);
    assert!(hitframe("replay --verify").arg(&replays[0]).output().unwrap().status.success());
}

/// Waits until the window shows the same for half a second.
#[cfg(feature = "editor")]
fn steady_picture(game: &Game) -> Vec<u8> {
    eventually("a steady picture", || {
        let before = game.dump();
        game.send("sleep 0.5");
        Some(game.dump()).filter(|after| *after == before)
    })
}

#[test]
#[cfg(feature = "editor")]
#[ignore = "needs an X display with no window manager, xdotool, xwd and Mesa"]
fn the_editor_has_its_text_and_pictures_on_the_next_device() {
    let game = start(Folder::empty(), &mut hitframe("edit tests/fixture/sprites/shell.toml"));
    game.expect_title("Hitframe - Editor - shell");
    game.send("mousemove 1000 1000 sleep 3");
    let before = steady_picture(&game);
    for function in FUNCTIONS {
        game.lose_device_in(function);
        eventually("the same picture", || (game.dump() == before).then_some(()));
    }
}

#[test]
#[cfg(feature = "editor")]
#[ignore = "needs an X display with no window manager, xdotool, xwd and Mesa"]
fn an_editor_whose_window_is_destroyed_within_a_frame_keeps_its_edits() {
    let mut game = start(Folder::empty(), &mut hitframe("edit tests/fixture/sprites/shell.toml"));
    game.expect_title("Hitframe - Editor - shell");
    game.send("key ctrl+a sleep 1 key Delete");
    game.expect_title("Hitframe - Editor - shell *");
    game.write("hold");
    game.send("mousemove --window $W 200 200");
    game.expect_file("waiting");
    game.send("windowclose $W");
    game.remove("hold");
    game.remove("waiting");
    game.expect_clean_exit();
    let copies = files_in(&game.home.path("hitframe/unsaved"));
    assert!(copies.iter().any(|copy| fs::read_to_string(copy).unwrap().contains("shell.toml")), "{copies:?}");
}

#[test]
#[ignore = "needs an X display with no window manager, xdotool and Mesa"]
fn a_key_that_is_pressed_during_the_wait_for_vsync_is_in_that_frame() {
    let game = start(Folder::empty(), &mut hitframe("--stage 1"));
    game.expect_title("Hitframe - Coast at Dawn");
    game.write("hold");
    game.expect_file("waiting");
    game.send("key Escape sleep 0.3");
    game.remove("waiting");
    game.expect_file("waiting");
    assert_eq!(game.title(), "Hitframe - Paused");
}

#[test]
#[ignore = "needs an X display with no window manager, xdotool, and Mesa with EGL"]
fn hardware_is_chosen_on_any_backend_and_by_the_power_preference() {
    for (vulkan, preference, uses_vulkan) in
        [("software", "", false), ("discrete", "", true), ("discrete", "low", false), ("discrete", "high", true)]
    {
        // Under this name, Mesa's OpenGL passes for an integrated graphics card.
        let mut command = hitframe("--stage 1");
        command.env("force_gl_renderer", "Intel HD Graphics").env("WGPU_POWER_PREF", preference);
        let game = start(Folder::empty().with(vulkan, ""), &mut command);
        game.expect_title("Hitframe - Coast at Dawn");
        assert_eq!(game.home.path("opened").exists(), uses_vulkan, "{vulkan}, {preference}");
        assert!(!game.messages().contains(IN_SOFTWARE));
    }
}

#[test]
#[ignore = "needs an X display with no window manager, xdotool, xwd and Mesa with EGL"]
fn a_card_that_will_not_start_or_refuses_the_shader_gives_way_to_the_next() {
    for fault in ["no-device", "no-shaders"] {
        let game = start(Folder::empty().with("discrete", "").with(fault, ""), &mut hitframe("--stage 1 --boxes"));
        game.ship_x();
        game.expect_messages("cannot be used with vulkan", 1);
        game.expect_messages(IN_SOFTWARE, 1);
    }
}
