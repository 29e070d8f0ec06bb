//! Journeys through the screens by a finger alone and by the mouse alone, and flying by touch.

use std::path::Path;

use glam::{Vec2, uvec2, vec2};

use super::footer::{BACK, CONFIRM, LEFT, RIGHT};
use super::mode_tests::{add_mode, short_game};
use super::tests::ART;
use super::*;
use crate::content::{Mode, Ranking};
use crate::input::{Action, Cell, Device, Meaning, Pointer, PointerEvent, Source};
use crate::render::DrawList;
use crate::replay::{Playback, Replay};
use crate::saves::Saves;
use crate::sim::{Controls, World};
use crate::view::{Art, Canvas};

const FINGER: Pointer = Pointer::Finger(7);

struct Tester {
    art: &'static Art,
    screens: ScreenStack,
    context: ScreenContext,
    pointer: Pointer,
}

impl Tester {
    fn at_the_title(folder: &Path, pointer: Pointer) -> Self {
        let screens = ScreenStack::default().with(Title::new(Launch { keeps_seed: true, ..Launch::default() }));
        let mut tester =
            Self { art: &ART, screens, context: ScreenContext::new(Saves::in_folders(folder, folder)), pointer };
        tester.context.input.device = if pointer == FINGER { Device::Touch } else { Device::Keys };
        tester.wait(1);
        tester
    }

    fn flying(folder: &Path) -> Self {
        let mut tester = Self::at_the_title(folder, FINGER);
        tester.screens.cut_to(&mut tester.context, Play::new(&ART, Launch::default()).unwrap());
        tester.wait(1);
        tester
    }

    /// Runs ticks, and then draws, which lays the spots out.
    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            assert!(self.screens.tick(self.art, &mut self.context));
            self.context.input.end_tick();
        }
        let mut list = DrawList::default();
        let mut canvas = Canvas::new(self.art, &mut list, uvec2(480, 1040));
        self.screens.draw(&mut canvas, &self.context, 0.0);
        self.context.input.pointers.spots = canvas.spots;
    }

    fn place_of(&self, meaning: Meaning, cell: Option<Cell>) -> Vec2 {
        let mut spots = self.context.input.pointers.spots.iter();
        let spot = spots.rfind(|spot| (spot.meaning, spot.cell) == (meaning, cell));
        spot.unwrap_or_else(|| panic!("no {meaning:?} at {cell:?} in {:?}", self.screens.caption())).area.center()
    }

    fn tap_at(&mut self, place: Vec2, caption: &str) {
        for event in [PointerEvent::Down, PointerEvent::Up] {
            self.context.input.point(self.pointer, event, place);
            self.wait(1);
        }
        assert_eq!(self.screens.caption(), caption);
    }

    fn tap(&mut self, meaning: Meaning, caption: &str) {
        self.tap_at(self.place_of(meaning, None), caption);
    }

    fn tap_row(&mut self, row: usize, meaning: Meaning, caption: &str) {
        self.tap_at(self.place_of(meaning, Some(Cell { row, column: 0 })), caption);
    }

    fn drag(&mut self, from: Vec2, by: Vec2) {
        for (event, at) in [(PointerEvent::Down, from), (PointerEvent::Moved, from + by), (PointerEvent::Up, from + by)]
        {
            self.context.input.point(self.pointer, event, at);
            self.wait(1);
        }
    }

    fn world(&mut self) -> &World {
        &self.screens.play().unwrap().run.world
    }
}

#[test]
fn every_menu_works_by_a_finger_and_by_the_mouse() {
    for pointer in [FINGER, Pointer::Mouse] {
        let folder = tempfile::tempdir().unwrap();
        let mut tester = Tester::at_the_title(folder.path(), pointer);
        tester.tap_row(6, CONFIRM, "Options");
        let music = if pointer == FINGER { 1 } else { 3 };
        for meaning in [LEFT, LEFT, Meaning::Pick, RIGHT] {
            tester.tap_row(music, meaning, "Options");
        }
        assert_eq!(tester.context.settings().music.share(), 0.7);
        tester.tap(BACK, "");
        tester.tap_row(7, CONFIRM, "How to play");
        tester.tap(RIGHT, "How to play");
        tester.tap(CONFIRM, "How to play");
        tester.tap(CONFIRM, "How to play");
        tester.tap(CONFIRM, "");
        tester.tap_row(9, CONFIRM, "Extras");
        let credits = if crate::input::CAN_EDIT { 4 } else { 3 };
        tester.tap_row(credits - 1, CONFIRM, "Stress test");
        tester.tap(BACK, "Extras");
        tester.tap_row(credits, CONFIRM, "Credits");
        tester.tap(BACK, "Extras");
        tester.tap(BACK, "");
        tester.tap_row(3, CONFIRM, "Practice");
        tester.tap_row(0, RIGHT, "Practice");
        tester.tap(BACK, "");

        tester.context.change_settings(|settings| settings.has_had_lesson = true);
        tester.context.change_settings(|settings| settings.auto_fire = true);
        tester.tap_row(0, CONFIRM, "Choose your ship");
        tester.tap_row(0, RIGHT, "Choose your ship");
        tester.tap_row(1, RIGHT, "Choose your ship");
        tester.tap_row(2, CONFIRM, "Briefing");
        tester.tap_at(vec2(240.0, 100.0), "Coast at Dawn");
        while tester.screens.caption() != "Game over" {
            tester.wait(60);
        }
        tester.wait(60);
        tester.tap_row(2, CONFIRM, "What hit me");
        tester.tap(BACK, "Game over");
        tester.tap_row(3, CONFIRM, "Enter your name");
        tester.tap_row(2, CONFIRM, "Enter your name");
        tester.tap_row(39, CONFIRM, "High scores");
        let entry = &tester.context.saves.scores.get().all()[0];
        assert_eq!((&*entry.name, &*entry.ship, entry.difficulty.name()), ("C", "Heron", "hard"));
        tester.tap_row(3, CONFIRM, "Replay");
        tester.tap(BACK, "High scores");
        tester.tap(BACK, "");
        tester.tap_row(5, CONFIRM, "Replays");
        tester.tap(BACK, "");
        tester.wait(20 * 60);
        assert_eq!(tester.screens.caption(), "Demonstration");
        tester.tap_at(Vec2::ONE, "");
    }
}

#[test]
fn a_mode_is_started_retried_and_looked_up_by_a_finger_and_by_the_mouse() {
    let rush = Mode { bosses_only: true, ranking: Ranking::Time, ..Mode::default() };
    let art = short_game(|content| add_mode(content, rush));
    for pointer in [FINGER, Pointer::Mouse] {
        let folder = tempfile::tempdir().unwrap();
        let mut tester = Tester { art, ..Tester::at_the_title(folder.path(), pointer) };
        tester.context.change_settings(|settings| settings.auto_fire = true);
        tester.wait(1);
        tester.tap_row(1, CONFIRM, "Extra");
        tester.tap_row(0, LEFT, "Extra");
        tester.tap_row(1, CONFIRM, "First Flight");
        for (row, afterwards) in [(0, "First Flight"), (1, "High scores")] {
            while tester.screens.caption() != "All clear" {
                tester.wait(60);
            }
            tester.wait(60);
            tester.tap_row(row, CONFIRM, "Enter your name");
            tester.tap_row(39, CONFIRM, afterwards);
        }
        // The main game's table has no score below its two filters, and the mode's has two.
        for (step, last_row) in [(LEFT, 1), (RIGHT, 3)] {
            tester.tap_row(0, step, "High scores");
            let rows = tester.context.input.pointers.spots.iter().filter_map(|spot| Some(spot.cell?.row));
            assert_eq!(rows.max(), Some(last_row));
        }
    }
}

#[test]
fn a_click_picks_the_slot_to_rebind() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::at_the_title(folder.path(), Pointer::Mouse);
    tester.tap_row(6, CONFIRM, "Options");
    tester.tap_row(0, CONFIRM, "Controls");
    tester.tap_at(tester.place_of(CONFIRM, Some(Cell { row: 7, column: 1 })), "Controls");
    tester.context.input.press_key(winit::keyboard::KeyCode::KeyQ, None);
    tester.wait(1);
    let (name, slots) = tester.context.input.bindings.rows().nth(7).unwrap();
    assert_eq!((name, slots[1]), ("bomb", Some(Source::Key(winit::keyboard::KeyCode::KeyQ))));
}

#[test]
fn a_swipe_scrolls_a_long_list_and_chooses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..30 {
        let file = folder.path().join(format!("replays/{number}.replay"));
        crate::platform::create_folder(file.parent().unwrap()).unwrap();
        crate::platform::save_atomically(&file, b"").unwrap();
    }
    let mut tester = Tester::at_the_title(folder.path(), FINGER);
    tester.tap_row(5, CONFIRM, "Replays");
    tester.drag(vec2(240.0, 400.0), vec2(0.0, -5.5 * 34.0));
    let first_row = tester.context.input.pointers.spots.iter().find_map(|spot| spot.cell).unwrap().row;
    assert_eq!((first_row, tester.screens.caption()), (5, "Replays"));
}

#[test]
fn a_drag_moves_the_ship_by_as_much_however_fast_it_is_and_its_replay_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::flying(folder.path());
    for by in [vec2(1.5, 0.0), vec2(-30.0, -7.3), vec2(210.0, -260.0)] {
        let before = tester.world().player().at();
        tester.drag(vec2(400.0, 300.0), by);
        tester.wait(20);
        assert!((tester.world().player().at() - before).abs_diff_eq(by, 0.3), "{by}");
    }
    let bytes = tester.screens.play().unwrap().run.recording().unwrap().to_bytes().unwrap();
    assert_eq!(bytes[8], 2, "an older release must refuse it");
    let mut playback = Playback::new(Replay::read(&bytes[..]).unwrap(), folder.path()).unwrap();
    assert_eq!((playback.verify(|_| {}), playback.world.checksum()), (Ok(()), tester.world().checksum()));
}

#[test]
fn a_thumb_on_a_button_holds_it_and_does_not_steer() {
    let folder = tempfile::tempdir().unwrap();
    let mut tester = Tester::flying(folder.path());
    let (strike, start) = (tester.place_of(Meaning::Action(Action::Shoot), None), tester.world().player().at());
    tester.context.input.point(FINGER, PointerEvent::Down, strike);
    tester.context.input.point(FINGER, PointerEvent::Moved, strike + 100.0);
    tester.wait(60);
    let world = tester.world();
    assert_eq!((world.player().charge(world.content()), world.player().at()), (1.0, start));
    tester.context.input.point(FINGER, PointerEvent::Cancelled, strike);
    tester.wait(1);
    assert!(!tester.context.input.is_down(Action::Shoot));

    tester.drag(tester.place_of(Meaning::Action(Action::Pause), None), vec2(-60.0, 0.0));
    tester.tap(Meaning::Action(Action::Pause), "Paused");
}

#[test]
fn a_game_goes_on_from_its_recording_through_continues() {
    let mut context = ScreenContext::default();
    let mut play = Play::new(&ART, Launch::default()).unwrap();
    while play.run.world.tally().continues < 2 {
        let controls = Controls { request: play.run.world.request_to_go_on(), ..Controls::default() };
        play.run.step(controls.into(), &mut context, true);
    }
    let replay = play.run.recording().unwrap();
    let resumed = Play::after(&ART, &mut context, replay, None).unwrap();
    assert_eq!((resumed.run.world.checksum(), resumed.run.is_ranked), (play.run.world.checksum(), true));
    assert!(resumed.run.recording() == Some(replay));
}
