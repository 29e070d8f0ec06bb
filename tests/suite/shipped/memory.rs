//! The memory that play takes, and a soak of the shipped game.

use std::sync::{Arc, LazyLock};

use glam::Vec2;
use hitframe::content::Difficulty;
use hitframe::sim::{Controls, Setup, StartAt, Status, World, stress};
use hitframe_core::collide::Mover;
use hitframe_core::sprite::BoxKind;

use crate::support::folder::Folder;
use crate::support::play::{FIRE, random_controls, run};
use crate::support::shipped::{SHIPPED, world};

/// A ship that is invulnerable or has been struck may be in one.
fn is_ship_in_a_wall(world: &World) -> bool {
    let player = world.player();
    if player.invulnerable_ticks() > 0 || player.status() != Status::Flying {
        return false;
    }
    let ship = player.ship_pose(world.content(), world.ticks()).unwrap();
    let boxes = ship.boxes_of(BoxKind::Solid);
    let hull: Vec<_> = boxes.map(|(_, shape)| shape.rect().inflated(Vec2::splat(-0.01))).collect();
    Mover::new(&hull, Vec2::ZERO).is_blocked(&world.walls())
}

/// `HITFRAME_SOAK_TICKS` makes it longer.
#[test]
fn a_soak_of_random_controls_has_no_panic_no_ship_in_a_wall_and_no_growth_in_memory() {
    let ticks: usize = std::env::var("HITFRAME_SOAK_TICKS").map_or(54_000, |ticks| ticks.parse().unwrap());
    LazyLock::force(&SHIPPED);
    for game in 0..18 {
        let (_, difficulty) = Difficulty::NAMES[game % 4];
        let at = [StartAt::Beginning, StartAt::Midboss, StartAt::Boss][game / 6];
        let setup = Setup { stage: game % 6, ship: (game + game / 6) % 3, difficulty, at, ..Setup::default() };
        let used = allocation_counter::measure(|| {
            let mut world = world(setup);
            for controls in random_controls(game as u64).take(ticks / 18) {
                if world.outcome().is_some() && !world.next_stage() && !world.continue_game() {
                    world = self::world(setup);
                }
                world.step(controls);
                assert!(!is_ship_in_a_wall(&world), "game {game}, tick {}", world.ticks());
            }
        });
        println!("game {game}: at most {} bytes", used.bytes_max);
        assert!(used.bytes_current == 0 && used.bytes_max < 8_000_000, "game {game}: {used:?}");
    }
}

#[test]
fn a_steady_tick_allocates_nothing_and_a_plain_bullet_takes_at_most_64_bytes() {
    let mut world = stress::start(Arc::clone(&SHIPPED), 10_000).unwrap();
    let mut play = |ticks| {
        for _ in 0..ticks {
            stress::top_up(&mut world, 10_000);
            world.step(FIRE);
        }
    };
    play(900);
    assert_eq!(allocation_counter::measure(|| play(300)).count_total, 0);
    assert!(world.bullets().len() > 300 && world.events().len() > 10, "scripts should be running, and shots hitting");

    let fewer = world.clone();
    stress::top_up(&mut world, 30_000);
    let added = world.player().shots().len() - fewer.player().shots().len();
    assert!(size_of_world(&world) - size_of_world(&fewer) <= 64 * added as u64);
}

#[test]
fn a_plain_enemy_bullet_takes_at_most_64_bytes() {
    let gun = "states.only = { animation = 'still', guns = [{ pattern = 'many', bullet = 'swell' }] }";
    let shots = "<repeat><times>500</times><action><fire><speed>0.01</speed><bullet/></fire></action></repeat>";
    let pattern =
        format!("<bulletml><action label='top'>{shots}<wait>10</wait>{shots}<wait>99</wait></action></bulletml>");
    let folder = Folder::fixture().with("patterns/many.xml", pattern).with_enemy("gun", "", gun);
    let mut world = folder.staging(&[("gun", [240, 100])]).world();
    let [fewer, more] = [500, 1000].map(|count| {
        run(&mut world, 8, Controls::default());
        assert_eq!(world.bullets().len(), count);
        size_of_world(&world)
    });
    assert!((32 * 500..=64 * 500).contains(&(more - fewer)), "{fewer} and {more} bytes");
}

/// The bytes that a copy of the world takes on the heap.
fn size_of_world(world: &World) -> u64 {
    allocation_counter::measure(|| drop(world.clone())).bytes_max
}
