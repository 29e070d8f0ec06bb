//! Tells a game's maker of patterns that go wrong in play.

use hitframe_core::files::Problem;

use crate::formats::{AssetKind, Assets};
use crate::pattern::NOT_FINITE;
use crate::platform::print_warning;
use crate::sim::{Event, World};

/// Warns of each pattern that ran away in the last tick, or gave a value that is not finite.
pub fn report_pattern_faults(assets: &Assets, world: &World) {
    for event in world.events() {
        let (pattern, cause) = match *event {
            Event::PatternStopped { pattern, why } => (pattern, why.to_string()),
            Event::PatternNotFinite { pattern } => (pattern, NOT_FINITE.to_owned()),
            _ => continue,
        };
        let file = assets.file_of(AssetKind::Pattern, world.content().patterns.name(pattern));
        print_warning(Problem::with_file(&file, cause));
    }
}
