//! The strike, the window, the HITFRAME, the parry, and the score that they feed.

use std::sync::Arc;

use hitframe::autopilot::{Autopilot, Style};
use hitframe::content::Difficulty;
use hitframe::sim::{Event, Miss, Setup, World};
use hitframe_core::sprite::BoxKind;

use crate::support::folder::Folder;
use crate::support::play::{FIRE, REST, SWING, causes, hp, run};
use crate::support::timing::{ABOVE, CLAM, FIRST_OPEN_TICK, LAST_OPEN_TICK};

impl Folder {
    fn world_on(&self, difficulty: Difficulty) -> World {
        World::new(self.load().unwrap().content, Setup { difficulty, ..Setup::default() }).unwrap()
    }
}

/// Rests until the game's tick `tick`, strikes on it, and returns the events of that tick and the next three.
fn strike_on(world: &mut World, tick: u32) -> Vec<Event> {
    run(world, tick - 1 - world.ticks(), REST);
    [run(world, 1, FIRE), run(world, 3, REST)].concat()
}

fn miss_in(events: &[Event]) -> Option<Miss> {
    events.iter().find_map(|event| if let Event::Missed { miss, .. } = event { Some(*miss) } else { None })
}

#[test]
fn a_strike_needs_a_whole_charge_and_a_fresh_press() {
    let folder = Folder::timed();
    let strikes_after = |rest| {
        let mut world = folder.world();
        run(&mut world, 5, FIRE);
        run(&mut world, rest, REST);
        run(&mut world, 100, FIRE);
        world.tally().strikes
    };
    assert_eq!([0, 23, 24, 90].map(strikes_after), [0, 0, 1, 1]);
}

#[test]
fn a_strike_is_a_hitframe_on_exactly_the_window_s_ticks_and_otherwise_says_how_it_missed() {
    let folder = Folder::timed();
    for tick in 30..100 {
        let mut world = folder.world();
        let events = strike_on(&mut world, tick);
        let expected = match tick {
            ..FIRST_OPEN_TICK => (0, 0.0, Some(Miss::Early(FIRST_OPEN_TICK - tick))),
            FIRST_OPEN_TICK..=LAST_OPEN_TICK => (1, 80.0, None),
            _ => (0, 20.0, Some(Miss::Late(tick - LAST_OPEN_TICK))),
        };
        // The second shot of a strike that has landed finds the plain box, and the enemy is damaged only once.
        assert_eq!((world.tally().hitframes, 1000.0 - hp(&world)[0], miss_in(&events)), expected, "tick {tick}");
    }
}

#[test]
fn only_easy_has_grace() {
    let folder = Folder::timed();
    let lands = |difficulty, late| {
        let mut world = folder.world_on(difficulty);
        strike_on(&mut world, LAST_OPEN_TICK + late);
        world.tally().hitframes == 1
    };
    assert_eq!(
        [lands(Difficulty::Easy, 3), lands(Difficulty::Easy, 4), lands(Difficulty::Normal, 1)],
        [true, false, false]
    );
}

#[test]
fn a_hitframe_freezes_the_game_and_leaves_the_ship_charged_but_its_window_gives_no_second() {
    let mut world = Folder::timed().world();
    run(&mut world, FIRST_OPEN_TICK - 1, REST);
    run(&mut world, 1, FIRE);
    let age = |world: &World| world.enemies().iter().next().unwrap().1.age();
    run(&mut world, 1, SWING);
    assert!(run(&mut world, 4, REST).is_empty() && age(&world) == 0);
    assert!(
        run(&mut world, 1, REST).iter().any(|event| matches!(event, Event::Swung { .. })) && age(&world) == 1,
        "a tap in the freeze counts after it"
    );
    run(&mut world, 1, FIRE);
    let tally = world.tally();
    assert_eq!((tally.strikes, tally.hitframes, tally.openings), (2, 1, 1));
}

#[test]
fn a_release_and_a_press_within_a_freeze_loose_the_next_strike() {
    let mut world = Folder::timed().world();
    run(&mut world, FIRST_OPEN_TICK - 1, REST);
    run(&mut world, 2, FIRE);
    run(&mut world, 2, REST);
    run(&mut world, 6, FIRE);
    assert_eq!(world.tally().strikes, 2);
}

#[test]
fn a_strike_flies_on_through_what_it_destroys_and_stops_at_armour() {
    let small_fry = "hp = 5\nstates.only = { animation = 'still', boxes = 'bare' }";
    let lands_behind = |enemy| {
        let folder = Folder::timed().with_clam("fry", small_fry).with_clam("plate", "states.only.animation = 'still'");
        let mut world = folder.staging(&[("clam", ABOVE), (enemy, [240, 400])]).world();
        strike_on(&mut world, FIRST_OPEN_TICK);
        world.tally().hitframes
    };
    assert_eq!(["fry", "plate"].map(lands_behind), [1, 0]);
}

#[test]
fn only_the_struck_enemy_s_bullets_go_and_some_become_medals() {
    let gunner = format!("hp = 1000\n{CLAM}")
        .replace("states.shut = {", "states.shut = { guns = [{ pattern = 'spray', bullet = 'dot' }],");
    let mut world =
        Folder::timed().with_clam("clam", &gunner).staging(&[("clam", ABOVE), ("clam", [100, 300])]).world();
    run(&mut world, FIRST_OPEN_TICK - 1, REST);
    assert_eq!(world.bullets().len(), 24);
    run(&mut world, 1, FIRE);
    assert_eq!((world.bullets().len(), world.pickups().len()), (12, 3));
}

#[test]
fn the_game_foresees_a_window_to_the_tick_also_through_a_signal() {
    let owner = "hp = 9\nparts.eye = { enemy = 'eye' }
        states.wait = { animation = 'still', next = [{ after = 70, to = 'tell' }] }
        states.tell = { animation = 'still', signals = { eye = 'open' }, next = [{ after = 12, to = 'wait' }] }";
    let eye = "states.shut = { animation = 'still', next = [{ signal = 'open', to = 'open' }] }
        states.open = { animation = 'still', boxes = 'open', next = [{ signal = 'rest', to = 'shut' }] }";
    let mut world =
        Folder::timed().with_clam("owner", owner).with_clam("eye", eye).staging(&[("owner", ABOVE)]).world();
    for tick in 1..=82_u32 {
        run(&mut world, 1, REST);
        let foreseen = world.windows(BoxKind::Hurt).next().map(|window| (window.opens_in, window.closes_in));
        assert_eq!(foreseen, (tick >= 23).then(|| (71_u32.saturating_sub(tick), 83 - tick)), "tick {tick}");
        assert_eq!(world.tally().openings, u32::from(tick >= 71));
    }
}

#[test]
fn the_multiplier_rises_only_by_timing_and_then_decays() {
    let fry = "hp = 5\nscore = 1000\nstates.only = { animation = 'still', boxes = 'bare' }";
    let mut world = Folder::timed().with_clam("fry", fry).staging(&[("clam", ABOVE), ("fry", [240, 400])]).world();
    let multiplier = |world: &World| world.player().score().multiplier();
    strike_on(&mut world, 30);
    assert_eq!((world.tally().kills, multiplier(&world)), (1, 1));
    strike_on(&mut world, FIRST_OPEN_TICK);
    let mut falls = Vec::new();
    while world.ticks() < 500 {
        let before = multiplier(&world);
        run(&mut world, 1, REST);
        falls.extend((multiplier(&world) < before).then(|| (world.ticks() - FIRST_OPEN_TICK, multiplier(&world))));
    }
    assert_eq!(falls, [(204, 2), (254, 1)]);
}

#[test]
fn sustained_fire_on_steel_drains_the_multiplier_and_comes_back_on_hard() {
    let shuts_for_good =
        format!("hp = 1000\n{CLAM}").replace("{ after = 12, to = 'bare' }", "{ hitframed = true, to = 'steel' }");
    let folder = Folder::timed().with_clam("clam", &format!("{shuts_for_good}\nstates.steel.animation = 'still'"));
    let after_firing = |difficulty, ticks| {
        let mut world = folder.world_on(difficulty);
        run(&mut world, FIRST_OPEN_TICK - 1, REST);
        run(&mut world, ticks, FIRE);
        (world.player().score().multiplier(), world.bullets().len())
    };
    assert_eq!([30, 50, 80].map(|ticks| after_firing(Difficulty::Normal, ticks)), [(3, 0), (2, 0), (1, 0)]);
    assert_eq!(after_firing(Difficulty::Hard, 80), (1, 2));
}

/// An enemy whose blow reaches the ship from tick 41 on, with these boxes.
fn duellist(boxes: &str) -> World {
    let states = format!(
        "hp = 1000
        states.wind-up = {{ animation = 'still', next = [{{ after = 40, to = 'blow' }}] }}
        states.blow = {{ animation = 'still', boxes = '{boxes}', next = [{{ parried = true, after = 20, to = 'stagger' }}] }}
        states.stagger = {{ animation = 'still', boxes = 'bare' }}"
    );
    Folder::timed().with_clam("duellist", &states).staging(&[("duellist", ABOVE)]).world()
}

#[test]
fn the_blade_parries_an_announced_blow_once_and_never_a_plain_attack_box() {
    let outcome = |boxes, swing_tick: u32| {
        let mut world = duellist(boxes);
        let events =
            [run(&mut world, swing_tick - 1, REST), run(&mut world, 1, SWING), run(&mut world, 6, REST)].concat();
        let is_ready = world.player().blade_cooldown() == 0;
        let events = [events, run(&mut world, 1, SWING), run(&mut world, 40, REST)].concat();
        let (_, actor) = world.enemies().iter().next().unwrap();
        (world.tally().parries, is_ready, actor.state().index() == 2, causes(&events).len())
    };
    assert_eq!(outcome("blow", 38), (1, true, true, 0));
    assert_eq!(outcome("blow", 20), (0, false, false, 1));
    assert_eq!(outcome("body", 38), (0, false, false, 1));
}

#[test]
fn an_enemy_pays_for_one_parry_until_it_has_taken_a_hitframe() {
    let states = "hp = 1000
        states.wind-up = { animation = 'still', next = [{ after = 40, to = 'blow' }] }
        states.blow = { animation = 'still', boxes = 'blow', next = [{ parried = true, to = 'wind-up' }] }";
    let mut world = Folder::timed().with_clam("clam", states).world();
    run(&mut world, 38, REST);
    for _ in 0..4 {
        run(&mut world, 1, SWING);
        run(&mut world, 40, REST);
    }
    assert_eq!((world.tally().parries, world.player().score().points()), (4, 70));
}

#[test]
fn each_swing_needs_a_fresh_press_only_where_the_blade_parries() {
    let swings = |mut world: World| {
        run(&mut world, 100, SWING).iter().filter(|event| matches!(event, Event::Swung { .. })).count()
    };
    assert_eq!((swings(Folder::timed().world()), swings(Folder::fixture().armed().world())), (1, 3));
}

#[test]
fn a_boss_counts_its_hitframes_grows_fiercer_and_pays_no_more_for_what_its_attack_added_to_the_multiplier() {
    let boss = format!(
        "boss = {{ name = 'B', regroup = 'arrive', escape = 'arrive', attacks = [{{ name = 'A', state = 'shut', hp = 160, seconds = 3, bonus = 1000 }}] }}
        states.arrive = {{ animation = 'still', next = [{{ to = 'attack' }}] }}
        {}
        states.angry = {{ animation = 'still', guns = [{{ pattern = 'ranked', bullet = 'dot' }}], next = [{{ after = 30, to = 'open' }}] }}",
        CLAM.replace("{ after = 12, to = 'bare' }", "{ hitframed = true, hitframes = 1, to = 'angry' }")
    );
    let pattern = "<bulletml><action label='top'><fire><speed>$rank</speed><bullet/></fire></action></bulletml>";
    let mut world = Folder::timed().with("patterns/ranked.xml", pattern).with_clam("clam", &boss).world();
    strike_on(&mut world, FIRST_OPEN_TICK + 1);
    run(&mut world, 10, REST);
    assert!((world.bullets().moves().step(0).length() - 0.6).abs() < 1e-5);
    let events = strike_on(&mut world, 100);
    assert!(events.contains(&Event::AttackBeaten { no_miss: 1000, time: 2000 }), "{events:?}");
}

#[test]
fn a_state_can_hold_the_stage_speak_and_wait_for_hits() {
    let gate = "states.locked = { animation = 'still', holds_stage = true, radio = 'Knock.', next = [{ hits = 3, to = 'idle' }] }
        states.idle.animation = 'still'";
    let mut world = Folder::timed().with_clam("clam", gate).world();
    let events = run(&mut world, 20, REST);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Radio { .. })).count(), 1);
    assert_eq!(world.schedule().clock(), 0);
    run(&mut world, 12, FIRE);
    assert_eq!(world.schedule().clock(), 0);
    run(&mut world, 12, FIRE);
    assert!(world.schedule().clock() > 0);
}

#[test]
fn the_styles_differ_in_their_timing_and_the_human_one_misjudges() {
    let content = Folder::timed().edited("enemies/clam.toml", "hp = 1000", "hp = 1000000").load().unwrap().content;
    let play = |mut pilot: Autopilot| {
        let mut world = World::new(Arc::clone(&content), Setup::default()).unwrap();
        (0..10_000).for_each(|_| world.step(pilot.controls(&world)));
        *world.tally()
    };
    let [timed, hold, mash] = [Style::Timed, Style::Hold, Style::Mash].map(|style| play(Autopilot::new(style, 1)));
    let human = play(Autopilot::human(Style::Timed, 1));
    assert!(timed.openings > 90 && timed.hitframes == timed.openings, "{timed:?}");
    assert_eq!(hold.strikes, 0);
    assert!(mash.strikes > 90 && mash.hitframes * 4 < mash.strikes, "{mash:?}");
    assert!((timed.hitframes / 3..timed.hitframes).contains(&human.hitframes), "{human:?}");
}

#[test]
fn the_human_bot_does_not_foresee_a_lunge() {
    let lunger = "states.wait = { animation = 'still', next = [{ after = 200, to = 'dive' }] }
        states.dive = { animation = 'still', move = { lunge = 24 } }";
    let body = "{ kind = 'attack', rect = [-10, -10, 20, 20] }";
    let content =
        Folder::timed().with_enemy("lunger", body, lunger).staging(&[("lunger", ABOVE)]).load().unwrap().content;
    let is_hit = |mut pilot: Autopilot| {
        let mut world = World::new(Arc::clone(&content), Setup::default()).unwrap();
        (0..240).any(|_| !causes(&run_with(&mut world, &mut pilot)).is_empty())
    };
    assert_eq!((is_hit(Autopilot::default()), is_hit(Autopilot::human(Style::Hold, 1))), (false, true));
}

fn run_with(world: &mut World, pilot: &mut Autopilot) -> Vec<Event> {
    let controls = pilot.controls(world);
    run(world, 1, controls)
}

#[test]
fn a_bad_window_or_strike_is_refused_with_its_cause() {
    let cause = |folder: Folder| folder.load().err().unwrap().to_string();
    let on_guard = Folder::timed().edited("sprites/clam.toml", "'guard',", "'guard', window = true,");
    assert!(cause(on_guard).contains("clam.toml:3:"));
    let too_few = Folder::timed().edited("ships/ship.toml", "[10, 20]", "[10]");
    assert!(cause(too_few).contains("one number for each of the ship's 2 weapons, and found 1"));
}

#[test]
fn check_knows_that_a_state_which_waits_for_a_hitframe_may_last() {
    let warnings = |condition: &str| {
        let state = format!(
            "states.only = {{ animation = 'still', guns = [{{ beam = 'ray' }}], next = [{{ {condition} to = 'only' }}] }}"
        );
        let folder =
            Folder::timed().with("beams/all.toml", "format = 1\nbeams.ray = { width = 4, warning = 30, burn = 9 }");
        let warnings = folder.with_clam("clam", &state).load().unwrap().warnings();
        warnings.iter().filter(|warning| warning.to_string().contains("never burns")).count()
    };
    assert_eq!(
        ["", "hitframed = true,", "parried = true,", "hits = 1,", "hitframes = 1,"].map(warnings),
        [1, 0, 0, 0, 0]
    );
}
