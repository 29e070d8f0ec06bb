//! What the shipped game pays for: timing, and not luck or delay. `docs/balance.md` has the figures over more runs.

use std::sync::Arc;

use hitframe::autopilot::{Autopilot, Style};
use hitframe::content::{Content, TICKS_PER_SECOND};
use hitframe::sim::{Controls, FiringRange, Gunner, Outcome, Setup, StartAt, World};
use hitframe_core::glam::vec2;
use hitframe_core::sprite::{BoxKind, Hitbox};

use super::bot_runs::{Bot, Run};
use super::pace::harmless_attacks;
use crate::support::shipped::SHIPPED;

/// Each stage and the secret one, with the ships in turn.
fn stages() -> impl Iterator<Item = Setup> {
    (0..7).map(|stage| Setup { stage, ship: stage % 3, seed: 1, ..Setup::default() })
}

fn play(style: Style, is_human: bool, setup: Setup) -> Run {
    Bot { style, is_human }.play(&SHIPPED, setup, !is_human && style != Style::Mash).unwrap()
}

#[test]
fn timing_triples_the_score_and_shortens_the_bosses_and_mashing_does_not() {
    for setup in stages() {
        let [timed, hold, mash] = [Style::Timed, Style::Hold, Style::Mash].map(|style| play(style, false, setup));
        let stage = setup.stage + 1;
        assert!(timed.score >= 3 * hold.score && 2 * mash.score <= 3 * hold.score, "stage {stage}");
        assert!(10 * timed.boss_ticks <= 7 * hold.boss_ticks, "stage {stage}");
        assert_eq!((hold.tally.continues, hold.tally.strikes, hold.tally.parries), (0, 0, 0), "stage {stage}");
        assert_eq!([timed.pace.faults(), hold.pace.faults()].concat(), [""; 0], "stage {stage}");
    }
}

#[test]
fn timing_pays_the_human_bot_too() {
    for setup in stages() {
        let [timed, hold] = [Style::Timed, Style::Hold].map(|style| play(style, true, setup));
        assert!(timed.score >= 2 * hold.score, "stage {}", setup.stage + 1);
    }
}

#[test]
fn every_boss_attack_can_hit_a_ship_that_stands_still() {
    for setup in stages() {
        assert_eq!(harmless_attacks(&SHIPPED, setup), [""; 0], "stage {}", setup.stage + 1);
    }
}

#[test]
fn holding_back_for_thirteen_seconds_of_a_boss_s_attack_scores_less() {
    let score = |setup: Setup, idle_ticks: u32| {
        let mut world =
            World::new(Arc::clone(&SHIPPED), Setup { at: StartAt::Boss, attack: Some(0), ..setup }).unwrap();
        let mut pilot = Autopilot::default();
        while world.outcome().is_none() {
            let controls = pilot.controls(&world);
            world.step(Controls { shoot: controls.shoot && world.ticks() >= idle_ticks, ..controls });
        }
        world.player().score().points()
    };
    for setup in stages() {
        assert!(score(setup, 13 * TICKS_PER_SECOND) < score(setup, 0), "stage {}", setup.stage + 1);
    }
}

#[test]
fn focus_does_more_damage_than_spread_to_one_target() {
    let content: &Content = &SHIPPED;
    let target = [Hitbox::new(BoxKind::Hurt, [-20.0, -20.0, 40.0, 40.0])];
    let gunner = Gunner { at: vec2(240.0, 440.0), direction: 0.0, is_firing: true };
    for (id, name, ship) in content.ships.iter() {
        for weapon in &ship.weapons {
            let [after_spread, after_focus] = [&weapon.spread, &weapon.focus].map(|barrels| {
                let mut range = FiringRange::new(content, id, barrels, None, 1e4, vec2(240.0, 200.0));
                (0..600).for_each(|_| range.step(&target, 1.0, Some(gunner)));
                range.hp()
            });
            assert!(after_focus < after_spread, "{name}");
        }
    }
}

#[test]
fn the_lesson_takes_under_a_minute_waits_for_a_hitframe_and_cannot_kill() {
    let lesson = Arc::new(SHIPPED.lesson().unwrap());
    let after = |style, ship, seconds| {
        let mut world = World::new(Arc::clone(&lesson), Setup { ship, ..Setup::default() }).unwrap();
        let mut pilot = Autopilot::new(style, 1);
        (0..seconds * TICKS_PER_SECOND).for_each(|_| world.step(pilot.controls(&world)));
        (world.outcome(), world.tally().hitframes > 0, world.tally().parries > 0, world.tally().deaths)
    };
    for ship in 0..3 {
        assert_eq!(after(Style::Timed, ship, 60), (Some(Outcome::Cleared), true, true, 0));
    }
    assert_eq!(after(Style::Hold, 0, 90), (None, false, false, 0));
}
