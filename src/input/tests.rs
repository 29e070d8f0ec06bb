//! Presses, sticks, bindings and labels, with no device.

use glam::{I8Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use winit::keyboard::KeyCode;

use super::seats::Seats;
use super::*;

#[test]
fn a_tap_within_one_frame_counts_for_one_tick() {
    let mut input = Input::default();
    input.press_key(KeyCode::KeyX, None);
    input.release_key(KeyCode::KeyX);
    assert!(input.is_down(Action::Bomb));
    input.end_tick();
    assert!(!input.is_down(Action::Bomb));
}

#[test]
fn an_action_stays_down_while_any_of_its_keys_does() {
    let mut input = Input::default();
    input.press_key(KeyCode::KeyA, None);
    input.press_key(KeyCode::ArrowLeft, None);
    input.release_key(KeyCode::KeyA);
    input.end_tick();
    assert_eq!(input.of_player(0).steer().x, -1);
    input.release_all();
    assert_eq!(input.of_player(0).steer().x, 0);
}

#[test]
fn a_stick_has_a_dead_zone_and_an_unplugged_pad_holds_nothing() {
    let mut input = Input::default();
    input.dead_zone = 0.25;
    input.pad(3, PadEvent::Stick(vec2(0.15, -0.15)));
    assert_eq!((input.of_player(0).steer(), input.navs().count()), (I8Vec2::ZERO, 0));
    input.pad(3, PadEvent::Stick(vec2(0.9, -0.38)));
    input.pad(3, PadEvent::Pressed(Button::South));
    assert_eq!(input.of_player(0).steer(), I8Vec2::new(92, -38));
    assert_eq!(input.navs().collect::<Vec<_>>(), [Nav::Step(I8Vec2::X), Nav::Confirm]);
    input.end_tick();
    input.pad(3, PadEvent::Unplugged);
    assert_eq!((input.of_player(0).steer(), input.is_down(Action::Shoot)), (I8Vec2::ZERO, false));
}

#[test]
fn rebinding_swaps_refuses_reserved_keys_and_survives_saving() {
    let mut bindings = Bindings::default();
    assert!(bindings.bind(4, 0, Source::Key(KeyCode::KeyX)) && bindings.bind(6, 2, Source::Pad(Button::LeftTrigger)));
    assert!(!bindings.bind(4, 0, Source::Key(KeyCode::Escape)) && !bindings.bind(4, 0, Source::Pad(Button::West)));
    let actions = [KeyCode::KeyX, KeyCode::KeyZ].map(|key| bindings.action(Source::Key(key)));
    assert_eq!(actions, [Some(Action::Shoot), Some(Action::Bomb)]);
    assert_eq!(Bindings::from_names(&bindings.to_names()), (bindings, Vec::new()));
}

#[test]
fn any_run_of_swaps_survives_saving() {
    let keys =
        [KeyCode::KeyZ, KeyCode::KeyX, KeyCode::KeyC, KeyCode::KeyW, KeyCode::Space, KeyCode::KeyQ, KeyCode::KeyR];
    let mut rng = Pcg32::seed_from_u64(1);
    let mut bindings = Bindings::default();
    for _ in 0..300 {
        let key = Source::Key(keys[rng.random_range(0..keys.len())]);
        let row = rng.random_range(0..Bindings::actions().count());
        assert!(bindings.bind(row, rng.random_range(0..2), key));
        assert_eq!(Bindings::from_names(&bindings.to_names()).0, bindings);
    }
}

#[test]
fn a_key_that_is_written_into_the_settings_is_taken_from_the_action_that_has_it_by_default() {
    let (bindings, _) = Bindings::from_names(&[("bomb".to_owned(), [Some("KeyZ".to_owned()), None, None])].into());
    let actions = [KeyCode::KeyZ, KeyCode::KeyX].map(|key| bindings.action(Source::Key(key)));
    assert_eq!(actions, [Some(Action::Bomb), Some(Action::Shoot)]);
}

#[test]
fn on_a_shared_keyboard_the_players_own_directions_repeat_and_their_other_keys_do_not() {
    let navs_while_held = |key| {
        let mut input = Input::default();
        input.seats = Some(Seats::default());
        // The first player's Up, and their Shoot on a key that is a direction for a lone player.
        assert!(input.shared_keys.bind(0, 0, Source::Key(KeyCode::KeyI)));
        assert!(input.shared_keys.bind(4, 0, Source::Key(KeyCode::KeyW)));
        input.press_key(key, None);
        let mut count = 0;
        for _ in 0..30 {
            count += input.navs().count();
            input.end_tick();
        }
        count
    };
    assert_eq!([KeyCode::KeyI, KeyCode::KeyW].map(navs_while_held), [3, 1]);
}

#[test]
fn f2_opens_the_editor_only_in_a_build_that_has_one() {
    let has_editor = cfg!(feature = "editor");
    assert_eq!(Input::default().hint(Action::Edit), if has_editor { "F2" } else { "-" });
    assert_eq!(Bindings::default().action(Source::Key(KeyCode::F2)).is_some(), has_editor);
}

#[test]
fn a_binding_of_the_editor_in_the_settings_is_reported_and_costs_no_other() {
    let row = |action: &str, key: &str| (action.to_owned(), [Some(key.to_owned()), None, None]);
    let (bindings, unknown) = Bindings::from_names(&[row("edit", "F2"), row("shoot", "KeyQ")].into());
    assert_eq!(bindings.action(Source::Key(KeyCode::KeyQ)), Some(Action::Shoot));
    assert_eq!(unknown, ["edit"]);
}

#[test]
fn keys_are_labelled_as_on_azerty_and_qwertz() {
    let mut labels = Labels::default();
    for (typed, label) in [('w', "W"), ('y', "Y"), ('z', "Z"), ('я', "Z")] {
        labels.learn(KeyCode::KeyZ, typed);
        assert_eq!(labels.of(Source::Key(KeyCode::KeyZ)), label);
    }
    labels.learn(KeyCode::Digit1, '&');
    assert_eq!(labels.of(Source::Key(KeyCode::Digit1)), "1");
}

#[test]
fn the_buttons_of_an_arcade_stick_can_be_bound_saved_and_played_with() {
    let buttons = [Button::C, Button::Z, Button::Other(0x1_0121), Button::Other(0x1_0122)];
    let mut bindings = Bindings::default();
    for (row, button) in (4..).zip(buttons) {
        assert!(bindings.bind(row, 2, Source::Pad(button)));
    }
    let mut input = Input::default();
    input.bindings = Bindings::from_names(&bindings.to_names()).0;
    assert_eq!(input.bindings, bindings);
    input.pad(0, PadEvent::Pressed(buttons[2]));
    assert!(input.is_down(Action::Blade) && !input.is_down(Action::Bomb));
    assert_eq!([Action::Shoot, Action::Blade].map(|action| input.hint(action)), ["C", "Btn 289"]);
}

#[test]
fn neither_a_key_nor_a_drifting_stick_counts_as_a_held_pad() {
    let mut input = Input::default();
    input.press_key(KeyCode::KeyZ, None);
    input.pad(0, PadEvent::Stick(vec2(0.2, 0.1)));
    assert!(!input.is_pad_held());
    input.pad(0, PadEvent::Stick(vec2(0.9, 0.1)));
    assert!(input.is_pad_held());
}
