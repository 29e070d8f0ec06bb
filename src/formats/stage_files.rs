//! Which pictures and music each part of the game needs, so that only those are packed into the atlas or fetched.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::UVec2;
use hitframe_core::sprite::{Id, Sprite};

use super::assets::Assets;
use super::interface_art::InterfaceArt;
use crate::content::{Enemy, Stage, Terrain};

/// For the path of each sheet: its size, and the rectangles to cut from it.
pub type SheetSources = BTreeMap<PathBuf, (UVec2, Vec<[u32; 4]>)>;

/// The sprites of a stage's enemies, their effects and its scenery.
fn sprites_of(assets: &Assets, stage: &Stage) -> Vec<Id<Sprite>> {
    let layers = assets.presentation.sceneries.named(&stage.scenery).into_iter().flat_map(|scenery| &scenery.layers);
    let scenery = layers.flat_map(|layer| layer.props.iter().map(|prop| prop.clip).chain(layer.tile));
    scenery.map(|clip| clip.sprite).chain(sprites_of_enemies(assets, &assets.content.enemies_of(stage))).collect()
}

/// The sprites of these enemies and of their effects.
fn sprites_of_enemies(assets: &Assets, enemies: &[Id<Enemy>]) -> Vec<Id<Sprite>> {
    let content = &assets.content;
    let presentation = &assets.presentation;
    let enemies: Vec<_> = enemies.iter().map(|&enemy| &content.enemies[enemy]).collect();
    let effects =
        enemies.iter().flat_map(|enemy| enemy.states.items().iter().map(|state| state.effect).chain([enemy.explosion]));
    let effects = effects.filter_map(|effect| presentation.effects.find(content.effects.name(effect?)));
    let particles = effects.flat_map(|effect| &presentation.effects[effect].emitters).map(|emitter| emitter.clip);
    particles.map(|clip| clip.sprite).chain(enemies.iter().map(|enemy| enemy.sprite)).collect()
}

/// The pictures that the atlas needs for the stage of that name.
pub fn sources_for_stage(assets: &Assets, stage: &str) -> SheetSources {
    let content = &assets.content;
    let stage = content.stages.find(stage).map(|stage| &content.stages[stage]);
    let mut is_wanted: Vec<_> = content.sprites.iter().map(|(id, ..)| !assets.is_unreferenced(id)).collect();
    // A sprite that some stage shows is left out, unless this stage or every stage needs it.
    for any_stage in content.stages.items() {
        for sprite in sprites_of(assets, any_stage) {
            is_wanted[sprite.index()] = false;
        }
    }
    let interface =
        InterfaceArt::new(assets).map(|interface| interface.sprites(&assets.presentation)).unwrap_or_default();
    let needed = stage.into_iter().flat_map(|stage| sprites_of(assets, stage)).chain(content.sprites_of_every_stage());
    let previewed = content.with_parts_and_spawns(assets.previewed_enemy().into_iter().collect());
    for sprite in needed.chain(interface).chain(sprites_of_enemies(assets, &previewed)) {
        is_wanted[sprite.index()] = true;
    }

    let sprites = content.sprites.iter().map(|(id, ..)| id).filter(|id| is_wanted[id.index()]);
    sources_of(assets, sprites, stage.and_then(|stage| stage.terrain))
}

pub fn sources_of(
    assets: &Assets,
    sprites: impl IntoIterator<Item = Id<Sprite>>,
    terrains: impl IntoIterator<Item = Id<Terrain>>,
) -> SheetSources {
    let mut wanted = SheetSources::new();
    let mut add = |sheet, size, sources: &mut dyn Iterator<Item = [u32; 4]>| {
        let all = &mut wanted.entry(sheet).or_insert((size, Vec::new())).1;
        all.extend(sources);
        all.sort_unstable();
        all.dedup();
    };
    for id in sprites {
        let sprite = &assets.content.sprites[id];
        let frames = sprite.animations.items().iter().flat_map(|animation| &animation.frames);
        add(assets.sprite_sheet(id), sprite.image_size, &mut frames.map(|frame| frame.source));
    }
    for id in terrains {
        let terrain = &assets.content.terrains[id];
        let tiles = terrain.tiles.items.iter().filter_map(|&tile| terrain.tile_source(tile));
        let bricks = terrain.bricks.iter().flat_map(|kind| kind.sources.iter().copied());
        add(assets.terrain_sheet(id), terrain.image_size, &mut tiles.chain(bricks));
    }
    wanted
}

/// The pictures that the title and its menus show. The title flies on beyond the first stage's
/// end, where only scenery that repeats or stands still is left.
pub fn sources_for_title(assets: &Assets) -> SheetSources {
    let content = &assets.content;
    let mut sprites: Vec<_> = InterfaceArt::new(assets).iter().flat_map(InterfaceArt::own_sprites).collect();
    sprites.extend(content.sprites_of_every_stage());
    sprites.extend(content.example_enemy().map(|enemy| enemy.sprite));
    let scenery = assets.presentation.sceneries.named(&content.stages[content.rules.stages[0]].scenery);
    for layer in scenery.iter().flat_map(|scenery| &scenery.layers) {
        sprites.extend(layer.tile.map(|clip| clip.sprite));
        if layer.repeat.is_some() || layer.parallax == 0.0 {
            sprites.extend(layer.props.iter().map(|prop| prop.clip.sprite));
        }
    }
    sources_of(assets, sprites, None)
}

/// The files of the music of a stage and of its bosses.
pub fn music_for_stage(assets: &Assets, stage: &str) -> Vec<PathBuf> {
    let content = &assets.content;
    let Some(stage) = content.stages.named(stage) else { return Vec::new() };
    let bosses = content.enemies_of(stage).into_iter().filter_map(|enemy| content.enemies[enemy].boss.as_ref());
    let names = stage.music.iter().chain(bosses.filter_map(|boss| boss.music.as_ref()));
    names.filter_map(|name| assets.presentation.music.named(name).cloned()).collect()
}
