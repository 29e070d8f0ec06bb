//! Names the sprites that come from one file.

use std::collections::BTreeSet;
use std::path::Path;

const MAX_TITLE_CHARS: usize = 60;

pub struct SpriteNames {
    stem: String,
    /// The names are kept in lower case, as many file systems do not tell the cases apart.
    taken: BTreeSet<String>,
}

impl SpriteNames {
    pub fn new(source: &Path) -> Self {
        let stem = source.file_stem().unwrap_or_default().to_string_lossy().replace('\\', "_");
        let stem = match stem.trim_start_matches('.') {
            "" => "imported",
            stem => stem,
        };
        Self { stem: stem.to_owned(), taken: BTreeSet::new() }
    }

    /// A name of its own for a sprite: the source's, with the sprite's `title` after it if there are several.
    pub fn take(&mut self, title: Option<&str>) -> String {
        let Some(title) = title else { return self.stem.clone() };
        // A title comes from inside the file, so nothing in it may lead to another folder. Without a dash, it cannot
        // end like the name of another sprite's sheet either.
        let safe = |c: char| if c.is_alphanumeric() { c } else { '_' };
        let title: String = title.chars().take(MAX_TITLE_CHARS).map(safe).collect();
        let wanted = format!("{}-{}", self.stem, if title.is_empty() { "sprite" } else { &title });
        let mut name = wanted.clone();
        let mut number = 1;
        while !self.taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{wanted}-{number}");
        }
        name
    }
}
