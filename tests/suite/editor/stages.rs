//! The stage editor, through its interface, on a copy of the blank game.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use hitframe::autopilot::{Autopilot, Style};
use hitframe::content::Difficulty;
use hitframe::editor::StageRun;
use hitframe::formats::Assets;
use hitframe::formats::written::{Move, Place, StageFile, WrittenFile};
use hitframe::sim::{Controls, Setup, World};

use crate::support::diff::changed_lines;
use crate::support::folder::Folder;
use crate::support::session::Session;

const FILE: &str = "stages/first.toml";

fn open(folder: &Folder) -> Session<'_> {
    let mut session = Session::on(folder, Some(FILE));
    session.settle();
    session
}

fn saved(session: &mut Session) -> StageFile {
    StageFile::parse(Path::new(FILE), &session.save_all(FILE)).unwrap()
}

fn enemies_shown(session: &mut Session) -> usize {
    session.ui.state_mut().shown_world().unwrap().enemies().count()
}

#[test]
fn a_wave_that_is_dragged_is_one_changed_line_and_one_step_of_history() {
    let folder = Folder::copy_of("blank");
    let original = fs::read_to_string(folder.path(FILE)).unwrap();
    let mut session = open(&folder);
    // The timeline starts with 30 points to a second.
    session.drag_by("Wave 2", [45.0, 0.0]);
    let [removed, added] = changed_lines(&original, &session.save_all(FILE));
    assert_eq!(added, [removed[0].replace("at = 5,", "at = 6.5,")]);
    session.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(session.save_all(FILE), original);
}

#[test]
fn an_enemy_is_dragged_in_given_a_path_and_flies_it_in_the_preview() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder);
    let middle = session.middle_of("Map");
    session.drag_on_screen(session.middle_of("Drag gunship"), middle);
    session.keys(&[Key::Y]);
    session.click_at(middle);
    session.click_at(middle + vec2(90.0, 60.0));
    session.keys(&[Key::Escape]);
    session.type_into("Count", "3");
    session.click("easy");
    session.drag_by("Handle of point 2", [-180.0, 0.0]);

    let stage = saved(&mut session);
    let wave = &stage.waves[0];
    let Place::Timed { at: 0.0, from } = wave.place else { panic!("{wave:?}") };
    assert!(from.x == 240.0 && from.y < 0.0, "{from}");
    assert_eq!((&*wave.enemy.value, wave.count, wave.every, wave.on.len()), ("gunship", Some(3), Some(15), 3));
    let Some(Move::Path { path, speed }) = stage.moves.named(&wave.motion.as_ref().unwrap().value) else { panic!() };
    assert_eq!(from + path[0], glam::vec2(240.0, 320.0));
    assert!(path.len() == 2 && path[1].x < -100.0 && path[1].y > path[0].y, "{path:?}");

    session.settle();
    session.keys(&[Key::D; 10]);
    let world = session.ui.state_mut().shown_world().unwrap();
    let first = world.enemies().iter().next().unwrap().1.at();
    assert_eq!((world.schedule().clock(), world.enemies().count()), (60, 3));
    assert!((first.y - from.y - 60.0 * speed).abs() < 3.0, "{first}");
}

#[test]
fn a_shared_path_changes_for_both_waves_until_one_has_a_copy() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder);
    session.click("Wave 2");
    assert!(session.shows("2 waves share it"));
    session.click("Give this one a copy");
    // The wave is mirrored, so a point that goes left on the map goes right in the file.
    session.drag_by("Add a point before 2", [-30.0, 0.0]);
    let stage = saved(&mut session);
    let path_of = |wave: usize| match stage.moves.named(&stage.waves[wave].motion.as_ref().unwrap().value) {
        Some(Move::Path { path, .. }) => path.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!([path_of(0).len(), path_of(1).len()], [3, 4]);
    assert!(path_of(1)[1].x > 90.0, "{:?}", path_of(1));
    session.click("Wave 2");
    session.keys(&[Key::Delete]);
    assert_eq!(saved(&mut session).moves.names(), ["hook", "weave"]);
}

#[test]
fn a_broken_draft_shows_its_error_and_keeps_the_last_good_preview() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder);
    session.click("Wave 1");
    assert_eq!(enemies_shown(&mut session), 4);
    let text = fs::read_to_string(folder.path(FILE)).unwrap();
    fs::write(folder.path(FILE), text.replacen("\"drone\"", "\"dron\"", 1)).unwrap();
    session.wait_for("unknown enemy `dron`", true);
    session.type_into("Count", "2");
    session.settle();
    let line = text.lines().position(|line| line.contains("drone")).unwrap() + 1;
    assert!(session.shows(&format!("first.toml:{line}: unknown enemy `dron`; the nearest is `drone`")));
    assert_eq!(enemies_shown(&mut session), 4);
    session.pick("Enemy", "drone");
    session.settle();
    assert!(!session.shows("unknown enemy"));
    assert_eq!(enemies_shown(&mut session), 2);
}

#[test]
fn play_from_here_goes_on_with_what_is_on_the_field_and_can_be_hit() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder);
    session.click("Wave 1");
    session.keys(&[Key::F8]);
    assert!(!session.ui.state().is_editing());
    let world = session.ui.state_mut().shown_world().unwrap();
    assert_eq!((world.schedule().clock(), world.enemies().count()), (180, 4));
    assert_eq!(world.player().invulnerable_ticks(), world.content().rules.invulnerable_ticks);
    assert!(world.content().rules.outro_ticks < 1000);
}

#[test]
fn the_autopilot_marks_its_deaths_and_the_dead_air() {
    let wall = "<bulletml><action label='top'><repeat><times>9</times><action><repeat><times>360</times><action>\
        <fire><direction type='sequence'>1</direction><speed>9</speed><bullet/></fire></action></repeat><wait>30</wait>\
        </action></repeat></action></bulletml>";
    let gun = "format = 1\nsprite = 'drone'\n[states.a]\nanimation = 'fly'\nguns = [{ pattern = 'wall', bullet = 'orb' }]\n\
        next = [{ after = 100, to = 'gone' }]";
    let waves = "[{ at = 0, enemy = 'gun', from = [240, 300] }, { at = 9, enemy = 'drone', from = [0, -900] }]";
    let stage = format!("format = 1\nname = 'S'\nscenery = 'space'\nscroll = 1\nwaves = {waves}");
    let folder =
        Folder::copy_of("blank").with("patterns/wall.xml", wall).with("enemies/gun.toml", gun).with(FILE, stage);
    let folder = folder.edited("game.toml", "bombs = 2", "bombs = 0");
    let mut session = open(&folder);
    session.keys(&[Key::F9]);
    session.wait_for("of dead air", true);
    assert!(session.shows("1 death, 7 s of dead air, up to"), "{:?}", session.ui.get_by_label_contains("dead air"));
    session.click("Death 1");
    session.keys(&[Key::D; 11]);
    assert_eq!(session.ui.state_mut().shown_world().unwrap().tally().deaths, 1);
}

#[test]
fn any_tick_of_a_run_is_the_world_that_playing_up_to_it_gives() {
    let content = Assets::load(&crate::support::folder::in_checkout("tests/fixture")).unwrap().content;
    for is_flown in [false, true] {
        let pilot = || is_flown.then(|| Autopilot::human(Style::Timed, 0));
        let mut run = StageRun::new(&content, content.rules.stages[0], Difficulty::Normal, pilot());
        let mut world = World::new(Arc::clone(&content), Setup::default()).unwrap();
        let mut own_pilot = pilot();
        if !is_flown {
            world.make_invulnerable();
        }
        for tick in 0..600 {
            run.extend();
            assert_eq!(run.world_at(tick).checksum(), world.checksum(), "tick {tick}");
            world.step(own_pilot.as_mut().map_or(Controls::default(), |pilot| pilot.controls(&world)));
        }
        assert!(run.records().iter().any(|record| record.moment.held > 60), "the boss holds the clock");
    }
}

#[test]
fn a_new_stage_joins_the_game_and_both_files_wait_to_be_saved_or_recovered() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder);
    session.press(Modifiers::ALT, Key::S);
    session.replace_text("File name", "deep-reef");
    session.settle();
    session.replace_text("Name", "The Reef");
    session.ui.run_steps(12);
    assert_eq!(session.ui.state().caption(), "Editor - deep-reef *");
    drop(session);

    let mut session = Session::on(&folder, None);
    session.click("Restore");
    session.click("Restore");
    session.ui.state_mut().request_quit();
    session.ui.run_steps(4);
    session.click("Save all");
    assert!(session.ui.state().has_quit());
    let content = Assets::load(&folder.path("")).unwrap().content;
    let names: Vec<_> = content.rules.stages.iter().map(|&stage| &*content.stages[stage].name).collect();
    assert_eq!(names, ["First Flight", "The Reef"]);
    assert_eq!(folder.path(".state").read_dir().unwrap().count(), 0);
}

#[test]
fn an_undo_that_takes_a_wave_away_leaves_no_other_selected() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder);
    for wave in ["Wave 1", "Wave 8"] {
        session.click(wave);
        session.press(Modifiers::COMMAND, Key::D);
        // Both keys come in one frame.
        for (key, modifiers) in [(Key::Z, Modifiers::COMMAND), (Key::Delete, Modifiers::NONE)] {
            let press = egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
            session.ui.input_mut().events.push(press);
        }
        session.ui.run_steps(4);
        assert_eq!(session.ui.state().caption(), "Editor - first");
    }
}

#[test]
fn a_click_on_a_boss_shows_its_fight() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder);
    session.click("Wave 8");
    session.wait_for("In the fight", true);
    assert_eq!(enemies_shown(&mut session), 3);
}

#[test]
fn delete_takes_the_wave_once_its_selected_point_has_gone() {
    let folder = Folder::copy_of("blank");
    let mut session = open(&folder);
    session.click("Wave 1");
    session.click_at(session.middle_of("Handle of point 1"));
    session.pick("Move", "the enemy's own");
    session.keys(&[Key::Delete]);
    assert_eq!(saved(&mut session).waves.len(), 7);
}
