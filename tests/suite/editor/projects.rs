//! The editor in a folder that is no game, as the maker of a game in another engine would use it.

use std::fs;

use egui::{Event, Key, Modifiers, Pos2};
use egui_kittest::kittest::Queryable;
use hitframe::formats::{load_project, load_sprite};
use hitframe_core::sprite::Sprite;
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::support::folder::Folder;
use crate::support::session::Session;

const HERO: &str = "godot/art/hero.toml";

/// The sheet has three rows of six cells, 32 pixels a side, with a margin of 2 and a spacing of 1.
fn with_other_project() -> Folder {
    let folder = Folder::fixture().with("godot/project.godot", "").with("godot/art/notes.toml", "title = 'Notes'");
    let is_in_cell = |place: u32| place >= 2 && (place - 2) % 33 < 32;
    let sheet = RgbaImage::from_fn(199, 100, |x, y| Rgba([200, 0, 0, 255 * u8::from(is_in_cell(x) && is_in_cell(y))]));
    sheet.save(folder.path("godot/art/hero.png")).unwrap();
    folder
}

/// Adds a sprite whose `swing` has a sword on frames 1 to 3 of 6. The sword moves 2 pixels to the right on each.
fn with_hero(folder: Folder) -> Folder {
    let frame = |index: usize| {
        let sword = format!(", {{ kind = 'attack', rect = [{}, -12, 6, 6], name = 'sword' }}", 2 * index);
        let sword = if (1..=3).contains(&index) { &sword } else { "" };
        format!(
            "{{ source = [2, 2, 32, 32], ticks = 5, boxes = [{{ kind = 'hurt', rect = [-14, -14, 8, 28] }}{sword}] }},"
        )
    };
    let frames: Vec<_> = (0..6).map(frame).collect();
    let animations =
        format!("animations.swing.frames = [{}]\nanimations.idle.frames = [{}]", frames.join("\n"), frames[0]);
    folder.with(HERO, format!("format = 1\nimage = 'hero.png'\n{animations}"))
}

impl Session<'_> {
    fn drag_between(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        for step in 1..=4 {
            self.ui.event(Event::PointerMoved(from.lerp(to, step as f32 / 4.0)));
            self.ui.step();
        }
        self.button(to, false);
    }

    fn saved_hero(&mut self, folder: &Folder) -> Sprite {
        self.press(Modifiers::COMMAND, Key::S);
        load_sprite(&folder.path(HERO)).unwrap()
    }
}

/// The left edge of the sword on each frame of the first animation.
fn swords(sprite: &Sprite) -> Vec<Option<f32>> {
    let frames = sprite.animations.items()[0].frames.iter();
    frames.map(|frame| frame.boxes.iter().find(|hitbox| hitbox.name.is_some()).map(|hitbox| hitbox.rect[0])).collect()
}

#[test]
fn a_sheet_is_cut_a_kind_is_declared_and_a_swing_with_data_reaches_the_export_on_saving() {
    let folder = with_other_project();
    let mut session = Session::on(&folder, Some("godot"));
    assert!(session.shows("Folder art") && !session.shows("notes"));
    session.click("Picture hero.png");
    for (field, value) in [("Cell width", "32"), ("height", "32"), ("Margin x", "2"), ("Margin y", "2")] {
        session.type_into(field, value);
    }
    session.type_into("Spacing x", "1");
    session.type_into("Spacing y", "1");
    session.click("An animation for each row");
    session.replace_text("Name of row 1", "swing");
    session.click("Create");
    session.wait_for("Picture hero.png", false);

    session.keys(&[Key::F4]);
    session.replace_text("New kind", "grab");
    session.click("Add data to the kind");
    session.click("number");
    session.replace_text("Key", "knockback");
    session.click("Export a sprite whenever it is saved");
    session.click("Save the project");
    assert!(load_project(&folder.path("godot/hitframe.toml")).unwrap().export.on_save);

    session.click("grab");
    session.drag([4.0, -10.0], [12.0, -4.0]);
    session.shift_click("Frame 5");
    session.keys(&[Key::R, Key::V]);
    session.type_into("Value of knockback", "4");
    session.drag([8.0, -7.0], [10.0, -4.0]);
    let hero = session.saved_hero(&folder);
    assert_eq!(hero.animations.names(), ["swing", "row-2", "row-3"]);
    assert_eq!(hero.animations.items()[2].frames[5].source, [167, 68, 32, 32]);

    let export = fs::read_to_string(folder.path("godot/art/hero.hitframe.json")).unwrap();
    let export: Value = serde_json::from_str(&export).unwrap();
    let boxes = export["animations"]["swing"]["frames"].as_array().unwrap().iter().map(|frame| frame["boxes"].clone());
    let grab = json!([{ "kind": "grab", "rect": [6, -7, 8, 6], "damage": 1, "data": { "knockback": 4 } }]);
    assert_eq!(boxes.collect::<Vec<_>>(), vec![grab; 6]);
}

#[test]
fn a_lane_counts_its_ticks_its_ends_drag_and_its_name_selects_it_on_all_its_frames() {
    let folder = with_hero(with_other_project());
    let mut session = Session::on(&folder, Some("godot"));
    assert!(session.shows("Start-up 5, Active 15, Recovery 10"));
    let end = session.middle_of("End of sword at 1");
    session.drag_between(end, egui::pos2(session.ui.get_by_label("Frame 4").rect().right(), end.y));
    assert!(session.shows("Start-up 5, Active 20, Recovery 5"));
    session.click("Lane sword");
    session.keys(&[Key::ArrowRight]);
    assert_eq!(swords(&session.saved_hero(&folder)), [None, Some(3.0), Some(5.0), Some(7.0), Some(7.0), None]);
    session.press(Modifiers::COMMAND, Key::Z);
    session.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(swords(&session.saved_hero(&folder)), [None, Some(2.0), Some(4.0), Some(6.0), None, None]);
}

#[test]
fn a_hidden_or_locked_kind_is_safe_from_edits() {
    let folder = with_hero(with_other_project());
    let mut session = Session::on(&folder, Some("godot"));
    let before = session.saved_hero(&folder);
    session.click("Frame 1");
    for switch in ["Lock attack boxes", "Hide attack boxes"] {
        session.click(switch);
        session.drag([5.0, -9.0], [9.0, -3.0]);
        session.press(Modifiers::COMMAND, Key::A);
        session.keys(&[Key::Delete, Key::Escape]);
        session.press(Modifiers::SHIFT, Key::U);
        assert_eq!(swords(&session.saved_hero(&folder)), swords(&before));
    }
    assert_eq!(session.saved_hero(&folder).animations.items()[0].frames[1].boxes.len(), 1);
}

#[test]
fn a_right_click_opens_a_boxs_menu_and_frames_move_to_another_animation_by_menu_or_by_drag() {
    let folder = with_hero(with_other_project());
    let mut session = Session::on(&folder, Some("godot"));
    session.ui.get_by_label("sword on frames 1 to 3").click_secondary();
    session.ui.run_steps(4);
    session.click("Delete Delete");
    assert_eq!(swords(&session.saved_hero(&folder)), [None; 6]);

    session.click("Frame 5");
    session.ui.get_by_label("Frame 5").click_secondary();
    session.ui.run_steps(4);
    session.ui.get_by_label_contains("Move to an animation").click();
    session.ui.run_steps(4);
    session.click("To idle");
    session.click("swing");
    session.drag_between(session.middle_of("Frame 2"), session.middle_of("idle"));
    let counts: Vec<_> = session.saved_hero(&folder).animations.items().iter().map(|each| each.frames.len()).collect();
    assert_eq!(counts, [4, 3]);
}

#[test]
fn a_second_sprite_shows_on_which_frame_the_attack_reaches_it() {
    let folder = with_hero(with_other_project());
    let mut session = Session::on(&folder, Some("godot"));
    session.keys(&[Key::P]);
    session.click("Stand hero");
    assert!(session.shows("No frame reaches hero"));
    // Turned round at x = 3, its hurt box starts at 9. The sword ends at 8 on frame 1, and at 10 on frame 2.
    session.type_into("Its x", "3");
    assert!(session.shows("It reaches hero on frame 2, after 10 ticks."));
}

#[test]
fn the_projects_form_undoes_keeps_comments_and_refuses_to_break_a_sprite() {
    let text = "format = 1\n\n# Throws.\n[kinds.grab]\ncolor = \"#c060ff\"\n";
    let crab = "format = 1\nimage = 'hero.png'\nboxes = [{ kind = 'grab', rect = [0, 0, 1, 1] }]\nanimations.a.frames = [{ source = [0, 0, 8, 8], ticks = 1 }]";
    let folder = with_hero(with_other_project()).with("godot/hitframe.toml", text).with("godot/art/crab.toml", crab);
    let mut session = Session::on(&folder, Some(HERO));
    session.keys(&[Key::F4]);
    session.click("Remove the kind");
    session.click("Save the project");
    assert!(session.shows("crab.toml:3: unknown kind `grab`"));
    session.press(Modifiers::COMMAND, Key::Z);
    session.click("Export a sprite whenever it is saved");
    session.press(Modifiers::COMMAND, Key::Z);
    session.press(Modifiers::COMMAND, Key::Y);
    session.click("Save the project");
    assert_eq!(
        fs::read_to_string(folder.path("godot/hitframe.toml")).unwrap(),
        format!("{text}\n[export]\non_save = true\n")
    );
}

#[test]
fn a_name_that_is_typed_over_a_range_stays_with_the_boxes_that_it_began_on() {
    let other = "{ kind = 'attack', rect = [9, 9, 1, 1] }, { kind = 'attack', rect = [4,";
    let folder = with_hero(with_other_project()).edited(HERO, "{ kind = 'attack', rect = [4,", other);
    let mut session = Session::on(&folder, Some("godot"));
    let before = session.saved_hero(&folder);
    session.click("Lane sword");
    session.ui.get_by(|node| node.is_text_input() && node.value().as_deref() == Some("sword")).focus();
    session.press(Modifiers::COMMAND, Key::A);
    session.keys(&[Key::Backspace]);
    session.ui.event(Event::Text("axe".to_owned()));
    session.ui.run_steps(2);
    let after = session.saved_hero(&folder);
    assert_eq!(swords(&after), swords(&before));
    assert_eq!(after.animations.items()[0].frames[2].boxes[2].name.as_deref(), Some("axe"));
}

#[test]
fn the_projects_form_minds_the_unsaved_boxes_of_a_sprite_in_another_tab() {
    let folder = with_hero(with_other_project()).with("godot/hitframe.toml", "format = 1\n[kinds.grab]\n");
    fs::copy(folder.path(HERO), folder.path("godot/art/twin.toml")).unwrap();
    let mut session = Session::on(&folder, Some(HERO));
    session.click("grab");
    session.drag([4.0, -10.0], [12.0, -4.0]);
    session.click("Sprite twin");
    session.keys(&[Key::F4]);
    session.click("Remove the kind");
    session.click("Save the project");
    assert!(session.shows("The open sprite hero could not be saved: unknown kind `grab`"));
}
