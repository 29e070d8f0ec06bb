//! Finds the folders and the files that were meant for the game, and that it does not read.

use std::path::Path;

use hitframe_core::files::Problem;

use super::kind::AssetKind;
use super::listing::{has_extension, walk};
use crate::platform::{is_same_file, list_subfolders};

/// The extensions of sound files that are not Ogg Vorbis, or are not named as such.
const OTHER_SOUND_EXTENSIONS: [&str; 15] =
    ["aac", "aif", "aiff", "flac", "it", "m4a", "mid", "mod", "mp3", "oga", "opus", "s3m", "wav", "wma", "xm"];

/// A warning for each thing in an asset folder that the game passes over, though it looks like a part of it.
pub fn overlooked_files(folder: &Path) -> Vec<Problem> {
    let mut warnings = misnamed_folders(folder);
    for kind in AssetKind::ALL {
        let folder = folder.join(kind.folder());
        warnings.extend(match kind {
            AssetKind::Sound | AssetKind::Music => unplayable_files(&folder),
            _ => files_saved_as_text(&folder, kind.extension()),
        });
    }
    warnings
}

/// The folders whose names differ from one that the game reads in letter case, or by a final `s`.
fn misnamed_folders(folder: &Path) -> Vec<Problem> {
    let mut subfolders = list_subfolders(folder).unwrap_or_default();
    subfolders.sort();
    let mut warnings = Vec::new();
    for subfolder in subfolders {
        let name = subfolder.file_name().unwrap_or_default().to_string_lossy();
        let is_meant = |right: &&str| name.to_lowercase().trim_end_matches('s') == right.trim_end_matches('s');
        let Some(right) = AssetKind::ALL.into_iter().map(AssetKind::folder).find(is_meant) else { continue };
        if name != right && !is_same_file(&subfolder, &folder.join(right)) {
            warnings.push(Problem::with_file(&subfolder, format!("it is not read; the game reads `{right}`")));
        }
    }
    warnings
}

/// The files such as `crab.toml.txt`. Some text editors add that ending, and some file managers hide it.
fn files_saved_as_text(folder: &Path, extension: &str) -> Vec<Problem> {
    let is_misnamed = |path: &Path| has_extension(path, "txt") && has_extension(&path.with_extension(""), extension);
    let files = walk(folder, is_misnamed, &mut Vec::new()).unwrap_or_default();
    files.iter().map(|(name, path)| Problem::with_file(path, format!("it is not read; rename it `{name}`"))).collect()
}

/// The sound files of other types, unless they have an Ogg file of the same name.
fn unplayable_files(folder: &Path) -> Vec<Problem> {
    let files = walk(folder, |_| true, &mut Vec::new()).unwrap_or_default();
    let (playable, others): (Vec<_>, Vec<_>) = files.into_iter().partition(|(_, path)| has_extension(path, "ogg"));
    let mut warnings = Vec::new();
    for (name, path) in others {
        let is_sound = OTHER_SOUND_EXTENSIONS.iter().any(|extension| has_extension(&path, extension));
        if is_sound && !playable.iter().any(|(known, _)| *known == name) {
            let cause = format!("it is not played; the game plays only Ogg Vorbis, so convert it to `{name}.ogg`");
            warnings.push(Problem::with_file(&path, cause));
        }
    }
    warnings
}
