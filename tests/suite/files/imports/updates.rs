//! What an update makes of animations that the user has renamed or deleted.

use std::fs;

use serde_json::{Map, json};

use crate::support::folder::Folder;

/// Writes an atlas with these animations. Each frame is one pixel, which has its number as its red channel.
fn with_atlas(folder: Folder, animations: &[(&str, &[u32])]) -> Folder {
    let mut frames = Map::new();
    for (name, numbers) in animations {
        for (index, x) in numbers.iter().enumerate() {
            frames.insert(format!("{name}_{index}"), json!({ "frame": { "x": x, "y": 0, "w": 1, "h": 1 } }));
        }
    }
    let text = json!({ "frames": frames, "meta": { "image": "s.png" } }).to_string();
    folder.with_picture("s.png", [16, 1], |x, _| [x as u8, 0, 0, 255]).with("s.json", text)
}

fn imported_once() -> Folder {
    let folder = with_atlas(Folder::empty(), &[("idle", &[1, 2]), ("run", &[3, 4])]);
    folder.imported("s.json", "");
    folder
}

#[test]
fn a_renamed_animation_keeps_its_name_and_gets_the_new_pictures() {
    let mut folder = imported_once().edited("out/s.toml", "animations.run", "animations.dash");
    for frames in [&[3, 4, 5][..], &[6, 3, 4, 5]] {
        folder = with_atlas(folder, &[("idle", &[1, 2]), ("run", frames)]);
        let made = folder.imported("s.json", "--update");
        assert_eq!(made.sprite.animations.names(), ["idle", "dash"]);
        assert_eq!(made.reds("dash").into_iter().map(u32::from).collect::<Vec<_>>(), frames);
        assert!(!made.output.contains("conflict"), "{}", made.output);
    }
}

#[test]
fn the_source_may_later_use_the_users_name_for_the_same_animation_or_another() {
    let renamed = || imported_once().edited("out/s.toml", "animations.run", "animations.dash");
    let made = with_atlas(renamed(), &[("idle", &[1, 2]), ("dash", &[3, 4, 5])]).imported("s.json", "--update");
    assert_eq!((made.sprite.animations.names().len(), made.reds("dash")), (2, vec![3, 4, 5]));

    let folder = with_atlas(renamed(), &[("idle", &[1, 2]), ("run", &[3, 4]), ("dash", &[9])]);
    for _ in 0..2 {
        let made = folder.imported("s.json", "--update");
        assert_eq!(
            (made.sprite.animations.names().len(), made.reds("dash"), made.reds("dash-2")),
            (3, vec![3, 4], vec![9])
        );
    }
}

#[test]
fn a_deleted_animation_stays_deleted_and_upright_boxes_stay_upright() {
    let folder = imported_once().edited("out/s.toml", "boxes_turn = true\n", "");
    let text = fs::read_to_string(folder.path("out/s.toml")).unwrap();
    let start = text.find("animations.run").and_then(|at| text[..at].rfind('\n')).unwrap();
    let folder = folder.with("out/s.toml", &text[..start]);
    for _ in 0..2 {
        let made = folder.imported("s.json", "--update");
        assert_eq!((made.sprite.animations.names(), made.sprite.boxes_turn), (&["idle".to_owned()][..], false));
        made.says("`run` was deleted here");
    }
    assert_eq!(folder.imported("s.json", "--replace").reds("run"), [3, 4]);
}

#[test]
fn an_animation_that_the_source_has_lost_is_kept_for_any_edit_and_otherwise_removed_with_a_warning() {
    let update = |folder| with_atlas(folder, &[("idle", &[1, 2])]).imported("s.json", "--update");
    let made = update(imported_once());
    assert_eq!(made.sprite.animations.names(), ["idle"]);
    made.says("`run` is no longer in the source");

    let first_frame = "[[animations.run.frames]]";
    let folder = imported_once();
    let text = fs::read_to_string(folder.path("out/s.toml")).unwrap();
    let played_once = text.replacen(first_frame, &format!("[animations.run]\nplay = 'once'\n{first_frame}"), 1);
    assert_eq!(update(folder.with("out/s.toml", played_once)).reds("run"), [3, 4]);
    let shortened = &text[..text.rfind(first_frame).unwrap()];
    assert_eq!(update(imported_once().with("out/s.toml", shortened)).reds("run"), [3]);
}

#[test]
fn an_update_says_that_the_record_of_the_last_import_is_missing() {
    let folder = imported_once();
    fs::remove_file(folder.path("out/.s.import.json")).unwrap();
    folder.imported("s.json", "--update").says("no record of an earlier import");
}
