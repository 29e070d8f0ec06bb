//! How the editor makes files and guards unsaved edits, through its interface.

use std::fs;

use egui::accesskit::Role;
use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use hitframe::formats::load_sprite;

use crate::support::folder::Folder;
use crate::support::program::{hitframe, outcome};
use crate::support::session::{FILE, Session, with_strip};

const OFFER: &str = "Restore the unsaved edits of strip?";

/// Draws a box of this width, and runs until the recovery copy has it.
fn edit(session: &mut Session, width: f32) {
    session.draw(Key::Num1, [0.0, 0.0], [width, 4.0]);
    session.ui.run_steps(12);
}

fn quit(session: &mut Session) {
    session.ui.state_mut().request_quit();
    session.ui.run_steps(4);
}

/// Opens the strip, restores the edits on offer, and gives the width of their box.
fn restored_width(folder: &Folder) -> f32 {
    let mut session = Session::on(folder, Some(FILE));
    session.click("Restore");
    session.saved_boxes()[0][0].1[2]
}

#[test]
fn a_second_editor_neither_offers_nor_removes_the_first_ones_recovery_copy() {
    let folder = with_strip();
    let mut first = Session::on_strip(&folder);
    edit(&mut first, 5.0);
    assert!(!Session::on(&folder, None).shows(OFFER));
    let mut second = Session::on(&folder, Some(FILE));
    assert!(!second.shows(OFFER));
    edit(&mut second, 9.0);
    quit(&mut second);
    second.click("Discard");
    assert!(second.ui.state().has_quit());
    drop(first);
    assert_eq!(restored_width(&folder), 5.0);
    assert_eq!(folder.path(".state").read_dir().unwrap().count(), 0);
}

#[test]
fn the_edits_of_two_editors_that_both_crash_are_offered_in_turn() {
    let folder = with_strip();
    let mut sessions = [Session::on_strip(&folder), Session::on(&folder, Some(FILE))];
    edit(&mut sessions[0], 5.0);
    edit(&mut sessions[1], 9.0);
    drop(sessions);
    assert_eq!([restored_width(&folder), restored_width(&folder)], [5.0, 9.0]);
}

#[test]
fn edits_stay_on_offer_if_the_editor_is_closed_without_an_answer() {
    let folder = with_strip();
    edit(&mut Session::on_strip(&folder), 5.0);
    let mut session = Session::on(&folder, Some(FILE));
    quit(&mut session);
    assert!(session.ui.state().has_quit());
    drop(session);
    assert_eq!(restored_width(&folder), 5.0);
}

#[test]
fn a_copy_under_the_name_that_the_first_release_gave_it_is_offered() {
    let folder = with_strip();
    edit(&mut Session::on_strip(&folder), 5.0);
    let copy = folder.path(".state").read_dir().unwrap().next().unwrap().unwrap().path();
    let name = copy.file_name().unwrap().to_str().unwrap().replace("-1.", ".");
    fs::rename(&copy, copy.with_file_name(name)).unwrap();
    assert_eq!(restored_width(&folder), 5.0);
}

#[test]
fn a_picture_that_has_its_sprite_opens_that() {
    let folder = with_strip();
    assert!(Session::on_strip(&folder).save().boxes_turn);
    let session = Session::on(&folder, Some("sprites/strip.png"));
    assert_eq!(session.ui.state().caption(), "Editor - strip");
}

#[test]
fn a_picture_whose_name_is_taken_by_another_sprite_can_be_given_a_new_one() {
    let folder = with_strip();
    let other = "format = 1\nimage = 'other.png'\n[[animations.a.frames]]\nsource = [0, 0, 4, 4]\nticks = 1\n";
    fs::copy(folder.path("sprites/strip.png"), folder.path("sprites/other.png")).unwrap();
    fs::write(folder.path(FILE), other).unwrap();
    let mut session = Session::on(&folder, Some("sprites/strip.png"));
    assert!(session.shows("exists already") && session.ui.query_by_label("Create").is_none());
    session.ui.get_by_role_and_label(Role::TextInput, "Sprite name").focus();
    session.ui.run_steps(2);
    session.ui.event(Event::Text("bars".to_owned()));
    session.ui.run_steps(4);
    session.click("Create");
    assert_eq!(load_sprite(&folder.path("sprites/bars.toml")).unwrap().image, "strip.png");
    assert_eq!(session.text(), other);
}

#[test]
fn the_import_dialog_has_a_field_for_the_grid_that_it_asks_for() {
    let folder = with_strip();
    image::open(folder.path("sprites/strip.png")).unwrap().save(folder.path("bars.gif")).unwrap();
    let mut session = Session::on(&folder, Some("bars.gif"));
    assert!(session.shows("set Grid above") && !session.shows("--grid"));
    session.click("Grid");
    session.type_into("Cell width", "64");
    assert!(!session.shows("set Grid above"));
    session.click("Import");
    let sprite = load_sprite(&folder.path("sprites/bars.toml")).unwrap();
    assert_eq!(sprite.animations.items()[0].frames.len(), 4);
}

#[test]
fn a_game_opens_on_the_stage_that_it_starts_with() {
    let folder = Folder::copy_of("blank");
    fs::copy(folder.path("stages/first.toml"), folder.path("stages/a-draft.toml")).unwrap();
    assert_eq!(Session::on(&folder, Some("")).ui.state().caption(), "Editor - first");
}

#[test]
#[cfg(target_os = "linux")]
fn an_enemy_is_known_from_inside_its_folder() {
    let folder = Folder::copy_of("blank");
    let mut edit = hitframe("edit boss.toml");
    edit.current_dir(folder.path("enemies")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let (_, _, errors) = outcome(edit.env_remove("WAYLAND_SOCKET").env("XDG_STATE_HOME", folder.path(".state")));
    assert!(errors.contains("no display could be opened"), "{errors}");
}

#[test]
fn a_file_that_has_no_form_is_not_taken_for_a_broken_sprite() {
    let folder = Folder::copy_of("blank");
    for file in ["ships/ship.toml", "pickups.toml"] {
        assert!(Session::on(&folder, Some(file)).shows("no form for this kind of file"));
        let (status, _, errors) = outcome(hitframe("edit").arg(folder.path(file)));
        assert!(status == 1 && errors.contains("no form for this kind of file"), "{errors}");
    }
}

#[test]
fn a_file_that_another_program_breaks_is_not_said_to_have_been_read_again() {
    let folder = Folder::copy_of("blank");
    let mut session = Session::on(&folder, Some("enemies/drone.toml"));
    fs::write(folder.path("enemies/.drone"), "[").unwrap();
    fs::rename(folder.path("enemies/.drone"), folder.path("enemies/drone.toml")).unwrap();
    session.wait_for("Showing the last good version", true);
    assert!(!session.shows("it was read again"));
}
