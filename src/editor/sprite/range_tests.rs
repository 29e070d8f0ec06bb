//! Edits across a range of frames, lanes, and moves between animations.

use glam::{UVec2, Vec2, vec2};
use hitframe_core::geom::{Placement, rotation_of};
use hitframe_core::sprite::{Animation, BoxKind, Data, Datum, Frame, Hitbox, Id, Play, Sprite};

use super::cursor::{Cursor, SpriteEdit};
use super::drag::{Drag, Pointer};
use super::form::capsule;
use super::lanes::{Lane, Timing};
use super::options::SpriteOptions;
use super::view::SpriteView;

const ZOOM: f32 = 8.0;

fn animation_of(lists: Vec<Vec<Hitbox>>) -> Animation {
    let frames = lists.into_iter().zip(1..).map(|(boxes, ticks)| Frame::new([0, 0, 64, 64], ticks).with_boxes(boxes));
    Animation::new(Play::Once, frames.collect())
}

fn sprite_of(lists: Vec<Vec<Hitbox>>) -> Sprite {
    Sprite::new("a.png", UVec2::ZERO).with_animations([("swing", animation_of(lists))].into_iter().collect())
}

fn lists(sprite: &Sprite) -> Vec<Vec<Hitbox>> {
    sprite.animations.items()[0].frames.iter().map(|frame| frame.boxes.clone()).collect()
}

fn square(kind: &str, x: f32) -> Hitbox {
    Hitbox::new(BoxKind::Hurt, [x, 10.0, 8.0, 8.0]).with_kind_name(kind)
}

/// Selects the first box of the first frame and a range up to `last`, and drags between two places.
fn drag(sprite: &mut Sprite, last: usize, from: Vec2, to: Vec2) {
    let view = SpriteView::new(sprite, Placement::new(Vec2::ZERO, ZOOM));
    let cursor = &mut Cursor { anchor: last, selected: vec![0], ..Cursor::default() };
    let drag = Drag::begin(sprite, cursor, &SpriteOptions::default(), Pointer { at: from * ZOOM, view }, false);
    for place in [to * 3.0, to] {
        drag.update(SpriteEdit { sprite, cursor }, Pointer { at: place * ZOOM, view }, true);
    }
}

#[test]
fn a_move_a_resize_and_a_delete_reach_the_same_box_on_every_frame_of_the_range_and_no_other() {
    let grab = |x| square("grab", x);
    let other = square("throw", 0.0);
    let mut sprite = sprite_of(vec![vec![grab(0.0)], vec![other.clone(), grab(5.0)], vec![], vec![grab(9.0)]]);
    drag(&mut sprite, 2, vec2(4.0, 14.0), vec2(7.0, 14.0));
    assert_eq!(lists(&sprite), [vec![grab(3.0)], vec![other.clone(), grab(8.0)], vec![], vec![grab(9.0)]]);
    drag(&mut sprite, 2, vec2(3.0, 14.0), vec2(1.0, 14.0));
    assert_eq!(
        [lists(&sprite)[0][0].rect, lists(&sprite)[1][1].rect],
        [[1.0, 10.0, 10.0, 8.0], [6.0, 10.0, 10.0, 8.0]]
    );
    let cursor = &mut Cursor { anchor: 2, selected: vec![0], ..Cursor::default() };
    SpriteEdit { sprite: &mut sprite, cursor }.delete();
    assert_eq!(lists(&sprite), [vec![], vec![other], vec![], vec![grab(9.0)]]);
}

#[test]
fn a_sword_grows_at_its_tip_on_every_frame_of_a_swing() {
    let sword = |degrees: f32, length: f32| {
        capsule(BoxKind::Attack, rotation_of(degrees) * (10.0 + length / 2.0), vec2(length, 4.0), degrees)
    };
    let angles = [0.0, 30.0, 90.0, 120.0, 180.0, -70.0];
    let mut sprite = sprite_of(angles.map(|degrees| vec![sword(degrees, 20.0)]).into());
    drag(&mut sprite, 5, vec2(30.0, 0.0), vec2(36.0, 0.0));
    for (list, degrees) in lists(&sprite).iter().zip(angles) {
        let got = &list[0];
        let wanted = sword(degrees, 26.0);
        assert!(got.rect.iter().zip(wanted.rect).all(|(a, b)| (a - b).abs() < 0.03), "{got:?} at {degrees}");
        assert_eq!((got.angle, got.round), (wanted.angle, wanted.round));
    }
}

#[test]
fn a_duplicate_moves_no_box_on_another_frame() {
    let pair = vec![square("hurt", 0.0), square("hurt", 20.0)];
    let mut sprite = sprite_of(vec![vec![square("hurt", 0.0)], pair.clone()]);
    let cursor = &mut Cursor { anchor: 1, selected: vec![0], ..Cursor::default() };
    SpriteEdit { sprite: &mut sprite, cursor }.duplicate();
    assert_eq!(lists(&sprite)[1], pair);
}

#[test]
fn lanes_follow_each_box_and_count_its_ticks() {
    let body = square("hurt", 0.0);
    let sword = square("attack", 0.0);
    let with = vec![sword.clone(), body.clone()];
    let without = vec![body.clone()];
    let twice = vec![body.clone(), body];
    let animation = animation_of(vec![without.clone(), with.clone(), with.clone(), twice, with, without]);
    let lanes = Lane::all_of(&animation);
    let summary: Vec<_> = lanes.iter().map(|lane| format!("{} {:?}", lane.label(), lane.runs)).collect();
    assert_eq!(summary, ["attack [1..3, 4..5]", "hurt [0..6]", "hurt 2 [3..4]"]);
    let timing = Timing::of(&animation, |frame| lanes[0].index_in(frame).is_some());
    assert_eq!(timing, Some(Timing { start_up: 1, active: 2 + 3 + 5, gaps: 4, recovery: 6 }));
}

#[test]
fn a_run_grows_by_copies_of_its_end_and_shrinks_by_losing_its_box() {
    let sword = |x| vec![square("attack", x)];
    let mut sprite = sprite_of(vec![vec![], sword(1.0), sword(2.0), vec![], sword(4.0)]);
    let lane = &Lane::all_of(&sprite.animations.items()[0])[0];
    SpriteEdit { sprite: &mut sprite, cursor: &mut Cursor::default() }.resize_run(lane, 1..3, 2..5);
    assert_eq!(lists(&sprite), [vec![], vec![], sword(2.0), sword(2.0), sword(4.0)]);
}

#[test]
fn frames_move_to_another_animation_and_one_that_is_emptied_leaves_it_its_data() {
    let data: Data = [("cancels", Datum::Flag(true))].into_iter().collect();
    let mut sprite = sprite_of(vec![vec![], vec![square("hurt", 1.0)]]);
    sprite.animations[Id::new(0)].data = data.clone();
    sprite.animations.add("idle", animation_of(vec![vec![]]));
    for (frame, names) in [(1, &["swing", "idle"][..]), (0, &["idle"])] {
        SpriteEdit { sprite: &mut sprite, cursor: &mut Cursor::at(Id::new(0), frame) }.move_frames_to(Id::new(1));
        assert_eq!(sprite.animations.names(), names);
    }
    assert_eq!(lists(&sprite), [vec![], vec![square("hurt", 1.0)], vec![]]);
    assert_eq!(sprite.animations[Id::new(0)].data, data);
}

#[test]
fn a_lane_that_would_be_mixed_up_with_another_is_named_first() {
    let first = square("hurt", 1.0);
    let second = square("hurt", 2.0);
    let mut sprite = sprite_of(vec![vec![first.clone(), second.clone()]; 2]);
    let lane = &Lane::all_of(&sprite.animations.items()[0])[0];
    SpriteEdit { sprite: &mut sprite, cursor: &mut Cursor::default() }.resize_run(lane, 0..2, 0..1);
    assert_eq!(lists(&sprite), [vec![first.with_name(Some("hurt".to_owned())), second.clone()], vec![second]]);
}
