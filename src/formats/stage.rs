//! `stages/NAME.toml`.

use glam::Vec2;

use super::document::Fields;
use super::motion::motion;
use super::rules::{SPEEDS, TICKS, seconds_as_ticks};
use crate::content::{Content, Entrance, Id, Look, Motion, Stage, Table};
use crate::geom::FIELD;

const MOST_IN_A_WAVE: u32 = 1000;
const MOST_WAVES: usize = 4096;

pub fn read_stage(stage: &str, file: &Fields, content: &mut Content, look: &Look) -> Stage {
    let moves = file
        .each_named("moves")
        .map(|(name, value)| (name, content.motions.add(format!("stages/{stage}/{name}"), motion(&value))))
        .collect();
    let mut waves = file.need("waves").at_least_one();
    let mut entrances: Vec<_> =
        waves.by_ref().take(MOST_WAVES).flat_map(|value| wave(&value.fields(), &moves, content)).collect();
    if let Some(extra) = waves.next() {
        extra.refuse("more waves than the limit of 4,096 in a stage");
    }
    entrances.sort_by_key(|entrance| entrance.tick);
    Stage {
        name: file.need("name").string(),
        scenery: file.need("scenery").id("scenery", &look.sceneries),
        scroll: file.need("scroll").number(SPEEDS),
        entrances,
    }
}

fn wave(fields: &Fields, moves: &Table<Id<Motion>>, content: &Content) -> Vec<Entrance> {
    let first = Entrance {
        tick: seconds_as_ticks(&fields.need("at")),
        enemy: fields.need("enemy").id("enemy", &content.enemies),
        at: fields.need("from").point(),
        mirrored: fields.flag("mirror"),
        motion: fields.get("move").and_then(|name| name.find("move", moves)).map(|id| moves[id]),
        drop: None,
        scroll: fields.number_or("scroll", 0.0, SPEEDS),
    };
    let count = fields.whole_or("count", 1, 1..=MOST_IN_A_WAVE);
    let every = fields.whole_or("every", 0, TICKS);
    let step = fields.get("step").map_or(Vec2::ZERO, |step| step.point());
    let drop = fields.get("drop").map(|drop| drop.id("pick-up", &content.pickups));
    let member = |index: u32| {
        let at = first.at + step * index as f32;
        Entrance {
            tick: first.tick + every * index,
            at: if first.mirrored { at.with_x(FIELD.max.x - at.x) } else { at },
            drop: drop.filter(|_| index + 1 == count),
            ..first
        }
    };
    (0..count).map(member).collect()
}
