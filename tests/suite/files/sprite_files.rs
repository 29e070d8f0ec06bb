//! Sprite files as people type them, and as they get them wrong.

use hitframe::formats::{load_sprite, sprite_to_json};
use hitframe_core::files::Problems;
use hitframe_core::sprite::Sprite;
use serde_json::json;

use crate::support::folder::{Folder, in_checkout};

const CLEAN: &str = r#"format = 1
image = "art/tank.png"
scale = 0.1

[animations.roll]
play = "ping-pong"

[[animations.roll.frames]]
source = [0, 0, 32, 16]
ticks = 6
boxes = [
  { kind = "hurt", rect = [-4, 0.1, 8, 0.2], name = "core", damage = 3 },
]
points = { muzzle = [0, 4.5] }
"#;

fn load(text: impl AsRef<[u8]>) -> Result<Sprite, Problems> {
    let sheet = std::fs::read(in_checkout("tests/fixture/sprites/sheet.png")).unwrap();
    let folder = Folder::fixture()
        .with("art/tank.png", &sheet)
        .with("art/ship.png", &sheet)
        .with("é.png", &sheet)
        .with("it.toml", text);
    load_sprite(&folder.path("it.toml"))
}

#[test]
fn export_fills_in_defaults_and_keeps_numbers_as_typed() {
    let frame = json!({
        "source": [0, 0, 32, 16], "pivot": [16, 8], "ticks": 6, "points": { "muzzle": [0, 4.5] },
        "boxes": [{ "kind": "hurt", "rect": [-4, 0.1, 8, 0.2], "name": "core", "damage": 3 }],
    });
    let exported = sprite_to_json(&load(CLEAN).unwrap());
    assert_eq!(
        (&exported["scale"], &exported["animations"]),
        (&json!(0.1), &json!({ "roll": { "play": "ping-pong", "frames": [frame] } }))
    );
}

#[test]
fn export_gives_the_boxes_in_force() {
    let sprite = load(CLEAN.replace("scale = 0.1", "boxes = [{ kind = 'solid', rect = [1, 2, 3, 4] }]")).unwrap();
    assert_eq!(
        sprite_to_json(&sprite)["animations"]["roll"]["frames"][0]["boxes"],
        json!([{ "kind": "solid", "rect": [1, 2, 3, 4], "damage": 1 }])
    );
}

#[test]
fn files_as_people_save_them_read_like_the_clean_one() {
    let variants = [
        CLEAN.replace('\n', "\r\n"),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace("hurt", "HURT").replace("ping-pong", "Ping-Pong"),
        CLEAN.replace("ticks = 6", "ticks = 6.0"),
        CLEAN.replace("\"art/tank.png\"", r"'art\tank.png'"),
        CLEAN.replace("art/tank", r"art\\tank"),
        CLEAN.replace("art/tank", r"art\tank"),
    ];
    for variant in variants {
        assert_eq!(load(&variant), load(CLEAN), "{variant}");
    }
    assert_eq!(load(CLEAN.replace("art/tank", r"art\ship")).unwrap().image, "art/ship.png");
    assert_eq!(load(CLEAN.replace("art/tank", r"\u00e9")).unwrap().image, "é.png");
}

#[test]
fn each_mistake_gets_its_line_and_cause() {
    let too_many_frames = "[[animations.roll.frames]]\nsource = [0, 0, 1, 1]\nticks = 1\n".repeat(4097);
    let mistakes = [
        ("points", "pionts", 14, "unknown key `pionts`; the nearest is `points`"),
        ("hurt", "gaurd", 12, "unknown kind `gaurd`; the nearest is `guard`"),
        ("ping-pong", "pingpong", 6, "the nearest is `ping-pong`"),
        ("8, 0.2", "0, 0.2", 12, "above 0"),
        ("0.2]", "nan]", 12, "not `nan`"),
        ("-4,", "-1000001,", 12, "-1000000 to 1000000"),
        ("4.5]", "4.5, 1]", 14, "the 2 numbers [x, y]"),
        ("[0, 0, 32, 16]", "[0, 17, 32, 16]", 9, "outside the image, which is 64 x 32"),
        ("ticks = 6", "ticks = 0", 10, "a whole number from 1"),
        ("ticks = 6", "ticks = 2.5", 10, "not `2.5`"),
        ("ticks = 6", "", 8, "`ticks` is missing"),
        ("ticks = 6", "ticks = 6\nticks = 7", 11, "duplicate"),
        ("[animations.roll]", "[animations.idle]\n[animations.roll]", 5, "`idle` has no frames"),
        ("tank.png", "gone.png", 2, "gone.png"),
        ("format = 1", "format = 2\nnovelty = 1", 1, "format 2 is newer"),
        ("format = 1", "", 1, "needs `format = 1`"),
        (
            "scale = 0.1",
            &format!("boxes = [{}]", "{ kind = 'hurt', rect = [0, 0, 1, 1] },".repeat(257)),
            3,
            "limit of 256",
        ),
        ("4.5] }\n", &format!("4.5] }}\n{too_many_frames}"), 15 + 4095 * 3, "limit of 4,096"),
    ];
    for (from, to, line, cause) in mistakes {
        let problems = load(CLEAN.replace(from, to)).unwrap_err();
        assert!(
            matches!(&problems[..], [only] if only.line == Some(line) && only.cause.contains(cause)),
            "{to:.40}: {problems:?}"
        );
    }
}

#[test]
fn every_problem_in_a_file_is_listed() {
    let problems =
        load(CLEAN.replace("scale", "scael").replace("ticks = 6", "ticks = -1").replace("hurt", "x")).unwrap_err();
    assert_eq!(problems.iter().map(|problem| problem.line.unwrap()).collect::<Vec<_>>(), [3, 10, 12]);
}

#[test]
fn files_that_are_not_utf_8_or_too_large_say_so() {
    assert!(load([CLEAN.as_bytes(), b"# caf\xe9"].concat()).unwrap_err().to_string().contains("it.toml:15: not UTF-8"));
    assert!(load(CLEAN.to_owned() + &" ".repeat(8_000_000)).unwrap_err().to_string().contains("8 MB"));
}
