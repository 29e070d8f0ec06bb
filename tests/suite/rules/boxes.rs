//! The numbered rules of `docs/collision.md`, in play. The ship stands at (240, 560) and its shots do 2 damage.

use glam::{I8Vec2, vec2};
use hitframe::sim::{Controls, Event, Impact, Status, World};
use hitframe_core::geom::Rect;

use crate::support::folder::Folder;
use crate::support::play::{FIRE, hp, run};

/// Three shots at once, which cross the whole field in their first tick.
const SALVO: Controls = Controls { focus: true, ..FIRE };
const STILL: &str = "states.only.animation = 'still'";
const HURT: &str = "{ kind = 'hurt', rect = [-10, -10, 20, 20] }";

fn boxes_now(world: &World) -> Vec<Rect> {
    let (_, actor) = world.enemies().iter().next().unwrap();
    actor.pose(world.content()).world_boxes(|_| true).map(|(_, shape)| shape.rect()).collect()
}

fn impacts(events: &[Event]) -> Vec<Impact> {
    events.iter().filter_map(|event| if let Event::Hit { impact, .. } = event { Some(*impact) } else { None }).collect()
}

fn lone_shell(states: &str) -> Folder {
    Folder::fixture()
        .with("enemies/shell.toml", format!("format = 1\nsprite = 'shell'\nhp = 100\n{states}"))
        .staging(&[("shell", [240, 200])])
}

#[test]
fn rule_1_each_frame_has_its_own_boxes_and_points() {
    let mut world = lone_shell("parts.arm = { enemy = 'arm', at = 'side' }\nstates.only.animation = 'cycle'")
        .with_enemy("arm", "", STILL)
        .world();
    let arm = |world: &World| world.enemies().iter().nth(1).unwrap().1.at();
    run(&mut world, 30, Controls::default());
    assert_eq!((boxes_now(&world)[1], arm(&world)), (Rect::from_xywh([230.0, 190.0, 20.0, 20.0]), vec2(288.0, 200.0)));
    world.step(Controls::default());
    assert_eq!((boxes_now(&world)[1], arm(&world)), (Rect::from_xywh([234.0, 200.0, 12.0, 24.0]), vec2(296.0, 208.0)));
}

#[test]
fn rule_2_character_boxes_from_the_file_replace_the_frames_whole_list() {
    let own = "scale = 2\nboxes = [{ kind = 'hurt', rect = [50, 0, 5, 5] }]";
    let mut world =
        lone_shell("states.only.animation = 'cycle'").edited("sprites/shell.toml", "scale = 2", own).world();
    assert_eq!(impacts(&run(&mut world, 90, SALVO)), []);
    assert_eq!(boxes_now(&world), [Rect::from_xywh([340.0, 200.0, 10.0, 10.0])]);
}

#[test]
fn rule_2_an_override_goes_up_and_down_in_play_and_hides_no_part() {
    let states = "parts.arm = { enemy = 'arm', at = 'side' }
        states.up = { animation = 'cycle', boxes = 'shield', next = [{ after = 60, to = 'down' }] }
        states.down = { animation = 'cycle' }";
    let arm = "{ kind = 'hurt', rect = [-60, 40, 20, 4] }";
    let mut world = lone_shell(states).with_enemy("arm", arm, &format!("hp = 2\n{STILL}")).world();
    assert_eq!(impacts(&run(&mut world, 1, SALVO)), [Impact::Damage, Impact::Armour, Impact::Armour]);
    run(&mut world, 59, SALVO);
    assert_eq!((hp(&world), boxes_now(&world).len()), (vec![100.0], 1));
    run(&mut world, 33, SALVO);
    assert_eq!((hp(&world), boxes_now(&world).len()), (vec![82.0], 2));
}

#[test]
fn rule_2_bullets_follow_the_same_rules() {
    let wide = "boxes = [{ kind = 'attack', rect = [-2, -2, 100, 4] }]\n[animations]";
    let folder =
        || Folder::fixture().with_enemy("aside", HURT, &format!("hp = 9\n{STILL}")).staging(&[("aside", [320, 200])]);
    assert_eq!(impacts(&run(&mut folder().world(), 1, SALVO)).len(), 0);
    assert_eq!(
        impacts(&run(&mut folder().edited("sprites/small.toml", "[animations]", wide).world(), 1, SALVO)).len(),
        3
    );
}

#[test]
fn rule_3_a_thing_with_no_boxes_touches_nothing() {
    let folder = Folder::fixture().with_enemy("ghost", "", &format!("hp = 1\n{STILL}"));
    let mut world = folder.staging(&[("ghost", [240, 560]), ("ghost", [240, 300])]).world();
    assert_eq!(impacts(&run(&mut world, 30, FIRE)), []);
    assert_eq!((hp(&world), world.player().status()), (vec![1.0, 1.0], Status::Flying));
}

#[test]
fn rule_4_boxes_follow_the_position_and_never_drift() {
    let mut world = lone_shell(
        "states.only = { animation = 'cycle', boxes = 'shield', move = { sway = [99.7, 33.3], periods = [71, 13] } }",
    )
    .world();
    for _ in 0..5000 {
        world.step(Controls::default());
        let at = world.enemies().iter().next().unwrap().1.at();
        assert_eq!(boxes_now(&world), [Rect { min: at - 32.0, max: at + 32.0 }]);
    }
}

#[test]
fn rule_5_the_frame_that_is_drawn_is_the_frame_that_collides() {
    let folder =
        lone_shell("states.only.animation = 'cycle'").edited("ships/ship.toml", "600, every = 4", "600, every = 1");
    let mut world = folder.edited("enemies/shell.toml", "100", "9999").world();
    for _ in 0..200 {
        let impact = impacts(&run(&mut world, 1, SALVO))[0];
        let drawn = world.enemies().iter().next().unwrap().1.pose(world.content()).frame_index;
        assert_eq!(impact, [Impact::Armour, Impact::WeakPoint][drawn]);
    }
}

#[test]
fn rule_5_a_bullets_boxes_change_with_its_frame() {
    let gun = "states.only = { animation = 'still', guns = [{ pattern = 'aimed', bullet = 'swell' }] }";
    let mut world = Folder::fixture().with_enemy("gun", "", gun).staging(&[("gun", [240, 100])]).world();
    let width = |world: &World| world.bullets().world_boxes(world.content()).next().unwrap().rect().size().x.round();
    run(&mut world, 31, Controls::default());
    assert_eq!((world.bullets().age(0), width(&world)), (29, 4.0));
    world.step(Controls::default());
    assert_eq!((world.bullets().age(0), width(&world)), (30, 80.0));
}

#[test]
fn rule_7_shots_ignore_attack_and_sensor_boxes() {
    let boxes =
        format!("{{ kind = 'attack', rect = [-9, 30, 18, 9] }}, {{ kind = 'sensor', rect = [-9, 20, 18, 9] }}, {HURT}");
    let mut world =
        Folder::fixture().with_enemy("a", &boxes, &format!("hp = 9\n{STILL}")).staging(&[("a", [240, 200])]).world();
    world.step(SALVO);
    assert_eq!(hp(&world), [3.0]);
}

#[test]
fn rule_7_bodies_are_swept_relative_to_the_ship() {
    let thin = "{ kind = 'attack', rect = [0, -10, 0.25, 20] }";
    let mut fast_body = Folder::fixture()
        .with_enemy("a", thin, "states.only = { animation = 'still', move = { drift = [170, 0] } }")
        .staging(&[("a", [0, 560])])
        .world();
    assert!(run(&mut fast_body, 2, Controls::default()).iter().any(|event| matches!(event, Event::Struck { .. })));

    let folder = Folder::fixture().edited("ships/ship.toml", "speed = 4.5", "speed = 90");
    let mut fast_ship = folder.with_enemy("a", thin, STILL).staging(&[("a", [280, 560])]).world();
    fast_ship.step(Controls { steer: I8Vec2::X, ..Controls::default() });
    assert_eq!((fast_ship.player().at().x, fast_ship.player().status()), (330.0, Status::Struck(8)));
}

#[test]
fn rule_8_a_bullet_that_overlaps_five_boxes_deals_its_damage_once() {
    let mut world = Folder::fixture()
        .with_enemy("a", &[HURT; 5].join(","), &format!("hp = 9\n{STILL}"))
        .staging(&[("a", [240, 530])])
        .world();
    world.step(FIRE);
    assert_eq!((hp(&world), world.player().shots().len()), (vec![7.0], 0));
}

#[test]
fn rule_9_damage_multiplies_a_thing_dies_once_and_the_dead_absorb_nothing() {
    let weak = "{ kind = 'hurt', rect = [-10, -10, 20, 20], damage = 3 }";
    let folder = Folder::fixture().with_enemy("front", weak, &format!("hp = 5\ndying = 'only'\n{STILL}")).with_enemy(
        "back",
        weak,
        &format!("hp = 20\n{STILL}"),
    );
    let mut world = folder.staging(&[("back", [240, 100]), ("front", [240, 300])]).world();
    world.step(SALVO);
    assert_eq!((hp(&world), world.tally().kills), (vec![8.0, 0.0], 1));
}

#[test]
fn rule_13_a_stale_handle_finds_nothing_even_when_its_slot_is_used_again() {
    let folder = Folder::fixture()
        .with_enemy("a", HURT, &format!("hp = 2\n{STILL}"))
        .staging(&[("a", [240, 200]), ("a", [99, 99])]);
    let mut world = folder
        .edited("stages/stage.toml", "at = 0, enemy = 'a', from = [99", "at = 0.2, enemy = 'a', from = [99")
        .world();
    world.step(Controls::default());
    let (handle, _) = world.enemies().iter().next().unwrap();
    run(&mut world, 20, SALVO);
    assert!(world.enemies().get(handle).is_none());
    assert_eq!(hp(&world), [2.0]);
}

#[test]
fn rule_13_removal_waits_so_a_death_moves_no_other_hit_in_that_tick() {
    let folder = Folder::fixture().with_enemy("a", HURT, &format!("hp = 2\n{STILL}"));
    let mut world = folder.staging(&[("a", [240, 400]), ("a", [99, 99]), ("a", [240, 300]), ("a", [240, 200])]).world();
    world.step(SALVO);
    assert_eq!(world.enemies().iter().map(|(_, actor)| actor.at()).collect::<Vec<_>>(), [vec2(99.0, 99.0)]);
}
