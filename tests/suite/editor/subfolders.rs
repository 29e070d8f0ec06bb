//! The editor on assets that lie in subfolders. `sprites.rs` tries it on flat folders.

use std::fs;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::support::folder::Folder;
use crate::support::session::{Session, with_strip};

const SHELL: &str = "sprites/reef/shell.toml";

/// The fixture, with the sprite `shell` and a picture of a strip moved to a subfolder.
fn with_subfolder() -> Folder {
    let folder = with_strip().edited("sprites/shell.toml", "sheet.png", "../sheet.png");
    fs::create_dir(folder.path("sprites/reef")).unwrap();
    fs::rename(folder.path("sprites/shell.toml"), folder.path(SHELL)).unwrap();
    fs::rename(folder.path("sprites/strip.png"), folder.path("sprites/reef/strip.png")).unwrap();
    folder
}

#[test]
fn the_list_has_every_folders_sprites_and_follows_the_disk() {
    let folder = with_subfolder();
    let mut session = Session::on(&folder, None);
    session.click("Sprite shell");
    assert_eq!(session.ui.state().caption(), "Editor - shell");
    assert!(session.shows("Sprite ship") && !session.shows("Back to the game's files"));
    fs::copy(folder.path(SHELL), folder.path("sprites/reef/abalone.toml")).unwrap();
    session.wait_for("Sprite abalone", true);
}

#[test]
fn the_assets_are_loaded_with_the_unsaved_edits_of_a_sprite_in_a_subfolder_or_not() {
    for (folder, file) in [(with_subfolder(), SHELL), (Folder::fixture(), "sprites/shell.toml")] {
        let mut session = Session::on(&folder, Some(file));
        session.click("Character");
        session.keys(&[Key::Num2]);
        session.drag([-3.0, -3.0], [3.0, 3.0]);
        // This warning is about the enemy's file, so only a load with the draft can bring it.
        session.wait_for("`shell` has HP but can never be hurt", true);
        session.press(Modifiers::COMMAND, Key::Z);
        session.wait_for("`shell` has HP but can never be hurt", false);
    }
}

#[test]
fn a_picture_in_a_subfolder_is_offered_as_a_new_sprite_and_gets_its_file_there() {
    let folder = with_subfolder();
    let mut session = Session::on(&folder, None);
    session.press(Modifiers::COMMAND, Key::N);
    session.click("strip.png");
    session.click("Create");
    assert!(folder.path("sprites/reef/strip.toml").exists() && session.shows("Sprite strip"));
}

#[test]
fn a_second_import_updates_the_sprite_in_the_subfolder_that_it_was_moved_to() {
    let frame = r#"{ "frame": { "x": 32, "y": 0, "w": 32, "h": 32 }, "duration": 50 }"#;
    let atlas = format!(r#"{{ "frames": {{ "a": {frame} }}, "meta": {{ "image": "../sprites/reef/strip.png" }} }}"#);
    let folder = with_subfolder().with("art/bar.json", atlas);
    Session::on(&folder, Some("art/bar.json")).click("Import");
    for entry in fs::read_dir(folder.path("sprites")).unwrap().map(Result::unwrap) {
        if entry.file_name().to_string_lossy().contains("bar") {
            fs::rename(entry.path(), folder.path("sprites/reef").join(entry.file_name())).unwrap();
        }
    }
    let mut session = Session::on(&folder, Some("art/bar.json"));
    session.click("Update");
    assert_eq!(session.ui.state().caption(), "Editor - bar");
    assert!(!folder.path("sprites/bar.toml").exists());
}

#[test]
fn a_sprite_outside_the_assets_is_listed_with_its_neighbours_and_followed() {
    let folder = with_subfolder();
    let text = fs::read_to_string(folder.path(SHELL)).unwrap().replace("../sheet.png", "sheet.png");
    let other = Folder::empty().with("it.toml", &text);
    fs::copy(folder.path("sprites/sheet.png"), other.path("sheet.png")).unwrap();
    let mut session = Session::on(&folder, other.path("it.toml").to_str());
    assert!(session.ui.query_by_label("Sprite ship").is_none());
    fs::write(other.path("next.toml"), &text).unwrap();
    session.wait_for("Sprite next", true);
    fs::write(other.path("it.toml"), text + "# Changed.\n").unwrap();
    session.wait_for("it was read again", true);
}

#[test]
fn a_new_sprite_cannot_take_the_name_of_one_in_another_folder() {
    let folder = with_subfolder();
    let mut session = Session::on(&folder, Some("sprites/reef/strip.png"));
    session.settle();
    session.replace_text("Sprite name", "ship.toml");
    assert!(session.shows("ship.toml exists already") && session.ui.query_by_label("Create").is_none());
}
