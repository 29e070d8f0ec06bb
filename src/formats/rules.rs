//! Reads `game.toml`.

use std::ops::Range;

use hitframe_core::files::document::Fields;
use hitframe_core::sprite::Table;

use super::identity::read_identity;
use super::kind::AssetKind;
use super::modes::{read_modes, read_secret};
use super::references::{Lookup, References};
use super::timing::{read_hitframe, read_multiplier, read_parry, read_steel};
use super::two_players::read_two_players;
use super::values::{FRACTION, POINTS, SPEEDS, TICKS, TICKS_FROM_ONE};
use crate::content::{Content, Difficulty, Rules, Scoring, Stress};

pub fn read_rules(file: &Fields, content: &Content, refs: &References) -> Rules {
    let [ranks, player, enemies, pickups, scoring] =
        ["ranks", "player", "enemies", "pickups", "scoring"].map(|key| file.need(key).fields());
    Rules {
        identity: read_identity(file),
        pixel_art: file.flag("pixel_art"),
        smooth_sprites: file.each("smooth").map(|sprite| sprite.string()).collect(),
        music_loops: music_loops(file, refs),
        music_loop_tags: file.flag("music_loop_tags"),
        ships: file.need("ships").at_least_one().map(|ship| refs.id(AssetKind::Ship, &ship, &content.ships)).collect(),
        stages: file
            .need("stages")
            .at_least_one()
            .map(|stage| refs.id(AssetKind::Stage, &stage, &content.stages))
            .collect(),
        ranks: read_ranks(&ranks),

        lives: player.need("lives").whole(1..=99),
        bombs: player.whole_or("bombs", 0, 0..=99),
        max_bombs: player.whole_or("most_bombs", 0, 0..=99),
        start: player.need("start").point(),
        edge_margin: player.need("edge").number(0.0..=200.0),
        bank_ticks: player.need("bank_ticks").whole(1..=1000),
        deathbomb_ticks: player.whole_or("last_chance", 0, TICKS),
        respawn_ticks: player.need("respawn").whole(TICKS),
        invulnerable_ticks: player.need("safety").whole(TICKS),
        max_squeeze_distance: player.number_or("slip", 12.0, 0.0..=200.0),
        bat_degrees_per_unit: player.number_or("bat_turn", 0.7, 0.0..=90.0),

        hold_fire_within: enemies.need("hold_fire_within").coordinate(),
        hold_fire_below: enemies.need("hold_fire_below").coordinate(),
        turn_rate: enemies.need("turn_rate").number(0.0..=180.0),
        scroll_ease_ticks: enemies.need("scroll_ease").whole(TICKS_FROM_ONE),
        outro_ticks: enemies.need("outro").whole(TICKS),

        lost_power: pickups.need("lost_power").id("pick-up", &content.pickups),
        cancelled_bullet: pickups.need("cancelled_bullet").id("pick-up", &content.pickups),
        pickup_toss: pickups.need("toss").number(SPEEDS),
        pickup_fall: pickups.need("fall").number(SPEEDS),
        pickup_home: pickups.need("home").number(SPEEDS),
        pickup_ease: pickups.need("ease").number(FRACTION),

        hitframe: file.get("hitframe").map(|table| read_hitframe(&table.fields(), content)),
        parry: file.get("parry").map(|table| read_parry(&table.fields())),
        multiplier: file.get("multiplier").map(|table| read_multiplier(&table.fields())),
        steel: file.get("steel").map(|table| read_steel(&table.fields(), content, refs)),
        two_players: file.get("two_players").map(|table| read_two_players(&table.fields())),

        lesson: file.get("lesson").map(|stage| refs.id(AssetKind::Stage, &stage, &content.stages)),
        opening: file.each("opening").map(|line| line.string()).collect(),
        ending: file.each("ending").map(|line| line.string()).collect(),
        secret: file.get("secret").map(|table| read_secret(&table.fields(), content, refs)),
        modes: read_modes(file, content, refs),
        stress: file.get("stress").map(|stress| stress.fields()).map(|stress| Stress {
            enemy: refs.id(AssetKind::Enemy, &stress.need("enemy"), &content.enemies),
            shot: refs.id(AssetKind::Bullet, &stress.need("shot"), &content.bullets),
        }),

        scoring: Scoring {
            table: scoring.get("table").map(|name| name.string()),
            chain_ticks: scoring.need("chain_ticks").whole(TICKS_FROM_ONE),
            chain_link: scoring.need("chain_link").whole(POINTS),
            max_links: scoring.whole_or("most_links", *POINTS.end(), POINTS),
            max_multiplier: scoring.need("most_multiplier").whole(1..=99),
            graze: scoring.need("graze").whole(POINTS),
            weak_hit: scoring.need("weak_hit").whole(POINTS),
            second_left: scoring.need("second_left").whole(POINTS),
            life_left: scoring.need("life_left").whole(POINTS),
            bomb_left: scoring.whole_or("bomb_left", 0, POINTS),
            extends: scoring.each("extends").map(|score| score.whole(POINTS)).collect(),
        },
    }
}

fn music_loops(file: &Fields, refs: &References) -> Table<Range<f64>> {
    let mut loops = Table::default();
    for entry in file.each("music_loops") {
        let fields = entry.fields();
        let name = refs.name(AssetKind::Music, &fields.need("music"));
        let start = fields.need("start").number(0.0..=10_000.0);
        let end = fields.number_or("end", f32::INFINITY, 0.0..=10_000.0);
        if end <= start {
            entry.refuse("a loop's `end` must come after its `start`");
        }
        if loops.find(&name).is_some() {
            entry.refuse(format!("the music `{name}` has a loop already"));
        }
        loops.add(name, start.into()..end.into());
    }
    loops
}

pub fn read_ranks(ranks: &Fields) -> [f32; 4] {
    Difficulty::NAMES.map(|(name, _)| ranks.need(name).number(FRACTION))
}
