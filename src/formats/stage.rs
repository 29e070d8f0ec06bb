//! Compiles a stage: its names become ids, and its waves become one entrance for each enemy.

use hitframe_core::files::document::Fields;
use hitframe_core::sprite::Table;

use super::kind::AssetKind;
use super::motion::compile_move;
use super::references::{Lookup, References};
use super::written::{Place, StageFile};
use crate::content::{Content, Difficulties, Entrance, Stage};

pub fn read_stage(stage: &str, file: &Fields, content: &mut Content, refs: &References) -> Stage {
    let written = StageFile::read(file);
    let mut moves = Table::default();
    for (_, name, motion) in written.moves.iter() {
        moves.add(name, content.motions.add(format!("stages/{stage}/{name}"), compile_move(motion)));
    }
    let mut entrances = Vec::new();
    for wave in &written.waves {
        let enemy = refs.id(AssetKind::Enemy, &wave.enemy.within(file), &content.enemies);
        let motion = wave.motion.as_ref().and_then(|name| name.within(file).find("move", &moves));
        let drop = wave.drop.as_ref().map(|name| name.within(file).id("pick-up", &content.pickups));
        entrances.extend((0..wave.size()).map(|index| Entrance {
            tick: wave.tick_of(index, written.scroll),
            enemy,
            at: wave.start_of(index),
            site: matches!(wave.place, Place::Ground { .. }),
            on: Difficulties::of(&wave.on),
            mirrored: wave.mirror,
            motion: motion.map(|id| moves[id]),
            drop: if index + 1 == wave.size() { drop } else { None },
            scroll: wave.scroll.unwrap_or(0.0),
        }));
    }
    entrances.sort_by_key(|entrance| entrance.tick);
    Stage {
        scenery: refs.name(AssetKind::Scenery, &written.scenery.within(file)),
        music: written.music.as_ref().map(|name| refs.name(AssetKind::Music, &name.within(file))),
        terrain: written
            .terrain
            .as_ref()
            .map(|name| refs.id(AssetKind::Terrain, &name.within(file), &content.terrains)),
        name: written.name,
        ranks: written.ranks,
        power: written.power.unwrap_or(1) as usize - 1,
        scroll: written.scroll,
        entrances,
    }
}
