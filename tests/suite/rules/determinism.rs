//! The simulation is a pure function of content, seed and controls.

use std::sync::Arc;

use hitframe::autopilot::Autopilot;
use hitframe::sim::{Controls, Event, Setup, World};
use hitframe_core::collide::Collider;

use crate::support::folder::Folder;
use crate::support::play::random_controls;

const TICKS: usize = 1200;

fn checksums(mut world: World, controls: &[Controls]) -> Vec<u64> {
    let step = |&controls| {
        world.step(controls);
        world.checksum()
    };
    controls.iter().map(step).collect()
}

#[test]
fn the_fixture_plays_to_its_pinned_checksum_with_simd_and_without() {
    let (world, controls) = (Folder::fixture().world(), Vec::from_iter(random_controls(7).take(TICKS)));
    let sums = checksums(world.clone(), &controls);
    assert_eq!(sums, checksums(world.with_collider(Collider::without_simd()), &controls));
    assert_ne!(sums[TICKS - 2], sums[TICKS - 1], "the game should still be going");
    assert_eq!(format!("{:016x}", sums[TICKS - 1]), "1ea32148da6339b2");
}

/// The first tick that differs when the game is rewound there, tampered with, and played on.
fn first_desync(tamper: impl Fn(&mut World)) -> Option<usize> {
    let (mut world, controls) = (Folder::fixture().world(), Vec::from_iter(random_controls(7).take(TICKS)));
    let sums = checksums(world.clone(), &controls);
    (0..TICKS - 60).find(|&tick| {
        let mut snapshot = world.clone();
        world.step(controls[tick]);
        tamper(&mut snapshot);
        checksums(snapshot, &controls[tick..tick + 60]) != sums[tick..tick + 60]
    })
}

#[test]
fn any_snapshot_plays_on_to_the_same_game() {
    assert_eq!(first_desync(|_| {}), None);
}

#[test]
fn state_that_escaped_a_snapshot_would_be_caught() {
    assert!(first_desync(|world| *world = world.fork_for_lookahead(0)).is_some());
}

#[test]
fn the_autopilot_cannot_see_future_random_draws() {
    // Two games that differ only in draws still to come must get the same controls until the draws show.
    let content = Folder::fixture()
        .staging(&[("boss", [240, 400])])
        .edited("patterns/spray.xml", "1 + $rank", "9")
        .load()
        .unwrap()
        .content;
    let [mut one, mut other] =
        [1, 2].map(|seed| World::new(Arc::clone(&content), Setup { seed, ..Setup::default() }).unwrap());
    let [mut first, mut second] = [(); 2].map(|()| Autopilot::default());
    while !one.events().iter().any(|event| matches!(event, Event::EnemyFired { .. })) {
        let controls = first.controls(&one);
        assert_eq!(controls, second.controls(&other));
        assert_eq!(
            checksums(one.fork_for_lookahead(5), &[controls; 60]),
            checksums(other.fork_for_lookahead(5), &[controls; 60])
        );
        one.step(controls);
        other.step(controls);
    }
    one.step(Controls::default());
    other.step(Controls::default());
    assert_ne!(one.bullets().moves().end(0), other.bullets().moves().end(0));
}
