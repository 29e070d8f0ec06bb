//! The assets together with where each of their frames lies in the atlas.

use std::collections::HashMap;

use super::skin::Skin;
use crate::content::{Clip, Content};
use crate::formats::{Assets, Problem, Problems};
use crate::render::{Atlas, Cutout, Region};

/// Of all the different frames together: a gigabyte of texture.
const MOST_PIXELS: u64 = 256_000_000;

pub struct Art {
    pub assets: Assets,
    pub skin: Skin,
    pub(super) white: Region,
    /// By sprite, animation and frame.
    regions: Vec<Vec<Vec<Region>>>,
}

impl Art {
    /// Decodes every sheet. The atlas is for the renderer, and need not be kept once it has that.
    pub fn new(assets: Assets) -> Result<(Self, Atlas), Problems> {
        let (skin, mut problems) =
            Skin::new(&assets).map_or_else(|problems| (Skin::default(), problems.0), |skin| (skin, Vec::new()));
        let mut cutouts = vec![Cutout::white()];
        // The cutout of each source rectangle of each sprite. Frames often share one.
        let mut cut = HashMap::new();
        let mut pixels = 0;
        for (id, name, sprite) in assets.content.sprites.iter() {
            let Ok(sheet) = assets.sheet(id).map_err(|problem| problems.push(problem)) else { continue };
            for frame in sprite.animations.items().iter().flat_map(|animation| &animation.frames) {
                cut.entry((id.index(), frame.source)).or_insert_with(|| {
                    pixels += u64::from(frame.source[2] * frame.source[3]);
                    cutouts.push(if pixels <= MOST_PIXELS {
                        Cutout::new(&sheet, frame.source)
                    } else {
                        Cutout::white()
                    });
                    cutouts.len() - 1
                });
            }
            if pixels > MOST_PIXELS {
                let file = assets.folder.join(format!("sprites/{name}.toml"));
                problems.push(Problem::with_file(
                    &file,
                    "with this, the frames pass the limit of 256 million pixels in all",
                ));
                break;
            }
        }
        if !problems.is_empty() {
            return Err(Problems(problems));
        }
        let (atlas, packed) = Atlas::pack(&cutouts);
        let regions = assets.content.sprites.iter().map(|(id, _, sprite)| {
            let animations = sprite.animations.items().iter();
            animations
                .map(|animation| {
                    animation.frames.iter().map(|frame| packed[cut[&(id.index(), frame.source)]]).collect()
                })
                .collect()
        });
        Ok((Self { regions: regions.collect(), white: packed[0], skin, assets }, atlas))
    }

    pub fn content(&self) -> &Content {
        &self.assets.content
    }

    pub(super) fn region(&self, clip: Clip, frame: usize) -> Region {
        self.regions[clip.sprite.index()][clip.animation.index()][frame]
    }
}
