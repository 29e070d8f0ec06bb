//! The Caravan and the boss rush, as the autopilot plays them.

use std::sync::Arc;

use hitframe::autopilot::{Autopilot, Style};
use hitframe::content::Difficulty;
use hitframe::sim::{Outcome, Setup, World};

use crate::support::shipped::SHIPPED;

fn play(mode: &str, ship: usize, style: Style) -> World {
    let mode = Some(SHIPPED.rules.modes.find(mode).unwrap().index());
    let mut world = World::new(Arc::clone(&SHIPPED), Setup { mode, ship, seed: 1, ..Setup::default() }).unwrap();
    let mut pilot = Autopilot::new(style, 1);
    while world.outcome().is_none() || world.next_stage() {
        world.step(pilot.controls(&world));
    }
    world
}

#[test]
fn a_caravan_ends_on_time_with_waves_to_spare_and_timing_triples_its_score() {
    for ship in 0..3 {
        let [timed, hold] = [Style::Timed, Style::Hold].map(|style| play("caravan", ship, style));
        for world in [&timed, &hold] {
            assert!(world.schedule().is_time_up() && world.ticks() <= 8000);
        }
        assert!(timed.points() >= 3 * hold.points());
        let length = SHIPPED.stages[timed.schedule().stage()].length();
        assert!(hold.schedule().clock() < timed.schedule().clock() && timed.schedule().clock() < length * 9 / 10);
    }
}

#[test]
fn the_boss_rush_has_twelve_bosses_and_is_cleared_on_one_credit() {
    let mode = SHIPPED.rules.modes.find("boss-rush");
    assert!(Difficulty::NAMES.iter().all(|&(_, difficulty)| SHIPPED.rounds(mode, difficulty).count() == 12));
    let world = play("boss-rush", 1, Style::Timed);
    assert_eq!((world.outcome(), world.tally().bosses_killed), (Some(Outcome::Cleared), 12));
}
