//! The rules of play: lives, bombs, score, fairness and bosses.

use glam::I8Vec2;
use hitframe::pattern::Runaway;
use hitframe::sim::{Controls, Event, Outcome, Status, World};

use crate::support::folder::Folder;
use crate::support::play::{FIRE, REST, hp, run};

const BOMB: Controls = Controls { shoot: false, bomb: true, ..FIRE };
const GUN: &str = "states.only = { animation = 'still', guns = [{ pattern = 'aimed', bullet = 'dot' }] }";

fn under_fire_from(at: [i32; 2]) -> Folder {
    Folder::fixture().with_enemy("gun", "", GUN).staging(&[("gun", at)])
}

fn run_until(world: &mut World, controls: Controls, done: impl Fn(&World) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    while !done(world) {
        assert!(world.ticks() < 5000 && world.outcome().is_none(), "it never happened");
        events.extend(run(world, 1, controls));
    }
    events
}

fn is_struck(world: &World) -> bool {
    matches!(world.player().status(), Status::Struck(_))
}

#[test]
fn the_ship_flies_equally_fast_in_all_directions_and_stays_on_the_field() {
    let mut world = under_fire_from([0, -99]).world();
    world.step(Controls { steer: I8Vec2::new(1, -1), ..REST });
    assert!((world.player().step().length() - 4.5).abs() < 1e-3);
    run(&mut world, 99, Controls { steer: I8Vec2::new(-1, 1), ..REST });
    assert_eq!(world.player().at().to_array(), [14.0, 626.0]);
}

#[test]
fn a_bomb_up_to_8_ticks_after_a_hit_cancels_the_death() {
    for (delay, deaths) in [(8, 0), (9, 1)] {
        let mut world = under_fire_from([240, 300]).world();
        run_until(&mut world, REST, is_struck);
        run(&mut world, delay - 1, REST);
        run(&mut world, 20, BOMB);
        assert_eq!((world.tally().deaths, world.tally().bombs_used), (deaths, 1 - deaths), "{delay} ticks late");
    }
}

#[test]
fn a_death_clears_bullets_drops_power_and_gives_safety() {
    let folder = under_fire_from([240, 300]).edited("enemies/gun.toml", "'dot'", "'dot', frame = 0");
    let mut world =
        World::new(folder.load().unwrap().content, hitframe::sim::Setup { power: Some(1), ..Default::default() })
            .unwrap();
    run_until(&mut world, REST, |world| world.tally().deaths == 1);
    assert_eq!(
        (world.bullets().len(), world.pickups().len(), world.player().power(), world.player().lives()),
        (0, 1, 0, 2)
    );
    run_until(&mut world, REST, |world| world.player().status() == Status::Flying);
    let back = world.ticks();
    run_until(&mut world, REST, is_struck);
    assert_eq!(world.ticks() - back, 180);
    run_until(&mut world, REST, |world| world.outcome() == Some(Outcome::GameOver));
    assert_eq!(world.tally().deaths, 3);
}

#[test]
fn a_held_bomb_goes_off_once_and_damages_hurt_boxes_once() {
    let soft = "{ kind = 'guard', rect = [-9, 9, 18, 9] }, { kind = 'hurt', rect = [-9, -9, 18, 18] }";
    let [soft, hard] = [soft, &soft.replace("hurt", "guard")].map(|boxes| {
        let mut world = Folder::fixture()
            .with_enemy("a", boxes, "hp = 50\nstates.only.animation = 'still'")
            .staging(&[("a", [240, 200])])
            .world();
        run(&mut world, 99, BOMB);
        (hp(&world)[0], world.player().bombs())
    });
    assert_eq!([soft, hard], [(40.0, 2), (50.0, 2)]);
}

#[test]
fn a_bullet_that_passes_close_grazes_once() {
    let mut world = under_fire_from([240, 300]).world();
    run(&mut world, 2, REST);
    run(&mut world, 3, Controls { steer: I8Vec2::X, ..REST });
    run(&mut world, 99, REST);
    assert_eq!((world.tally().grazes, world.player().score().points(), world.tally().deaths), (1, 20, 0));
}

#[test]
fn enemies_hold_fire_off_screen_point_blank_and_near_the_bottom() {
    let shots = |at| {
        let mut world = under_fire_from(at).world();
        run(&mut world, 3, REST);
        world.bullets().len()
    };
    assert_eq!([[240, 300], [240, -5], [240, 460], [20, 500]].map(shots), [1, 0, 0, 0]);
}

#[test]
fn nothing_off_screen_can_be_shot() {
    let folder = Folder::fixture().with_enemy(
        "a",
        "{ kind = 'hurt', rect = [-9, -9, 18, 18] }",
        "hp = 9\nstates.only.animation = 'still'",
    );
    let mut world = folder.staging(&[("a", [240, -10])]).world();
    run(&mut world, 30, FIRE);
    assert_eq!(hp(&world), [9.0]);
}

#[test]
fn weak_point_kills_raise_the_multiplier_until_the_chain_breaks() {
    let weak = "{ kind = 'hurt', rect = [-9, -9, 18, 18], damage = 2 }";
    let folder = Folder::fixture().with_enemy("a", weak, "hp = 1\nscore = 1000\nstates.only.animation = 'still'");
    let mut world = folder.staging(&[("a", [240, 400]), ("a", [240, 300]), ("a", [240, 200]), ("a", [9, 9])]).world();
    run(&mut world, 30, FIRE);
    assert_eq!(
        (world.player().score().points(), world.player().score().multiplier()),
        (1000 + 1010 * 2 + 1020 * 3 + 3 * 10, 4)
    );
    assert_eq!(world.player().lives(), 4, "5,000 points earn a life");
    run(&mut world, 130, REST);
    assert_eq!((world.player().score().chain(), world.player().score().multiplier()), (0, 1));
}

#[test]
fn states_switch_on_time_animation_hp_and_a_parts_death() {
    let hurt = "{ kind = 'hurt', rect = [-50, -9, 99, 18] }";
    let ticks_until_gone = |condition: &str| {
        let states = format!(
            "hp = 40\nparts.arm = {{ enemy = 'arm', at = 'side' }}\nstates.only = {{ animation = 'still', next = [{{ {condition}, to = 'gone' }}] }}"
        );
        let arm = "hp = 4\nstates.only.animation = 'still'";
        let folder =
            Folder::fixture().with_enemy("arm", &hurt.replace("-9,", "9,"), arm).with_enemy("a", hurt, &states);
        let mut world = folder.edited("sprites/a.toml", "ticks = 1", "ticks = 7").staging(&[("a", [240, 500])]).world();
        run_until(&mut world, FIRE, |world| world.ticks() > 0 && hp(world).is_empty());
        world.ticks()
    };
    // A shot lands on ticks 1, 5, 9, and so on; the arm takes the first two.
    assert_eq!(
        ["after = 20", "animation_ends = true", "hp_below = 0.9", "parts_dead = ['arm']"].map(ticks_until_gone),
        [21, 8, 18, 6]
    );
}

#[test]
fn a_boss_that_outlasts_its_timers_escapes_and_pays_nothing() {
    let mut world = Folder::fixture().staging(&[("boss", [240, 100])]).world();
    world.make_invulnerable();
    let events = run_until(&mut world, REST, |world| world.outcome() == Some(Outcome::Cleared));
    assert_eq!(events.iter().filter(|&&event| event == Event::AttackTimedOut).count(), 2);
    assert!(!events.iter().any(|event| matches!(event, Event::AttackBeaten { .. })));
    assert_eq!(world.tally().bosses_killed, 0);
}

#[test]
fn a_bomb_spoils_only_the_present_attacks_no_miss_bonus() {
    let mut world = Folder::fixture().staging(&[("boss", [240, 100])]).world();
    world.make_invulnerable();
    run(&mut world, 35, REST);
    world.step(BOMB);
    let events = run_until(&mut world, FIRE, |world| world.outcome().is_some());
    let bonuses = events
        .iter()
        .filter_map(|event| if let Event::AttackBeaten { no_miss, .. } = event { Some(*no_miss) } else { None });
    assert_eq!((bonuses.collect::<Vec<_>>(), world.tally().bosses_killed), (vec![0, 2000], 1));
}

#[test]
fn the_scenery_keeps_step_with_the_clock_however_long_a_boss_takes() {
    let slip = |seconds: &str| {
        let folder = Folder::fixture().edited("enemies/boss.toml", "seconds = 10", seconds);
        let mut world = folder.edited("stages/stage.toml", "at = 2,", "at = 20,").world();
        world.make_invulnerable();
        run_until(&mut world, REST, |world| world.schedule().clock() == 1000);
        world.schedule().scrolled() - 1000.0
    };
    assert!(["seconds = 2", "seconds = 17"].map(slip).iter().all(|slip| slip.abs() < 0.1));
}

#[test]
fn lives_and_score_carry_into_the_next_stage() {
    let mut world = Folder::fixture().edited("game.toml", "[\"stage\"]", "['stage', 'stage']").world();
    world.make_invulnerable();
    assert!(!world.next_stage());
    run_until(&mut world, FIRE, |world| world.outcome().is_some());
    let carried = (world.player().score().points(), world.player().lives());
    assert!(world.next_stage());
    assert_eq!(
        (world.schedule().number(), world.outcome(), (world.player().score().points(), world.player().lives())),
        (1, None, carried)
    );
}

#[test]
fn a_runaway_pattern_is_stopped_and_reported_once_and_excess_shots_are_counted() {
    let endless = "<bulletml><action label='top'><fire><bullet/></fire><actionRef label='top'/></action></bulletml>";
    let mut world = under_fire_from([240, 99])
        .with("patterns/aimed.xml", endless)
        .edited("enemies/gun.toml", "'dot'", "'dot', frame = 0")
        .world();
    let events = run(&mut world, 3, REST);
    assert_eq!(
        events.iter().filter(|event| matches!(event, Event::PatternStopped { why: Runaway::Steps, .. })).count(),
        1
    );
    assert_eq!((world.bullets().len(), world.tally().dropped_shots), (250_000, 750_000));
}

#[test]
fn an_enemy_that_spawns_itself_stops_at_the_limit() {
    let twice = "states.only = { animation = 'still', spawns = [{ enemy = 'a' }, { enemy = 'a', attached = true }] }";
    let mut world = Folder::fixture().with_enemy("a", "", twice).staging(&[("a", [9, 9])]).world();
    run(&mut world, 3, FIRE);
    assert_eq!(hp(&world).len(), 4096);
}

#[test]
fn a_stages_ranks_replace_the_games() {
    let folder = under_fire_from([240, 100]).edited("patterns/aimed.xml", "<speed>5", "<speed>8 * $rank");
    let ranks = "ranks = { easy = 0, normal = 0.75, hard = 1, insane = 1 }\nscroll";
    let mut world = folder.edited("stages/stage.toml", "scroll", ranks).world();
    run_until(&mut world, REST, |world| !world.bullets().is_empty());
    assert!((world.bullets().moves().step(0).length() - 6.0).abs() < 1e-4);
}
