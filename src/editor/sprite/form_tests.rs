//! Turned and round boxes in the sprite editor's model: drawing them, their handles, picking and tween.

use glam::{UVec2, Vec2, vec2};
use hitframe_core::geom::{Placement, RoundedRect, heading, rotation_of};
use hitframe_core::sprite::{Animation, BoxKind, Frame, Hitbox, Play, Sprite};

use super::boxes::Axis;
use super::cursor::{Cursor, SpriteEdit};
use super::drag::{Drag, Pointer};
use super::form::{Form, center_of, place_on, set_kind, size_of};
use super::handles::Handle;
use super::options::SpriteOptions;
use super::snap::Snap;
use super::tool::Pen;
use super::tween::{Path, Tween};
use super::view::SpriteView;

fn snap(is_on: bool) -> Snap {
    Snap::new(&Frame::default(), is_on)
}

fn drawn(chosen_form: Form, from: Vec2, to: Vec2) -> Hitbox {
    Pen { kind_name: "attack".to_owned(), chosen_form }.draw([from, to], snap(true))
}

fn sprite_of(frames: Vec<Vec<Hitbox>>) -> Sprite {
    let frames = frames.into_iter().map(|boxes| Frame::new([0, 0, 64, 64], 1).with_boxes(boxes)).collect();
    Sprite::new("", UVec2::ZERO).with_animations([("", Animation::new(Play::Loop, frames))].into_iter().collect())
}

#[track_caller]
fn assert_same_shape(found: RoundedRect, expected: RoundedRect, tolerance: f32) {
    for place in (0..24).map(|step| expected.center() + heading(step as f32 * 15.0) * 60.0) {
        assert!((found.distance_to(place) - expected.distance_to(place)).abs() <= tolerance, "{found:?} {expected:?}");
    }
}

#[test]
fn a_circle_is_drawn_from_its_centre_and_a_capsule_from_tip_to_tip() {
    let circle = drawn(Form::Circle, vec2(2.1, 2.9), vec2(5.0, 7.0));
    assert_eq!((circle.rect, circle.round, circle.angle), ([-3.0, -2.0, 10.0, 10.0], 5.0, 0.0));
    let upright = drawn(Form::Capsule, Vec2::ZERO, vec2(0.4, -24.0));
    assert_eq!((upright.rect, upright.round, upright.angle), ([-3.0, -24.0, 6.0, 24.0], 3.0, 0.0));
    for degrees in [20.0, 70.0, 135.0, -100.0, -170.0] {
        let along = heading(degrees);
        let capsule = drawn(Form::Capsule, Vec2::ZERO, along * 40.0);
        assert_same_shape(capsule.shape(), RoundedRect::capsule(along * 5.0, along * 35.0, 5.0), 0.02);
        assert!(capsule.angle.abs() <= 45.0);
    }
}

#[test]
fn a_turned_box_is_resized_along_its_own_axes_and_its_far_side_stays() {
    let old = Hitbox::new(BoxKind::Hurt, [0.0, 0.0, 20.0, 10.0]).with_angle(30.0).with_round(2.0);
    let pull = rotation_of(30.0).rotate(vec2(6.2, 3.0));
    for (sides, size) in [(Vec2::X, vec2(26.0, 10.0)), (Vec2::ONE, vec2(26.0, 13.0)), (Vec2::NEG_Y, vec2(20.0, 7.0))] {
        let new = Handle::Edge(sides).dragged(&old, [Vec2::ZERO, pull], snap(true));
        let far_side = |hitbox: &Hitbox| place_on(hitbox, -sides * size_of(hitbox) / 2.0);
        assert_eq!((size_of(&new), new.angle, new.round), (size, 30.0, 2.0));
        assert!(far_side(&new).distance(far_side(&old)) < 0.02);
    }
}

#[test]
fn turning_and_rounding_snap() {
    let old = Hitbox::new(BoxKind::Hurt, [-10.0, -5.0, 20.0, 10.0]);
    let turned = |to, is_on| Handle::Turn.dragged(&old, [Vec2::NEG_Y, heading(to)], snap(is_on)).angle;
    assert_eq!(
        [turned(43.0, true), turned(37.3, true), turned(-1.0, true), turned(43.2, false)],
        [45.0, 37.0, 0.0, 43.2]
    );
    let rounded = |by| Handle::Round.dragged(&old, [Vec2::ZERO, Vec2::NEG_X * by], snap(true)).round;
    assert_eq!([-3.0, 2.2, 40.0].map(rounded), [0.0, 2.0, 5.0]);
}

#[test]
fn circles_and_capsules_keep_their_form_under_their_handles() {
    let circle = drawn(Form::Circle, Vec2::ZERO, vec2(4.0, 0.0));
    let wider = Handle::Width(Vec2::X).dragged(&circle, [Vec2::ZERO, vec2(3.0, 9.0)], snap(true));
    assert_eq!(wider.shape(), RoundedRect::circle(Vec2::ZERO, 7.0));

    let capsule = drawn(Form::Capsule, vec2(-3.0, 0.0), vec2(21.0, 0.0));
    let wider = Handle::Width(Vec2::Y).dragged(&capsule, [Vec2::ZERO, vec2(0.0, 2.0)], snap(true));
    assert_eq!((wider.rect, wider.round), ([-3.0, -5.0, 24.0, 10.0], 5.0));
    let swung = Handle::Tip(Vec2::X).dragged(&capsule, [vec2(21.0, 0.0), heading(150.0) * 33.0], snap(true));
    assert_same_shape(swung.shape(), RoundedRect::capsule(Vec2::ZERO, heading(150.0) * 30.0, 3.0), 0.02);
}

#[test]
fn a_solid_box_is_never_turned_or_round() {
    let pen = Pen { kind_name: "solid".to_owned(), chosen_form: Form::Circle };
    let solid = pen.draw([Vec2::ZERO, vec2(4.0, 2.0)], snap(true));
    assert_eq!(solid, Hitbox::new(BoxKind::Solid, [0.0, 0.0, 4.0, 2.0]));
    assert!(Handle::all_of(&solid).iter().all(|handle| matches!(handle, Handle::Edge(_))));
    let mut capsule = Hitbox::new(BoxKind::Hurt, [-10.0, -2.0, 20.0, 4.0]).with_angle(90.0).with_round(2.0);
    set_kind(&mut capsule, "solid");
    assert_eq!(capsule, Hitbox::new(BoxKind::Solid, [-2.0, -10.0, 4.0, 20.0]));
}

#[test]
fn a_mirrored_box_is_where_a_flip_would_show_it() {
    let capsule = drawn(Form::Capsule, vec2(3.0, 1.0), vec2(30.0, 20.0));
    for axis in [Axis::X, Axis::Y] {
        let mut sprite = sprite_of(vec![vec![capsule.clone()]]);
        let mut editing = SpriteEdit { sprite: &mut sprite, cursor: &mut Cursor::default() };
        editing.cursor.selected = vec![0];
        editing.mirror(axis);
        let flip = Placement::new(Vec2::ZERO, 1.0).flipped(axis == Axis::X, axis == Axis::Y);
        assert_same_shape(editing.boxes()[0].shape(), capsule.placed(flip), 0.02);
    }
}

#[test]
fn boxes_are_picked_and_dragged_where_they_show_on_a_sprite_that_is_flipped_and_turned() {
    let circle = Hitbox::new(BoxKind::Hurt, [10.0, -5.0, 10.0, 10.0]).with_round(5.0);
    let picture = Placement::new(Vec2::ZERO, 10.0).flipped(true, false).with_rotation(rotation_of(90.0));
    for (boxes_turn, center) in [(true, vec2(0.0, -150.0)), (false, vec2(-150.0, 0.0))] {
        let mut sprite = sprite_of(vec![vec![circle.clone()]]);
        sprite.boxes_turn = boxes_turn;
        let view = SpriteView::new(&sprite, picture);
        let pointer = |offset: Vec2| Pointer { at: center + offset, view };
        let mut cursor = Cursor::default();
        let options = SpriteOptions::default();
        cursor.click(&sprite, &options.filter, pointer(vec2(45.0, 45.0)), false);
        assert!(cursor.selected.is_empty());
        let drag = Drag::begin(&sprite, &mut cursor, &options, pointer(Vec2::ZERO), false);
        drag.update(SpriteEdit { sprite: &mut sprite, cursor: &mut cursor }, pointer(vec2(30.0, 0.0)), true);
        SpriteEdit { sprite: &mut sprite, cursor: &mut cursor }.nudge_as_seen(view, Vec2::Y);
        assert_eq!(view.shape(&cursor.boxes(&sprite)[0]), RoundedRect::circle(center + vec2(30.0, 10.0), 50.0));
    }
}

/// The boxes that a tween puts on the three frames between two others. The point `hand` moves 2 pixels a frame.
fn tweened(start: Hitbox, end: Hitbox, path: Path, long_way: bool) -> Result<Vec<Hitbox>, String> {
    let mut sprite = sprite_of(vec![vec![start], vec![], vec![], vec![], vec![end]]);
    for (index, frame) in sprite.animations.items_mut()[0].frames.iter_mut().enumerate() {
        frame.points.add("hand", vec2(index as f32 * 2.0, 0.0));
    }
    let boxes = Tween { path, long_way }.boxes(&sprite, &Cursor { anchor: 4, ..Cursor::default() }, true)?;
    Ok(boxes.into_iter().map(|step| step.hitbox).collect())
}

#[test]
fn a_sword_is_tweened_along_its_swing_about_the_pivot_or_a_moving_point() {
    let sword = |hand: Vec2, degrees| drawn(Form::Capsule, hand, hand + heading(degrees) * 40.0);
    let hand = Path::AboutPoint("hand".to_owned());
    for (path, hand_step, long_way, swing) in [(Path::AboutPivot, 0.0, false, 120.0), (hand, 2.0, true, -240.0)] {
        let at = |frame: f32| sword(Vec2::X * hand_step * frame, -30.0 + swing * frame / 4.0);
        let boxes = tweened(at(0.0), at(4.0), path, long_way).unwrap();
        assert_eq!(boxes.len(), 3);
        for (frame, hitbox) in (1_u8..).zip(&boxes) {
            assert_same_shape(hitbox.shape(), at(frame.into()).shape(), 0.05);
        }
    }
    let missing = tweened(sword(Vec2::ZERO, 0.0), sword(Vec2::ZERO, 9.0), Path::AboutPoint("foot".to_owned()), false);
    assert_eq!(missing, Err("frame 0 has no point `foot`".to_owned()));
}

#[test]
fn a_straight_tween_blends_angle_and_round_and_a_solid_box_follows_an_arc_upright() {
    let start = Hitbox::new(BoxKind::Hurt, [0.0, 0.0, 20.0, 10.0]);
    let end = Hitbox::new(BoxKind::Hurt, [8.0, 0.0, 20.0, 10.0]).with_angle(40.0).with_round(4.0);
    let middle = &tweened(start, end, Path::Straight, false).unwrap()[1];
    assert_eq!((middle.rect, middle.angle, middle.round), ([4.0, 0.0, 20.0, 10.0], 20.0, 2.0));

    let solid = |x: f32, y: f32| Hitbox::new(BoxKind::Solid, [x - 2.0, y - 1.0, 4.0, 2.0]);
    let middle = &tweened(solid(0.0, -20.0), solid(20.0, 0.0), Path::AboutPivot, false).unwrap()[1];
    assert_eq!((center_of(middle), middle.angle), (vec2(14.0, -14.0), 0.0));
}
