//! Finds the asset folder that a data file belongs to.

use std::path::{Path, PathBuf};

use super::kind::AssetKind;
use super::listing::{or_here, path_within};
use crate::platform::{canonical_path, is_file, is_folder};

pub fn is_game(folder: &Path) -> bool {
    is_file(&folder.join("game.toml")) && is_folder(&folder.join("sprites"))
}

/// The asset folder around a file that can be checked only together with the rest of its game. A sprite, a pattern or
/// terrain stands alone, and gives `None`.
pub fn enclosing_game(file: &Path) -> Option<PathBuf> {
    // The path as it was given is tried first, so that problems are named as the user would name them.
    let real = canonical_path(file).ok()?;
    let above = file.ancestors().skip(1).chain(real.ancestors().skip(1)).map(or_here);
    let (folder, within) =
        above.filter(|folder| is_game(folder)).find_map(|folder| Some((folder, path_within(folder, file)?)))?;
    let needs_game = match AssetKind::of_file(&within) {
        Some(AssetKind::Sprite | AssetKind::Pattern | AssetKind::Terrain) => false,
        Some(_) => true,
        None => ["game.toml", "pickups.toml"].contains(&within.as_str()),
    };
    needs_game.then(|| folder.to_owned())
}
