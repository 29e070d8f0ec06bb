//! The text of a game's rules, as a replay carries it.

use std::collections::BTreeMap;
use std::path::Path;

use super::kind::AssetKind;
use super::listing::stem;
use crate::content::Content;

/// The text of every file that a game's rules come from, by its path in the asset folder. It has no pictures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rulebook(pub BTreeMap<String, String>);

impl Rulebook {
    /// Leaves out the files of all that is only drawn.
    pub(super) fn without_presentation(mut self, content: &Content) -> Self {
        let sprites = content.sprites_of_every_stage().chain(content.enemies.items().iter().map(|enemy| enemy.sprite));
        let used: Vec<_> = sprites.map(|sprite| content.sprites.name(sprite)).collect();
        self.0.retain(|file, _| match AssetKind::of_file(file) {
            Some(AssetKind::Sprite) => used.contains(&stem(Path::new(file)).as_str()),
            Some(kind) => kind.affects_rules(),
            None => true,
        });
        self
    }

    /// The files with their kinds, in the order in which an asset folder lists them.
    pub(super) fn data_files(&self) -> Vec<(AssetKind, String)> {
        let mut files: Vec<_> =
            self.0.keys().filter_map(|file| Some((AssetKind::of_file(file)?, file.clone()))).collect();
        files.sort_by_cached_key(|(_, file)| {
            let path = Path::new(file);
            (path.iter().count(), path.parent().map(Path::to_owned), stem(path))
        });
        files
    }
}
