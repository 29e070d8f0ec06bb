//! Which of a game's files the editor opens, and which game a file belongs to.

use std::path::{Path, PathBuf};

use hitframe_core::files::Problem;

use crate::formats::written::{GameFile, WrittenFile};
use crate::formats::{AssetKind, enclosing_game, has_extension, is_game, path_within, read_text};
use crate::platform::canonical_path;

/// The kinds of asset that can be edited, in the order in which a game lists them.
pub const KINDS: [AssetKind; 5] =
    [AssetKind::Stage, AssetKind::Enemy, AssetKind::Pattern, AssetKind::Sprite, AssetKind::Terrain];
pub const GAME_FILE: &str = "game.toml";

/// Where a file that can be edited lies in its game.
pub struct PlaceInGame {
    /// The game's own file has no kind.
    pub kind: Option<AssetKind>,
    /// The file's path from the asset folder.
    pub path: String,
}

/// Gives `None` unless the file is one of this game's, and of a kind that can be edited.
pub fn place_in_game(assets: &Path, file: &Path) -> Option<PlaceInGame> {
    for kind in KINDS {
        if let Some(within) = path_within(&assets.join(kind.folder()), file) {
            return Some(PlaceInGame { kind: Some(kind), path: format!("{}/{within}", kind.folder()) });
        }
    }
    let path = path_within(assets, file)?;
    (path == GAME_FILE).then_some(PlaceInGame { kind: None, path })
}

/// The game of a file that can be edited only as a part of it: a stage, an enemy, a pattern or the game's own file.
pub fn game_needed_by(file: &Path) -> Option<PathBuf> {
    // A path that starts inside the game does not name the game's folder.
    let real = canonical_path(file).unwrap_or_else(|_| file.to_owned());
    let above = file.ancestors().skip(1).chain(real.ancestors().skip(1));
    let above = above.map(|folder| if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
    let (game, place) =
        above.filter(|folder| is_game(folder)).find_map(|game| Some((game, place_in_game(game, file)?)))?;
    let needs_game = match place.kind {
        Some(AssetKind::Sprite | AssetKind::Terrain) => false,
        Some(kind) => has_extension(file, kind.extension()),
        None => true,
    };
    needs_game.then(|| game.to_owned())
}

/// Refuses a game's file of a kind that cannot be edited, such as a ship. It would otherwise be read as a broken sprite.
pub fn check_has_editor(file: &Path) -> Result<(), Problem> {
    if enclosing_game(file).is_some() && game_needed_by(file).is_none() {
        return Err(Problem::with_file(
            file,
            "the editor has no form for this kind of file; change it in another program",
        ));
    }
    Ok(())
}

/// Reads a file as it is saved, even if its game does not load.
pub fn read_written<T: WrittenFile>(path: &Path) -> Option<T> {
    T::parse(path, &read_text(path).ok()?).ok()
}

pub fn read_game_file(assets: &Path) -> Option<GameFile> {
    read_written(&assets.join(GAME_FILE))
}
