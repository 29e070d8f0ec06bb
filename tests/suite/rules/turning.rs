//! Turned and round boxes, in play. The ship stands at (240, 560) with a hurt box of 4 x 4, and its shots do 2 damage.

use glam::{Vec2, vec2};
use hitframe::sim::{Cause, Controls, Event, World};
use hitframe_core::geom::RoundedRect;

use crate::support::folder::Folder;
use crate::support::play::{FIRE, causes, hp, run};

const STILL: &str = "states.only.animation = 'still'";
/// A capsule that reaches 400 units down from the pivot.
const ARM: &str = "{ kind = 'attack', rect = [-2, 0, 4, 400], round = 2 }";

fn turns(turn: &str) -> String {
    format!("hp = 9\n{STILL}\nstates.only.turn = {turn}")
}

fn first_box(world: &World, actor: usize) -> RoundedRect {
    let pose = world.enemies().iter().nth(actor).unwrap().1.pose(world.content());
    pose.place(&pose.boxes[0])
}

fn assert_near(found: Vec2, wanted: Vec2) {
    assert!(found.abs_diff_eq(wanted, 0.05), "{found} is not {wanted}");
}

#[test]
fn boxes_turn_with_the_picture_only_if_the_sprite_says_so() {
    let folder =
        Folder::fixture().with_enemy("arm", ARM, &turns("{ to = 90, ticks = 5 }")).staging(&[("arm", [440, 100])]);
    let mut upright = folder.world();
    let mut turned = folder.turning("arm").world();
    run(&mut upright, 10, Controls::default());
    run(&mut turned, 10, Controls::default());
    assert_near(first_box(&upright, 0).center(), vec2(440.0, 300.0));
    assert_near(first_box(&turned, 0).center(), vec2(240.0, 100.0));
}

#[test]
fn an_enemy_spins_or_swings_and_a_mirrored_one_goes_the_other_way() {
    for (turn, ticks) in [("{ rate = 6 }", 15), ("{ rate = -30 }", 21), ("{ swing = 90, period = 40 }", 10)] {
        for (mirror, tip) in [(false, 40.0), (true, 440.0)] {
            let mut world = Folder::fixture()
                .with_enemy("arm", ARM, &turns(turn))
                .turning("arm")
                .staging(&[("arm", [240, 100])])
                .edited("stages/stage.toml", "at = 0", &format!("at = 0, mirror = {mirror}"))
                .world();
            run(&mut world, ticks, Controls::default());
            assert_near(first_box(&world, 0).center(), vec2(tip, 100.0));
        }
    }
}

#[test]
fn a_part_can_face_as_its_owner_does() {
    let owner = format!("{}\nparts.hand = {{ enemy = 'hand', at = 'side' }}", turns("{ to = 90, ticks = 5 }"));
    let mut world = Folder::fixture()
        .with_enemy("arm", "", &owner)
        .with_enemy("hand", ARM, &format!("{STILL}\nstates.only.facing = 'owner'"))
        .turning("hand")
        .staging(&[("arm", [440, 100])])
        .world();
    run(&mut world, 10, Controls::default());
    assert_near(first_box(&world, 1).center(), vec2(240.0, 140.0));
}

#[test]
fn a_turning_attack_box_never_jumps_the_ship() {
    // The arm ends no tick within ten degrees of the ship, which is 380 units from its pivot.
    for (rate, ticks_to_ship) in [(25, 15), (170, 3), (-50, 8)] {
        let folder = Folder::fixture().with_enemy("arm", ARM, &turns(&format!("{{ rate = {rate} }}"))).turning("arm");
        let mut world = folder.staging(&[("arm", [240, 180])]).world();
        assert_eq!(causes(&run(&mut world, ticks_to_ship - 1, Controls::default())), []);
        assert!(matches!(causes(&run(&mut world, 1, Controls::default()))[..], [Cause::Body { .. }]), "at {rate}");
    }
}

#[test]
fn a_shot_passes_the_corner_that_a_circle_lacks() {
    // The shot passes the box's upper right corner, at 45 degrees.
    for (round, left) in [(0, 7.0), (20, 9.0)] {
        let ball = format!("{{ kind = 'hurt', rect = [-20, -20, 40, 40], round = {round} }}");
        let folder = Folder::fixture().with_enemy("ball", &ball, &format!("hp = 9\n{STILL}"));
        let mut world =
            folder.staging(&[("ball", [122, 468])]).shooting("pierces = false", "speed = 9, direction = -45").world();
        run(&mut world, 40, FIRE);
        assert_eq!(hp(&world), [left]);
    }
}

#[test]
fn a_bullet_s_capsule_turns_to_its_heading() {
    let needle = "needle.frames = [{ source = [0, 0, 4, 4], ticks = 1, boxes = [{ kind = 'attack', rect = [-1, -20, 2, 40], round = 1 }] }]";
    let folder = Folder::fixture()
        .staging(&[("shell", [40, 40])])
        .edited("sprites/small.toml", "[animations]", &format!("[animations]\n{needle}"))
        .shooting("turns = true", "speed = 5, direction = 90")
        .edited("bullets/all.toml", "animation = \"dot\", damage", "animation = 'needle', damage");
    let size = |folder: &Folder| {
        let mut world = folder.world();
        run(&mut world, 3, FIRE);
        world.player().shots().world_boxes(world.content()).next().unwrap().bounds().size()
    };
    assert_near(size(&folder), vec2(2.0, 40.0));
    assert_near(size(&folder.turning("small")), vec2(40.0, 2.0));
}

#[test]
fn a_ricochet_glances_off_round_or_turned_armour_about_the_normal() {
    // The shot's own corner meets each box where its outline slopes at 45 degrees.
    let ball = ("{ kind = 'guard', rect = [-40, -40, 80, 80], round = 40 }", [270, 300]);
    let plate = ("{ kind = 'guard', rect = [-60, -4, 120, 8], angle = 45 }", [240, 300]);
    for (armour, at) in [ball, plate] {
        let folder = Folder::fixture().with_enemy("armour", armour, STILL).staging(&[("armour", at)]);
        let mut world = folder.shooting("bounces = 1", "speed = 10").world();
        let events = run(&mut world, 30, FIRE);
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Hit { .. })).count(), 1);
        let step = world.player().shots().moves().step(0);
        assert!(step.abs_diff_eq(vec2(-10.0, 0.0), 0.3), "{armour}: {step}");
    }
}

#[test]
fn the_blade_and_the_bomb_meet_the_exact_shape() {
    // The blade covers x from 210 to 270 and y from 500 to 560. Only the corner of the ball's bounds reaches it.
    for (round, left) in [(0, 92.0), (20, 99.0)] {
        let ball = format!("{{ kind = 'hurt', rect = [-20, -20, 40, 40], round = {round} }}");
        let folder = Folder::fixture()
            .armed()
            .with_enemy("ball", &ball, &format!("hp = 99\nrecoil = 0\n{STILL}"))
            .staging(&[("ball", [287, 483])])
            .edited("sprites/small.toml", "[-500, -700, 1000, 1400]", "[-30, -60, 60, 60]")
            .edited("ships/ship.toml", "damage = 10", "damage = 7");
        for controls in
            [Controls { blade: true, ..Controls::default() }, Controls { bomb: true, ..Controls::default() }]
        {
            let mut world = folder.world();
            run(&mut world, 10, controls);
            assert_eq!(hp(&world), [left]);
        }
    }
}

#[test]
fn a_turn_that_makes_no_sense_is_an_error_with_its_line() {
    for (turn, cause) in [("{ speed = 3 }", "`turn` needs `rate`"), ("{ rate = 999 }", "180"), ("{ to = 5 }", "ticks")]
    {
        let problems = Folder::fixture().with_enemy("arm", ARM, &turns(turn)).load().err().unwrap().to_string();
        assert!(problems.contains("arm.toml:5") && problems.contains(cause), "{problems}");
    }
}
