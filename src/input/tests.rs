use glam::vec2;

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
    assert_eq!(input.steer().x, -1);
    input.release_all();
    assert_eq!(input.steer().x, 0);
}

#[test]
fn a_stick_has_a_dead_zone_and_an_unplugged_pad_holds_nothing() {
    let mut input = Input { dead_zone: 0.25, ..Input::default() };
    input.pad(3, PadEvent::Stick(vec2(0.15, -0.15)));
    assert_eq!((input.steer(), input.navs().count()), (I8Vec2::ZERO, 0));
    input.pad(3, PadEvent::Stick(vec2(0.9, -0.38)));
    input.pad(3, PadEvent::Pressed(Button::South));
    assert_eq!(input.steer(), I8Vec2::new(92, -38));
    assert_eq!(input.navs().collect::<Vec<_>>(), [Nav::Step(I8Vec2::X), Nav::Confirm]);
    input.end_tick();
    input.pad(3, PadEvent::Unplugged);
    assert_eq!((input.steer(), input.is_down(Action::Shoot)), (I8Vec2::ZERO, false));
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
fn keys_are_labelled_as_on_azerty_and_qwertz() {
    let mut labels = Labels::default();
    for (typed, label) in [('w', "W"), ('y', "Y"), ('z', "Z"), ('я', "Z")] {
        labels.learn(KeyCode::KeyZ, typed);
        assert_eq!(labels.of(Source::Key(KeyCode::KeyZ)), label);
    }
    labels.learn(KeyCode::Digit1, '&');
    assert_eq!(labels.of(Source::Key(KeyCode::Digit1)), "1");
}
