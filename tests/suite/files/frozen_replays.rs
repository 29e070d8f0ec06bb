//! The frozen replays in `tests/replays`: they verify, and between them they depend on every rule.

use std::path::PathBuf;
use std::sync::Arc;

use hitframe::content::{BulletKind, Content, Enemy, FIELD, Motion, State, Transition, TwoPlayerRules};
use hitframe::replay::{Playback, Replay};
use hitframe::sim::{Cause, Event, Impact, PassKind, RulesVersion};
use hitframe_core::collide::{Collider, Targets};

use crate::support::folder::{files_in, in_checkout};

fn frozen_files() -> Vec<PathBuf> {
    let files = files_in(&in_checkout("tests/replays")).into_iter();
    files.filter(|file| file.extension().is_some_and(|extension| extension == "replay")).collect()
}

#[test]
fn each_rules_version_has_a_frozen_replay_whose_world_plays_under_it() {
    let versions: Vec<_> =
        frozen_files().iter().map(|file| Playback::load(file).unwrap().world.rules_version()).collect();
    for version in RulesVersion::all() {
        assert!(versions.contains(&version), "no frozen replay has rules version {version}");
    }
}

/// The name of an event that shows a rule which no key in the data can switch off.
fn rule_shown_by(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Struck { cause: Cause::Bullet(_), .. } => "shot down",
        Event::Struck { cause: Cause::Body { .. }, .. } => "rammed",
        Event::Struck { cause: Cause::Hazard, .. } => "hazard",
        Event::Struck { cause: Cause::Crushed, .. } => "crushed",
        Event::Hit { impact: Impact::Armour, .. } => "armour",
        Event::Hit { impact: Impact::Damage, .. } => "damage",
        Event::Hit { impact: Impact::WeakPoint, .. } => "weak point",
        Event::AttackBeaten { .. } => "attack beaten",
        Event::AttackTimedOut => "attack timed out",
        Event::Bombed { .. } => "bomb",
        Event::BrickBroken { .. } => "brick",
        Event::Cancelled { .. } => "cancel",
        Event::Collected { .. } => "pick-up",
        Event::Double { .. } => "double",
        Event::Joined { .. } => "join",
        Event::Extended { .. } => "extra life",
        Event::Grazed { .. } => "graze",
        Event::Killed { .. } => "kill",
        Event::PoweredUp { .. } => "power",
        Event::ShipLost { .. } => "lost",
        Event::Slashed { .. } => "blade",
        Event::WallHit { .. } => "wall",
        _ => return None,
    })
}

#[test]
fn they_verify_and_show_every_kind_of_event() {
    let mut seen = std::collections::BTreeSet::new();
    for file in frozen_files() {
        let mut playback = Playback::load(&file).unwrap();
        let verdict = playback.verify(|world| seen.extend(world.events().iter().filter_map(rule_shown_by)));
        assert_eq!(verdict, Ok(()), "{}", file.display());
        if playback.world.tally().continues > 0 {
            seen.insert("continue");
        }
    }
    assert_eq!(seen.len(), 23, "{seen:?}");
}

#[test]
fn they_verify_with_every_strategy_of_the_pass_and_with_threads() {
    for file in frozen_files() {
        let replay = Replay::load(&file).unwrap();
        for (name, collider) in Collider::variants() {
            let mut playback = Playback::new(replay.clone(), &file).unwrap();
            playback.world = playback.world.with_collider(collider);
            assert_eq!(playback.verify(|_| {}), Ok(()), "{} with {name}", file.display());
        }
    }
}

#[test]
fn the_passes_that_a_tick_records_give_the_hits_that_it_had() {
    let mut playback = Playback::load(&in_checkout("tests/replays/orbit-insane.replay")).unwrap();
    let mut found = 0;
    let mut struck = 0;
    for _ in 0..1000 {
        playback.world.start_recording_passes();
        playback.step();
        let shapes = &playback.world.content().clone().shapes;
        for pass in playback.world.end_recording_passes().iter().filter(|pass| pass.kind == PassKind::Shots) {
            let mut targets = Targets::default();
            for (placement, boxes) in &pass.targets {
                targets.push_within(FIELD, boxes.iter().map(|hitbox| hitbox.placed(*placement)).enumerate());
            }
            found += Collider::default().find(&pass.bullets, shapes, &targets).len();
        }
        struck += playback.world.events().iter().filter(|event| matches!(event, Event::Hit { .. })).count();
    }
    // A shot whose target dies earlier in the same tick is found, and yet strikes nothing.
    assert!(struck > 100 && found.abs_diff(struck) <= struck / 50, "{found} found, {struck} struck");
}

fn bullets(content: &mut Content) -> impl Iterator<Item = &mut BulletKind> {
    content.bullets.items_mut().iter_mut()
}

fn enemies(content: &mut Content) -> impl Iterator<Item = &mut Enemy> {
    content.enemies.items_mut().iter_mut()
}

fn states(content: &mut Content) -> impl Iterator<Item = &mut State> {
    enemies(content).flat_map(|enemy| enemy.states.items_mut())
}

fn two_players(content: &mut Content) -> &mut TwoPlayerRules {
    content.rules.two_players.as_mut().unwrap()
}

/// Makes the transitions that have some condition never hold.
fn drop_transitions(content: &mut Content, has_condition: fn(&Transition) -> bool) {
    states(content).for_each(|state| state.next.retain(|transition| !has_condition(transition)));
}

/// Makes the motions of one kind stand still.
fn stop_motions(content: &mut Content, is_of_kind: fn(&Motion) -> bool) {
    let motions = content.motions.items_mut().iter_mut().filter(|motion| is_of_kind(motion));
    motions.for_each(|motion| *motion = Motion::Lunge { speed: 0.0 });
}

/// Stops the bouncing of the bullets that the enemies' guns fire, or of all the others.
fn stop_bouncing(content: &mut Content, of_enemies: bool) {
    let fired: Vec<_> = content.guns.items().iter().flat_map(|gun| &gun.bullets).map(|kind| kind.index()).collect();
    for (_, kind) in bullets(content).enumerate().filter(|(index, _)| fired.contains(index) == of_enemies) {
        // It still meets walls, so only a bounce makes a difference.
        kind.grounded |= kind.bounces > 0;
        kind.bounces = 0;
    }
}

/// A rule, a way to take it out of the data, and the replay that must then go differently.
type Removal = (&'static str, fn(&mut Content), &'static str);

const REMOVALS: &[Removal] = &[
    ("shots pierce", |c| bullets(c).for_each(|kind| kind.pierces = false), "foundry-human"),
    ("shots bounce", |c| stop_bouncing(c, false), "whole-game"),
    ("enemy bullets bounce", |c| stop_bouncing(c, true), "foundry-human"),
    ("walls stop enemy bullets", |c| bullets(c).for_each(|kind| kind.grounded = false), "canyon-idle"),
    ("the blade bats", |c| bullets(c).for_each(|kind| kind.bat = None), "foundry-human"),
    ("the blade knocks back", |c| enemies(c).for_each(|enemy| enemy.recoil = 0.0), "whole-game"),
    ("mirroring flips", |c| enemies(c).for_each(|enemy| enemy.flips = false), "whole-game"),
    ("the dying play on", |c| enemies(c).for_each(|enemy| enemy.dying = None), "whole-game"),
    (
        "parts are towed",
        |c| enemies(c).flat_map(|enemy| enemy.parts.items_mut()).for_each(|part| part.tow = None),
        "canyon-idle",
    ),
    ("armour returns shots", |c| states(c).for_each(|state| state.returns = None), "foundry-human"),
    ("bodies shove", |c| states(c).for_each(|state| state.shove = None), "storm-idle"),
    ("states override boxes", |c| states(c).for_each(|state| state.boxes = None), "whole-game"),
    ("states spawn", |c| states(c).for_each(|state| state.spawns.clear()), "whole-game"),
    ("a state ends with HP", |c| drop_transitions(c, |next| next.hp_below.is_some()), "whole-game"),
    ("a state ends with its parts", |c| drop_transitions(c, |next| !next.parts_dead.is_empty()), "whole-game"),
    ("a state ends on a signal", |c| drop_transitions(c, |next| next.signal.is_some()), "whole-game"),
    ("a state ends near the ship", |c| drop_transitions(c, |next| next.ship_in.is_some()), "whole-game"),
    ("a state ends at the blade", |c| drop_transitions(c, |next| next.bladed), "whole-game"),
    ("a state ends at a wall", |c| drop_transitions(c, |next| next.blocked), "whole-game"),
    ("paths", |c| stop_motions(c, |motion| matches!(motion, Motion::Follow { .. })), "whole-game"),
    ("chases", |c| stop_motions(c, |motion| matches!(motion, Motion::Chase { .. })), "whole-game"),
    ("glides", |c| stop_motions(c, |motion| matches!(motion, Motion::Glide { .. })), "whole-game"),
    ("drifts", |c| stop_motions(c, |motion| matches!(motion, Motion::Drift { .. })), "whole-game"),
    ("sways", |c| stop_motions(c, |motion| matches!(motion, Motion::Sway { .. })), "whole-game"),
    ("orbits", |c| stop_motions(c, |motion| matches!(motion, Motion::Orbit { .. })), "whole-game"),
    ("lunges", |c| stop_motions(c, |motion| matches!(motion, Motion::Lunge { .. })), "whole-game"),
    ("stalking", |c| stop_motions(c, |motion| matches!(motion, Motion::Stalk { .. })), "whole-game"),
    ("boxes turn", |c| c.sprites.items_mut().iter_mut().for_each(|sprite| sprite.boxes_turn = false), "canyon-trails"),
    ("trails", |c| bullets(c).for_each(|kind| kind.trail = None), "canyon-trails"),
    ("beams", |c| states(c).for_each(|state| state.beam_guns.clear()), "core-beams"),
    ("enemies turn", |c| states(c).for_each(|state| state.turn = None), "arm"),
    ("strikes land in windows", |c| c.rules.hitframe = None, "foundry-timed"),
    (
        "a HITFRAME makes a boss fiercer",
        |c| c.rules.hitframe.iter_mut().for_each(|rules| rules.fiercer = 0.0),
        "foundry-timed",
    ),
    ("the blade parries", |c| c.rules.parry = None, "foundry-timed"),
    ("timing feeds the multiplier", |c| c.rules.multiplier = None, "foundry-timed"),
    ("steel drains it", |c| c.rules.steel = None, "foundry-timed"),
    ("states hold the stage", |c| states(c).for_each(|state| state.holds_stage = false), "foundry-timed"),
    ("a state ends at a HITFRAME", |c| drop_transitions(c, |next| next.hitframed), "foundry-timed"),
    ("a state ends at a count of them", |c| drop_transitions(c, |next| next.hitframes > 0), "foundry-timed"),
    ("a state ends at a parry", |c| drop_transitions(c, |next| next.parried), "foundry-timed"),
    ("a state ends at a count of hits", |c| drop_transitions(c, |next| next.hits > 0), "foundry-timed"),
    ("enemies aim at two ships in turn", |c| two_players(c).aim_turn_ticks = None, "two-players"),
    ("bosses are tougher for two", |c| two_players(c).boss_toughness = 1.0, "two-players"),
    ("two share their power", |c| two_players(c).shares_power = false, "two-players"),
    ("a DOUBLE pays", |c| two_players(c).double = None, "two-players"),
    (
        "a DOUBLE has its grace",
        |c| two_players(c).double.iter_mut().for_each(|rules| rules.grace_ticks = 0),
        "two-players",
    ),
    ("enemies hold fire near the ship", |c| c.rules.hold_fire_within = 0.0, "whole-game"),
    ("pick-ups home", |c| c.pickups.items_mut().iter_mut().for_each(|kind| kind.homing = false), "whole-game"),
    ("a late bomb saves the ship", |c| c.rules.deathbomb_ticks = 0, "foundry-human"),
];

#[test]
fn without_any_one_rule_a_frozen_replay_goes_differently() {
    let plays_the_same = |&&(_, remove, name): &&Removal| {
        let path = in_checkout("tests/replays").join(name).with_extension("replay");
        let replay = Replay::load(&path).unwrap();
        let mut content = replay.rulebook.content(&path).unwrap();
        remove(&mut content);
        Playback::with_content(replay, Arc::new(content)).unwrap().verify(|_| {}).is_ok()
    };
    assert!(plays_the_same(&&("nothing", |_| {}, "orbit-insane")));
    let unused: Vec<_> = REMOVALS.iter().filter(plays_the_same).map(|&(rule, ..)| rule).collect();
    assert_eq!(unused, [""; 0]);
}

#[cfg(feature = "play")]
#[test]
fn the_binary_verifies_them_with_no_assets() {
    use crate::support::program::{hitframe, outcome};
    for file in frozen_files() {
        let (status, out, errors) = outcome(hitframe("replay --verify --assets nowhere").arg(&file));
        assert!(status == 0 && out.contains("\"checksum\""), "{errors}");
        assert!(file.metadata().unwrap().len() < 500_000);
    }
}
