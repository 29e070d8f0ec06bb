//! Sorts what lies in a game's folder: the files that its players need, its licence files, and the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hitframe_core::files::{PROJECT_FILE, Problem};
use hitframe_core::sprite::{Id, Sprite};

use crate::formats::{
    AssetKind, Assets, InterfaceArt, SheetSources, load_image, load_sheet, look_alike, path_within, project_file_for,
    sources_of,
};
use crate::platform::{is_fallback, is_file, is_folder, list_folder};

/// A text file whose name has one of these words, or its plural, is taken for a licence.
const LICENCE_WORDS: [&str; 5] = ["licence", "license", "copying", "notice", "ofl"];

pub struct GameFiles<'a> {
    pub(super) assets: &'a Assets,
    /// Each needed file, by its path in the asset folder. The built-in files that serve the game are among them.
    pub(super) needed: BTreeMap<String, PathBuf>,
    /// The needed pictures that are sheets.
    pub(super) sheets: SheetSources,
    /// The licence files that lie beside needed ones, by their paths in the asset folder.
    pub(super) licences: Vec<String>,
    /// All else. A folder that is left out whole is given once, and ends in `/`.
    left_out: Vec<String>,
}

/// A sprite in a subfolder is a draft, unless some file or the interface refers to it.
fn used_sprites(assets: &Assets) -> Result<Vec<Id<Sprite>>> {
    let mut named = InterfaceArt::new(assets)?.sprites(&assets.presentation);
    let emitters = assets.presentation.effects.items().iter().flat_map(|effect| &effect.emitters);
    named.extend(emitters.map(|emitter| emitter.clip.sprite));
    let all = assets.content.sprites.iter().map(|(id, ..)| id);
    Ok(all.filter(|id| !assets.is_unreferenced(*id) || named.contains(id)).collect())
}

/// The path by which a packed game finds a file. A pack has no links, so this goes by how the path is spelled.
pub(super) fn name_within(folder: &Path, file: &Path) -> Result<String> {
    let outside =
        || format!("{}: it lies outside the game's folder. Move it in, so that it can be packed", file.display());
    let mut steps = Vec::new();
    for step in file.strip_prefix(folder).ok().with_context(outside)? {
        if step == ".." {
            steps.pop().with_context(outside)?;
        } else {
            steps.push(step.to_string_lossy());
        }
    }
    Ok(steps.join("/"))
}

/// A picture's name may have its accents encoded in one way in a data file, and in another on the disk.
fn on_disk(file: &Path) -> PathBuf {
    if is_file(file) {
        return file.to_owned();
    }
    let is_alike = |entry: &PathBuf| look_alike(&entry.to_string_lossy(), &file.to_string_lossy());
    let entries = list_folder(&file.with_file_name("")).unwrap_or_default();
    entries.into_iter().find(is_alike).unwrap_or_else(|| file.to_owned())
}

fn is_named_as_licence(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.split(|c: char| !c.is_alphabetic()).any(|word| LICENCE_WORDS.contains(&word.strip_suffix('s').unwrap_or(word)))
}

/// Names such as `LICENSE-2.0` and `COPYING.LESSER` only seem to have an extension.
fn is_licence(file: &Path, is_in_licence_folder: bool) -> bool {
    let ending = file.extension().unwrap_or_default().to_string_lossy();
    let is_text =
        ["", "txt", "md", "lesser", "lib", "mit"].contains(&&*ending.to_lowercase()) || ending.parse::<u32>().is_ok();
    is_text && is_file(file) && (is_in_licence_folder || is_named_as_licence(file))
}

impl<'a> GameFiles<'a> {
    pub fn of(assets: &'a Assets) -> Result<Self> {
        let Assets { folder, content, presentation, .. } = assets;
        let sprites = used_sprites(assets)?;
        let sprite_files: Vec<_> =
            sprites.iter().map(|&id| assets.file_of(AssetKind::Sprite, content.sprites.name(id))).collect();
        let sheets = sources_of(assets, sprites, content.terrains.iter().map(|(id, ..)| id));

        let mut files: BTreeSet<_> = assets.rulebook.0.keys().map(|file| folder.join(file)).collect();
        files.extend(sprite_files.iter().cloned());
        files.extend(presentation.sceneries.names().iter().map(|name| assets.file_of(AssetKind::Scenery, name)));
        files.extend(presentation.effects.names().iter().map(|name| assets.file_of(AssetKind::Effect, name)));
        files.extend(presentation.sounds.items().iter().chain(presentation.music.items()).cloned());
        files.extend(sheets.keys().cloned().chain(assets.icon()).chain(assets.font_file()));

        let mut needed = BTreeMap::new();
        for file in files {
            needed.insert(name_within(folder, &file)?, on_disk(&file));
        }
        // A project declares the kinds of box that its sprites use. One that lies above the game moves into it.
        let sprite_folders: BTreeSet<_> =
            sprite_files.iter().filter(|file| !is_fallback(file)).filter_map(|file| file.parent()).collect();
        for project in sprite_folders.into_iter().filter_map(project_file_for) {
            needed.insert(path_within(folder, &project).unwrap_or_else(|| PROJECT_FILE.to_owned()), project);
        }
        let mut sorted = Self { assets, needed, sheets, licences: Vec::new(), left_out: Vec::new() };
        sorted.sort_the_rest("")?;
        Ok(sorted)
    }

    /// `prefix` is a folder's path in the asset folder, with its final `/`.
    fn sort_the_rest(&mut self, prefix: &str) -> Result<()> {
        let folder = self.assets.folder.join(prefix);
        let mut entries = list_folder(&folder).map_err(|error| Problem::with_file(&folder, error))?;
        entries.sort();
        for entry in entries {
            let name = format!("{prefix}{}", entry.file_name().unwrap_or_default().display());
            if is_folder(&entry) {
                let prefix = format!("{name}/");
                if self.folders().any(|folder| folder == name)
                    || self.needed.keys().any(|file| file.starts_with(&prefix))
                    || is_named_as_licence(&entry)
                {
                    self.sort_the_rest(&prefix)?;
                } else {
                    self.left_out.push(prefix);
                }
            } else if is_licence(&entry, is_named_as_licence(Path::new(prefix))) {
                self.licences.push(name);
            } else if !self.needed.contains_key(&name) && !self.needed.values().any(|file| *file == entry) {
                self.left_out.push(name);
            }
        }
        Ok(())
    }

    /// The folders that the game reads. They may be empty, and still must be there.
    pub(super) fn folders(&self) -> impl Iterator<Item = &'static str> {
        let names = AssetKind::ALL.into_iter().map(AssetKind::folder);
        names.filter(|name| is_folder(&self.assets.folder.join(name)))
    }

    /// Fails if a picture or the font cannot be decoded. Loading has not decoded them.
    pub fn check_decodable(&self) -> Result<(), Problem> {
        for (sheet, (size, _)) in &self.sheets {
            load_sheet(sheet, *size)?;
        }
        self.assets.load_font()?;
        self.assets.icon().map_or(Ok(()), |icon| load_image(&icon).map(drop))
    }

    /// The warnings about a game that its players would take for Hitframe.
    pub fn warnings(&self) -> Vec<Problem> {
        let identity = &self.assets.content.rules.identity;
        let causes = [
            (&identity.title, "the game has no `title`, so its players will see Hitframe's"),
            (
                &identity.id,
                "the game has no `id`, so it will share its settings and scores with Hitframe and other such games",
            ),
        ];
        let missing = causes.into_iter().filter(|(key, _)| key.is_none());
        missing.map(|(_, cause)| Problem::with_file(&self.assets.folder.join("game.toml"), cause)).collect()
    }

    /// Says what has become of the files that are not part of the game, in lines that each have their end.
    pub fn report(&self) -> String {
        let mut report = String::new();
        for (heading, names) in [("Added to the notices", &self.licences), ("Left out", &self.left_out)] {
            if !names.is_empty() {
                report += &format!("{heading}:\n");
                report.extend(names.iter().map(|name| format!("  {}\n", hitframe_core::files::printable(name))));
            }
        }
        report
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn licences_are_known_by_their_usual_names() {
        let folder = tempfile::tempdir().unwrap();
        let is_one = |name: &str| {
            std::fs::write(folder.path().join(name), "").unwrap();
            is_licence(&folder.path().join(name), false)
        };
        assert!(["LICENSE-APACHE-2.0", "COPYING.LESSER", "NOTICES.md", "OFL.txt"].into_iter().all(is_one));
        assert!(!["licence.png", "notes.txt"].into_iter().any(is_one));
        assert!(is_named_as_licence(Path::new("licenses/")) && !is_named_as_licence(Path::new("")));
    }
}
