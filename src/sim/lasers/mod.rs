//! The live lasers of one side: its beams, and its bullets' trails.

mod beams;
mod trails;

pub use beams::{Beam, BeamPhase};
pub(super) use beams::{BeamKey, BeamStart, Beams};
pub use trails::Trail;
pub(super) use trails::{TrailKey, Trails};

use super::content_change::ContentChange;

#[derive(Clone, Debug, Default)]
pub struct Lasers {
    pub(super) beams: Beams,
    pub(super) trails: Trails,
}

impl Lasers {
    pub fn beams(&self) -> impl Iterator<Item = &Beam> {
        self.beams.iter()
    }

    pub fn trails(&self) -> impl Iterator<Item = &Trail> {
        self.trails.iter()
    }

    pub(super) fn hot_reload(&mut self, change: ContentChange) {
        self.beams.hot_reload(change);
        self.trails.hot_reload(change);
    }
}
