//! The assets, together with where their pictures lie in the atlas. The atlas holds one stage's pictures at a time.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use glam::UVec2;
use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::{Animation, Id, Sprite};

use super::lettering::Lettering;
use crate::content::{Clip, Content, Terrain};
use crate::formats::{AssetKind, Assets, InterfaceArt, SheetSources, load_sheet, sources_for_stage, sources_of};
use crate::platform::is_fetched;
use crate::render::{Atlas, Cutout, Region, Splits};

/// The different frames of one stage may have this many pixels in all, which is a gigabyte of texture.
const MAX_PIXELS: u64 = 256_000_000;
/// Some graphics adapters refuse a texture of more bytes than this.
const MAX_SAFE_BYTES: u64 = 1 << 30;

type SheetPath = PathBuf;
/// Where each rectangle of each sheet lies in the atlas.
type PackedRegions = HashMap<SheetPath, SheetRegions>;
/// Where each part of one sheet lies in the atlas.
pub(super) type SheetRegions = HashMap<[u32; 4], Region>;

pub struct Art {
    pub assets: Assets,
    pub interface: InterfaceArt,
    /// The name of the stage whose pictures are packed. Those that only other stages show are missing.
    pub stage: String,
    /// False if some of those pictures had not been fetched, and so are not drawn.
    pub is_whole: bool,
    /// A plain white picture, with which areas are filled.
    pub(super) white: Region,
    pub(super) splits: Arc<Splits>,
    pub(super) lettering: Arc<Lettering>,
    packed: Arc<PackedRegions>,
    /// The region of each frame, indexed by sprite, animation and frame.
    regions: Vec<Vec<Vec<Option<Region>>>>,
}

impl Art {
    /// Decodes the sheets. The atlas is for the renderer, and need not be kept once it has that.
    pub fn new(assets: Assets, stage: &str) -> Result<(Self, Atlas), Problems> {
        let interface = InterfaceArt::new(&assets)?;
        let mut wanted = sources_for_stage(&assets, stage);
        let is_whole = wanted.keys().all(|sheet| is_fetched(sheet));
        wanted.retain(|sheet, _| is_fetched(sheet));
        let mut cutouts = cut_out(&assets, &wanted)?;
        let mut lettering = Lettering::new(&assets, &mut cutouts)?;
        cutouts.push(Cutout::white());
        let (atlas, mut regions, splits) = Atlas::pack(&cutouts);
        let white = regions.pop().unwrap_or_default();
        let mut regions = regions.into_iter();
        let packed =
            wanted.into_iter().map(|(sheet, (_, sources))| (sheet, sources.into_iter().zip(&mut regions).collect()));
        let packed = Arc::new(packed.collect());
        lettering.place(regions);
        let lettering = Arc::new(lettering);
        let regions = frame_regions(&assets, &interface, &packed);
        let stage = stage.to_owned();
        let splits = Arc::new(splits);
        Ok((Self { assets, interface, stage, is_whole, white, splits, lettering, packed, regions }, atlas))
    }

    /// Fails with every problem that drawing any stage would meet. Otherwise it returns warnings about stages that
    /// need a very large texture, and about the pictures of sprites in subfolders that nothing shows.
    pub fn check(assets: &Assets) -> Result<Vec<Problem>, Problems> {
        let content = &assets.content;
        let interface = InterfaceArt::new(assets);
        let needed = interface.as_ref().map(|interface| interface.sprites(&assets.presentation)).unwrap_or_default();
        let (shown, spare): (Vec<_>, Vec<_>) = (content.sprites.iter().map(|(id, ..)| id))
            .partition(|id| !assets.is_unreferenced(*id) || needed.contains(id));
        let unreadable =
            |sheets: SheetSources| sheets.into_iter().filter_map(|(path, (size, _))| load_sheet(&path, size).err());

        let mut problems: Vec<_> = interface.err().into_iter().flatten().collect();
        problems.extend(assets.load_font().err());
        problems.extend(unreadable(sources_of(assets, shown, content.terrains.iter().map(|(id, ..)| id))));
        problems.extend(
            content
                .stages
                .names()
                .iter()
                .find_map(|stage| check_pixel_limit(assets, &sources_for_stage(assets, stage)).err()),
        );
        if !problems.is_empty() {
            return Err(problems.into_iter().collect());
        }
        let too_large = content.stages.names().iter().filter_map(|stage| texture_warning(assets, stage));
        Ok(too_large.chain(unreadable(sources_of(assets, spare, None))).collect())
    }

    /// Puts other assets on the same atlas, unless they need a picture that it lacks. Their images must not have
    /// changed.
    pub fn reused_for(&self, assets: &Assets) -> Option<Self> {
        let has = |(sheet, (_, sources)): (&SheetPath, &(UVec2, Vec<_>))| {
            self.packed.get(sheet).is_some_and(|packed| sources.iter().all(|source| packed.contains_key(source)))
        };
        let interface = InterfaceArt::new(assets).ok()?;
        if !sources_for_stage(assets, &self.stage).iter().all(has) || !self.lettering.serves(assets) {
            return None;
        }
        let packed = Arc::clone(&self.packed);
        let regions = frame_regions(assets, &interface, &self.packed);
        Some(Self {
            assets: assets.clone(),
            interface,
            stage: self.stage.clone(),
            is_whole: true,
            white: self.white,
            splits: Arc::clone(&self.splits),
            lettering: Arc::clone(&self.lettering),
            packed,
            regions,
        })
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

    /// The regions of a terrain's tiles and bricks, by their source rectangles.
    pub(super) fn terrain_regions(&self, terrain: Id<Terrain>) -> Option<&SheetRegions> {
        self.packed.get(&self.assets.terrain_sheet(terrain))
    }
}

fn frame_regions(assets: &Assets, interface: &InterfaceArt, packed: &PackedRegions) -> Vec<Vec<Vec<Option<Region>>>> {
    let rules = &assets.content.rules;
    let abutting = abutting_clips(assets, interface);
    let of_sprite = |(id, name, sprite): (Id<Sprite>, &str, &Sprite)| {
        let sheet = packed.get(&assets.sprite_sheet(id));
        // The built-in fonts, interface and effects were not drawn as pixel art.
        let is_smooth =
            assets.is_fallback(AssetKind::Sprite, name) || rules.smooth_sprites.iter().any(|smooth| smooth == name);
        let is_crisp = rules.pixel_art && !is_smooth;
        let of_animation = |(animation, _, Animation { frames, .. }): (_, _, &Animation)| {
            let filtered = |&region: &Region| match is_crisp {
                false => region,
                true if abutting.contains(&Clip { sprite: id, animation }) => region.crisp().abutting(),
                true => region.crisp(),
            };
            frames.iter().map(|frame| sheet?.get(&frame.source).map(filtered)).collect()
        };
        sprite.animations.iter().map(of_animation).collect()
    };
    assets.content.sprites.iter().map(of_sprite).collect()
}

/// The pictures that may be laid edge to edge: those of the scenery, and the interface's tiles.
fn abutting_clips(assets: &Assets, interface: &InterfaceArt) -> Vec<Clip> {
    let layers = assets.presentation.sceneries.items().iter().flat_map(|scenery| &scenery.layers);
    let scenery = layers.flat_map(|layer| layer.props.iter().map(|prop| prop.clip).chain(layer.tile));
    scenery.chain(interface.panel).chain([interface.wall, interface.hazard]).collect()
}

fn check_pixel_limit(assets: &Assets, wanted: &SheetSources) -> Result<(), Problem> {
    let sources = wanted.values().flat_map(|(_, sources)| sources);
    if sources.map(|[_, _, width, height]| u64::from(width * height)).sum::<u64>() > MAX_PIXELS {
        let cause = "one stage's frames pass the limit of 256 million pixels in all";
        return Err(Problem::with_file(&assets.folder.join("sprites"), cause));
    }
    Ok(())
}

/// Frames of awkward sizes leave much of each page empty, so they can need more texture than their pixels suggest.
fn texture_warning(assets: &Assets, stage: &str) -> Option<Problem> {
    let sources = sources_for_stage(assets, stage).into_values().flat_map(|(_, sources)| sources);
    let bytes = Atlas::bytes_for(sources.map(|[_, _, width, height]| UVec2::new(width, height)));
    if bytes <= MAX_SAFE_BYTES {
        return None;
    }
    let cause =
        format!("its frames need up to {} MB of texture, which some graphics adapters refuse", bytes / 1_000_000);
    Some(Problem::with_file(&assets.file_of(AssetKind::Stage, stage), cause))
}

/// Loads the sheets and cuts their pictures out, in the order of `wanted`.
fn cut_out(assets: &Assets, wanted: &SheetSources) -> Result<Vec<Cutout>, Problems> {
    check_pixel_limit(assets, wanted)?;
    let mut cut = Vec::new();
    let mut problems = Vec::new();
    for (path, (size, sources)) in wanted {
        match load_sheet(path, *size) {
            Ok(sheet) => cut.extend(sources.iter().map(|&source| Cutout::new(&sheet, source))),
            Err(problem) => problems.push(problem),
        }
    }
    if problems.is_empty() { Ok(cut) } else { Err(problems.into_iter().collect()) }
}
