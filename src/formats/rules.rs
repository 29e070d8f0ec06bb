//! Reads `game.toml`, and the kinds of value that the other data files share with it.

use std::ops::RangeInclusive;

use hitframe_core::files::document::{Fields, Value};

use super::kind::AssetKind;
use super::references::{Lookup, References};
use crate::content::{Content, Difficulties, Difficulty, Knock, Rules, Scoring, Stress, TICKS_PER_SECOND};

pub const TICKS: RangeInclusive<u32> = 0..=1_000_000;
pub const POINTS: RangeInclusive<u32> = 0..=1_000_000_000;
/// The limits on a speed, in units per tick.
pub const SPEEDS: RangeInclusive<f32> = 0.0..=10_000.0;
/// The limits on an angle, in degrees.
pub const ANGLES: RangeInclusive<f32> = -3600.0..=3600.0;
/// The limits on how fast a thing turns, in degrees per tick.
pub const TURN_RATES: RangeInclusive<f32> = -180.0..=180.0;
const FRACTION: RangeInclusive<f32> = 0.0..=1.0;

pub fn seconds_as_ticks(seconds: &Value) -> u32 {
    (seconds.number(0.0..=10_000.0) * TICKS_PER_SECOND as f32).round() as u32
}

/// Reads the key `on`. Without that key, the set has every difficulty.
pub fn difficulties(fields: &Fields) -> Difficulties {
    let Some(list) = fields.get("on") else { return Difficulties([true; 4]) };
    let mut on = [false; 4];
    for name in list.at_least_one() {
        on[name.choice(&Difficulty::NAMES) as usize] = true;
    }
    Difficulties(on)
}

pub fn knock(value: &Value) -> Knock {
    let fields = value.fields();
    Knock { distance: fields.need("distance").number(SPEEDS), ticks: fields.need("ticks").whole(1..=*TICKS.end()) }
}

pub fn read_rules(file: &Fields, content: &Content, refs: &References) -> Rules {
    let [ranks, player, enemies, pickups, scoring] =
        ["ranks", "player", "enemies", "pickups", "scoring"].map(|key| file.need(key).fields());
    Rules {
        ships: file.need("ships").at_least_one().map(|ship| refs.id(AssetKind::Ship, &ship, &content.ships)).collect(),
        stages: file
            .need("stages")
            .at_least_one()
            .map(|stage| refs.id(AssetKind::Stage, &stage, &content.stages))
            .collect(),
        ranks: read_ranks(&ranks),

        lives: player.need("lives").whole(1..=99),
        bombs: player.need("bombs").whole(0..=99),
        max_bombs: player.need("most_bombs").whole(0..=99),
        start: player.need("start").point(),
        edge_margin: player.need("edge").number(0.0..=200.0),
        bank_ticks: player.need("bank_ticks").whole(1..=1000),
        deathbomb_ticks: player.need("last_chance").whole(TICKS),
        respawn_ticks: player.need("respawn").whole(TICKS),
        invulnerable_ticks: player.need("safety").whole(TICKS),
        max_squeeze_distance: player.number_or("slip", 12.0, 0.0..=200.0),
        bat_degrees_per_unit: player.number_or("bat_turn", 0.7, 0.0..=90.0),

        hold_fire_within: enemies.need("hold_fire_within").coordinate(),
        hold_fire_below: enemies.need("hold_fire_below").coordinate(),
        turn_rate: enemies.need("turn_rate").number(0.0..=180.0),
        scroll_ease_ticks: enemies.need("scroll_ease").whole(1..=*TICKS.end()),
        outro_ticks: enemies.need("outro").whole(TICKS),

        lost_power: pickups.need("lost_power").id("pick-up", &content.pickups),
        cancelled_bullet: pickups.need("cancelled_bullet").id("pick-up", &content.pickups),
        pickup_toss: pickups.need("toss").number(SPEEDS),
        pickup_fall: pickups.need("fall").number(SPEEDS),
        pickup_home: pickups.need("home").number(SPEEDS),
        pickup_ease: pickups.need("ease").number(FRACTION),

        ending: file.each("ending").map(|line| line.string()).collect(),
        stress: file.get("stress").map(|stress| stress.fields()).map(|stress| Stress {
            enemy: refs.id(AssetKind::Enemy, &stress.need("enemy"), &content.enemies),
            shot: refs.id(AssetKind::Bullet, &stress.need("shot"), &content.bullets),
        }),

        scoring: Scoring {
            chain_ticks: scoring.need("chain_ticks").whole(1..=*TICKS.end()),
            chain_link: scoring.need("chain_link").whole(POINTS),
            max_links: scoring.whole_or("most_links", *POINTS.end(), POINTS),
            max_multiplier: scoring.need("most_multiplier").whole(1..=99),
            graze: scoring.need("graze").whole(POINTS),
            weak_hit: scoring.need("weak_hit").whole(POINTS),
            second_left: scoring.need("second_left").whole(POINTS),
            life_left: scoring.need("life_left").whole(POINTS),
            bomb_left: scoring.need("bomb_left").whole(POINTS),
            extends: scoring.each("extends").map(|score| score.whole(POINTS)).collect(),
        },
    }
}

pub fn read_ranks(ranks: &Fields) -> [f32; 4] {
    Difficulty::NAMES.map(|(name, _)| ranks.need(name).number(FRACTION))
}
