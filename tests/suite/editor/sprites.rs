//! The box editor, through its interface.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use hitframe::app::{App, Game};
use hitframe::editor::Recovery;
use hitframe::formats::load_sprite;
use hitframe_core::sprite::BoxKind;

use crate::support::folder::Folder;
use crate::support::session::{FILE, Session, with_strip};

#[test]
fn boxes_are_drawn_resized_moved_and_nudged_and_a_drag_is_one_undo_step() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    let first = session.text();
    session.draw(Key::Num3, [-10.2, -8.1], [-3.9, -2.3]);
    assert_eq!(session.saved_boxes()[0], [(BoxKind::Attack, [-10.0, -8.0, 6.0, 6.0])]);
    session.drag([-4.0, -2.0], [-1.0, 5.0]);
    assert_eq!(session.saved_boxes()[0], [(BoxKind::Attack, [-10.0, -8.0, 9.0, 13.0])]);
    session.keys(&[Key::V]);
    session.drag([-7.0, -5.0], [-5.0, -6.0]);
    session.keys(&[Key::ArrowDown]);
    assert_eq!(session.saved_boxes()[0], [(BoxKind::Attack, [-8.0, -8.0, 9.0, 13.0])]);
    for _ in 0..4 {
        session.press(Modifiers::COMMAND, Key::Z);
    }
    session.save();
    assert_eq!(session.text(), first);
}

#[test]
fn a_rubber_band_selects_several_boxes_to_mirror_and_paste_on_another_frame() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.draw(Key::Num1, [2.0, -12.0], [6.0, -8.0]);
    session.draw(Key::Num2, [9.0, -12.0], [12.0, -8.0]);
    session.draw(Key::Num2, [9.0, 8.0], [12.0, 12.0]);
    session.draw(Key::V, [-5.0, -14.0], [14.0, -10.0]);
    session.click("Mirror");
    session.ui.event(Event::Copy);
    session.click("Frame 5");
    session.ui.event(Event::Paste(String::new()));
    assert_eq!(
        session.saved_boxes()[5],
        [(BoxKind::Hurt, [-6.0, -12.0, 4.0, 4.0]), (BoxKind::Guard, [-12.0, -12.0, 3.0, 4.0])]
    );
}

#[test]
fn a_drag_that_falls_in_one_frame_still_draws() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.keys(&[Key::Num1]);
    let from = session.ui.get_by_label("Drawing area").rect().center();
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let to = from + vec2(60.0, 60.0);
    session.ui.input_mut().events.extend([
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
        button(to, false),
    ]);
    session.ui.run_steps(2);
    assert_eq!(session.saved_boxes()[0].len(), 1);
}

#[test]
fn exact_numbers_can_be_typed() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.draw(Key::Num1, [0.0, 0.0], [4.0, 4.0]);
    session.type_into("Width", "12.25");
    assert_eq!(session.saved_boxes()[0], [(BoxKind::Hurt, [0.0, 0.0, 12.25, 4.0])]);
}

#[test]
fn a_box_is_applied_to_a_range_and_leaves_the_other_boxes_there() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.draw(Key::Num1, [-8.0, -8.0], [8.0, 8.0]);
    session.click("the animation");
    session.click("Frame 2");
    session.draw(Key::Num3, [10.0, 2.0], [14.0, 5.0]);
    session.shift_click("Frame 4");
    session.click("frames 2 to 4");
    let boxes = session.saved_boxes();
    assert_eq!(boxes.iter().map(Vec::len).collect::<Vec<_>>(), [1, 1, 2, 2, 2, 1, 1, 1]);
    assert_eq!(boxes[4], [(BoxKind::Hurt, [-8.0, -8.0, 16.0, 16.0]), (BoxKind::Attack, [10.0, 2.0, 4.0, 3.0])]);
}

#[test]
fn a_box_is_tweened_between_two_frames() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.draw(Key::Num1, [-12.0, 0.0], [-8.0, 4.0]);
    session.click("Frame 4");
    session.drag([0.0, -8.0], [12.0, 4.0]);
    session.shift_click("Frame 0");
    session.click("Tween");
    let boxes = session.saved_boxes();
    assert_eq!(
        [1, 2, 3].map(|frame| boxes[frame][0].1),
        [[-9.0, -2.0, 6.0, 6.0], [-6.0, -4.0, 8.0, 8.0], [-3.0, -6.0, 10.0, 10.0]]
    );
    assert_eq!(boxes[5], []);
}

#[test]
fn auto_fit_covers_every_frame_and_the_sheet_marks_those_left_bare() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    assert!(session.shows("100% missed"));
    session.click("Fit this frame");
    assert!(session.shows("hurt and guard boxes: 0% missed, 0% spare"));
    session.click("Whole sheet");
    assert!(session.shows("7 with no boxes"));
    session.click("all frames");
    assert!(!session.shows("with no boxes"));
    let bar = |frame: u8| vec![(BoxKind::Hurt, [-12.0, 0.0, 8.0 + 2.0 * f32::from(frame), 4.0])];
    assert_eq!(session.saved_boxes(), [0, 0, 2, 2, 4, 4, 6, 6].map(bar), "boxes that still fit are used again");
    session.type_into("Within", "0");
    session.click("all frames");
    assert_eq!(session.saved_boxes(), [0, 1, 2, 3, 4, 5, 6, 7].map(bar));
}

#[test]
fn boxes_stay_with_a_frame_that_is_dragged_elsewhere() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.click("Fit this frame");
    let (from, to) =
        (session.ui.get_by_label("Frame 0").rect().center(), session.ui.get_by_label("Frame 2").rect().right_center());
    session.button(from, true);
    session.ui.event(Event::PointerMoved(from.lerp(to, 0.5)));
    session.button(to, false);
    let frames = session.save().animations.items()[0].frames.clone();
    assert_eq!(
        frames[..4].iter().map(|frame| (frame.source[0], frame.boxes.len())).collect::<Vec<_>>(),
        [(32, 0), (64, 0), (0, 1), (96, 0)]
    );
}

#[test]
fn character_boxes_are_drawn_the_same_way_and_the_lint_says_what_they_hide() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.click("Fit this frame");
    session.click("Character");
    session.draw(Key::Num2, [-3.0, -3.0], [3.0, 3.0]);
    assert!(session.shows("always hide the frame boxes of `default`"));
    session.click("Add an override");
    session.drag([-9.0, -9.0], [9.0, 9.0]);
    let sprite = session.save();
    assert_eq!((sprite.boxes[0].rect[2], sprite.overrides.items()[0][0].rect[2]), (6.0, 18.0));
}

#[test]
fn the_range_shoots_the_unsaved_boxes() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.click("all frames");
    session.click("Firing range");
    session.wait_for("HP 100 of 100", true);
    let below = session.ui.get_by_label("Range").rect().center() + vec2(-16.0, 100.0);
    session.button(below, true);
    session.wait_for("HP 100 of 100", false);
}

#[test]
fn enter_in_the_search_does_not_also_answer_the_question_that_it_raises() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.click("Fit this frame");
    session.ui.run_steps(12);
    drop(session);
    let mut session = Session::on(&folder, Some("sprites/shell.toml"));
    session.ui.get_by(|node| node.placeholder() == Some("Search")).focus();
    session.ui.run_steps(2);
    session.ui.event(Event::Text("strip".to_owned()));
    session.keys(&[Key::Enter]);
    assert!(session.shows("Restore the unsaved edits of strip?"));
}

#[test]
fn a_name_that_is_still_being_typed_is_saved() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.click("Frame details");
    session.click("Add a point");
    session.ui.get_by(|node| node.is_text_input() && node.value().as_deref() == Some("point")).focus();
    session.press(Modifiers::COMMAND, Key::A);
    session.ui.event(Event::Text("fist".to_owned()));
    assert_eq!(session.save().animations.items()[0].frames[7].points.names(), ["fist"]);
}

#[test]
fn a_failed_save_says_why_and_keeps_the_edits() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    let first = session.text();
    let writable = fs::metadata(folder.path(FILE)).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(folder.path(FILE), read_only).unwrap();
    session.click("Fit this frame");
    session.save();
    assert!(session.shows("the file is read-only") && session.text() == first);
    session.click("OK");
    fs::set_permissions(folder.path(FILE), writable).unwrap();
    assert_eq!(session.saved_boxes()[0].len(), 1);
}

#[test]
fn a_change_on_disk_is_followed_when_nothing_is_unsaved_and_never_silently_overwritten() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    let first = session.text();
    fs::write(folder.path(FILE), first.replace("ticks = 6", "ticks = 10")).unwrap();
    session.wait_for("80 ticks", true);

    session.click("Fit this frame");
    let theirs = first.replace("ticks = 6", "ticks = 100");
    fs::write(folder.path(FILE), &theirs).unwrap();
    session.save();
    assert!(session.shows("has changed on the disk") && session.text() == theirs);
    session.click("Load that version");
    assert!(session.shows("800 ticks"));
    session.press(Modifiers::COMMAND, Key::Z);
    assert!(session.shows("80 ticks") && session.shows("0 hurt"));

    fs::write(folder.path(FILE), &first).unwrap();
    session.save();
    session.click("Overwrite it");
    assert!(session.text().contains("hurt"));
}

#[test]
fn unsaved_edits_stay_open_behind_another_file_and_quitting_asks_about_them() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.click("Fit this frame");
    session.click("Sprite shell");
    assert_eq!(session.ui.state().caption(), "Editor - shell");
    session.click("Open sprite strip");
    assert_eq!(session.ui.state().caption(), "Editor - strip *");
    session.keys(&[Key::PageDown]);
    session.ui.state_mut().request_quit();
    session.ui.run_steps(4);
    assert!(!session.ui.state().has_quit());
    session.click("Save");
    assert!(session.ui.state().has_quit() && session.text().contains("hurt"));
}

#[test]
fn unsaved_edits_are_offered_again_after_a_crash_until_they_are_saved_or_discarded() {
    let folder = with_strip();
    let crash_after_fitting = |mut session: Session, button: &str| {
        session.click(button);
        session.ui.run_steps(12);
    };
    crash_after_fitting(Session::on_strip(&folder), "Fit this frame");
    let mut session = Session::on(&folder, None);
    assert!(session.shows("Restore the unsaved edits of strip?") && !session.text().contains("hurt"));
    session.click("Restore");
    assert_eq!(session.saved_boxes()[0].len(), 1);

    crash_after_fitting(session, "all frames");
    fs::write(folder.path(FILE), fs::read_to_string(folder.path(FILE)).unwrap() + "# newer\n").unwrap();
    let mut session = Session::on(&folder, Some(FILE));
    assert!(session.shows("The file has changed since then"));
    session.click("Discard");
    assert!(!Session::on(&folder, Some(FILE)).shows("Restore"));
}

#[test]
fn a_broken_file_shows_its_error_until_it_is_mended_and_the_last_good_assets_serve() {
    let folder = Folder::fixture();
    let mut session = Session::on(&folder, Some("sprites/shell.toml"));
    session.click("Firing range");
    session.wait_for("HP 120 of 120", true);
    let good = fs::read_to_string(folder.path("enemies/shell.toml")).unwrap();
    fs::write(folder.path("enemies/shell.toml"), good.replace("\"cycle\"", "'cycel'")).unwrap();
    session.wait_for("shell.toml:8: unknown animation `cycel`", true);
    assert!(session.shows("HP 120 of 120"));
    fs::write(folder.path("enemies/shell.toml"), good).unwrap();
    session.wait_for("cycel", false);
}

#[test]
fn the_built_in_assets_are_offered_as_a_copy() {
    let folder = Folder::fixture();
    let built_in = std::path::Path::new("<built-in>");
    let mut session = Session::on(&folder, None);
    *session.ui.state_mut() = App::editing(
        Game::not_started(built_in),
        Some(&built_in.join("sprites/shared/clam.toml")),
        Recovery::in_folder(&folder.path(".state")),
    );
    session.ui.run_steps(4);
    session.click("Just look");
    session.click("Fit this frame");
    session.press(Modifiers::COMMAND, Key::S);
    session.ui.get_by_role_and_label(egui::accesskit::Role::TextInput, "Folder").focus();
    session.press(Modifiers::COMMAND, Key::A);
    session.ui.event(Event::Text(folder.path("copy").display().to_string()));
    session.click("Copy there");
    let before = load_sprite(&folder.path("copy/sprites/shared/clam.toml")).unwrap();
    session.press(Modifiers::COMMAND, Key::S);
    assert_ne!(load_sprite(&folder.path("copy/sprites/shared/clam.toml")).unwrap(), before);
}

#[test]
fn painted_cells_merge_into_solid_boxes_and_a_second_stroke_clears_them() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.draw(Key::Num6, [-5.0, -13.0], [5.0, 13.0]);
    assert_eq!(session.saved_boxes()[0], [(BoxKind::Solid, [-8.0, -16.0, 16.0, 32.0])]);
    session.drag([5.0, 13.0], [-5.0, 3.0]);
    assert_eq!(session.saved_boxes()[0], [(BoxKind::Solid, [-8.0, -16.0, 16.0, 16.0])]);
}

#[test]
fn another_tools_file_is_imported_from_its_dialog_and_opened() {
    let frame = r#"{ "frame": { "x": 32, "y": 0, "w": 32, "h": 32 }, "duration": 50 }"#;
    let atlas = format!(r#"{{ "frames": {{ "a": {frame} }}, "meta": {{ "image": "../sprites/strip.png" }} }}"#);
    let folder = with_strip().with("art/bar.json", atlas);
    let mut session = Session::on(&folder, Some("art/bar.json"));
    assert!(session.shows("Import bar.json") && !folder.path("sprites/bar.toml").exists());
    session.click("Import");
    session.draw(Key::Num1, [0.0, 0.0], [4.0, 4.0]);
    session.press(Modifiers::COMMAND, Key::S);
    let sprite = hitframe::formats::load_sprite(&folder.path("sprites/bar.toml")).unwrap();
    let frame = &sprite.animations.items()[0].frames[0];
    assert_eq!((frame.ticks, frame.boxes[0].rect), (3, [0.0, 0.0, 4.0, 4.0]));
}
