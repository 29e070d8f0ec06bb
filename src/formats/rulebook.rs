use std::collections::BTreeMap;
use std::path::Path;

use crate::content::Content;

/// The text of every file that a game's rules come from, by its path in the asset folder. It has no pictures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rulebook(pub BTreeMap<String, String>);

fn stem(file: &str) -> String {
    Path::new(file).file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Rulebook {
    /// Leaves out what is only drawn.
    pub(super) fn of(mut self, content: &Content) -> Self {
        let sprites = content.sprites_of_every_stage().chain(content.enemies.items().iter().map(|enemy| enemy.sprite));
        let used: Vec<_> = sprites.map(|sprite| content.sprites.name(sprite)).collect();
        self.0.retain(|file, _| match file.split_once('/') {
            Some(("sprites", _)) => used.contains(&stem(file).as_str()),
            Some(("scenery" | "effects", _)) => false,
            _ => true,
        });
        self
    }

    /// The names and paths of a subfolder's files, in order of name.
    pub(super) fn list(&self, subfolder: &str) -> Vec<(String, String)> {
        let inside = self.0.keys().filter(|file| file.split_once('/').is_some_and(|(folder, _)| folder == subfolder));
        let mut files: Vec<_> = inside.map(|file| (stem(file), file.clone())).collect();
        files.sort();
        files
    }
}
