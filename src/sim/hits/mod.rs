//! Who struck whom, and what follows. The rules' numbers are those of `docs/collision.md`.

mod beam_stops;
mod blade_hits;
mod bomb_hits;
mod collision;
mod damage;
mod laser_hits;
mod parry_hits;
mod pickup_hits;
mod player_hits;
mod shot_hits;
mod steel_hits;
mod strike_hits;

pub(super) use collision::Collision;
pub use collision::{PassKind, RecordedPass};
pub(super) use player_hits::{exposed_ships, lose_ship};

use super::projectiles::{EnemyBullets, Pickups};
use super::stage::StageState;
use super::tick::Tick;
use super::{Enemies, Player};

/// Finds and applies all of one tick's hits. What the players strike comes first, so a bullet that is cut cannot kill.
pub(super) fn resolve(
    tick: &mut Tick,
    collision: &mut Collision,
    stage: &mut StageState,
    players: &mut [Player],
    enemies: &mut Enemies,
    bullets: &mut EnemyBullets,
    pickups: &mut Pickups,
) {
    let are_two_in = players.iter().filter(|player| !player.is_out()).count() > 1;
    let two_players = if are_two_in { tick.content.rules.two_players } else { None };
    let boss_toughness = two_players.map_or(1.0, |rules| rules.boss_toughness);
    let targets = &mut damage::PlayerTargets { stage, enemies, bullets, pickups, boss_toughness };
    for player in players.iter_mut() {
        shot_hits::resolve(tick, collision, player, targets);
        laser_hits::resolve(tick, player, targets);
        steel_hits::resolve(tick, player, targets.bullets);
    }
    strike_hits::reward_doubles(tick, players);
    for player in players.iter_mut() {
        parry_hits::resolve(tick, player, targets.enemies);
        blade_hits::resolve(tick, collision, player, targets);
        bomb_hits::resolve(tick, player, targets);
    }
    let stops = beam_stops::BeamStops::default();
    for beam in bullets.beams_mut().iter_mut() {
        stops.stop(tick.content, beam, stage, enemies);
    }
    for number in 0..players.len() {
        player_hits::resolve(tick, collision, &mut players[number], stage, enemies, bullets);
        let power = pickup_hits::resolve(tick, collision, &mut players[number], pickups);
        if two_players.is_some_and(|rules| rules.shares_power) {
            players[1 - number].gain_power(tick, power);
        }
    }
}
