//! Reads the tables of `game.toml` that reward timing: `[hitframe]`, `[parry]`, `[multiplier]` and `[steel]`.

use std::ops::RangeInclusive;

use hitframe_core::files::document::Fields;

use super::kind::AssetKind;
use super::references::{Lookup, References};
use super::values::{FRACTION, HIT_STOP_TICKS, POINTS, SPEEDS, TICKS, TICKS_FROM_ONE};
use super::written::read_difficulties;
use crate::content::{
    Content, Difficulties, Difficulty, Grade, HitframeRules, MultiplierRules, ParryRules, SteelRicochet, SteelRules,
};

/// Every enemy's states are followed this far ahead whenever the game is drawn.
const TELL_TICKS: RangeInclusive<u32> = 0..=600;

pub fn read_hitframe(fields: &Fields, content: &Content) -> HitframeRules {
    let grace = fields.get("grace").map(|grace| grace.fields());
    let grade = |name: &str, share| Grade { name: name.to_owned(), share };
    HitframeRules {
        charge_ticks: fields.need("charge").whole(TICKS_FROM_ONE),
        stays_charged_ticks: fields.whole_or("stays_charged", 0, TICKS),
        tell_ticks: fields.need("tell").whole(TELL_TICKS),
        grace_ticks: Difficulty::NAMES
            .map(|(name, _)| grace.as_ref().map_or(0, |grace| grace.whole_or(name, 0, TICKS))),
        damage: fields.need("damage").positive(),
        hit_stop_ticks: fields.whole_or("hit_stop", 0, HIT_STOP_TICKS),
        score: fields.whole_or("score", 0, POINTS),
        medal: fields.need("medal").id("pick-up", &content.pickups),
        max_medals: fields.need("most_medals").whole(0..=10_000),
        fiercer: fields.number_or("fiercer", 0.0, FRACTION),
        grades: fields.each_named("grades").map(|(name, share)| grade(name, share.number(FRACTION))).collect(),
    }
}

pub fn read_parry(fields: &Fields) -> ParryRules {
    ParryRules {
        tell_ticks: fields.whole_or("tell", 30, TELL_TICKS),
        hit_stop_ticks: fields.whole_or("hit_stop", 0, HIT_STOP_TICKS),
        score: fields.whole_or("score", 0, POINTS),
        cut_score: fields.whole_or("cut", 0, POINTS),
    }
}

pub fn read_multiplier(fields: &Fields) -> MultiplierRules {
    MultiplierRules {
        hitframe: fields.need("hitframe").whole(0..=99),
        parry: fields.need("parry").whole(0..=99),
        lasts_ticks: fields.need("lasts").whole(TICKS_FROM_ONE),
        decay_ticks: fields.need("decay").whole(TICKS_FROM_ONE),
    }
}

pub fn read_steel(fields: &Fields, content: &Content, refs: &References) -> SteelRules {
    let ricochet = |fields: Fields| SteelRicochet {
        bullet: refs.id(AssetKind::Bullet, &fields.need("bullet"), &content.bullets),
        speed: fields.need("speed").number(SPEEDS),
        on: Difficulties::of(&read_difficulties(&fields)),
    };
    SteelRules {
        drain_ticks: fields.need("drain").whole(TICKS_FROM_ONE),
        ricochet: fields.get("ricochet").map(|value| ricochet(value.fields())),
    }
}
