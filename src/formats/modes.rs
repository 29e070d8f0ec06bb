//! Reads the tables `[modes]` and `[secret]` of `game.toml`.

use hitframe_core::files::document::{Fields, Value};
use hitframe_core::sprite::Table;

use super::kind::AssetKind;
use super::references::References;
use super::values::{TICKS, ticks_in};
use super::written::read_difficulties;
use crate::content::{Content, Difficulties, Mode, Ranking, Secret};

/// The title's menu has room for this many.
const MAX_MODES: usize = 8;
const RANKINGS: [(&str, Ranking); 2] = [("score", Ranking::Score), ("time", Ranking::Time)];

/// The modes, in the order in which they are written.
pub fn read_modes(file: &Fields, content: &Content, refs: &References) -> Table<Mode> {
    let mut tables: Vec<_> = file.each_named("modes").collect();
    tables.sort_by_key(|(_, table)| table.offset());
    if let Some((_, extra)) = tables.get(MAX_MODES) {
        extra.refuse(format!("more modes than the limit of {MAX_MODES}"));
    }
    tables.into_iter().map(|(key, table)| (key, read_mode(&table, content, refs))).collect()
}

fn read_mode(table: &Value, content: &Content, refs: &References) -> Mode {
    let fields = table.fields();
    let stages = fields.need("stages").at_least_one();
    let mode = Mode {
        name: fields.need("name").string(),
        about: fields.get("about").map(|about| about.string()).unwrap_or_default(),
        stages: stages.map(|stage| refs.id(AssetKind::Stage, &stage, &content.stages)).collect(),
        bosses_only: fields.flag("bosses_only"),
        power: fields.get("power").map(|power| power.whole(1..=99) as usize - 1),
        time_limit: fields.get("seconds").map(|seconds| ticks_in(seconds.number(1.0..=10_000.0))),
        hurry_ticks: fields.get("hurry").map(|ticks| ticks.whole(TICKS)),
        ranking: fields.choice_or_default("ranked_by", &RANKINGS),
    };
    if mode.time_limit.is_some() && mode.ranking == Ranking::Time {
        fields.need("ranked_by").refuse("a mode that ends after its `seconds` cannot be ranked by time");
    }
    mode
}

pub fn read_secret(fields: &Fields, content: &Content, refs: &References) -> Secret {
    Secret {
        stage: refs.id(AssetKind::Stage, &fields.need("stage"), &content.stages),
        on: Difficulties::of(&read_difficulties(fields)),
        hitframes: fields.whole_or("hitframes", 0, 0..=1_000_000),
        hint: fields.get("hint").map(|hint| hint.string()),
        ending: fields.each("ending").map(|line| line.string()).collect(),
        ending_music: fields.get("ending_music").map(|music| refs.name(AssetKind::Music, &music)),
    }
}
