//! The assets together with where each of their frames lies in the atlas.

use std::collections::HashMap;
use std::sync::Arc;

use super::skin::Skin;
use crate::content::{Clip, Content, Id, Sprite};
use crate::formats::{Assets, Problem, Problems};
use crate::render::{Atlas, Cutout, Region};

/// Of all the different frames together: a gigabyte of texture.
const MOST_PIXELS: u64 = 256_000_000;

/// An image, and a source rectangle in it. Frames often share one.
type Picture = (String, [u32; 4]);

pub struct Art {
    pub assets: Assets,
    pub skin: Skin,
    pub(super) white: Region,
    packed: Arc<HashMap<Picture, Region>>,
    /// By sprite, animation and frame.
    regions: Vec<Vec<Vec<Region>>>,
}

impl Art {
    /// Decodes every sheet. The atlas is for the renderer, and need not be kept once it has that.
    pub fn new(assets: Assets) -> Result<(Self, Atlas), Problems> {
        let (skin, cut) = match (Skin::new(&assets), cut_out(&assets)) {
            (Ok(skin), Ok(cut)) => (skin, cut),
            (skin, cut) => {
                return Err(Problems([skin.err(), cut.err()].into_iter().flatten().flat_map(|all| all.0).collect()));
            }
        };
        let (pictures, mut cutouts): (Vec<_>, Vec<_>) = cut.into_iter().unzip();
        cutouts.push(Cutout::white());
        let (atlas, regions) = Atlas::pack(&cutouts);
        let white = regions[pictures.len()];
        let packed = Arc::new(pictures.into_iter().zip(regions).collect());
        let regions = regions_of(&assets.content, &packed).unwrap_or_default();
        Ok((Self { assets, skin, white, packed, regions }, atlas))
    }

    /// Other assets on the same atlas, if they show nothing that it lacks. Their images must not have changed.
    pub fn reused_for(&self, assets: &Assets) -> Option<Self> {
        let (skin, regions) = (Skin::new(assets).ok()?, regions_of(&assets.content, &self.packed)?);
        Some(Self { assets: assets.clone(), skin, white: self.white, packed: Arc::clone(&self.packed), regions })
    }

    pub fn content(&self) -> &Content {
        &self.assets.content
    }

    pub(super) fn region(&self, clip: Clip, frame: usize) -> Region {
        self.regions[clip.sprite.index()][clip.animation.index()][frame]
    }
}

fn regions_of(content: &Content, packed: &HashMap<Picture, Region>) -> Option<Vec<Vec<Vec<Region>>>> {
    let of_sprite = |sprite: &Sprite| {
        let region = |source| packed.get(&(sprite.image.clone(), source)).copied();
        sprite
            .animations
            .items()
            .iter()
            .map(|animation| animation.frames.iter().map(|frame| region(frame.source)).collect())
            .collect()
    };
    content.sprites.items().iter().map(of_sprite).collect()
}

fn sources(sprite: &Sprite) -> Vec<[u32; 4]> {
    let mut sources: Vec<_> =
        sprite.animations.items().iter().flat_map(|animation| &animation.frames).map(|frame| frame.source).collect();
    sources.sort_unstable();
    sources.dedup();
    sources
}

fn cut_out(assets: &Assets) -> Result<Vec<(Picture, Cutout)>, Problems> {
    let sprites = &assets.content.sprites;
    let pixels: u64 =
        sprites.items().iter().flat_map(sources).map(|[_, _, width, height]| u64::from(width * height)).sum();
    if pixels > MOST_PIXELS {
        let cause = "the frames pass the limit of 256 million pixels in all";
        return Err(Problem::with_file(&assets.folder.join("sprites"), cause).into());
    }
    let (mut cut, mut problems) = (Vec::new(), Vec::new());
    for (index, sprite) in sprites.items().iter().enumerate() {
        let Ok(sheet) = assets.sheet(Id::new(index)).map_err(|problem| problems.push(problem)) else { continue };
        cut.extend(
            sources(sprite).into_iter().map(|source| ((sprite.image.clone(), source), Cutout::new(&sheet, source))),
        );
    }
    if problems.is_empty() { Ok(cut) } else { Err(Problems(problems)) }
}
