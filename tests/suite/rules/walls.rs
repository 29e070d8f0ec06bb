//! Rules 10 to 12 in play: terrain, solids, piercing, ricochets, the blade and knock-back.

use glam::{I8Vec2, vec2};
use hitframe::sim::{Cause, Controls, Event, Status, World};

use crate::support::folder::Folder;
use crate::support::play::{FIRE, REST, SWING, causes, hp, run};
use crate::support::walls::terrain;

const SOFT: &str = "{ kind = 'hurt', rect = [-10, -10, 20, 20] }";
const STILL: &str = "hp = 100\nstates.only = { animation = 'still' }";

fn steer(x: i8, y: i8) -> Controls {
    Controls { steer: I8Vec2::new(x, y), ..REST }
}

fn empty() -> Folder {
    Folder::fixture().staging(&[])
}

fn shot(world: &World) -> [[f32; 2]; 2] {
    [world.player().shots().moves().end(0), world.player().shots().moves().step(0)]
        .map(|pair| (pair * 100.0).round().to_array().map(|number| number / 100.0))
}

#[test]
fn rule_12_the_ship_stops_flush_and_slides_along_a_wall() {
    let mut world = empty().among(&[('#', [0, 496, 480, 8])], 0.0).world();
    run(&mut world, 20, steer(0, -1));
    assert_eq!(world.player().at(), vec2(240.0, 514.0));
    run(&mut world, 20, steer(1, -1));
    assert!(
        world.player().at().abs_diff_eq(vec2(240.0 + 20.0 * 4.5 / 2_f32.sqrt(), 514.0), 1e-3),
        "{}",
        world.player().at()
    );
}

#[test]
fn scrolling_pushes_the_ship_and_crushes_it_only_when_no_room_is_left() {
    let mut world = empty().among(&[('#', [0, 496, 480, 8])], 2.0).world();
    assert_eq!(causes(&run(&mut world, 56, REST)), []);
    assert_eq!(world.player().at(), vec2(240.0, 626.0));
    assert_eq!(causes(&run(&mut world, 1, REST)), [Cause::Crushed]);

    // With the wall's end just beside it, it slips aside instead.
    let mut world = empty().among(&[('#', [0, 496, 240, 8])], 2.0).world();
    assert_eq!((causes(&run(&mut world, 99, REST)), world.player().at()), (vec![], vec2(250.0, 626.0)));
}

#[test]
fn a_fast_thin_obstacle_carries_the_ship_and_never_passes_it() {
    let gate = "layer = 'obstacle'\nstates.only = { animation = 'still', move = { drift = [50, 0] } }";
    let folder = Folder::fixture().with_enemy("gate", "{ kind = 'solid', rect = [-1, -40, 2, 80] }", gate);
    let mut world = folder.staging(&[("gate", [10, 560])]).among(&[], 0.0).world();
    run(&mut world, 6, REST);
    assert_eq!((world.player().at(), world.player().status()), (vec2(321.0, 560.0), Status::Flying));
}

#[test]
fn a_hazard_destroys_the_ship_and_lets_shots_pass() {
    let mut world = empty().among(&[('~', [0, 496, 480, 8])], 0.0).world();
    run(&mut world, 3, FIRE);
    assert_eq!(shot(&world)[0], [240.0, 400.0]);
    assert_eq!(causes(&run(&mut world, 16, steer(0, -1))), [Cause::Hazard]);
}

#[test]
fn ground_enemies_obey_walls_and_never_ram_the_ship() {
    let boxes = "{ kind = 'solid', rect = [-10, -10, 20, 20] }, { kind = 'attack', rect = [-10, -10, 20, 20] }";
    let tank = "layer = 'ground'\nstates.only = { animation = 'still', move = { drift = [7, 0] } }";
    let folder = Folder::fixture().with_enemy("tank", boxes, tank).staging(&[("tank", [100, 560])]);
    let mut world = folder.among(&[('#', [400, 0, 8, 640])], 0.0).world();
    assert_eq!(causes(&run(&mut world, 99, REST)), []);
    assert_eq!(
        (world.enemies().iter().next().unwrap().1.at(), world.player().at()),
        (vec2(390.0, 560.0), vec2(240.0, 560.0))
    );
}

#[test]
fn a_brick_cracks_breaks_as_a_whole_and_scores() {
    let mut world =
        empty().among(&[('a', [224, 400, 48, 8])], 0.0).edited("game.toml", "[240, 560]", "[250, 560]").world();
    let events = run(&mut world, 14, FIRE);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::WallHit { .. })).count(), 3);
    assert!(events.contains(&Event::BrickBroken { at: vec2(248.0, 404.0) }) && world.player().score().points() == 70);
    let hull = [hitframe_core::geom::Rect::from_xywh([0.0, 0.0, 16.0, 8.0])];
    let is_blocked = |x| hitframe_core::collide::Mover::new(&hull, vec2(x, 400.0)).is_blocked(&world.walls());
    assert_eq!([224.0, 240.0, 256.0].map(is_blocked), [true, false, true]);
}

#[test]
fn a_shot_fired_from_against_a_wall_never_starts_beyond_it() {
    for bounces in [0, 1] {
        let folder = Folder::fixture().with_enemy("soft", SOFT, STILL).staging(&[("soft", [240, 500])]);
        let folder = folder.among(&[('#', [0, 536, 480, 8])], 0.0).edited("sprites/ship.toml", "[0, -10]", "[0, -50]");
        let mut world = folder.shooting(&format!("bounces = {bounces}"), "speed = 20").world();
        run(&mut world, 5, steer(0, -1));
        run(&mut world, 1, FIRE);
        assert_eq!((hp(&world), world.player().shots().len()), (vec![100.0], bounces));
        assert!(bounces == 0 || shot(&world) == [[240.0, 566.0], [0.0, 20.0]]);
    }
}

#[test]
fn rule_11_a_shot_banks_off_a_wall_and_armour_into_an_enemy_in_one_tick() {
    let folder = Folder::fixture().with_enemy("soft", SOFT, STILL).with_enemy(
        "hard",
        "{ kind = 'guard', rect = [-40, -4, 80, 8] }",
        STILL,
    );
    // Up and right to the wall at (318, 472), up and left to the armour at (246, 400), then down and left.
    let folder = folder.staging(&[("hard", [246, 394]), ("soft", [146, 500])]).among(&[('#', [320, 0, 8, 640])], 0.0);
    let mut world = folder.shooting("bounces = 2", "direction = 45, speed = 400").world();
    run(&mut world, 1, FIRE);
    assert_eq!((hp(&world), world.player().shots().len()), (vec![100.0, 98.0], 0));
}

#[test]
fn rule_10_a_piercing_shot_damages_two_enemies_in_one_tick_and_each_once() {
    let long =
        "{ kind = 'hurt', rect = [-10, -100, 20, 100] }, { kind = 'hurt', rect = [-10, -150, 20, 100], damage = 9 }";
    let folder = Folder::fixture().with_enemy("soft", SOFT, STILL).with_enemy("long", long, STILL);
    let mut world =
        folder.staging(&[("long", [240, 480]), ("soft", [240, 520])]).shooting("pierces = true", "speed = 90").world();
    run(&mut world, 1, FIRE);
    assert_eq!(hp(&world), [98.0, 98.0]);
    run(&mut world, 4, REST);
    assert_eq!((hp(&world), shot(&world)[0]), (vec![98.0, 98.0], [240.0, 100.0]));
}

#[test]
fn rule_10_a_swing_that_overlaps_for_ten_ticks_hits_once_and_the_next_again() {
    let folder = Folder::fixture().with_enemy("post", SOFT, &format!("recoil = 0\n{STILL}"));
    let mut world = folder.staging(&[("post", [240, 520])]).armed().world();
    run(&mut world, 45, SWING);
    assert_eq!(hp(&world), [93.0]);
    run(&mut world, 1, SWING);
    assert_eq!(hp(&world), [86.0]);
}

#[test]
fn rule_12_knock_back_goes_its_distance_or_stops_flush_at_a_wall() {
    for (wall, end) in [(0, 440.0), (464, 482.0)] {
        let folder = Folder::fixture().with_enemy("soft", SOFT, STILL).staging(&[("soft", [240, 520])]);
        let mut world = folder.among(&[('#', [0, wall, 480, 8])], 0.0).world();
        run(&mut world, 30, SWING);
        assert_eq!(world.enemies().iter().next().unwrap().1.at(), vec2(240.0, end));
    }
}

#[test]
fn a_shove_knocks_the_ship_once_and_as_far_as_a_wall() {
    let bash = "states.only = { animation = 'still', shove = { distance = 60, ticks = 6 } }";
    let folder = Folder::fixture().with_enemy("fist", "{ kind = 'attack', rect = [0, -9, 200, 18] }", bash);
    let mut world = folder.staging(&[("fist", [200, 560])]).among(&[('#', [280, 0, 8, 640])], 0.0).world();
    let events = run(&mut world, 30, REST);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Shoved { .. })).count(), 1);
    assert_eq!((causes(&events), world.player().at()), (vec![], vec2(270.0, 560.0)));
}

#[test]
fn a_paddle_returns_a_shot_and_the_blade_bats_it_back() {
    let paddle = "states.only = { animation = 'still', returns = { bullet = 'ball', speed = 5, every = 500 } }";
    let folder = Folder::fixture().with_enemy("paddle", "{ kind = 'guard', rect = [-40, -4, 80, 8] }", paddle);
    let ball = "[bullets]\nball = { sprite = 'small', animation = 'dot', bat = { bullet = 'dot', speed = 12 } }";
    let mut world =
        folder.staging(&[("paddle", [240, 396])]).armed().edited("bullets/all.toml", "[bullets]", ball).world();
    run(&mut world, 1, FIRE);
    run(&mut world, 19, REST);
    assert_eq!((world.player().shots().len(), world.bullets().moves().end(0)), (0, vec2(240.0, 485.0)));
    run(&mut world, 4, SWING);
    assert_eq!((world.bullets().len(), shot(&world)), (0, [[240.0, 486.0], [0.0, -12.0]]));
}

#[test]
fn a_broken_terrain_file_gives_its_line_and_cause() {
    let row = ".".repeat(60);
    let cases = [
        (&row[..], &row[1..], 50, "this row has 59 entries, and needs 60"),
        (&row, &row.replacen('.', "?", 1), 50, "a cell is `.`, `#`, `~` or a brick's letter, not `?`"),
        (&row, &row.replacen('.', "q", 1), 50, "there is no brick `q`"),
        (". . ", "999 . ", 8, "there is no tile 999"),
        ("tile = 32", "tile = 30", 3, "30 is not a multiple of 8"),
        (&format!("{row}\n"), "", 49, "40 rows of tiles need 160 rows of cells, but there are 159"),
    ];
    for (from, to, line, cause) in cases {
        let problems =
            Folder::fixture().with("terrain/map.toml", terrain(&[]).replacen(from, to, 1)).load().unwrap_err();
        assert!(problems[0].file.ends_with("terrain/map.toml") && problems[0].cause.contains(cause), "{problems:?}");
        assert_eq!(problems[0].line, Some(line), "{cause}");
    }
}

#[test]
fn the_library_reads_a_terrains_walls_and_bricks_and_not_its_hazards() {
    let patches = [('#', [0, 0, 8, 8]), ('a', [8, 0, 8, 8]), ('~', [16, 0, 8, 8])];
    let folder = Folder::fixture().with("terrain/map.toml", terrain(&patches));
    let walls = hitframe::files::load_walls(&folder.path("terrain/map.toml")).unwrap();
    assert_eq!(walls.boxes(), [hitframe_core::geom::Rect::from_xywh([0.0, 640.0, 16.0, 8.0])]);
}

#[test]
fn check_warns_of_a_stretch_that_the_ship_cannot_pass() {
    let warnings = |patches: &[_], scroll| empty().among(patches, scroll).load().unwrap().warnings();
    let barrier = |gap| [('#', [0, -208, 480, 8]), ('a', [200, -208, gap, 8])];
    assert_eq!(warnings(&barrier(24), 1.0), []);
    let found = warnings(&barrier(16), 1.0);
    assert!(found[0].cause.ends_with("Ship cannot get past the distance 848"), "{found:?}");
    assert_eq!(found[0].line, Some(50 + 54));

    // Each gap is wide enough, but at speed they are too far apart.
    let slalom: Vec<_> = (0..14).map(|gate| ('#', [gate % 2 * 40, 400 - gate * 72, 440, 8])).collect();
    assert_eq!((warnings(&slalom, 0.6).len(), warnings(&slalom, 4.0).len()), (0, 1));
}
