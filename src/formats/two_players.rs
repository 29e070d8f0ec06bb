//! Reads the table `[two_players]` of `game.toml`.

use hitframe_core::files::document::Fields;

use super::values::{HIT_STOP_TICKS, POINTS, TICKS, TICKS_FROM_ONE};
use crate::content::{DoubleRules, FIELD, TwoPlayerRules};

pub fn read_two_players(fields: &Fields) -> TwoPlayerRules {
    let takes_turns = fields.choice_or_default("aim", &[("nearest", false), ("turns", true)]);
    TwoPlayerRules {
        apart: fields.number_or("apart", 80.0, 0.0..=FIELD.max.x),
        aim_turn_ticks: takes_turns.then(|| fields.need("turn").whole(TICKS_FROM_ONE)),
        boss_toughness: fields.number_or("boss_toughness", 1.0, 0.1..=10.0),
        shares_power: fields.flag("share_power"),
        double: fields.get("double").map(|table| read_double(&table.fields())),
    }
}

fn read_double(fields: &Fields) -> DoubleRules {
    DoubleRules {
        grace_ticks: fields.whole_or("grace", 0, TICKS),
        hit_stop_ticks: fields.whole_or("hit_stop", 0, HIT_STOP_TICKS),
        score: fields.whole_or("score", 0, POINTS),
        multiplier: fields.whole_or("multiplier", 0, 0..=99),
    }
}
