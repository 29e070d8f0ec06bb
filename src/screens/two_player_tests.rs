//! Two players at the screens: how they join, which device flies which ship, and what their game leaves in the saves.

use glam::uvec2;
use winit::keyboard::KeyCode;

use super::tests::ART;
use super::{Destination, Launch, Play, ScreenContext, ScreenStack};
use crate::input::{Action, Button, PadEvent, Seat};
use crate::render::DrawList;
use crate::saves::{Saves, TableId};
use crate::sim::World;
use crate::view::Canvas;

struct Tester {
    screens: ScreenStack,
    context: ScreenContext,
}

impl Tester {
    fn in_play() -> Self {
        let screens = ScreenStack::default().with(Play::new(&ART, Launch::default()).unwrap());
        Self { screens, context: ScreenContext::default() }
    }

    /// A game in which the second player has joined on the same keyboard.
    fn of_two() -> Self {
        let mut tester = Self::in_play();
        tester.keys(&[KeyCode::Digit2, KeyCode::KeyK]);
        tester
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.screens.tick(&ART, &mut self.context);
            self.context.input.end_tick();
        }
        for size in [uvec2(1280, 720), uvec2(480, 640)] {
            self.screens.draw(&mut Canvas::new(&ART, &mut DrawList::default(), size), &self.context, 0.0);
        }
    }

    fn keys(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.context.input.press_key(key, None);
            self.context.input.release_key(key);
            self.wait(2);
        }
    }

    fn buttons(&mut self, pad: usize, buttons: &[Button]) {
        for &button in buttons {
            self.context.input.pad(pad, PadEvent::Pressed(button));
            self.context.input.pad(pad, PadEvent::Released(button));
            self.wait(2);
        }
    }

    fn world(&mut self) -> &World {
        &self.screens.play().unwrap().run.world
    }

    /// Which of the two ships some input moves.
    fn moved_by(&mut self, input: impl FnOnce(&mut Self)) -> [bool; 2] {
        let before = [0, 1].map(|player| self.world().players()[player].at());
        input(self);
        [0, 1].map(|player| self.world().players()[player].at() != before[player])
    }

    fn seats(&self) -> Option<[Seat; 2]> {
        self.context.input.seats.map(|seats| [seats.of(0), seats.of(1)])
    }
}

#[test]
fn two_share_a_keyboard_with_the_ship_that_the_second_chose_and_both_stay_for_a_retry() {
    let mut tester = Tester::in_play();
    tester.keys(&[KeyCode::ArrowUp, KeyCode::Digit2, KeyCode::Escape]);
    assert_eq!((tester.world().players().len(), tester.seats()), (1, None));
    tester.keys(&[KeyCode::Digit2, KeyCode::ArrowRight, KeyCode::KeyK]);
    for _ in 0..2 {
        assert_eq!(tester.world().players()[1].ship(), ART.content().rules.ships[2]);
        assert_eq!(tester.moved_by(|tester| tester.keys(&[KeyCode::KeyA])), [true, false]);
        assert_eq!(tester.moved_by(|tester| tester.keys(&[KeyCode::ArrowLeft])), [false, true]);
        tester.keys(&[KeyCode::KeyO]);
        assert_eq!([0, 1].map(|player| tester.world().players()[player].bombs()), [3, 2]);
        tester.keys(&[KeyCode::Escape, KeyCode::KeyR]);
    }
}

#[test]
fn start_pauses_on_the_first_players_pad_and_joins_on_another() {
    let mut tester = Tester::in_play();
    tester.buttons(3, &[Button::DPadUp, Button::Start]);
    assert_eq!(tester.screens.caption(), "Paused");
    tester.buttons(5, &[Button::West, Button::Start, Button::South]);
    assert_eq!(tester.seats(), Some([Seat::Pad(3), Seat::Pad(5)]));
    assert_eq!(tester.moved_by(|tester| tester.buttons(3, &[Button::DPadLeft])), [true, false]);
    assert_eq!(tester.moved_by(|tester| tester.buttons(5, &[Button::DPadLeft])), [false, true]);
    assert_eq!(tester.moved_by(|tester| tester.keys(&[KeyCode::ArrowLeft])), [false, false]);
    assert_eq!([3, 5, 7].map(|pad| tester.context.input.is_pad_in_use(pad)), [true, true, false]);
}

#[test]
fn one_who_loses_a_pad_has_the_keyboard_until_a_pad_comes_back() {
    let mut tester = Tester::in_play();
    tester.buttons(0, &[Button::DPadUp]);
    tester.keys(&[KeyCode::Digit2, KeyCode::Enter]);
    assert_eq!(tester.moved_by(|tester| tester.keys(&[KeyCode::KeyA])), [false, true]);
    assert!(tester.context.input.is_pad_in_use(0));
    tester.context.input.pad(0, PadEvent::Unplugged);
    assert_eq!(tester.moved_by(|tester| tester.keys(&[KeyCode::KeyA])), [true, false]);
    tester.buttons(1, &[Button::West]);
    assert_eq!(tester.seats(), Some([Seat::Pad(1), Seat::Keys]));
}

#[test]
fn shared_keys_are_rebound_by_swapping_and_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let context = || ScreenContext::new(Saves::in_folders(folder.path(), folder.path()));
    let mut tester = Tester { screens: ScreenStack::default(), context: context() };
    tester.screens.open(Destination::Rebinding, &ART, &mut tester.context);
    tester.keys(&[KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::Enter]);
    assert_eq!(tester.screens.caption(), "Two on one keyboard");
    tester.keys(&[KeyCode::Enter, KeyCode::F1, KeyCode::KeyK]);
    drop(tester);

    let mut tester = Tester { context: context(), ..Tester::in_play() };
    tester.keys(&[KeyCode::Digit2, KeyCode::Enter]);
    assert_eq!(tester.moved_by(|tester| tester.keys(&[KeyCode::KeyK])), [true, false]);
    assert_eq!(tester.context.input.of_player(1).hint(Action::Shoot), "W");
}

#[test]
fn one_who_is_out_sees_what_hit_them_and_continues_while_the_other_flies() {
    let mut tester = Tester::of_two();
    let mut content = ART.content().clone();
    content.rules.invulnerable_ticks = 0;
    let world = &mut tester.screens.play().unwrap().run.world;
    world.hot_reload(content.into());
    tester.context.input.press_key(KeyCode::ArrowUp, None);
    for key in [KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyF] {
        tester.context.input.press_key(key, None);
    }
    while !tester.world().players().iter().any(|player| player.is_out()) {
        tester.wait(20);
    }
    let out = usize::from(tester.world().players()[1].is_out());
    let shoot = [KeyCode::KeyF, KeyCode::KeyK][out];
    tester.context.input.release_all();
    tester.keys(&[KeyCode::KeyV]);
    assert_eq!(tester.screens.caption(), "What hit me");
    tester.keys(&[KeyCode::Escape, KeyCode::Escape, shoot]);
    assert!(tester.world().players()[out].is_out(), "it is too soon");
    tester.wait(50);
    tester.keys(&[shoot]);
    assert_eq!((tester.world().players()[out].lives(), tester.world().tally().continues), (3, 1));
}

#[test]
fn a_second_player_who_is_out_leaves_comes_back_and_is_left_out_of_a_continue_and_a_retry() {
    let mut tester = Tester::of_two();
    let mut content = ART.content().clone();
    content.rules.invulnerable_ticks = 0;
    content.rules.lives = 1;
    tester.screens.play().unwrap().run.world.hot_reload(content.into());
    let fly_until = |tester: &mut Tester, keys: &[KeyCode], is_over: &dyn Fn(&World) -> bool| {
        for &key in keys {
            tester.context.input.press_key(key, None);
        }
        while !is_over(tester.world()) {
            tester.wait(20);
        }
        tester.context.input.release_all();
        tester.wait(60);
    };
    let lose_second = |tester: &mut Tester| {
        let keys = [KeyCode::ArrowUp, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyF];
        fly_until(tester, &keys, &|world| world.players()[1].is_out());
    };
    lose_second(&mut tester);
    tester.keys(&[KeyCode::KeyO]);
    assert_eq!(tester.seats(), None);
    assert_eq!(tester.moved_by(|tester| tester.keys(&[KeyCode::ArrowRight, KeyCode::KeyZ])), [true, false]);

    tester.keys(&[KeyCode::Digit2, KeyCode::KeyK]);
    assert_eq!((tester.seats(), tester.world().players()[1].lives()), (Some([Seat::Keys; 2]), 1));

    // The pause menu's row for leaving is the last but one.
    lose_second(&mut tester);
    tester.keys(&[KeyCode::Escape, KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::Enter, KeyCode::Enter]);
    fly_until(&mut tester, &[KeyCode::ArrowUp], &|world| world.outcome().is_some());
    tester.keys(&[KeyCode::Enter]);
    assert_eq!([0, 1].map(|player| tester.world().players()[player].is_out()), [false, true]);
    tester.context.change_settings(|settings| settings.name = "A".to_owned());
    tester.keys(&[KeyCode::Escape, KeyCode::KeyR]);
    assert_eq!((tester.world().players().len(), tester.seats()), (1, None));
}

#[test]
fn a_game_that_was_joined_enters_only_the_table_for_two_with_both_scores() {
    let mut tester = Tester::in_play();
    let table_for_one = TableId::of(tester.world());
    tester.keys(&[KeyCode::Digit2, KeyCode::Enter]);
    for key in [KeyCode::KeyF, KeyCode::KeyK] {
        tester.context.input.press_key(key, None);
    }
    while tester.world().players().iter().any(|player| player.score().points() == 0) {
        tester.wait(60);
    }
    let (table_for_two, points) = (TableId::of(tester.world()), tester.world().points());
    tester.keys(&[KeyCode::Escape, KeyCode::ArrowUp, KeyCode::Enter]);
    let scores = tester.context.saves.scores.get();
    assert_eq!([scores.best(&table_for_one), scores.best(&table_for_two)], [0, points]);
    assert_eq!(tester.seats(), None);
}

#[test]
fn two_can_practise_slowly() {
    let launch = Launch { practice: Some(0.5), second_ship: Some(1), ..Launch::default() };
    let mut tester =
        Tester { screens: ScreenStack::default().with(Play::new(&ART, launch).unwrap()), ..Tester::in_play() };
    tester.wait(10);
    tester.keys(&[KeyCode::KeyO]);
    assert_eq!((tester.world().ticks(), tester.world().players()[1].bombs()), (6, 2));
}

#[test]
fn keys_that_are_pressed_in_a_pause_do_not_take_a_lone_players_pad_away() {
    let mut tester = Tester::in_play();
    tester.buttons(0, &[Button::DPadUp, Button::Start]);
    tester.keys(&[KeyCode::AltLeft]);
    tester.buttons(0, &[Button::Start]);
    assert!(tester.seats().is_none() && tester.screens.caption() != "Paused");
    tester.keys(&[KeyCode::Escape, KeyCode::ArrowDown, KeyCode::Digit2]);
    assert_eq!(tester.seats(), Some([Seat::Pad(0), Seat::Keys]));
}

#[test]
fn the_first_players_flying_does_not_answer_the_second_players_dialog() {
    let mut tester = Tester::in_play();
    tester.keys(&[KeyCode::Digit2, KeyCode::KeyD, KeyCode::KeyT, KeyCode::KeyF]);
    assert_eq!(tester.screens.caption(), "Player 2");
    tester.keys(&[KeyCode::KeyK]);
    assert_eq!(tester.world().players()[1].ship(), ART.content().rules.ships[1]);
}
