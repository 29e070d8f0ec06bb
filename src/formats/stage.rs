//! Reads `stages/NAME.toml`.

use glam::Vec2;
use hitframe_core::files::document::Fields;
use hitframe_core::sprite::{Id, Table};

use super::kind::AssetKind;
use super::motion::motion;
use super::references::{Lookup, References};
use super::rules::read_ranks;
use super::values::{SPEEDS, TICKS, difficulties, seconds_as_ticks};
use crate::content::{Content, Entrance, FIELD, Motion, Stage};

const MAX_WAVE_SIZE: u32 = 1000;
const MAX_WAVES: usize = 4096;
/// How far above the field an enemy with a `site` enters, in units.
const SITE_LEAD: f32 = 128.0;

pub fn read_stage(stage: &str, file: &Fields, content: &mut Content, refs: &References) -> Stage {
    let moves = file
        .each_named("moves")
        .map(|(name, value)| (name, content.motions.add(format!("stages/{stage}/{name}"), motion(&value))))
        .collect();
    let scroll = file.need("scroll").number(SPEEDS);
    let mut waves = file.need("waves").at_least_one();
    let mut entrances: Vec<_> =
        waves.by_ref().take(MAX_WAVES).flat_map(|value| wave(&value.fields(), &moves, scroll, content, refs)).collect();
    if let Some(extra) = waves.next() {
        extra.refuse("more waves than the limit of 4,096 in a stage");
    }
    entrances.sort_by_key(|entrance| entrance.tick);
    Stage {
        name: file.need("name").string(),
        scenery: refs.name(AssetKind::Scenery, &file.need("scenery")),
        music: file.get("music").map(|music| refs.name(AssetKind::Music, &music)),
        terrain: file.get("terrain").map(|terrain| refs.id(AssetKind::Terrain, &terrain, &content.terrains)),
        ranks: file.get("ranks").map(|ranks| read_ranks(&ranks.fields())),
        power: file.whole_or("power", 1, 1..=99) as usize - 1,
        scroll,
        entrances,
    }
}

/// Reads one wave, and gives an entrance for each of its enemies.
fn wave(
    fields: &Fields,
    moves: &Table<Id<Motion>>,
    scroll: f32,
    content: &Content,
    refs: &References,
) -> Vec<Entrance> {
    let site = fields.get("site");
    if let Some(site) = &site
        && scroll == 0.0
    {
        site.refuse("a `site` needs a stage that scrolls");
    }
    let first = Entrance {
        tick: if site.is_some() { 0 } else { seconds_as_ticks(&fields.need("at")) },
        site: site.is_some(),
        on: difficulties(fields),
        enemy: refs.id(AssetKind::Enemy, &fields.need("enemy"), &content.enemies),
        at: site.unwrap_or_else(|| fields.need("from")).point(),
        mirrored: fields.flag("mirror"),
        motion: fields.get("move").and_then(|name| name.find("move", moves)).map(|id| moves[id]),
        drop: None,
        scroll: fields.number_or("scroll", 0.0, SPEEDS),
    };
    let count = fields.whole_or("count", 1, 1..=MAX_WAVE_SIZE);
    let every = fields.whole_or("every", 0, TICKS);
    let step = fields.get("step").map_or(Vec2::ZERO, |step| step.point());
    let drop = fields.get("drop").map(|drop| drop.id("pick-up", &content.pickups));
    let member = |index: u32| {
        let at = first.at + step * index as f32;
        let arrival = ((at.y - FIELD.max.y - SITE_LEAD) / scroll).min(*TICKS.end() as f32) as u32;
        Entrance {
            tick: if first.site { arrival } else { first.tick } + every * index,
            at: if first.mirrored { at.with_x(FIELD.max.x - at.x) } else { at },
            drop: if index + 1 == count { drop } else { None },
            ..first
        }
    };
    (0..count).map(member).collect()
}
