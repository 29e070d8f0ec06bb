//! All that an atlas holds, whatever its format, and how that becomes artwork.

use anyhow::{Result, ensure};
use hitframe_core::sprite::MAX_FRAMES;
use image::RgbaImage;

use super::exported::ExportedSprite;
use super::region::{Cutter, Region};
use crate::import::artwork::{Artwork, SourceAnimation};
use crate::import::options::Options;
use crate::import::report::Report;

#[derive(Default)]
pub struct Atlas {
    pub sheets: Vec<RgbaImage>,
    pub regions: Vec<Region>,
    /// An atlas with no timing is one sprite. Each of its animations is a name and the indices of its regions.
    pub animations: Vec<(String, Vec<usize>)>,
    /// An export from Aseprite has these in place of `animations`.
    pub sprites: Vec<ExportedSprite>,
}

impl Atlas {
    pub fn add_region(&mut self, region: Region) -> Result<()> {
        ensure!(self.regions.len() < MAX_FRAMES, "its frames are past the limit of 4,096 in an atlas");
        self.regions.push(region);
        Ok(())
    }

    /// An entry for each sprite in the atlas, with its title if there are several.
    pub fn titles(&self) -> Vec<Option<&str>> {
        if self.sprites.len() < 2 {
            return vec![None];
        }
        self.sprites.iter().map(|sprite| Some(sprite.title.as_str())).collect()
    }

    /// The artwork of the sprite at this index in [`Self::titles`].
    pub fn artwork(&self, index: usize, options: &Options, report: &mut Report) -> Result<Artwork> {
        if let Some(sprite) = self.sprites.get(index) {
            return sprite.artwork(&self.regions, &self.sheets, options, report);
        }
        report.warn("it has no timing, so every frame lasts 6 ticks");
        let mut cutter = Cutter::new(&self.sheets);
        for region in &self.regions {
            cutter.add_frame(region)?;
        }
        let mut artwork = cutter.artwork;
        for (name, frames) in &self.animations {
            let name = if name.is_empty() { "default" } else { name };
            artwork.animations.push(SourceAnimation::untimed(name, frames.iter().copied()));
        }
        Ok(artwork)
    }
}
