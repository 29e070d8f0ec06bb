//! The assets together with where their pictures lie in the atlas. It holds one stage's at a time.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use glam::UVec2;
use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::{Id, Sprite};

use super::interface_art::InterfaceArt;
use crate::content::{Clip, Content, Stage, Terrain};
use crate::formats::{Assets, load_sheet};
use crate::render::{Atlas, Cutout, Region};

/// Of all the different frames of one stage: a gigabyte of texture.
const MAX_PIXELS: u64 = 256_000_000;

/// The path of a picture.
type Sheet = PathBuf;
/// The size of each sheet, and the rectangles to cut from it.
type Wanted = BTreeMap<Sheet, (UVec2, Vec<[u32; 4]>)>;
type Packed = HashMap<Sheet, HashMap<[u32; 4], Region>>;

pub struct Art {
    pub assets: Assets,
    pub interface: InterfaceArt,
    /// The name of the stage whose pictures it has. It lacks those that only other stages show.
    pub stage: String,
    pub(super) white: Region,
    packed: Arc<Packed>,
    /// By sprite, animation and frame.
    regions: Vec<Vec<Vec<Option<Region>>>>,
}

impl Art {
    /// Decodes the sheets. The atlas is for the renderer, and need not be kept once it has that.
    pub fn new(assets: Assets, stage: &str) -> Result<(Self, Atlas), Problems> {
        let (interface, wanted) = (InterfaceArt::new(&assets)?, wanted(&assets, stage));
        let mut cutouts = cut_out(&assets, &wanted)?;
        cutouts.push(Cutout::white());
        let (atlas, mut regions) = Atlas::pack(&cutouts);
        let (white, mut regions) = (regions.pop().unwrap_or_default(), regions.into_iter());
        let packed =
            wanted.into_iter().map(|(sheet, (_, sources))| (sheet, sources.into_iter().zip(&mut regions).collect()));
        let packed = Arc::new(packed.collect());
        let regions = regions_of(&assets, &packed);
        Ok((Self { assets, interface, stage: stage.to_owned(), white, packed, regions }, atlas))
    }

    /// Fails with every problem that drawing any stage would meet. Otherwise it returns warnings about the pictures of
    /// sprites in subfolders that nothing shows.
    pub fn check(assets: &Assets) -> Result<Vec<Problem>, Problems> {
        let content = &assets.content;
        let interface = InterfaceArt::new(assets);
        let needed = interface.as_ref().map(|interface| interface.sprites(&assets.presentation)).unwrap_or_default();
        let (shown, spare): (Vec<_>, Vec<_>) = (content.sprites.iter().map(|(id, ..)| id))
            .partition(|id| !assets.is_unreferenced(*id) || needed.contains(id));
        let unreadable =
            |sheets: Wanted| sheets.into_iter().filter_map(|(path, (size, _))| load_sheet(&path, size).err());

        let mut problems: Vec<_> = interface.err().into_iter().flatten().collect();
        problems.extend(unreadable(sheets(assets, shown, content.terrains.iter().map(|(id, ..)| id))));
        problems
            .extend(content.stages.names().iter().find_map(|stage| within_limit(assets, &wanted(assets, stage)).err()));
        if !problems.is_empty() {
            return Err(problems.into_iter().collect());
        }
        Ok(unreadable(sheets(assets, spare, None)).collect())
    }

    /// Other assets on the same atlas, if they show nothing that it lacks. Their images must not have changed.
    pub fn reused_for(&self, assets: &Assets) -> Option<Self> {
        let has = |(sheet, (_, sources)): (&Sheet, &(UVec2, Vec<_>))| {
            self.packed.get(sheet).is_some_and(|packed| sources.iter().all(|source| packed.contains_key(source)))
        };
        let interface = InterfaceArt::new(assets).ok().filter(|_| wanted(assets, &self.stage).iter().all(has))?;
        let (packed, regions) = (Arc::clone(&self.packed), regions_of(assets, &self.packed));
        Some(Self { assets: assets.clone(), interface, stage: self.stage.clone(), white: self.white, packed, regions })
    }

    pub fn shares_atlas_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.packed, &other.packed)
    }

    pub fn content(&self) -> &Content {
        &self.assets.content
    }

    #[inline]
    pub(super) fn region(&self, clip: Clip, frame: usize) -> Option<Region> {
        self.regions[clip.sprite.index()][clip.animation.index()][frame]
    }

    /// Those of its tiles and bricks, by their source rectangles.
    pub(super) fn regions_of(&self, terrain: Id<Terrain>) -> Option<&HashMap<[u32; 4], Region>> {
        self.packed.get(&self.assets.terrain_sheet(terrain))
    }
}

fn regions_of(assets: &Assets, packed: &Packed) -> Vec<Vec<Vec<Option<Region>>>> {
    let of_sprite = |(id, _, sprite): (Id<Sprite>, &str, &Sprite)| {
        let sheet = packed.get(&assets.sprite_sheet(id));
        let animations = sprite.animations.items().iter();
        animations
            .map(|animation| animation.frames.iter().map(|frame| sheet?.get(&frame.source).copied()).collect())
            .collect()
    };
    assets.content.sprites.iter().map(of_sprite).collect()
}

/// The sprites of a stage's enemies, their effects and its scenery.
fn sprites_of(assets: &Assets, stage: &Stage) -> Vec<Id<Sprite>> {
    let (content, presentation) = (&assets.content, &assets.presentation);
    let enemies: Vec<_> = content.enemies_of(stage).into_iter().map(|enemy| &content.enemies[enemy]).collect();
    let effects =
        enemies.iter().flat_map(|enemy| enemy.states.items().iter().map(|state| state.effect).chain([enemy.explosion]));
    let effects = effects.filter_map(|effect| presentation.effects.find(content.effects.name(effect?)));
    let particles = effects.flat_map(|effect| &presentation.effects[effect].emitters).map(|emitter| emitter.clip);
    let layers = presentation
        .sceneries
        .find(&stage.scenery)
        .into_iter()
        .flat_map(|scenery| &presentation.sceneries[scenery].layers);
    let scenery = layers.flat_map(|layer| layer.props.iter().map(|prop| prop.clip).chain(layer.tile));
    particles.chain(scenery).map(|clip| clip.sprite).chain(enemies.iter().map(|enemy| enemy.sprite)).collect()
}

fn wanted(assets: &Assets, stage: &str) -> Wanted {
    let content = &assets.content;
    let stage = content.stages.find(stage).map(|stage| &content.stages[stage]);
    let mut is_wanted: Vec<_> = content.sprites.iter().map(|(id, ..)| !assets.is_unreferenced(id)).collect();
    let of_any_stage = content.stages.items().iter().flat_map(|stage| sprites_of(assets, stage));
    of_any_stage.for_each(|sprite| is_wanted[sprite.index()] = false);
    let cues = InterfaceArt::new(assets).map(|interface| interface.sprites(&assets.presentation)).unwrap_or_default();
    let needed = stage.into_iter().flat_map(|stage| sprites_of(assets, stage)).chain(content.sprites_of_every_stage());
    needed.chain(cues).for_each(|sprite| is_wanted[sprite.index()] = true);

    let sprites = content.sprites.iter().map(|(id, ..)| id).filter(|id| is_wanted[id.index()]);
    sheets(assets, sprites, stage.and_then(|stage| stage.terrain))
}

fn sheets(
    assets: &Assets,
    sprites: impl IntoIterator<Item = Id<Sprite>>,
    terrains: impl IntoIterator<Item = Id<Terrain>>,
) -> Wanted {
    let mut wanted = Wanted::new();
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

fn within_limit(assets: &Assets, wanted: &Wanted) -> Result<(), Problem> {
    let sources = wanted.values().flat_map(|(_, sources)| sources);
    if sources.map(|[_, _, width, height]| u64::from(width * height)).sum::<u64>() > MAX_PIXELS {
        let cause = "one stage's frames pass the limit of 256 million pixels in all";
        return Err(Problem::with_file(&assets.folder.join("sprites"), cause));
    }
    Ok(())
}

/// In the order of `wanted`.
fn cut_out(assets: &Assets, wanted: &Wanted) -> Result<Vec<Cutout>, Problems> {
    within_limit(assets, wanted)?;
    let (mut cut, mut problems) = (Vec::new(), Vec::new());
    for (path, (size, sources)) in wanted {
        match load_sheet(path, *size) {
            Ok(sheet) => cut.extend(sources.iter().map(|&source| Cutout::new(&sheet, source))),
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() { Ok(cut) } else { Err(problems.into_iter().collect()) }
}
