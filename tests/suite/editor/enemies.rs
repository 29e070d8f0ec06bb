//! The editors of enemies, patterns and the game's settings, through their interface, on a copy of the blank game.

use std::fs;
use std::path::Path;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use hitframe::formats::Assets;
use hitframe::formats::written::{EnemyFile, WrittenFile};

use crate::support::diff::changed_lines;
use crate::support::folder::Folder;
use crate::support::session::Session;

const BOSS: &str = "enemies/boss.toml";

fn open<'a>(folder: &'a Folder, file: &str) -> Session<'a> {
    let mut session = Session::on(folder, Some(file));
    session.settle();
    session
}

fn load_without_warnings(folder: &Folder) -> Assets {
    let assets = Assets::load(&folder.path("")).unwrap();
    assert_eq!(assets.warnings(), []);
    assets
}

#[test]
fn a_picture_from_elsewhere_becomes_a_boss_with_parts_and_a_beam() {
    let elsewhere = Folder::empty();
    let picture = elsewhere.path("king-crab.png");
    image::RgbaImage::from_pixel(96, 96, image::Rgba([200, 60, 0, 255])).save(&picture).unwrap();
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder, picture.to_str().unwrap());
    session.click("Create");
    session.keys(&[Key::F]);
    session.settle();
    session.press(Modifiers::ALT, Key::E);
    session.click("A boss");
    session.click("Create");
    session.settle();
    session.click("State fight");
    session.click("Add a beam");
    session.click("Parts page");
    session.settle();
    for x in [-120.0, 120.0] {
        session.drag_on_screen(session.middle_of("Drag turret"), session.middle_of("Preview") + vec2(x, 0.0));
        session.settle();
    }
    assert_eq!(session.ui.state_mut().shown_world().unwrap().enemies().count(), 3);
    session.save_all("game.toml");
    drop(elsewhere);

    let content = load_without_warnings(&folder).content;
    let boss = content.enemies.named("king-crab").unwrap();
    assert_eq!(boss.boss.as_ref().unwrap().name, "King Crab");
    assert_eq!(boss.states.names(), ["arrive", "fight", "regroup", "escape"]);
    assert_eq!(boss.states.named("fight").unwrap().beam_guns.len(), 1);
    let frame = &content.sprites[boss.sprite].animations.items()[0].frames[0];
    let [left, right] = [0, 1].map(|part| frame.point(boss.parts.items()[part].at.as_ref().unwrap()).unwrap());
    assert!(left.x < -30.0 && (left + right).length() < 2.0, "{left} {right}");
}

#[test]
fn a_part_drags_onto_a_point_and_that_changes_one_line() {
    let folder = Folder::copy_of("blank");
    let original = fs::read_to_string(folder.path(BOSS)).unwrap();
    let mut session = open(&folder, BOSS);
    session.click("Parts page");
    session
        .drag_on_screen(session.middle_of("Picture of left"), session.middle_of("Picture of right") + vec2(5.0, 5.0));
    assert_eq!(changed_lines(&original, &session.save_all(BOSS))[1], [r#"left = { enemy = "turret", at = "right" }"#]);
}

#[test]
fn renaming_or_deleting_a_state_or_a_part_follows_through_the_file() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder, BOSS);
    session.click("State rings");
    session.replace_text("Name of the state", "halo");
    session.click("Add a transition");
    session.pick("Go to", "spiral");
    session.pick("Add a condition", "parts are dead");
    session.click("Parts page");
    session.click("Part left");
    session.replace_text("Name of the part", "port");
    session.click("Part right");
    session.keys(&[Key::Delete]);
    let text = session.save_all(BOSS);
    assert!(text.contains(r#"next = [{ after = 120, parts_dead = ["port"], to = "spiral" }]"#), "{text}");
    assert!(text.contains(r#"state = "halo""#) && text.contains("# its state between two attacks"), "{text}");
    load_without_warnings(&folder);

    session.click("State page");
    session.click("State spiral");
    session.click("Delete the state");
    let enemy = EnemyFile::parse(Path::new(BOSS), &session.save_all(BOSS)).unwrap();
    assert_eq!(enemy.states.named("halo").unwrap().next, []);
    Assets::load(&folder.path("")).unwrap();
}

#[test]
fn the_preview_can_be_shot_at_and_follows_unsaved_edits() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder, "enemies/turret.toml");
    session.click("Enemy page");
    session.type_into("HP", "5000");
    session.settle();
    assert!(session.ui.state().caption().ends_with('*'));
    session.button(session.middle_of("Preview"), true);
    session.ui.run_steps(30);
    let hp = session.ui.state_mut().shown_world().unwrap().enemies().iter().next().unwrap().1.hp();
    assert!((4000.0..5000.0).contains(&hp), "{hp}");
}

/// Starts the preview again, and counts the bullets of the first volley.
fn volley(session: &mut Session) -> usize {
    session.settle();
    session.click("Back to the start");
    session.ui.state_mut().shown_world().unwrap().bullets().len()
}

fn set_slider(session: &mut Session, label: &str, by: usize) {
    session.ui.get_by_role_and_label(Role::Slider, label).focus();
    session.ui.run_steps(2);
    session.keys(&vec![Key::ArrowRight; by]);
}

#[test]
fn a_gun_gets_a_new_pattern_from_sliders_and_a_typing_mistake_shows_at_its_line() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder, BOSS);
    session.click("State rings");
    session.click("New pattern");
    assert_eq!(session.ui.state().caption(), "Editor - boss");
    session.click("Fan");
    assert_eq!(volley(&mut session), 5);
    set_slider(&mut session, "Bullets", 1);
    assert_eq!(volley(&mut session), 7);
    session.pick("Difficulty", "insane");
    assert_eq!(volley(&mut session), 9);

    session.ui.get_by_label("BulletML").focus();
    session.ui.run_steps(2);
    session.press(Modifiers::COMMAND, Key::End);
    session.ui.event(Event::Text("<oops".to_owned()));
    assert_eq!(volley(&mut session), 9);
    assert!(session.shows("Line ") && session.shows("Start anew"));
    session.press(Modifiers::COMMAND, Key::Z);
    session.settle();
    assert!(!session.shows("Line "));
    assert!(session.save_all(BOSS).contains(r#"pattern = "boss""#));
    assert!(fs::read_to_string(folder.path("patterns/boss.xml")).unwrap().starts_with("<!-- Fan: count 6,"));
    load_without_warnings(&folder);
}

#[test]
fn drafts_in_subfolders_and_patterns_that_nothing_fires_are_previewed_too() {
    let copy = |file: &str| fs::read(crate::support::folder::in_checkout("blank").join(file)).unwrap();
    let folder = Folder::copy_of("blank").with("enemies/drafts/twin.toml", copy(BOSS));
    let folder = folder
        .with("patterns/drafts/lone.xml", "<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>");
    assert_eq!(open(&folder, "enemies/drafts/twin.toml").ui.state_mut().shown_world().unwrap().enemies().count(), 3);
    assert_eq!(volley(&mut open(&folder, "patterns/drafts/lone.xml")), 1);
}

#[test]
fn the_title_and_the_credits_are_typed_into_a_form() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder, BOSS);
    session.keys(&[Key::F3]);
    session.replace_text("Title", "Crab \"Attack\"");
    session.replace_text("Name", "Tester");
    session.save_all("game.toml");
    let content = load_without_warnings(&folder).content;
    assert_eq!(
        (content.rules.identity.shown_title(), &*content.rules.identity.credits[0].name),
        ("Crab \"Attack\"", "Tester")
    );
}

#[test]
fn quitting_asks_about_each_unsaved_file_and_cancel_keeps_the_rest() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder, BOSS);
    session.click("Add a state");
    session.click("Enemy drone");
    session.click("Add a state");
    session.ui.state_mut().request_quit();
    session.ui.run_steps(4);
    assert!(session.shows("Save the edits of drone?"));
    session.click("Discard");
    assert!(session.shows("Save the edits of boss?"));
    session.click("Cancel");
    assert!(!session.ui.state().has_quit());
    assert!(session.save_all(BOSS).contains("\n\n[states.state]\nanimation = \"fly\"\n"));
    assert!(!fs::read_to_string(folder.path("enemies/drone.toml")).unwrap().contains("states.state"));
}

#[test]
fn a_name_that_is_being_typed_stays_with_its_file_when_another_is_clicked() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder, "enemies/drone.toml");
    session.ui.get_by_label("Name of the state").focus();
    session.ui.run_steps(2);
    session.ui.event(Event::Text("-on".to_owned()));
    session.click_at(session.middle_of("Enemy gunship"));
    assert_eq!(session.ui.state().caption(), "Editor - gunship");
    assert!(session.save_all("enemies/drone.toml").contains("[states.fly-on]"));
}
