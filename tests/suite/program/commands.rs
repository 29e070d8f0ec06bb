//! The binary: what its commands print, and their exit status.

use std::process::Command;

use serde_json::Value;

use crate::support::folder::{Folder, in_checkout};
use crate::support::program::{hitframe, outcome};

fn printed(arguments: &str) -> String {
    let (status, out, errors) = outcome(&mut hitframe(arguments));
    assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
    out
}

#[test]
fn check_passes_the_shipped_assets() {
    assert!(printed("check").ends_with("no problems\n"));
    assert!(printed("check assets/sprites/ships/kestrel.toml").ends_with("no problems\n"));
}

#[test]
fn check_of_a_picture_points_to_its_sprite() {
    let folder =
        Folder::empty().with("clam.png", std::fs::read(in_checkout("tests/fixture/sprites/sheet.png")).unwrap());
    let (status, _, errors) = outcome(hitframe("check").arg(folder.path("clam.png")));
    assert!(status == 1 && errors.contains("clam.png: this is a picture"), "{errors}");
}

#[test]
fn check_lists_a_cut_short_picture_and_a_missing_interface_sprite() {
    let picture = std::fs::read(in_checkout("assets/sprites/shared/clam.png")).unwrap();
    let folder = Folder::copy_of("assets").with("sprites/shared/clam.png", &picture[..picture.len() / 2]).edited(
        "sprites/interface/hud.toml",
        ".gauge",
        ".meter",
    );
    let (status, out, errors) = outcome(hitframe("check").arg(folder.path("")));
    assert_eq!((status, out.as_str(), errors.lines().count()), (1, "", 2), "{errors}");
    assert!(errors.contains("clam.png") && errors.contains("`gauge`"));
}

#[test]
fn check_of_a_folder_lists_the_errors_of_every_game_and_loose_sprite_in_it() {
    let folder = Folder::empty().with("loose.toml", "format = 1\nimage = 'gone.png'");
    for game in ["one", "two"] {
        assert_eq!(outcome(hitframe("new --blank").arg(folder.path(game))).0, 0);
        std::fs::write(folder.path(game).join("enemies/drone.toml"), "format = 1").unwrap();
    }
    let (status, _, errors) = outcome(hitframe("check").arg(folder.path("")));
    assert_eq!(status, 1);
    for file in ["one", "two", "loose.toml"] {
        assert!(errors.contains(folder.path(file).to_str().unwrap()), "{file}: {errors}");
    }
}

#[test]
fn check_warns_and_still_exits_0() {
    let folder = Folder::fixture().edited("sprites/shell.toml", "[-3, 0, 6, 12]", "[99, 0, 6, 12]");
    let (status, _, errors) = outcome(hitframe("check").arg(folder.path("sprites/shell.toml")));
    assert!(status == 0 && errors.starts_with("warning: ") && errors.contains("shell.toml:17: "), "{errors}");
}

#[test]
fn a_program_far_from_the_checkout_plays_its_built_in_assets_and_copies_them_once() {
    let folder = Folder::fixture();
    std::fs::copy(env!("CARGO_BIN_EXE_hitframe"), folder.path("hitframe.exe")).unwrap();
    let run = |arguments: &str| {
        let mut command = Command::new(folder.path("hitframe.exe"));
        outcome(command.args(arguments.split(' ')).current_dir(folder.path("")).env_remove("CARGO_MANIFEST_DIR"))
    };
    // While another test's child still holds the new file open, it cannot be started.
    let is_busy = |error: std::io::Error| error.kind() == std::io::ErrorKind::ExecutableFileBusy;
    while Command::new(folder.path("hitframe.exe")).arg("--version").output().is_err_and(is_busy) {}
    assert_eq!(run("check").1, "<built-in>: no problems\n");
    assert_eq!(
        ["new mod", "new mod", "new absent/..", "new "].map(|command| run(command).0 == 0),
        [true, false, false, false]
    );
    assert_eq!(run("simulate --ticks 300 --assets mod"), run("simulate --ticks 300"));
}

#[test]
fn export_takes_a_file_or_a_name() {
    assert_eq!(printed("export tests/fixture/sprites/ship.toml"), printed("export ship --assets tests/fixture"));
    assert_eq!(serde_json::from_str::<Value>(&printed("export kestrel")).unwrap()["image"], "kestrel.png");
}

#[test]
fn pattern_traces_shots() {
    assert_eq!(
        printed("pattern tests/fixture/patterns/aimed.xml --trace --ticks 9 --rank 0 --rand 0"),
        "0 240.0000 160.0000 171.4692 5.00000\n"
    );
}

#[test]
fn simulate_reports_each_outcome_and_repeats_itself() {
    let simulate = |flags: &str| serde_json::from_str::<Value>(&printed(&format!("simulate {flags}"))).unwrap();
    let cleared = simulate("--assets tests/fixture --seed 3");
    assert_eq!((&cleared["outcome"], &cleared["bosses_killed"]), (&"cleared".into(), &1.into()));
    assert_eq!(cleared, simulate("--assets tests/fixture --seed 3 --no-simd"));
    assert_ne!(simulate("--ticks 400"), simulate("--ticks 400 --difficulty INSANE"));
    assert_eq!(simulate("--stage 1 --idle")["outcome"], "game-over");
    let cut_short = simulate("--at boss --ticks 50");
    assert_eq!((&cut_short["outcome"], &cut_short["ticks"]), (&"tick-limit".into(), &50.into()));
}

#[test]
fn bad_input_exits_1_and_a_wrong_call_2() {
    let calls = [
        ("export nothing.toml", 1, "nothing.toml"),
        ("simulate --assets nowhere", 1, "nowhere"),
        ("simulate --stage 0", 2, "--stage"),
        ("simulate --stage 99", 2, "no such stage"),
        ("simulate --ship 99", 2, "no such ship"),
        ("simulate --mode nothing", 2, "the game has caravan"),
        ("simulate --players 1 --second-ship 2", 2, "needs --players 2"),
        ("simulate --at 9999", 2, "last wave"),
        ("--seed 2 simulate", 2, "after its name"),
        ("pattern x.xml --rank 2", 2, "from 0 to 1"),
    ];
    for (arguments, expected, words) in calls {
        let (status, out, errors) = outcome(&mut hitframe(arguments));
        assert!(status == expected && out.is_empty() && errors.contains(words), "{arguments}: {status} {errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_and_no_adapter_say_what_to_install() {
    let mut no_display = hitframe("");
    no_display.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    let mut no_adapter = hitframe("simulate --screenshot unwritten.png");
    no_adapter.env("WGPU_BACKEND", "dx12");
    for (mut command, package) in [(no_display, "xvfb"), (no_adapter, "mesa-vulkan-drivers")] {
        let (status, _, errors) = outcome(&mut command);
        assert!(status == 1 && errors.lines().count() == 1 && errors.contains(package), "{errors}");
    }
}

#[test]
fn check_lists_an_animation_that_fits_badly_only_when_asked() {
    let folder = Folder::fixture();
    let block = image::RgbaImage::from_pixel(40, 20, image::Rgba([200; 4]));
    block.save(folder.path("block.png")).unwrap();
    let animation = |name: &str, rect: &str| {
        format!(
            "[animations.{name}]\nframes = [{{ source = [0, 0, 40, 20], ticks = 1, boxes = [{{ kind = 'guard', rect = {rect} }}] }}]\n"
        )
    };
    let animations = animation("snug", "[-18, -8, 36, 16]") + &animation("half", "[-23, -10, 20, 20]");
    let folder = folder.with("block.toml", format!("format = 1\nimage = 'block.png'\n{animations}"));
    assert_eq!(outcome(hitframe("check").arg(folder.path("block.toml"))).2, "");
    let (status, _, errors) = outcome(hitframe("check --fit").arg(folder.path("block.toml")));
    assert_eq!((status, errors.lines().count()), (0, 1), "{errors}");
    assert!(errors.contains("block.toml:5: `half` fits badly: shots pass through 50% of the picture"), "{errors}");
}
