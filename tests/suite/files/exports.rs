//! Projects as the command line meets them: their kinds, their defaults, and where their exports go.

use std::fs::{self, File};
use std::io::BufReader;

use hitframe::formats::load_image;
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use serde_json::{Value, json};

use crate::support::folder::{Folder, in_checkout};
use crate::support::program::{hitframe, outcome};

const PROJECT: &str = "format = 1\n[kinds.grab]\ncolor = '#c060ff'\nfields.hold = { type = 'number', default = 20 }\n";
const CRAB: &str = r#"format = 1
image = "crab.png"
[animations."snap/1"]
play = "ping-pong"
frames = [
  { source = [0, 0, 8, 8], ticks = 6, boxes = [{ kind = "grab", rect = [-4, -4, 4, 8], data.push = [4, 0.1] }] },
  { source = [8, 0, 8, 8], ticks = 3 },
  { source = [0, 0, 8, 8], ticks = 12 },
]
"#;

/// A folder of another engine's, with one sprite in a subfolder.
fn project(settings: &str) -> Folder {
    let folder = Folder::empty().with("hitframe.toml", format!("{PROJECT}{settings}")).with("art/foes/crab.toml", CRAB);
    image::RgbaImage::from_pixel(16, 8, image::Rgba([0, 200, 0, 255])).save(folder.path("art/foes/crab.png")).unwrap();
    folder.with("Cargo.toml", "[package]\nname = 'game'").with("node_modules/a/b.toml", "format = 1\nimage = 'no.png'")
}

fn run(folder: &Folder, arguments: &str) -> (i32, String, String) {
    outcome(hitframe(arguments).current_dir(folder.path("")))
}

fn exported(folder: &Folder, file: &str) -> Value {
    serde_json::from_str(&fs::read_to_string(folder.path(file)).unwrap()).unwrap()
}

#[test]
fn a_folder_is_exported_beside_its_sprites_or_where_it_is_told_and_each_export_finds_its_picture() {
    for (settings, arguments, file) in [
        ("", "export .", "art/foes/crab.hitframe.json"),
        ("[export]\nfolder = 'out/boxes'", "export art", "out/boxes/art/foes/crab.hitframe.json"),
        ("[export]\nfolder = 'out/boxes'", "export art --out other", "other/foes/crab.hitframe.json"),
        ("", "export art --out new/../up", "up/foes/crab.hitframe.json"),
        ("", "export art/foes/crab.toml --out one", "one/crab.hitframe.json"),
    ] {
        let folder = project(settings);
        let (status, output, errors) = run(&folder, arguments);
        assert_eq!((status, output.lines().count()), (0, 1), "{errors}");
        let json = exported(&folder, file);
        load_image(&folder.path(file).with_file_name(json["image"].as_str().unwrap())).unwrap();
        let grab =
            json!({ "kind": "grab", "rect": [-4, -4, 4, 8], "damage": 1, "data": { "push": [4, 0.1], "hold": 20 } });
        assert_eq!(json["animations"]["snap/1"]["frames"][0]["boxes"], json!([grab]));
    }
}

#[test]
fn a_frames_own_boxes_are_exported_beside_the_characters_that_replace_them() {
    let folder =
        project("").edited("art/foes/crab.toml", "[anim", "boxes = [{ kind = 'hurt', rect = [0, 0, 1, 1] }]\n[anim");
    let json: Value = serde_json::from_str(&run(&folder, "export art/foes/crab.toml").1).unwrap();
    let frames = &json["animations"]["snap/1"]["frames"];
    assert_eq!([&frames[0]["boxes"][0]["kind"], &frames[0]["own_boxes"][0]["kind"]], ["hurt", "grab"]);
    assert_eq!(frames[1].get("own_boxes"), None);
}

#[test]
fn a_broken_sprite_fails_the_export_and_the_check_but_does_not_stop_the_others() {
    let folder = project("");
    assert_eq!(run(&folder, "check .").0, 0);
    let folder = folder.with("art/foes/ant.toml", CRAB.replace("grab", "grap"));
    for command in ["export art", "check art"] {
        let (status, _, errors) = run(&folder, command);
        assert!(status == 1 && errors.contains("ant.toml:6: unknown kind `grap`; the nearest is `grab`"), "{errors}");
    }
    assert!(folder.path("art/foes/crab.hitframe.json").exists());
    let folder = folder.with("art/target/ant.toml", format!("<<<<<<< HEAD\n{CRAB}"));
    assert!(run(&folder, "export art").2.contains("target/ant.toml:1:"));
    let folder = folder.edited("hitframe.toml", "#c060ff", "purple");
    for command in ["export .", "check ."] {
        assert_eq!(run(&folder, command).2.matches("hitframe.toml:3: `color` needs").count(), 1);
    }
}

#[test]
fn the_animated_picture_keeps_the_order_and_the_times_and_shows_the_boxes() {
    let folder = project("");
    assert_eq!(run(&folder, "export . --gif").0, 0);
    let file = BufReader::new(File::open(folder.path("art/foes/crab.snap-1.hitframe.gif")).unwrap());
    let frames = GifDecoder::new(file).unwrap().into_frames().collect_frames().unwrap();
    let milliseconds: Vec<_> = frames.iter().map(|frame| frame.delay().numer_denom_ms().0).collect();
    assert_eq!(milliseconds, [100, 50, 200, 50]);
    let has = |index: usize, color| frames[index].buffer().pixels().any(|pixel| pixel.0 == color);
    assert!(has(0, [0xc0, 0x60, 0xff, 255]) && !has(1, [0xc0, 0x60, 0xff, 255]) && has(1, [0, 200, 0, 255]));
}

#[test]
fn the_adapters_example_is_what_an_export_gives() {
    let folder = Folder::copy_of("integrations/example");
    for name in ["knight.hitframe.json", "dummy.hitframe.json"] {
        fs::remove_file(folder.path(name)).unwrap();
        assert_eq!(run(&folder, "export .").0, 0);
        let kept = fs::read_to_string(in_checkout("integrations/example").join(name)).unwrap();
        assert_eq!(fs::read_to_string(folder.path(name)).unwrap(), kept.replace("\r\n", "\n"));
    }
}

#[test]
fn the_game_ignores_a_projects_kinds_and_its_replay_verifies_without_the_project() {
    let play = |project_file: Option<&str>| {
        let extra = if project_file.is_some() { ", { kind = 'grab', rect = [-500, -500, 1000, 1000] }" } else { "" };
        let boxes = format!("{{ kind = 'hurt', rect = [-20, -20, 40, 40] }}{extra}");
        let mut folder = Folder::fixture()
            .with_enemy("post", &boxes, "hp = 30\nstates.only.animation = 'still'")
            .staging(&[("post", [240, 200])]);
        if let Some(file) = project_file {
            folder = folder.with(file, PROJECT);
        }
        let (status, output, errors) = run(&folder, "simulate --assets . --ticks 600 --record game.replay");
        assert_eq!(status, 0, "{errors}");
        if let Some(file) = project_file {
            fs::remove_file(folder.path(file)).unwrap();
        }
        assert_eq!(run(&folder, "replay --verify game.replay").0, 0);
        let result: Value = serde_json::from_str(&output).unwrap();
        [result["score"].as_u64().unwrap(), result["deaths"].as_u64().unwrap()]
    };
    let plain = play(None);
    assert!(plain[0] > 0);
    assert_eq!([play(Some("hitframe.toml")), play(Some("sprites/hitframe.toml"))], [plain; 2]);
}

#[test]
fn a_game_below_a_folder_is_checked_as_a_game() {
    let folder = Folder::fixture().with("enemies/bad.toml", "format = 1");
    let parent = Folder::empty();
    fs::rename(folder.path(""), parent.path("game")).unwrap();
    assert!(run(&parent, "check .").2.contains("bad.toml:1:"));
}

#[test]
#[cfg(unix)]
fn a_linked_folder_belongs_to_the_project_that_links_to_it() {
    let (folder, elsewhere) = (project("[export]\nfolder = 'out'"), Folder::empty());
    fs::rename(folder.path("art"), elsewhere.path("art")).unwrap();
    std::os::unix::fs::symlink(elsewhere.path("art"), folder.path("art")).unwrap();
    assert_eq!(run(&folder, "export .").2, "");
    assert!(folder.path("out/art/foes/crab.hitframe.json").exists());
    assert!(hitframe_core::files::load_sprite(&folder.path("art/foes/crab.toml")).is_ok());
}
