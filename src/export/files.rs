//! Which files an export is made of, and where they go.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use hitframe_core::files::{Problem, Problems};
use hitframe_core::sprite::Sprite;

use super::preview::animated_picture;
use crate::formats::{FoundProject, Scan, load_image, load_sprite, path_within, read_bytes, sprite_to_json};
use crate::platform::{canonical_path, create_folder, save_atomically};

/// Exports end in these, so that they never take the place of an atlas or a picture of the sprite's name.
const JSON_ENDING: &str = ".hitframe.json";
const GIF_ENDING: &str = ".hitframe.gif";
/// A picture's name has at most this many characters of its animation's name.
const MAX_NAME_LENGTH: usize = 40;

/// What is asked for besides what the project's file says.
#[derive(Clone, Copy, Default)]
pub struct ExportOptions<'a> {
    /// A folder of sprites, and the folder that takes their exports, in subfolders of the same names.
    pub from_and_to: Option<(&'a Path, &'a Path)>,
    pub gif: bool,
}

/// The files of one sprite's export, before they are written. The JSON comes first.
pub struct Export {
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl Export {
    /// Makes the export of a sprite whose file is at `path`.
    pub fn new(path: &Path, sprite: &Sprite, options: ExportOptions) -> Result<Self, Problems> {
        let found = FoundProject::for_file(path)?;
        let folder = destination(path, &found, options);
        let named = |ending: &str| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(ending);
            folder.join(name)
        };
        let mut exported = sprite.clone();
        found.project.fill_defaults(&mut exported);
        if folder != path.with_file_name("") {
            exported.image = path_from(&folder, &path.with_file_name(&sprite.image))?;
        }
        let json = format!("{:#}\n", sprite_to_json(&exported));
        let mut files = vec![(named(JSON_ENDING), json.into_bytes())];
        if options.gif || found.project.export.gif {
            let sheet = load_image(&path.with_file_name(&sprite.image))?;
            let mut taken = BTreeSet::new();
            for (_, animation_name, animation) in sprite.animations.iter() {
                let file = named(&format!(".{}{GIF_ENDING}", file_safe(animation_name, &mut taken)));
                let picture = animated_picture(sprite, animation, &sheet, &found.project);
                files.push((file.clone(), picture.map_err(|error| Problem::with_file(&file, error))?));
            }
        }
        Ok(Self { files })
    }

    /// Writes the files, and returns their paths. One that would not change is left alone, so that no engine reloads it.
    pub fn write(self) -> Result<Vec<PathBuf>, Problem> {
        for (path, bytes) in &self.files {
            if read_bytes(path).ok().as_ref() != Some(bytes) {
                let written = create_folder(&path.with_file_name("")).and_then(|()| save_atomically(path, bytes));
                written.map_err(|error| Problem::with_file(path, error))?;
            }
        }
        Ok(self.files.into_iter().map(|(path, _)| path).collect())
    }
}

/// Exports sprite files. One with problems does not stop the others. It returns the files of the exports, and the
/// problems.
pub fn export_sprites<'a>(
    paths: impl Iterator<Item = &'a Path>,
    options: ExportOptions,
) -> (Vec<PathBuf>, Vec<Problem>) {
    let mut files = Vec::new();
    let mut problems = Vec::new();
    for path in paths {
        let export = load_sprite(path).and_then(|sprite| Export::new(path, &sprite, options));
        match export.and_then(|export| Ok(export.write()?)) {
            Ok(written) => files.extend(written),
            // Every sprite of a project repeats the problems of the project's file.
            Err(found) if problems.contains(&found[0]) => {}
            Err(found) => problems.extend(found),
        }
    }
    (files, problems)
}

/// Exports every sprite in and below a folder, as [`export_sprites`] does.
pub fn export_folder(folder: &Path, options: ExportOptions) -> Result<(Vec<PathBuf>, Vec<Problem>), Problem> {
    let scan = Scan::of(folder)?;
    let (files, mut problems) = export_sprites(scan.sprites(), options);
    problems.extend(scan.unread);
    if files.is_empty() && problems.is_empty() {
        return Err(Problem::with_file(folder, "there is no sprite in it or below it"));
    }
    Ok((files, problems))
}

/// Whether a file has the name of an animated picture that an export has made.
#[cfg(feature = "editor")]
pub fn is_exported_picture(path: &Path) -> bool {
    path.to_string_lossy().ends_with(GIF_ENDING)
}

/// The folder for the export of the sprite at `path`.
fn destination(path: &Path, found: &FoundProject, options: ExportOptions) -> PathBuf {
    let (from, to) = match (options.from_and_to, &found.file, &found.project.export.folder) {
        (Some((from, to)), ..) => (from.to_owned(), to.to_owned()),
        (None, Some(file), Some(folder)) => (file.with_file_name(""), file.with_file_name(folder)),
        _ => return path.with_file_name(""),
    };
    // The export of a sprite that lies outside `from` gets no subfolder.
    match path_within(&from, path) {
        Some(within) => to.join(within).with_file_name(""),
        None => to,
    }
}

/// The path of a file from a folder, with `/` between its parts. The folder need not exist yet.
fn path_from(folder: &Path, file: &Path) -> Result<String, Problem> {
    let relative = pathdiff::diff_paths(resolved(file), resolved(folder)).filter(|path| path.is_relative());
    let relative = relative.ok_or_else(|| Problem::with_file(file, "no relative path leads to it from the export"))?;
    Ok(relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"))
}

/// The path with its links followed, as far as it exists, and with no `..` in it.
fn resolved(path: &Path) -> PathBuf {
    let mut resolved = canonical_path(Path::new(".")).unwrap_or_default();
    for part in path.components() {
        if part == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(part);
        }
        resolved = canonical_path(&resolved).unwrap_or(resolved);
    }
    resolved
}

/// A name that any file system takes, and that is not yet `taken` in any letter case.
fn file_safe(name: &str, taken: &mut BTreeSet<String>) -> String {
    let safe = |character: char| if character.is_alphanumeric() { character } else { '-' };
    let plain: String = name.chars().take(MAX_NAME_LENGTH).map(safe).collect();
    let numbered = (2..).map(|number| format!("{plain}-{number}"));
    std::iter::once(plain.clone()).chain(numbered).find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
}
