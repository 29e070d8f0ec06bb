//! Turned and round boxes, through the editor's interface.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable;
use hitframe_core::sprite::{BoxKind, Hitbox};

use crate::support::session::{Session, with_strip};

fn saved_box(session: &mut Session, frame: usize) -> Hitbox {
    session.save().animations.items()[0].frames[frame].boxes[0].clone()
}

#[test]
fn a_capsule_keeps_its_form_through_copy_mirror_nudge_undo_and_save() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.click("Draw capsules");
    session.drag([0.0, 0.0], [12.0, 9.0]);
    let capsule = saved_box(&mut session, 0);
    assert_eq!((capsule.rect[2], capsule.rect[3], capsule.round, capsule.angle), (15.0, 4.0, 2.0, 37.0));
    session.ui.event(Event::Copy);
    session.click("Frame 1");
    session.ui.event(Event::Paste(String::new()));
    session.keys(&[Key::M, Key::ArrowUp, Key::X]);
    let changed = saved_box(&mut session, 1);
    assert_eq!((changed.round, changed.angle), (2.0, -22.0));
    (0..3).for_each(|_| session.press(Modifiers::COMMAND, Key::Z));
    assert_eq!(saved_box(&mut session, 1), capsule);
}

#[test]
fn a_box_is_rounded_and_turned_by_its_handles_and_by_its_fields() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.draw(Key::Num1, [-6.0, -4.0], [6.0, 4.0]);
    let pixel = 1.0 / session.zoom();
    session.drag([6.0, 4.0 + 15.0 * pixel], [3.0, 5.0]);
    session.drag([0.0, -4.0 - 24.0 * pixel], [8.0, -8.3]);
    let expected = Hitbox::new(BoxKind::Hurt, [-6.0, -4.0, 12.0, 8.0]);
    assert_eq!(saved_box(&mut session, 0), expected.clone().with_round(3.0).with_angle(45.0));
    session.type_into("Angle", "-12.5");
    session.click("Wholly round");
    assert_eq!(saved_box(&mut session, 0), expected.with_round(4.0).with_angle(-12.5));
}

#[test]
fn a_circle_that_becomes_solid_becomes_a_square_and_the_editor_says_why() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.draw(Key::Num8, [2.0, 2.0], [7.0, 2.0]);
    assert!(saved_box(&mut session, 0).round == 5.0 && !session.shows("stays upright and square"));
    session.click("Kind");
    session.ui.get_all_by_label("solid").max_by_key(|node| node.rect().left() as u32).unwrap().click();
    session.ui.run_steps(4);
    session.keys(&[Key::X]);
    assert!(session.shows("stays upright and square") && !session.shows("Angle"));
    assert_eq!(saved_box(&mut session, 0), Hitbox::new(BoxKind::Solid, [-3.0, -3.0, 10.0, 10.0]));
}

#[test]
fn the_dial_changes_nothing_and_a_box_drawn_under_it_turns_only_if_the_sprite_says_so() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    let dial = session.ui.get_by_label("Turn dial").rect();
    session.button(dial.right_center() - egui::vec2(2.0, 0.0), true);
    session.button(dial.right_center() - egui::vec2(2.0, 0.0), false);
    assert_eq!(session.ui.state().caption(), "Editor - strip");
    session.draw(Key::Num8, [10.0, 0.0], [12.0, 0.0]);
    session.click("Sprite details");
    session.click("Boxes turn with the picture");
    session.keys(&[Key::Escape]);
    session.drag([10.0, 0.0], [12.0, 0.0]);
    let sprite = session.save();
    let [turning, upright] = [0, 1].map(|index| sprite.animations.items()[0].frames[0].boxes[index].shape().center());
    assert!(!sprite.boxes_turn && upright.x > 10.0 && upright.y == 0.0);
    assert!(turning.abs_diff_eq(-upright.perp(), 0.5), "{turning} and {upright} snap to half pixels");
}

#[test]
fn a_tween_follows_an_arc_about_the_pivot() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.draw(Key::Num9, [0.0, 0.0], [0.0, -12.0]);
    session.click("Frame 2");
    session.drag([0.0, 0.0], [12.0, 0.0]);
    session.shift_click("Frame 0");
    session.click("Tween path");
    session.click("about the pivot");
    session.click("Tween");
    let middle = saved_box(&mut session, 1).shape();
    let tip = glam::vec2(1.0, -1.0).normalize() * 12.0;
    assert!(middle.distance_to(tip).abs() < 0.02 && middle.distance_to(glam::Vec2::ZERO).abs() < 0.02);
}

#[test]
fn a_window_is_marked_in_the_inspector_shows_on_the_timeline_and_is_saved() {
    let folder = with_strip();
    let mut session = Session::on_strip(&folder);
    session.click("Frame 2");
    session.draw(Key::Num1, [-6.0, -4.0], [6.0, 4.0]);
    assert!(!session.shows("window of"));
    session.click("Window for a strike");
    let ticks = session.save().animations.items()[0].frames[2].ticks;
    assert!(session.shows(&format!("window of {ticks} ticks at {}", 2 * ticks)));
    assert!(saved_box(&mut session, 2).window && session.text().contains("window = true"));
}
