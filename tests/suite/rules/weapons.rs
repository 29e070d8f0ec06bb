//! A player's homing shots, patterns and pods, and the 1-up.

use glam::{I8Vec2, Vec2, vec2};
use hitframe::autopilot::{Autopilot, Style};
use hitframe::sim::{Controls, Event, Outcome, Setup, World};
use hitframe_core::geom::degrees_of;

use crate::support::folder::Folder;
use crate::support::play::{FIRE, REST, hp, random_controls, run};

const HURT: &str = "{ kind = 'hurt', rect = [-9, -9, 18, 18] }";
const STILL: &str = "hp = 50\nstates.only.animation = 'still'";
const BULLETS: &str = "format = 1\n[bullets]
seeker = { sprite = 'small', animation = 'dot', homing = { turn = 10 } }
needle = { sprite = 'small', animation = 'dot', pierces = true, homing = { turn = 30 } }
lazy = { sprite = 'small', animation = 'dot', homing = { turn = 2, after = 5, ticks = 10 } }
ball = { sprite = 'small', animation = 'dot', bounces = 1 }";
const POD: &str = "[pods.orb]\nsprite = 'small'\nanimation = 'dot'\nease = 1
spread = [{ bullet = 'dot', direction = 30, speed = 10, every = 99 }]
focus = [{ bullet = 'bolt', speed = 10, every = 99 }]";

/// The fixture, with these weapons on its ship. The ship stands at (240, 560), and its nose at (240, 550).
fn armed(weapons: &str) -> Folder {
    let ship = std::fs::read_to_string(crate::support::folder::in_checkout("tests/fixture/ships/ship.toml")).unwrap();
    let (head, _) = ship.split_once("[[weapons]]").unwrap();
    Folder::fixture()
        .with("ships/ship.toml", format!("{head}{weapons}"))
        .with("bullets/more.toml", BULLETS)
        .with_enemy("soft", HURT, STILL)
        .with_enemy("steel", &HURT.replace("hurt", "guard"), STILL)
        .with_enemy("ghost", HURT, "states.only.animation = 'still'")
        .with_enemy("numb", &HURT.replace(" }", ", damage = 0 }"), STILL)
}

fn with_barrel(keys: &str) -> Folder {
    armed(&format!("[[weapons]]\nspread = [{{ from = 'nose', {keys} }}]\nfocus = []"))
}

fn with_pattern(keys: &str, top: &str) -> Folder {
    with_barrel(&format!("pattern = 'own', bullet = 'dot', {keys}"))
        .with("patterns/own.xml", format!("<bulletml><action label='top'>{top}</action></bulletml>"))
}

fn with_pods(pods: &str) -> World {
    let weapons = format!("{POD}\n[[weapons]]\nspread = []\nfocus = []\npods = [{pods}]");
    armed(&weapons).staging(&[("steel", [9, 9])]).world()
}

/// The heading of each of the player's shots, in whole degrees.
fn headings(world: &World) -> Vec<i32> {
    let moves = world.player().shots().moves();
    let mut found: Vec<_> = (0..moves.len()).map(|index| degrees_of(moves.step(index)).round() as i32).collect();
    found.sort_unstable();
    found
}

fn pods(world: &World) -> Vec<Vec2> {
    world.player().pods().iter().map(|pod| (pod.at() - world.player().at()).round()).collect()
}

#[test]
fn a_homing_shot_goes_for_the_nearest_enemy_that_can_be_hurt() {
    let decoys = [("steel", [280, 500]), ("ghost", [290, 500]), ("numb", [300, 500]), ("soft", [500, 550])];
    let enemies = [&decoys[..], &[("soft", [400, 100]), ("soft", [60, 250])]].concat();
    let mut world = with_barrel("bullet = 'seeker', speed = 8, every = 999").staging(&enemies).world();
    world.step(REST);
    let before = hp(&world);
    run(&mut world, 2, FIRE);
    assert_eq!(headings(&world), [-10]);
    assert!((world.player().shots().moves().step(0).length() - 8.0).abs() < 1e-4);
    run(&mut world, 80, REST);
    let lost: Vec<_> = before.iter().zip(hp(&world)).map(|(before, after)| before - after).collect();
    assert_eq!(lost, [0.0, 0.0, 0.0, 0.0, 0.0, 1.0]);
}

#[test]
fn a_shot_homes_only_between_its_two_times_and_flies_straight_with_no_target() {
    let barrel = || with_barrel("bullet = 'lazy', speed = 2, every = 999");
    let mut world = barrel().staging(&[("soft", [460, 500])]).world();
    let mut heading_after = |ticks| {
        run(&mut world, ticks, FIRE);
        headings(&world)[0]
    };
    assert_eq!([6, 1, 9, 20].map(&mut heading_after), [0, 2, 20, 20]);
    let mut world = barrel().staging(&[("steel", [460, 500])]).world();
    run(&mut world, 30, FIRE);
    assert_eq!(headings(&world), [0]);
}

#[test]
fn a_piercing_shot_homes_on_to_the_next_enemy() {
    let enemies = [("soft", [200, 400]), ("soft", [340, 300]), ("soft", [100, 100])];
    let mut world = with_barrel("bullet = 'needle', speed = 8, every = 999").staging(&enemies).world();
    run(&mut world, 110, FIRE);
    assert_eq!(hp(&world), [49.0; 3]);
}

#[test]
fn a_barrels_pattern_aims_at_the_nearest_enemy_or_else_ahead() {
    let top = "<fire><bullet/></fire><fire><direction type='absolute'>10</direction><bullet/></fire><wait>99</wait>";
    let fired = |keys: &str, enemy| {
        let mut world = with_pattern(keys, top).staging(&[(enemy, [140, 450]), (enemy, [400, 50])]).world();
        run(&mut world, 3, FIRE);
        headings(&world)
    };
    assert_eq!(fired("every = 1", "soft"), [-45, 10]);
    assert_eq!(fired("every = 1", "steel"), [0, 10]);
    assert_eq!(fired("direction = 30, mirror = true", "soft"), [-45, 20]);
    assert_eq!(fired("direction = 30", "steel"), [30, 40]);
}

#[test]
fn a_pattern_starts_again_after_its_last_wait_and_tapping_gains_nothing() {
    let shots = |keys: &str, is_held: fn(u32) -> bool| {
        let folder = with_pattern(keys, "<fire><bullet/></fire><wait>10</wait>").staging(&[("steel", [9, 9])]);
        let mut world = folder.world();
        let events = (0..100).flat_map(|tick| run(&mut world, 1, Controls { shoot: is_held(tick), ..FIRE }));
        events.filter(|event| matches!(event, Event::ShipFired { .. })).count()
    };
    assert_eq!(shots("every = 1", |_| true), 10);
    assert_eq!(shots("every = 1", |tick| tick % 2 == 0), 10);
    assert_eq!(shots("every = 25", |_| true), 4);
    assert_eq!(shots("every = 1", |tick| tick < 15), 2);
}

#[test]
fn a_shot_runs_its_own_actions_and_its_children_have_their_labelled_kind() {
    let top = "<fire><speed>5</speed><direction type='absolute'>0</direction><bullet><action><wait>10</wait>
        <fire><speed>9</speed><bullet label='shard'/></fire><vanish/></action></bullet></fire><wait>999</wait>";
    let mut world = with_pattern("labels = { shard = 'bolt' }", top).staging(&[("soft", [40, 500])]).world();
    run(&mut world, 14, FIRE);
    assert_eq!(headings(&world), [-90]);
    run(&mut world, 30, FIRE);
    assert_eq!((hp(&world), world.bullets().len()), (vec![48.0], 0));
}

#[test]
fn a_bounce_ends_a_shots_actions() {
    let top = "<fire><speed>20</speed><direction type='absolute'>80</direction>
        <bullet label='b'><action><wait>20</wait><vanish/></action></bullet></fire><wait>999</wait>";
    let mut world = with_pattern("labels = { b = 'ball' }", top).staging(&[("steel", [9, 9])]).world();
    run(&mut world, 28, FIRE);
    assert_eq!(headings(&world), [-80]);
}

#[test]
fn a_barrels_runaway_pattern_is_stopped_and_reported_once() {
    let mut world = with_pattern("every = 1", "<actionRef label='top'/>").staging(&[("steel", [9, 9])]).world();
    let events = run(&mut world, 5, FIRE);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::PatternStopped { .. })).count(), 1);
}

#[test]
fn pods_flank_the_ship_close_in_with_focus_and_fire_mirrored() {
    let pair = "{ pod = 'orb', at = [40, 0], focus_at = [9, -20] }, { pod = 'orb', at = [-40, 0], mirror = true }";
    let mut world = with_pods(pair);
    world.step(FIRE);
    assert_eq!((pods(&world), headings(&world)), (vec![vec2(40.0, 0.0), vec2(-40.0, 0.0)], vec![-30, 30]));
    assert_eq!(world.player().shots().moves().start(0), vec2(280.0, 560.0));
    let mut world = with_pods(pair);
    world.step(Controls { focus: true, ..FIRE });
    assert_eq!((pods(&world), headings(&world)), (vec![vec2(9.0, -20.0), vec2(-40.0, 0.0)], vec![0, 0]));
}

#[test]
fn a_following_pod_keeps_to_the_ships_path_and_waits_when_it_rests() {
    let mut world = with_pods("{ pod = 'orb', follow = 12, focus_follow = 0 }");
    run(&mut world, 20, Controls { steer: I8Vec2::X, ..REST });
    run(&mut world, 4, Controls { steer: I8Vec2::NEG_Y, ..REST });
    run(&mut world, 30, REST);
    assert_eq!(pods(&world), [vec2(-8.0 * 4.5, 4.0 * 4.5)]);
    run(&mut world, 12, Controls { focus: true, ..REST });
    assert_eq!(pods(&world), [Vec2::ZERO]);
}

#[test]
fn an_orbiting_pod_circles_the_ship_and_stays_on_the_field() {
    let mut world = with_pods("{ pod = 'orb', at = [0, -100], orbit = 9 }");
    let mut after = |ticks| {
        run(&mut world, ticks, REST);
        pods(&world)[0]
    };
    assert_eq!([10, 10, 10].map(&mut after), [vec2(100.0, 0.0), vec2(0.0, 80.0), vec2(-100.0, 0.0)]);
}

/// Two levels of power, of which the second has every new kind of weapon.
fn arsenal() -> Folder {
    let weapons = format!(
        "{POD}\n[[weapons]]\nspread = [{{ bullet = 'seeker', from = 'nose', speed = 9, every = 4 }}]\nfocus = []
        [[weapons]]\nspread = [{{ pattern = 'own', bullet = 'seeker', from = 'nose' }}]
        focus = [{{ pattern = 'own', bullet = 'bolt', from = 'nose', mirror = true }}]
        pods = [{{ pod = 'orb', follow = 9 }}, {{ pod = 'orb', at = [30, 0], orbit = 5 }}]"
    );
    let own = "<bulletml><action label='top1'><fire><speed>9</speed><bullet/></fire><wait>3</wait></action>
        <action label='top2'><fire><direction type='absolute'>$rand * 20</direction><speed>6</speed><bullet><action>
        <wait>5</wait><fire><speed>12</speed><bullet/></fire></action></bullet></fire><wait>4</wait></action></bulletml>";
    armed(&weapons).with("patterns/own.xml", own)
}

fn at_full_power(folder: &Folder) -> World {
    World::new(folder.load().unwrap().content, Setup { power: Some(1), ..Setup::default() }).unwrap()
}

#[test]
fn pods_go_with_the_ship_and_its_power() {
    let gun = "states.only = { animation = 'still', guns = [{ pattern = 'aimed', bullet = 'dot' }] }";
    let mut world = at_full_power(&arsenal().with_enemy("gun", "", gun).staging(&[("gun", [240, 300])]));
    world.step(REST);
    assert_eq!(pods(&world).len(), 2);
    run(&mut world, 90, REST);
    assert_eq!((world.tally().deaths, pods(&world).len()), (1, 0));
}

#[test]
fn a_snapshot_of_every_weapon_plays_on_to_the_same_game() {
    let mut world = at_full_power(&arsenal());
    world.make_invulnerable();
    let controls: Vec<_> = random_controls(3).take(400).collect();
    for stretch in controls.chunks(40) {
        let mut snapshot = world.clone();
        for &controls in stretch {
            world.step(controls);
            snapshot.step(controls);
        }
        assert_eq!(world.checksum(), snapshot.checksum());
    }
}

#[test]
fn a_steady_tick_of_every_weapon_allocates_nothing() {
    let folder =
        arsenal().edited("enemies/soft.toml", "hp = 50", "hp = 99999").edited("patterns/own.xml", "$rand", "1");
    let mut world = at_full_power(&folder.staging(&[("soft", [100, 100])]));
    let play = |world: &mut World| {
        for tick in 0..600 {
            let steer = if tick % 40 < 20 { I8Vec2::X } else { I8Vec2::NEG_X };
            world.step(Controls { steer, focus: tick % 100 < 30, ..FIRE });
        }
    };
    play(&mut world);
    play(&mut world);
    assert_eq!(allocation_counter::measure(|| play(&mut world)).count_total, 0);
    assert!(hp(&world)[0] < 99000.0);
}

#[test]
fn a_reload_that_takes_the_weapons_away_lets_their_shots_fly_on() {
    let folder = arsenal().staging(&[("steel", [9, 9])]);
    let mut world = at_full_power(&folder);
    run(&mut world, 20, FIRE);
    let shots = world.player().shots().len();
    let plain = with_barrel("bullet = 'dot', speed = 9, every = 4").staging(&[("steel", [9, 9])]);
    assert!(world.hot_reload(plain.load().unwrap().content));
    run(&mut world, 10, REST);
    assert_eq!((world.player().shots().len(), pods(&world).len()), (shots, 0));
    assert!(world.hot_reload(folder.load().unwrap().content));
    run(&mut world, 10, FIRE);
}

#[test]
fn the_autopilot_beats_the_boss_with_them() {
    let mut world = at_full_power(&arsenal().staging(&[("boss", [240, 100])]));
    let mut pilot = Autopilot::new(Style::Timed, 1);
    while world.outcome().is_none() {
        world.step(pilot.controls(&world));
    }
    assert_eq!((world.outcome(), world.tally().bosses_killed), (Some(Outcome::Cleared), 1));
}

#[test]
fn the_autopilot_fetches_a_one_up_which_adds_lives_up_to_the_limit() {
    for (start, expected, announced) in [(3, 5, 1), (98, 99, 1), (99, 99, 0)] {
        let mut world = with_barrel("bullet = 'seeker', speed = 12, every = 4")
            .edited("game.toml", "lives = 3", &format!("lives = {start}"))
            .edited("pickups.toml", "power = 1", "lives = 2")
            .edited("enemies/soft.toml", "hp = 50", "hp = 1\ndrops = ['power']")
            .staging(&[("soft", [100, 300]), ("steel", [9, 9])])
            .world();
        let mut pilot = Autopilot::default();
        let events = (0..200).flat_map(|_| {
            let controls = pilot.controls(&world);
            run(&mut world, 1, controls)
        });
        let count = events.filter(|event| matches!(event, Event::Extended { .. })).count();
        assert_eq!((world.player().lives(), count), (expected, announced));
    }
}

#[test]
fn mistakes_in_weapons_name_their_line_and_cause() {
    let pods = |pods: &str| armed(&format!("{POD}\n[[weapons]]\nspread = []\nfocus = []\npods = [{pods}]"));
    let cases = [
        (pods("{ pod = 'obr' }"), "ship.toml:18", "`orb`"),
        (pods(&"{ pod = 'orb' },".repeat(17)), "ship.toml:18", "limit of 16"),
        (pods("{ pod = 'orb', follow = 241 }"), "ship.toml:18", "240"),
        (with_barrel("pattern = 'aimd', bullet = 'dot'"), "ship.toml:10", "`aimed`"),
        (with_barrel("pattern = 'aimed', bullet = 'dot', speed = 3"), "ship.toml:10", "`speed`"),
    ];
    for (folder, place, cause) in cases {
        let message = folder.load().unwrap_err().to_string();
        assert!(message.contains(place) && message.contains(cause), "{message}");
    }
}
